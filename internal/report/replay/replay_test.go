package replay

import (
	"fmt"
	"slices"
	"testing"

	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/run/trace"
)

func number(n int) trace.Value { return trace.Value{Text: fmt.Sprint(n)} }

func zeros(sides ...int) trace.Value {
	if len(sides) == 0 {
		return number(0)
	}
	v := trace.Value{Kind: trace.Array}
	for range sides[0] {
		v.Items = append(v.Items, zeros(sides[1:]...))
	}
	return v
}

func set(name string, value trace.Value, at ...int) trace.Write {
	return trace.Write{Variable: trace.Variable{Name: name}, At: at, Value: value}
}

func TestAFixedArrayIsCutToThePartInUse(t *testing.T) {
	declared, garbage, filled := set("a", zeros(101, 101)), zeros(20, 20), []trace.Write{}
	garbage.Items[17].Items[3] = number(-1834251)
	for cell := range 101 * 101 {
		filled = append(filled, set("a", number(999), cell/101, cell%101))
	}
	var decremented []trace.Write
	for cell := range 20 {
		decremented = append(decremented, set("a", number(-1), cell))
	}
	for name, c := range map[string]struct {
		writes []trace.Write
		want   shape
	}{
		"as far as its writes":                     {[]trace.Write{declared, set("a", number(1), 0, 4), set("a", number(1), 2, 0)}, shape{3, 5}},
		"on to the input's size":                   {[]trace.Write{set("n", number(6)), declared, set("a", number(1), 0, 2)}, shape{6, 6}},
		"from index 1":                             {[]trace.Write{set("n", number(6)), declared, set("a", number(1), 1, 2)}, shape{7, 7}},
		"though a loop fills it":                   {slices.Concat([]trace.Write{declared}, filled, []trace.Write{set("a", number(1), 3, 3)}), shape{4, 4}},
		"as far as another of its shape":           {[]trace.Write{declared, set("b", zeros(101, 101)), set("b", number(1), 4, 4)}, shape{5, 5}},
		"though it was not initialised":            {[]trace.Write{set("a", garbage), set("a", number(1), 2, 2)}, shape{3, 3}},
		"not if it is of the input's size":         {[]trace.Write{set("n", number(10)), set("a", zeros(12, 12)), set("a", number(1), 1, 1)}, shape{12, 12}},
		"not if large numbers are the input":       {[]trace.Write{set("n", number(20)), set("a", garbage), set("a", number(1), 0, 19)}, shape{20, 20}},
		"not if it is short and all of it changes": {append([]trace.Write{set("a", zeros(20))}, decremented...), shape{20}},
		"though its cells are lists": {
			[]trace.Write{set("a", zeros(50, 50, 0)), {Variable: trace.Variable{Name: "a"}, Operation: trace.Insert, At: []int{2, 3, 0}, Value: number(1)}}, shape{3, 4},
		},
		"not if it grows": {
			[]trace.Write{set("a", zeros(30)), {Variable: trace.Variable{Name: "a"}, Operation: trace.Insert, At: []int{30}, Value: number(1)}}, shape{31},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var whole, cut trace.Memory
			recorded := &trace.Trace{Steps: []trace.Step{{Writes: c.writes}}}
			cut.Take(Of(recorded, nil).Steps[0])
			whole.Take(recorded.Steps[0])
			got, _ := cut.Value(trace.Variable{Name: "a"})
			all, _ := whole.Value(trace.Variable{Name: "a"})
			if shapeOf(got) != c.want || got.String() != cutTo(all, c.want.sides()).String() {
				t.Errorf("got %v, want the first %v of %v", got, c.want.sides(), shapeOf(all).sides())
			}
		})
	}
}

func TestTheCellsOfADivergenceAreKept(t *testing.T) {
	d := &diverge.Divergence{Variable: trace.Variable{Name: "a"}, Wrong: diverge.Table{Origin: []int{1, 1}, Rows: [][]string{{"0", "0", "0"}, {"0", "0", "0"}}}}
	run := Of(&trace.Trace{Steps: []trace.Step{{Writes: []trace.Write{set("a", zeros(50, 50))}}}}, d)
	if got := shapeOf(run.Steps[0].Writes[0].Value); got != (shape{3, 4}) || !run.IsCut[d.Variable] {
		t.Error(got)
	}
}

// counting has a short loop on line 1, and then a loop on line 3 whose turns each count once in a call.
func counting(turns int) (t trace.Trace) {
	t.Steps = []trace.Step{{Line: 1, Loops: 1, IsTurn: true}, {Line: 2, Loops: 1}, {Line: 1, Loops: 1, IsTurn: true}, {Line: 2, Loops: 1, Writes: []trace.Write{set("count", number(0))}}}
	for turn := range turns {
		t.Steps = append(t.Steps, trace.Step{Line: 3, Loops: 1, IsTurn: true}, trace.Step{Line: 9, Depth: 1, Writes: []trace.Write{set("count", number(turn+1))}})
	}
	t.Steps = append(t.Steps, trace.Step{Line: 3, Loops: 1, IsTurn: true}, trace.Step{Line: 5})
	return t
}

func TestASummaryFollowsTheLongestLoop(t *testing.T) {
	s := Summarise(Run{Trace: counting(5)})
	if got := fmt.Sprint(s.LoopLine, s.Turns, s.Plain[0].States); got != "3 5 [{0 0} {1 1} {2 2} {-1 5}]" {
		t.Error(got)
	}
}

func TestASummaryNumbersNoTurnAfterAGap(t *testing.T) {
	recorded := counting(5)
	recorded.Skipped, recorded.SkippedAt = 1000, 7
	s := Summarise(Run{Trace: recorded})
	if got := fmt.Sprint(s.HasGap, s.Plain[0].States); got != "true [{0 0} {1 1} {-1 5}]" {
		t.Error(got)
	}
}
