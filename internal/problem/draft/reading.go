package draft

import (
	"maps"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input/layout"
	"github.com/banrye/banrye/internal/problem/statement"
)

// reading is a layout with what the samples show of each slot, and the statement's name for it.
type reading struct {
	layout.Layout
	seen   map[*layout.Slot][]observation
	groups int
	names  map[*layout.Slot]string // some slots have none
}

// observation is a slot's value in a sample, with the integers that were known by then.
type observation struct {
	token string
	known map[*layout.Slot]int64
	// group is the same for the values of one list, or of one repetition of lines.
	group int
}

// readingOf takes the layout whose values best fit the statement's names, in their order and within their bounds.
func readingOf(samples []statement.Sample, f facts) (best reading, fits bool) {
	const mostLayouts = 40
	written, inputs := linesOf(samples)
	if len(inputs) == 0 {
		return best, false
	}
	layouts := layout.Find(inputs, hintsIn(f.words))
	for i, candidate := range layouts[:min(mostLayouts, len(layouts))] {
		r := reading{Layout: candidate, seen: map[*layout.Slot][]observation{}}
		for at, lines := range inputs {
			r.observe(layout.Parts(r.Items, lines), written[at], map[*layout.Slot]int64{}, 0)
		}
		names, cost := align(r, f)
		r.names, r.Cost = names, r.Cost+cost
		if countsLines := counters(r.Items)[layout.SlotsOf(r.Items)[0]]; !countsLines && r.Items[0].Kind != layout.Until && f.hasTests {
			r.Cost += 2
		}
		if i == 0 || r.Cost < best.Cost {
			best = r
		}
	}
	return best, len(layouts) > 0
}

// linesOf returns the lines of each sample that are not empty, as they are written and as tokens.
func linesOf(samples []statement.Sample) (written [][]string, inputs [][]layout.Line) {
	room := 20_000 // more bytes show no more, and every sample is still tried on the script
	for _, sample := range samples {
		if len(sample.Input) > room {
			continue
		}
		var whole []string
		var split []layout.Line
		for line := range strings.Lines(sample.Input) {
			if tokens := strings.Fields(line); len(tokens) > 0 {
				whole, split = append(whole, strings.TrimSpace(strings.ReplaceAll(line, "\u00a0", " "))), append(split, tokens)
			}
		}
		written, inputs, room = append(written, whole), append(inputs, split), room-len(sample.Input)
	}
	return written, inputs
}

var (
	speaksOfTests    = text.Pattern(`(?i)테스트 ?케이스|테스트 데이터|데이터 ?(?:세트|셋)|test ?cases?|data ?sets?|number of (?:tests|cases)`)
	speaksOfSentinel = text.Pattern(`(?i)마지막|끝|종료|terminat|\bends?\b|last line`)
	speaksOfEOF      = text.Pattern(`(?i)EOF|파일의 끝|입력의 끝|여러 개의 테스트|여러 줄|end of (?:file|input)|(?:multiple|several) (?:test|data|lines)`)
	numberOfLines    = text.Pattern(`\b(\d+) ?(?:개의 줄|줄|lines|rows|\* ?\d)`)
)

func hintsIn(words string) layout.Hints {
	hints := layout.Hints{
		HasTests:        speaksOfTests().MatchString(words),
		HasSentinel:     speaksOfSentinel().MatchString(words),
		GoesToEndOfFile: speaksOfEOF().MatchString(words),
	}
	for _, match := range numberOfLines().FindAllStringSubmatch(words, -1) {
		count, _ := strconv.Atoi(match[1]) // one that is too large matches no sample
		hints.LineCounts = append(hints.LineCounts, count)
	}
	return hints
}

func (r *reading) observe(parts []layout.Part, written []string, known map[*layout.Slot]int64, group int) {
	for _, part := range parts {
		r.groups++
		own := r.groups
		for _, round := range part.Rounds {
			r.observe(round, written, known, own)
		}
		tokens := part.Line
		if part.IsWholeLine() {
			tokens = []string{written[part.At]}
		}
		for i, slot := range part.Slots {
			r.seen[slot] = append(r.seen[slot], observation{tokens[i], maps.Clone(known), group})
			delete(known, slot)
			if n, isInteger := layout.Integer(tokens[i]); isInteger {
				known[slot] = n
			}
		}
		for _, token := range tokens[len(part.Slots):] {
			r.seen[part.List] = append(r.seen[part.List], observation{token, maps.Clone(known), own})
		}
	}
}

// counters maps each slot that a size depends on to whether it counts lines.
func counters(items []*layout.Item) map[*layout.Slot]bool {
	found := map[*layout.Slot]bool{}
	for _, it := range items {
		for s, countsLines := range counters(it.Body) {
			found[s] = found[s] || countsLines
		}
		if it.Count.Of != nil {
			found[it.Count.Of] = found[it.Count.Of] || it.Kind == layout.Repeated
		}
	}
	return found
}
