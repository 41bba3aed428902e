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

// headerTokens is the longest line whose integers may be lengths.
const headerTokens = 6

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
	taken = 1
	if b.rows.set() {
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
			taken, variables = b.fit(lines[at:], variables)
			if taken < 0 {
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
