package diverge

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/run/trace"
)

// cell is what a program has in one place of a variable. That may be an object or a list, with several numbers in it.
type cell struct {
	text    string
	numbers []int
	length  int
	isList  bool
}

// noCell is outside the variable.
var noCell = &cell{}

// The parts of a cell, besides its numbers, which are counted from 0.
const (
	lengthPart = -1
	filledPart = -2 // 1 unless it is zero, empty or null
	mostParts  = 5
)

// startOf writes a value with only the first items of each list, and then its length. A cell may be a whole plane of a large array.
func startOf(value trace.Value) string {
	const mostDepth = 2
	var write func(v trace.Value, depth int) string
	write = func(v trace.Value, depth int) string {
		if v.Kind == trace.Text {
			return v.Text
		}
		var items []string
		for _, item := range v.Items {
			if len(items) == mostParts || depth == mostDepth {
				items = append(items, fmt.Sprintf("…%d", len(v.Items)))
				break
			}
			items = append(items, write(item, depth+1))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return write(value, 0)
}

func newCell(value trace.Value, text string) *cell {
	c := &cell{text: text, length: len(value.Items), isList: value.Kind != trace.Text}
	if letter, width := utf8.DecodeRuneInString(c.text); width == len(c.text) && !unicode.IsDigit(letter) {
		c.numbers = []int{int(letter)}
		return c
	}
	for word := range strings.FieldsFuncSeq(c.text, func(r rune) bool { return strings.ContainsRune(" ,:=()[]", r) }) {
		if number, err := strconv.Atoi(strings.TrimSuffix(word, ".0")); err == nil {
			c.numbers = append(c.numbers, number)
		} else if strings.EqualFold(word, "true") {
			c.numbers = append(c.numbers, 1)
		} else if strings.EqualFold(word, "false") {
			c.numbers = append(c.numbers, 0)
		}
	}
	return c
}

func (c *cell) isPlain() bool { return !c.isList && !strings.HasPrefix(c.text, "(") }

// part is 0 where the cell has no such part.
func (c *cell) part(part int) int {
	switch {
	case part == lengthPart:
		return c.length
	case part == filledPart:
		return flag(c.length > 0 || len(c.numbers) > 1 && !c.isList || len(c.numbers) == 1 && c.numbers[0] != 0)
	case part < len(c.numbers):
		return c.numbers[part]
	}
	return 0
}

func flag(isSet bool) int {
	if isSet {
		return 1
	}
	return 0
}
