package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
)

// linesOf takes a text with a slash for each newline.
func linesOf(text string) (lines []Line) {
	for line := range strings.SplitSeq(text, "/") {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}

// describe calls the slots a, b, c and so on.
func describe(items []*Item, slots []*Slot) string {
	name := func(s *Slot) string { return string(rune('a' + slices.Index(slots, s))) }
	var words []string
	for _, it := range items {
		count := fmt.Sprint(it.Count.Offset)
		if it.Count.Of != nil {
			count = strings.Repeat(name(it.Count.Of), int(it.Count.Factor)) + strings.TrimSuffix(fmt.Sprintf("%+d", it.Count.Offset), "+0")
		}
		var word string
		for _, s := range it.Slots {
			word += name(s)
		}
		switch {
		case it.Kind == Repeated:
			word = count + "*(" + describe(it.Body, slots) + ")"
		case it.Kind == Until:
			word = "(" + describe(it.Body, slots) + ")..." + it.Sentinel
		case it.Kind == Commands:
			word = strings.Join(it.Keywords, "|")
		case it.Kind == Word:
			word = "word[" + count + "]"
		case it.IsWholeLine():
			word = "line"
		case it.List != nil:
			word += "[" + count + "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestThePlainestLayoutComesFirst(t *testing.T) {
	editing := Hints{IsForEditing: true}
	for _, c := range []struct {
		want   string
		hints  Hints
		inputs []string
	}{
		{"a [a]", Hints{}, []string{"3/7 8 9"}},
		{"ab b*([a])", Hints{}, []string{"2 2/7 8/9 9", "3 1/7 8 9"}},
		{"a a-1*(bc)", Hints{}, []string{"4/1 2/2 3/2 4"}},
		{"a a*(b[b])", Hints{}, []string{"3/2 7 7/1 8/3 9 9 9"}},
		{"a a*(push|pop)", Hints{}, []string{"3/push 5/pop/push 6"}},
		{"a a*(b [b])", Hints{HasTests: true}, []string{"2/3/7 8 9/4/5 6 7 8"}},
		{"(ab)...0 0", Hints{HasSentinel: true}, []string{"7 8/9 5/0 0"}},
		{"(ab)...", Hints{GoesToEndOfFile: true}, []string{"7 8/9 5/6 6"}},
		{"3*(ab)", Hints{LineCounts: []int{3}}, []string{"7 8/9 5/6 6"}},
		{"ab a*(word[b])", editing, []string{"2 3/.#./##."}},
		{"a a*(bc[c])", editing, []string{"3/x 2 7 7/y 0/z 1 8"}},
		{"a a*(line)", editing, []string{"4/7/8 8 8//9 9"}},
		{"a a*(b [b])", editing, []string{"9000" + strings.Repeat("/5/9 8 7 9 8", 9000)}},
	} {
		var inputs [][]Line
		for _, text := range c.inputs {
			inputs = append(inputs, linesOf(text))
		}
		items := Find(inputs, c.hints)[0].Items
		if got := describe(items, SlotsOf(items)); got != c.want {
			t.Errorf("%.40q: got %s, want %s", c.inputs, got, c.want)
		}
	}
}

func linesIn(parts []Part) (lines []Line) {
	for _, part := range parts {
		if part.Body == nil {
			lines = append(lines, part.Line)
		}
		lines = append(lines, linesIn(slices.Concat(part.Rounds...))...)
		if part.Sentinel != "" {
			lines = append(lines, strings.Fields(part.Sentinel))
		}
	}
	return lines
}

func TestEveryLayoutAccountsForEveryLine(t *testing.T) {
	token := rapid.SampledFrom(strings.Fields("0 1 2 3 -1 ab 007 -9223372036854775808"))
	testkit.Property(t, func(t *rapid.T) {
		hints, shortest := Hints{IsForEditing: rapid.Bool().Draw(t, "is for editing")}, 1
		if hints.IsForEditing {
			shortest = 0
		}
		lines := rapid.SliceOfN(rapid.SliceOfN(token, shortest, 3), 1, 4).Draw(t, "lines")
		layouts := Find([][]Line{lines}, hints)
		if len(layouts) == 0 {
			t.Fatal("there is no layout")
		}
		for _, l := range layouts {
			if got := linesIn(Parts(l.Items, lines)); !slices.EqualFunc(got, lines, slices.Equal) {
				t.Fatalf("%s has the lines %q", describe(l.Items, SlotsOf(l.Items)), got)
			}
		}
	})
}
