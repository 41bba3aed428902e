package draft

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// slot is one value of a shape, which the input may have many times. Shapes are built by
// extending others, so they share slots and items, and neither ever changes.
type slot struct {
	isWholeLine bool
}

// size is a number of lines or values: a slot's value times factor, plus offset. With no slot it is offset.
type size struct {
	of             *slot
	factor, offset int64
}

type itemKind int

const (
	record   itemKind = iota // a line with a value for each slot, and then perhaps a list
	commands                 // a line whose first word says which record follows
	repeated                 // the body, count times
	until                    // the body, up to a sentinel or the end
)

// item is some lines of an input.
type item struct {
	kind  itemKind
	slots []*slot
	// list is the slot of a record's last count values.
	list  *slot
	count size
	// variants are the records after each keyword, which is slots[0].
	keywords []string
	variants [][]*slot
	body     []*item
	sentinel string
}

// slotsOf lists the slots of some items, in the order in which they are read.
func slotsOf(items []*item) (slots []*slot) {
	for _, it := range items {
		slots = slices.Concat(slots, it.slots, slices.Concat(it.variants...), slotsOf(it.body))
		if it.list != nil {
			slots = append(slots, it.list)
		}
	}
	return slots
}

// counters maps each slot that a size depends on to whether it counts lines.
func counters(items []*item) map[*slot]bool {
	found := map[*slot]bool{}
	for _, it := range items {
		for s, countsLines := range counters(it.body) {
			found[s] = found[s] || countsLines
		}
		if it.count.of != nil {
			found[it.count.of] = found[it.count.of] || it.kind == repeated
		}
	}
	return found
}

// observation is a slot's value in a sample, with the integers that were known by then.
type observation struct {
	token string
	known map[*slot]int64
	// group is the same for the values of one list, or of one repetition of lines.
	group int
}

// cursor reads a sample by a shape.
type cursor struct {
	lines [][]string
	at    int
	known map[*slot]int64
	// seen collects the observations, if it is not nil.
	seen   map[*slot][]observation
	groups *int
	group  int
}

func linesOf(sample string) (lines [][]string) {
	for line := range strings.Lines(sample) {
		if tokens := strings.Fields(line); len(tokens) > 0 {
			lines = append(lines, tokens)
		}
	}
	return lines
}

func newCursor(lines [][]string) *cursor {
	return &cursor{lines: lines, known: map[*slot]int64{}, groups: new(int)}
}

func (c *cursor) clone() *cursor {
	copied := *c
	copied.known = maps.Clone(c.known)
	return &copied
}

func (c *cursor) isAtEnd() bool { return c.at == len(c.lines) }

func (c *cursor) valueOf(s size) (n int64, ok bool) {
	value, isKnown := c.known[s.of]
	n = value*s.factor + s.offset
	return n, (isKnown || s.of == nil) && n >= 0 && value < 1<<30
}

// read reports whether the next lines are these items.
func (c *cursor) read(items ...*item) bool {
	return !slices.ContainsFunc(items, func(it *item) bool { return !c.readOne(it) })
}

func (c *cursor) readOne(it *item) bool {
	switch it.kind {
	case repeated, until:
		return c.readLoop(it)
	case commands:
		if c.isAtEnd() || !slices.Contains(it.keywords, c.lines[c.at][0]) {
			return false
		}
		return c.readRecord(&item{slots: slices.Concat(it.slots, it.variants[slices.Index(it.keywords, c.lines[c.at][0])])})
	default:
		return c.readRecord(it)
	}
}

func (c *cursor) readLoop(it *item) bool {
	outer := c.group
	*c.groups++
	c.group = *c.groups
	defer func() { c.group = outer }()
	if it.kind == repeated {
		count, ok := c.valueOf(it.count)
		for ok = ok && count <= int64(len(c.lines)); ok && count > 0; count-- {
			ok = c.read(it.body...)
		}
		return ok
	}
	for !c.isAtEnd() {
		if it.sentinel != "" && strings.Join(c.lines[c.at], " ") == it.sentinel {
			c.at++
			return true
		}
		if before := c.at; !c.read(it.body...) || c.at == before {
			return false
		}
	}
	return it.sentinel == ""
}

func (c *cursor) readRecord(it *item) bool {
	if count, ok := c.valueOf(it.count); len(it.slots) == 0 && ok && count == 0 { // an empty line, which is not among the lines
		return true
	}
	if c.isAtEnd() {
		return false
	}
	tokens := c.lines[c.at]
	c.at++
	if len(it.slots) == 1 && it.slots[0].isWholeLine {
		tokens = []string{strings.Join(tokens, " ")}
	}
	if len(tokens) < len(it.slots) {
		return false
	}
	for i, s := range it.slots {
		c.note(s, tokens[i], c.group)
		delete(c.known, s)
		if n, isInteger := integer(tokens[i]); isInteger {
			c.known[s] = n
		}
	}
	*c.groups++
	for _, token := range tokens[len(it.slots):] {
		c.note(it.list, token, *c.groups)
	}
	count, ok := c.valueOf(it.count)
	return ok && int64(len(tokens)-len(it.slots)) == count
}

func (c *cursor) note(s *slot, token string, group int) {
	if c.seen != nil {
		c.seen[s] = append(c.seen[s], observation{token, maps.Clone(c.known), group})
	}
}

// integer is false of 007, which is a string of digits.
func integer(token string) (n int64, is bool) {
	n, err := strconv.ParseInt(token, 10, 64)
	return n, err == nil && strconv.FormatInt(n, 10) == token
}
