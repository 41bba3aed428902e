package mend

import (
	"slices"
	"testing"

	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/code/source"
)

func TestAFixHasWholeLinesOfTheFile(t *testing.T) {
	file := source.New("a", "a = 1\r\n  b = 2\r\nc = 3", source.Syntax{LineComment: "#"})
	edit := func(start, end int, text string) source.Edit { return source.Edit{Start: start, End: end, Text: text} }
	for _, c := range []struct {
		edits []source.Edit
		want  []Line
	}{
		{[]source.Edit{edit(4, 5, "7"), edit(0, 1, "x")}, []Line{{1, "a = 1", "x = 7"}}},
		{[]source.Edit{edit(9, 14, ""), edit(20, 21, "4")}, []Line{{2, "  b = 2", ""}, {3, "c = 3", "c = 4"}}},
		{[]source.Edit{edit(9, 14, "b = 2\r\n  break")}, []Line{{2, "  b = 2", "  b = 2\n  break"}}},
		{[]source.Edit{edit(4, 14, "0")}, []Line{{1, "a = 1", "a = 0"}, {2, "  b = 2", ""}}},
		{[]source.Edit{edit(0, 14, "d = 4"), edit(0, 0, "e = 5; ")}, []Line{{1, "a = 1", "e = 5; d = 4"}, {2, "  b = 2", ""}}},
	} {
		if got := changedLines(file, c.edits); !slices.Equal(got, c.want) {
			t.Errorf("%v gives %#v", c.edits, got)
		}
	}
}

func TestALineIsRankedByItsBestChange(t *testing.T) {
	on := func(line, mended, unmended, kept, broken int) *attempt {
		return &attempt{indices: []int{line}, changes: []mutate.Change{{Line: line}}, isMeasured: true, mended: mended, unmended: unmended, kept: kept, broken: broken}
	}
	turnsEveryAnswerRound, mendsUnderHalf := on(1, 3, 0, 0, 3), on(2, 5, 7, 12, 0)
	var lines []int
	for _, suspect := range rankLines(source.New("a", "", source.Syntax{}), []*attempt{turnsEveryAnswerRound, mendsUnderHalf, on(3, 8, 4, 12, 0), on(4, 6, 6, 12, 0), on(4, 11, 1, 12, 0)}) {
		lines = append(lines, suspect.Line)
	}
	if !slices.Equal(lines, []int{4, 3}) {
		t.Error(lines)
	}
}
