package mutate

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// largeConstant is the least that may stand for a bound or for infinity.
const largeConstant = 100

// valueOf reads an integer such as 100, 1e9 or 5L.
func valueOf(t source.Token) (value int64, isInteger bool) {
	digits := strings.ReplaceAll(strings.ReplaceAll(strings.TrimRight(t.Text, "lLuU"), "_", ""), "'", "")
	if value, err := strconv.ParseInt(digits, 0, 64); err == nil {
		return value, true
	}
	number, err := strconv.ParseFloat(digits, 64)
	return int64(number), err == nil && number >= 1 && number <= 1e18 && number == float64(int64(number))
}

// written is how a dialect writes an integer.
func written(c *collector, value int64) string {
	if int64(int32(value)) != value {
		return strconv.FormatInt(value, 10) + c.WideSuffix
	}
	return strconv.FormatInt(value, 10)
}

func changeConstants(c *collector, site outline.Site) {
	ts := c.Tokens
	for i := site.From; i < site.To; i++ {
		t := ts[i]
		if other, has := map[string]string{"true": "false", "false": "true", "True": "False", "False": "True"}[t.Text]; has {
			c.replace(Constant, one(i), other)
		}
		value, isInteger := valueOf(t)
		if t.Kind != source.Number || !isInteger || value == 10 && ts.At(i+1).Is("**") {
			continue
		}
		others := []int64{value + 1, value - 1, 0, 1, value + 2, value - 2, -1}
		if value >= largeConstant/10 && value < 1e17 {
			others = append(others, value*10, value/10, value*2)
		}
		if value >= largeConstant {
			others = append(others, 1e9, 1e18)
		}
		if value > 1e8 { // the usual moduli
			others = append(others, 1e9+7, 998244353)
		}
		if isFirstValue := ts.At(i - 1).Is("="); isFirstValue && value <= 1 { // of a minimum or a maximum
			others = append(others, 1e9, -1e9, 1e18, -1e18)
		}
		if ts.At(i-1).Is("**") && value > 2 {
			others = append(others, 9, 18)
		}
		isTerm := ts.At(i-1).Is("-", "+") && endsOperand(ts.At(i-2)) // which is dropped, not made + 0
		for _, other := range others {
			if other != value && (other != 0 || !isTerm) && (other >= 0 || !ts.At(i-1).Is("-", "+")) {
				c.replaceAs(Change{Kind: Constant, IsRare: isInTable(c, i)}, one(i), written(c, other))
			}
		}
	}
}

func isInTable(c *collector, token int) bool {
	return slices.ContainsFunc(c.tables, func(table outline.Table) bool { return table.Has(token) })
}

// changeFixedConstants is for the sizes of arrays, and for constants outside any function.
func changeFixedConstants(c *collector) {
	fixed := slices.Clone(c.Defined)
	for i, t := range c.Tokens {
		has := func(site outline.Site) bool { return site.Has(i) }
		if t.Kind == source.Number && !slices.ContainsFunc(c.Sites, has) && !slices.ContainsFunc(c.sites, has) && !isInTable(c, i) {
			fixed = append(fixed, t)
		}
	}
	for _, t := range fixed {
		value, isInteger := valueOf(t)
		add := func(kind Kind, other int64) {
			c.addChange(Change{Kind: kind, Edits: []source.Edit{t.ReplacedBy(written(c, other))}, Line: t.Line})
		}
		switch {
		case !isInteger:
		case value > 1e8:
			for _, other := range []int64{1e9 + 7, 998244353, 2e9, 1e18} {
				add(Constant, other)
			}
		case value > 2:
			add(Enlarge, value+1)
			add(Enlarge, value*10+10)
			add(Constant, value-1)
		default:
			add(Constant, value+1)
			add(Constant, value-1)
		}
	}
}

// mostTexts bounds the other strings that are tried in one string's place.
const mostTexts = 6

func changeTexts(c *collector, site outline.Site) {
	got, want := firstDifference(c.clues.Actual, c.clues.Expected)
	for i := site.From; i < site.To; i++ {
		t := c.Tokens[i]
		if t.Kind != source.Literal {
			continue
		}
		quote, inside := t.Text[len(t.Text)-1:], t.Content().Text
		with := func(other string) string {
			return c.File.EditedPart(t.Start, t.End, []source.Edit{t.Content().ReplacedBy(other)})
		}
		for _, misprint := range [][2]string{{got, want}, differingParts(got, want)} {
			if misprint[0] != "" && strings.Contains(inside, misprint[0]) && !strings.ContainsAny(misprint[1], `"'\%`) {
				c.replace(Text, one(i), with(strings.Replace(inside, misprint[0], misprint[1], 1)))
			}
		}
		if isPrint(c, site) && len(t.Text) == len(inside)+2 && (quote == `"` || c.Dynamic) {
			c.replace(Text, one(i), with(inside+`\n`), with(inside+" "), with(strings.TrimSuffix(inside, `\n`)), with(strings.Replace(inside, "%d", "%lld", 1)))
			for _, precise := range []string{"%.2f", "%.10f", "%02d"} {
				c.replace(Text, one(i), with(strings.Replace(inside, "%"+precise[len(precise)-1:], precise, 1)))
			}
		}
		c.replace(Constant, one(i), similarTexts(c, t)...)
	}
}

// similarTexts returns the file's other short strings that are quoted alike.
func similarTexts(c *collector, to source.Token) (texts []string) {
	isWord := func(t source.Token) bool {
		return t.Kind == source.Literal && len(t.Text) > 2 && len(t.Text) <= 20 && !strings.ContainsAny(t.Text, `%/\`) && (t.Text[0] == to.Text[0] || c.Dynamic)
	}
	for _, t := range c.Tokens {
		if isWord(to) && isWord(t) && len(texts) < mostTexts && !slices.Contains(texts, t.Text) {
			texts = append(texts, t.Text)
		}
	}
	return texts
}

// firstDifference returns the first two tokens that differ in two outputs.
func firstDifference(actual, expected []byte) (got, want string) {
	a, b := bytes.Fields(actual), bytes.Fields(expected)
	for i := range min(len(a), len(b)) {
		if !bytes.Equal(a[i], b[i]) {
			return string(a[i]), string(b[i])
		}
	}
	return "", ""
}

// differingParts cuts off what two words begin and end with alike.
func differingParts(a, b string) [2]string {
	for len(a) > 1 && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 1 && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return [2]string{a, b}
}
