package guess

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// ref is a length in terms of an earlier integer. Its zero value is no length.
type ref struct {
	variable, factor, offset int
}

func (r ref) set() bool { return r.factor != 0 }

// block is a run of lines.
type block struct {
	rows ref // one line if not set
	// width is the tokens on each line, or with chars the characters of its one token.
	width ref
	chars bool
	// countAt is the place, from 1, of a token that counts the tokens after it.
	countAt int
}

// layout is a guess at a whole input: blocks, which may repeat for several tests,
// and then lines that nothing counts.
type layout struct {
	blocks []block
	tests  tests
	score  int
}

type tests int

const (
	oneTest      tests = iota
	countedTests       // the first line says how many
	openTests          // they go on until the end, or a sentinel
)

const (
	// headerTokens is the longest line whose integers may be lengths.
	headerTokens = 6
	maxBlocks    = 7
	maxVariables = 12
	maxLayouts   = 6
	searchSteps  = 3000
)

func integer(token string) (int64, bool) {
	v, err := strconv.ParseInt(token, 10, 64)
	return v, err == nil && strconv.FormatInt(v, 10) == token
}

func (r ref) of(variables []int64) int {
	if r.variable >= len(variables) || variables[r.variable] < 0 || variables[r.variable] > MaxBytes {
		return -1
	}
	return int(variables[r.variable])*r.factor + r.offset
}

// isHeader reports whether the block's integers become variables.
func (b block) isHeader(l line) bool {
	return !b.rows.set() && !b.width.set() && b.countAt == 0 && len(l) <= headerTokens
}

// fit applies a block to the lines. It returns how many it takes, or -1, and the
// variables after it.
func (b block) fit(lines []line, variables []int64) (taken int, after []int64) {
	if taken = 1; b.rows.set() {
		taken = b.rows.of(variables)
	}
	if taken < 0 || taken > len(lines) {
		return -1, nil
	}
	for _, l := range lines[:taken] {
		switch {
		case b.chars && (len(l) != 1 || utf8.RuneCountInString(l[0]) != b.width.of(variables)),
			!b.chars && b.width.set() && len(l) != b.width.of(variables),
			b.countAt > 0 && (len(l) < b.countAt || l[b.countAt-1] != strconv.Itoa(len(l)-b.countAt)):
			return -1, nil
		}
	}
	if taken == 1 && b.isHeader(lines[0]) {
		variables = slices.Clip(variables)
		for _, token := range lines[0] {
			if v, ok := integer(token); ok {
				variables = append(variables, v)
			}
		}
	}
	return taken, variables
}

// merit is how unlikely it is that a block fits these lines by chance.
func (b block) merit(lines []line, variables []int64) int {
	merit := -1
	if b.rows.set() {
		alike := !slices.ContainsFunc(lines, func(l line) bool { return len(l) != len(lines[0]) })
		if merit += 2 + min(len(lines), 4); alike || b.countAt > 0 {
			merit += 2 * min(len(lines)-1, 4)
		}
	}
	if b.width.set() {
		merit += 2 * min(b.width.of(variables), 5)
	}
	if b.countAt > 0 {
		merit += min(len(lines[0])-b.countAt, 3) + min(len(lines), 4) - 1
	}
	for _, r := range []ref{b.rows, b.width} {
		if r.offset != 0 || r.factor > 1 {
			merit -= 3
		}
	}
	return merit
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

// search walks through the ways to cut lines into blocks, the best block first.
type search struct {
	lines []line
	steps int
	found []layout
}

func bestLayouts(lines []line) []layout {
	s := &search{lines: lines}
	budget := max(30, searchSteps*1000/(1000+len(lines)))
	s.steps = budget
	s.extend(layout{}, 0, nil)
	if len(lines) > 1 && len(lines[0]) == 1 {
		s.steps = budget / 2
		s.extend(layout{tests: countedTests}, 1, nil)
	}
	slices.SortStableFunc(s.found, func(a, b layout) int { return b.score - a.score })
	return s.found[:min(maxLayouts, len(s.found))]
}

func (s *search) extend(l layout, at int, variables []int64) {
	s.consider(l, at)
	if s.steps--; s.steps < 0 || len(l.blocks) == maxBlocks || at == len(s.lines) {
		return
	}
	type step struct {
		block        block
		taken, merit int
		variables    []int64
	}
	var steps []step
	for _, b := range options(len(variables)) {
		if taken, after := b.fit(s.lines[at:], variables); taken > 0 {
			merit := b.merit(s.lines[at:at+taken], variables)
			if b.rows.set() && slices.ContainsFunc(l.blocks, func(o block) bool { return o.rows.set() && o.rows.variable == b.rows.variable }) {
				merit-- // a count seldom serves twice
			}
			steps = append(steps, step{b, taken, merit, after})
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return b.merit - a.merit })
	for i, next := range steps {
		// Beyond the best few, only the plain line keeps its turn.
		if i < 4 || next.block == (block{}) {
			s.extend(layout{append(slices.Clip(l.blocks), next.block), l.tests, l.score + next.merit}, at+next.taken, next.variables)
		}
	}
}

// consider notes the layouts that end with these blocks, which reach line at.
func (s *search) consider(l layout, at int) {
	if len(l.blocks) == 0 {
		return
	}
	starts, end := l.testStarts(s.lines)
	if l.tests == countedTests {
		if s.lines[0][0] == strconv.Itoa(len(starts)) && end == len(s.lines) {
			l.score += 3 * min(len(starts), 4)
			s.found = append(s.found, l)
		}
		return
	}
	s.found = append(s.found, layout{l.blocks, oneTest, l.score - 2*min(len(s.lines)-at, 6)})
	if l.tests = openTests; len(l.blocks) > 1 {
		if starts, end = l.testStarts(s.lines); len(starts) > 1 && len(s.lines)-end <= 1 {
			l.score += 2 * min(len(starts), 4)
			s.found = append(s.found, l)
		}
	}
}

// testStarts applies the blocks for as many tests as fit, and returns the line at
// which each begins and the first line that is left over.
func (l layout) testStarts(lines []line) (starts []int, end int) {
	if l.tests == countedTests {
		end = 1
	}
	for end < len(lines) && (l.tests != oneTest || starts == nil) {
		at, variables := end, []int64(nil)
		for _, b := range l.blocks {
			var taken int
			if taken, variables = b.fit(lines[at:], variables); taken < 0 {
				return starts, end
			}
			at += taken
		}
		if l.tests == openTests && at == len(lines) && at == end+1 {
			break // a last test of one line is the sentinel
		}
		starts, end = append(starts, end), at
	}
	return starts, end
}
