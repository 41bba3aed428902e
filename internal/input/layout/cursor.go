package layout

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Part is what one item took from an input: a line, or the rounds of a loop.
type Part struct {
	*Item
	Line   Line
	At     int // the line's index
	Rounds [][]Part
}

// Parts splits an input that fits some items. A line of commands comes back as the record that it is.
func Parts(items []*Item, lines []Line) []Part {
	c := cursor{lines: lines, keepsParts: true}
	parts, _ := c.read(items)
	return parts
}

// cursor reads an input by a layout.
type cursor struct {
	lines []Line
	at    int
	// known are the values that a size may depend on, the latest last.
	known      []knownValue
	keepsParts bool
}

type knownValue struct {
	slot  *Slot
	token string
}

func (c *cursor) linesLeft() int { return len(c.lines) - c.at }

func (c *cursor) valueOf(s Size) (n int64, ok bool) {
	if s.Of == nil {
		return s.Offset, true
	}
	for _, known := range slices.Backward(c.known) {
		if known.slot == s.Of {
			value, isInteger := Integer(known.token)
			n = value*s.Factor + s.Offset
			return n, isInteger && n >= 0 && value >= -1 && value < 1<<30
		}
	}
	return 0, false
}

// read reports whether the next lines are these items.
func (c *cursor) read(items []*Item) (parts []Part, fits bool) {
	for _, it := range items {
		part, start := Part{Item: it}, c.at
		if it.Body != nil {
			part.Rounds, fits = c.readLoop(it)
		} else {
			part, fits = c.readLine(it)
		}
		if !fits {
			return nil, false
		}
		if c.keepsParts && c.at > start {
			parts = append(parts, part)
		}
	}
	return parts, true
}

func (c *cursor) readLoop(it *Item) (rounds [][]Part, fits bool) {
	outer := len(c.known)
	readRound := func() bool {
		start := c.at
		round, fits := c.read(it.Body)
		if c.keepsParts {
			rounds = append(rounds, round)
		}
		c.known = c.known[:outer]
		return fits && (c.at > start || it.Kind == Repeated)
	}
	if it.Kind == Repeated {
		count, ok := c.valueOf(it.Count)
		for ok = ok && count <= int64(len(c.lines)); ok && count > 0; count-- {
			ok = readRound()
		}
		return rounds, ok
	}
	sentinel := strings.Split(it.Sentinel, " ")
	for c.linesLeft() > 0 {
		if it.Sentinel != "" && slices.Equal(c.lines[c.at], sentinel) {
			c.at++
			return rounds, true
		}
		if !readRound() {
			return nil, false
		}
	}
	return rounds, it.Sentinel == ""
}

func (c *cursor) readLine(it *Item) (part Part, fits bool) {
	if it.List != nil && len(it.Slots) == 0 && (c.linesLeft() == 0 || len(c.lines[c.at]) > 0) {
		if count, ok := c.valueOf(it.Count); ok && count == 0 { // an empty list's line may be left out
			return part, true
		}
	}
	if c.linesLeft() == 0 {
		return part, false
	}
	line := c.lines[c.at]
	c.at++
	if it.Kind == Commands {
		variant := slices.Index(it.Keywords, line[0])
		if variant < 0 {
			return part, false
		}
		it = &Item{Slots: slices.Concat(it.Slots, it.Variants[variant])}
	}
	for i, slot := range it.Slots[:min(len(it.Slots), len(line))] {
		if !slot.isWholeLine || len(line) == 1 {
			c.known = append(c.known, knownValue{slot, line[i]})
		}
	}
	count, ok := c.valueOf(it.Count)
	switch {
	case it.Kind == Word:
		fits = ok && len(line) == 1 && int64(utf8.RuneCountInString(line[0])) == count
	case it.IsWholeLine():
		fits = true
	default:
		fits = ok && int64(len(line)-len(it.Slots)) == count
	}
	return Part{Item: it, Line: line, At: c.at - 1}, fits
}
