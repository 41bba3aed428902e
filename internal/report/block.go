package report

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

const (
	indent     = "    "
	blockWidth = 72
)

// spot is a place in a text: a line, and a byte within it. Line -1 is nowhere.
type spot struct{ line, offset, length int }

var nowhere = spot{line: -1}

func linesOf(content []byte) []string {
	trimmed := strings.TrimSuffix(string(problem.Trimmed(content)), "\n")
	if trimmed == "" {
		return nil
	}
	return strings.Split(trimmed, "\n")
}

// Block adds an input or an output, indented and cut to a number of lines.
func Block(t *Terminal, content []byte, maxLines int) { addBlock(t, content, maxLines, nowhere) }

// addBlock adds at most maxLines of a text, around a spot that it marks. It reports
// whether anything was left out.
func addBlock(t *Terminal, content []byte, maxLines int, mark spot) (cut bool) {
	lines := linesOf(content)
	if len(lines) == 0 {
		t.Line(Dim, text.T(indent+"(없음)", indent+"(nothing)"))
	}
	first := max(0, min(mark.line-maxLines/2, len(lines)-maxLines))
	last := min(len(lines), first+maxLines)
	omitted := func(n int) {
		if n > 0 {
			t.Line(Dim, text.T("%s%s", "%s%s", indent, text.LinesLeftOut(n)))
			cut = true
		}
	}
	omitted(first)
	for i := first; i < last; i++ {
		line, lead := lines[i], ""
		if i == mark.line && mark.offset > blockWidth-12 {
			start := mark.offset - blockWidth/2
			line, lead, mark.offset = line[start:], "...", mark.offset-start
		}
		shown := lead + visibleLine(line[:min(len(line), 4*blockWidth)])
		if displaywidth.String(shown) > blockWidth {
			shown, cut = displaywidth.TruncateString(shown, blockWidth, "..."), true
		}
		t.Line(Normal, text.Plain(indent+shown))
		if i == mark.line {
			addCarets(t, indent+lead, line, mark)
		}
	}
	omitted(len(lines) - last)
	return cut
}

// addCarets underlines a spot in a line that was printed after lead.
func addCarets(t *Terminal, lead, line string, mark spot) {
	before := displaywidth.String(lead + visibleLine(line[:mark.offset]))
	width := displaywidth.String(visibleLine(line[mark.offset : mark.offset+mark.length]))
	t.Line(Red, text.Plain(strings.Repeat(" ", before)+strings.Repeat("^", max(1, min(width, blockWidth-before)))))
}

func visibleLine(line string) string { return strings.ReplaceAll(text.Visible(line), "\t", " ") }

// tokenSpot returns where the token with an index stands in a text.
func tokenSpot(content []byte, index int) spot {
	for i, line := range linesOf(content) {
		offset := 0
		for token := range strings.FieldsSeq(line) {
			offset += strings.Index(line[offset:], token)
			if index == 0 {
				return spot{i, offset, len(token)}
			}
			index, offset = index-1, offset+len(token)
		}
	}
	return nowhere
}

// firstDifference finds the first token that differs, in each of two outputs.
func firstDifference(expected, actual []byte, comparison judge.Comparison) (inExpected, inActual spot) {
	want, got := bytes.Fields(expected), bytes.Fields(actual)
	same := comparison.MatchingTokens(got, want)
	if same == len(want) && same == len(got) {
		return firstOtherSpacing(expected, actual)
	}
	inExpected, inActual = tokenSpot(expected, same), tokenSpot(actual, same)
	switch same {
	case len(want):
		return endOf(expected), inActual
	case len(got):
		return inExpected, endOf(actual)
	}
	// In two tokens of one length, such as rows of a grid, the character matters.
	if comparison.Exact() && inActual.length == inExpected.length {
		at := text.CommonStart(string(want[same]), string(got[same]))
		if max(want[same][at], got[same][at]) < utf8.RuneSelf {
			inExpected, inActual = spot{inExpected.line, inExpected.offset + at, 1}, spot{inActual.line, inActual.offset + at, 1}
		}
	}
	return inExpected, inActual
}

// endOf is the place after a text's last value, where an output that stops early parts from the other.
func endOf(content []byte) spot {
	lines := linesOf(content)
	if len(lines) == 0 {
		return nowhere
	}
	return spot{len(lines) - 1, len(lines[len(lines)-1]), 0}
}

// firstOtherSpacing finds where two outputs with the same tokens part.
func firstOtherSpacing(expected, actual []byte) (inExpected, inActual spot) {
	want, got := linesOf(expected), linesOf(actual)
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			at := text.CommonStart(want[i], got[i])
			return spot{i, at, 0}, spot{i, at, 0}
		}
	}
	return nowhere, nowhere
}

// firstOtherValue marks the first item that differs in two results of a function.
func firstOtherValue(expected, actual []byte) (inExpected, inActual spot) {
	want, got := append(linesOf(expected), "")[0], append(linesOf(actual), "")[0]
	at := strings.LastIndexAny(want[:text.CommonStart(want, got)], "[,") + 1
	item := func(line string) spot {
		return spot{0, at, strings.IndexAny(line[at:]+",", ",]")}
	}
	if got == "" || want == "" {
		return nowhere, nowhere
	}
	return item(want), item(got)
}
