package layout

import (
	"slices"
	"unicode/utf8"
)

// option is an item that may fit the next lines, with a cost for how contrived it is.
type option struct {
	*Item
	cost float64
}

const widestRecord = 8

// optionsAt lists a line, and each number of lines like it.
func optionsAt(c *cursor, inputs [][]Line, hints Hints) []option {
	sizes := sizesAt(c)
	lines := lineOptions(c.lines[c.at], sizes, hints)
	options := slices.Clone(lines)
	alike := 1
	for alike < c.linesLeft() && len(c.lines[c.at+alike]) == len(c.lines[c.at]) {
		alike++
	}
	if alike > 2 {
		cost := 2.2
		if slices.Contains(hints.LineCounts, alike) {
			cost = 0.3
		}
		sizes = append(sizes, sizeOption{Size{Offset: int64(alike)}, int64(alike), cost})
	}
	for _, rows := range sizes {
		if rows.value < 1 || rows.value > int64(c.linesLeft()) {
			continue
		}
		unlike := []option{{wholeLine(), 3}}
		if !hints.IsForEditing {
			unlike = commandOptions(c.lines[c.at:c.at+int(rows.value)], inputs)
		}
		for _, line := range slices.Concat(lines, unlike) {
			cost := 0.5 + rows.cost + line.cost
			if (line.List != nil || line.Kind == Word) && line.Count.Of == rows.Of { // inputs with N = M do not make every grid square
				cost += 0.05
			}
			options = append(options, option{&Item{Kind: Repeated, Count: rows.Size, Body: []*Item{line.Item}}, cost})
		}
	}
	return options
}

type sizeOption struct {
	Size
	value int64
	cost  float64
}

func sizesAt(c *cursor) (options []sizeOption) {
	for _, known := range c.known {
		of := known.slot
		for _, o := range []sizeOption{{Size: Size{of, 1, 0}}, {Size: Size{of, 1, -1}, cost: 0.8}, {Size: Size{of, 1, 1}, cost: 1.6}, {Size: Size{of, 2, 0}, cost: 1.6}} {
			if value, ok := c.valueOf(o.Size); ok {
				options = append(options, sizeOption{o.Size, value, o.cost})
			}
		}
	}
	return options
}

func newSlots(count int) []*Slot {
	slots := make([]*Slot, count)
	for i := range slots {
		slots[i] = &Slot{}
	}
	return slots
}

func wholeLine() *Item { return &Item{Slots: []*Slot{{isWholeLine: true}}} }

func lineOptions(line Line, sizes []sizeOption, hints Hints) (options []option) {
	width := int64(len(line))
	if width <= widestRecord {
		options = append(options, option{&Item{Slots: newSlots(len(line))}, 0.6 + 0.4*float64(width)})
	}
	hasWords := slices.ContainsFunc(line[:min(width, 100)], func(token string) bool { return !IsNumber(token) })
	listCost := 1.1
	if hasWords {
		listCost = 1.9
	}
	for _, count := range sizes {
		if count.value == width {
			options = append(options, option{&Item{List: &Slot{}, Count: count.Size}, listCost + count.cost})
		}
		if hints.IsForEditing && width == 1 && count.value > 1 && count.value == int64(utf8.RuneCountInString(line[0])) {
			options = append(options, option{&Item{Kind: Word, Count: count.Size}, 0.9 + count.cost/4})
		}
	}
	// The first or the second value may count those after it.
	for at, token := range line[:min(width, 2)] {
		if count, is := Integer(token); is && count == width-int64(at)-1 && (at == 0 || hints.IsForEditing) {
			slots := newSlots(at + 1)
			options = append(options, option{&Item{Slots: slots, List: &Slot{}, Count: Size{slots[at], 1, 0}}, 2 + 0.4*float64(at)})
		}
	}
	if width > 3 {
		options = append(options, option{&Item{List: &Slot{}, Count: Size{Offset: width}}, 2.9})
	}
	if hasWords {
		options = append(options, option{wholeLine(), 2.5})
	}
	return options
}

// commandOptions is for lines whose width goes by their first word. A keyword that only another input has counts too.
func commandOptions(lines []Line, inputs [][]Line) []option {
	const mostKeywords = 10
	it := &Item{Kind: Commands, Slots: newSlots(1)}
	add := func(line Line) {
		if !slices.Contains(it.Keywords, line[0]) {
			it.Keywords, it.Variants = append(it.Keywords, line[0]), append(it.Variants, newSlots(len(line)-1))
		}
	}
	for _, line := range lines {
		add(line)
		if len(it.Keywords) > mostKeywords || len(line) > widestRecord {
			return nil
		}
	}
	cost := 3.0 // any number could pass for a keyword
	if !IsNumber(lines[0][0]) {
		cost = 2.2
		for _, line := range slices.Concat(inputs...) {
			if len(it.Keywords) < mostKeywords && !IsNumber(line[0]) {
				add(line)
			}
		}
	}
	if !slices.ContainsFunc(it.Variants, func(v []*Slot) bool { return len(v) != len(it.Variants[0]) }) {
		return nil
	}
	return []option{{it, cost}}
}
