package guess

import (
	"slices"
	"strconv"
)

const (
	maxBlocks    = 7
	maxVariables = 12
	maxLayouts   = 8
)

// fitScore is how much of these lines' shape a block explains, less the cost of one
// more block. Lengths of 1 explain nothing: in a small input they fit by chance.
func fitScore(b block, lines []line, variables []int64) int {
	score := -2
	if b.rows.set() {
		score += min(len(lines), 3)
		if b.countAt > 0 || !slices.ContainsFunc(lines, func(l line) bool { return len(l) != len(lines[0]) }) {
			score += 3 * (len(lines) - 1)
		}
	}
	if b.width.set() {
		score += min(2*b.width.of(variables)-3, 8)
	}
	if b.countAt > 0 {
		score += min(len(lines[0])-b.countAt, 3) - 2
	}
	for _, r := range []ref{b.rows, b.width} {
		if r.offset != 0 || r.factor > 1 {
			score -= 3
		}
	}
	return score
}

// options returns every block that might come next.
func options(variables int) []block {
	refs := []ref{{}}
	for v := range min(variables, maxVariables) {
		refs = append(refs, ref{v, 1, 0}, ref{v, 1, -1}, ref{v, 1, 1}, ref{v, 2, 0})
	}
	var blocks []block
	for _, rows := range refs {
		blocks = append(blocks, block{rows: rows}, block{rows: rows, countAt: 1}, block{rows: rows, countAt: 2})
		for _, width := range refs[1:] {
			blocks = append(blocks, block{rows: rows, width: width}, block{rows: rows, width: width, chars: true})
		}
	}
	return blocks
}

// partial is a layout for the lines before at.
type partial struct {
	layout
	at        int
	variables []int64
}

func byScore(a, b layout) int { return b.score - a.score }

// bestLayouts is a beam search, one block at a time.
func bestLayouts(lines []line) (found []layout) {
	width := max(4, 60_000/(1000+len(lines)))
	starts := []partial{{}}
	if len(lines) > 1 && len(lines[0]) == 1 {
		starts = append(starts, partial{layout: layout{tests: countedTests}, at: 1})
	}
	for _, start := range starts {
		beam := []partial{start}
		for range maxBlocks {
			var next []partial
			for _, p := range beam {
				next = append(next, p.extensions(lines)...)
			}
			slices.SortStableFunc(next, func(a, b partial) int { return byScore(a.layout, b.layout) })
			beam = next[:min(width, len(next))]
			for _, p := range beam {
				found = append(found, p.endings(lines)...)
			}
		}
	}
	slices.SortStableFunc(found, byScore)
	return found[:min(maxLayouts, len(found))]
}

func (p partial) extensions(lines []line) (longer []partial) {
	for _, b := range options(len(p.variables)) {
		if taken, after := b.fit(lines[p.at:], p.variables); taken > 0 {
			score := p.score + fitScore(b, lines[p.at:p.at+taken], p.variables)
			longer = append(longer, partial{layout{append(slices.Clip(p.blocks), b), p.tests, score}, p.at + taken, after})
		}
	}
	return longer
}

// endings returns the layouts of the whole input that have just these blocks.
func (p partial) endings(lines []line) []layout {
	if p.tests == countedTests {
		repeated, tests, end := p.repeatedAs(countedTests, lines)
		if lines[0][0] != strconv.Itoa(tests) || end != len(lines) {
			return nil
		}
		return []layout{repeated}
	}

	unexplained := len(lines) - p.at
	once := layout{p.blocks, oneTest, p.score - 2*min(unexplained, 6)}

	repeated, tests, end := p.repeatedAs(openTests, lines)
	atMostSentinelLeft := len(lines)-end <= 1
	hasLength := slices.ContainsFunc(p.blocks, func(b block) bool { return b.rows.set() || b.width.set() })
	if tests < 2 || !atMostSentinelLeft || !hasLength {
		return []layout{once}
	}
	repeated.score -= 2 * tests // no count confirms their number
	return []layout{once, repeated}
}

// repeatedAs applies the blocks to one test after another. It returns that layout,
// how many tests fit, and the first line that is left over.
func (p partial) repeatedAs(kind tests, lines []line) (repeated layout, count, end int) {
	repeated = layout{p.blocks, kind, p.score}
	starts, end := repeated.testStarts(lines)
	// Blocks that fit again and again explain the later lines as well as one long list would.
	repeated.score += 3 * (end - p.at)
	return repeated, len(starts), end
}
