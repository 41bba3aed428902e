package draft

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// shape is one way to read the samples. The cheapest is the plainest.
type shape struct {
	items []*item
	cost  float64
}

// option is an item that fits the next lines.
type option struct {
	*item
	cost float64
}

const (
	mostItems, widestRecord = 9, 8
	// searchEffort bounds a search, in lines read.
	searchEffort = 1_000_000
	// slack is how much costlier than the plainest a shape may be, and still win by the statement's names.
	slack = 4
)

var (
	speaksOfTests    = text.Pattern(`(?i)테스트 ?케이스|테스트 데이터|데이터 ?(?:세트|셋)|test ?cases?|data ?sets?|number of (?:tests|cases)`)
	speaksOfSentinel = text.Pattern(`(?i)마지막|끝|종료|terminat|\bends?\b|last line`)
	speaksOfEOF      = text.Pattern(`(?i)EOF|파일의 끝|입력의 끝|여러 개의 테스트|여러 줄|end of (?:file|input)|(?:multiple|several) (?:test|data|lines)`)
	numberOfLines    = text.Pattern(`\b(\d+) ?(?:개의 줄|줄|lines|rows|\* ?\d)`)
	looksLikeEnd     = text.Pattern(`(?i)^(?:0(?: 0)*|-1(?: -1)*|#|\.|\*|end|eoi)$`)
)

// search finds the shapes that fit every sample.
type search struct {
	samples [][][]string
	words   string
	// statedLines are the numbers in phrases such as "8 lines".
	statedLines []string
	effort      int
	found       []shape
	least       float64 // the cost of the plainest so far
}

// shapesOf returns the plainest shapes first.
func shapesOf(samples [][][]string, words string) []shape {
	const kept = 40
	s := &search{samples: samples, words: words, least: math.Inf(1)}
	for _, match := range numberOfLines().FindAllStringSubmatch(words, -1) {
		s.statedLines = append(s.statedLines, match[1])
	}
	// The longest shows the most.
	longest := slices.MaxFunc(samples, func(a, b [][]string) int { return len(a) - len(b) })
	// A limit on the items keeps a long way round from using up the effort before a short one is tried.
	for items := 1; items <= mostItems; items++ {
		s.findPlain(longest, items)
		s.findTests(longest, items)
	}
	slices.SortStableFunc(s.found, func(a, b shape) int { return cmp.Compare(a.cost, b.cost) })
	return s.found[:min(kept, len(s.found))]
}

func (s *search) unless(says func() *regexp.Regexp, cost float64) float64 {
	if says().MatchString(s.words) {
		return 0
	}
	return cost
}

func (s *search) offer(cost float64, items ...*item) {
	if cost > s.least+slack {
		return
	}
	fits := !slices.ContainsFunc(s.samples, func(sample [][]string) bool {
		c := newCursor(sample)
		fits := c.read(items...) && c.isAtEnd()
		s.effort += c.at
		return !fits
	})
	if fits {
		s.found, s.least = append(s.found, shape{items, cost}), min(s.least, cost)
	}
}

func (s *search) findPlain(sample [][]string, items int) {
	s.extend(newCursor(sample), shape{}, nil, items, func(c *cursor, whole shape) {
		if c.isAtEnd() {
			s.offer(whole.cost, whole.items...)
		}
	})
}

// findTests finds a body that is repeated: as often as the first line says, or up to some end.
func (s *search) findTests(sample [][]string, items int) {
	asTests, withSentinel, toEOF := 1.2+s.unless(speaksOfTests, 1.5), 0.5+s.unless(speaksOfSentinel, 2), 1+s.unless(speaksOfEOF, 3.5)
	count := &slot{}
	header, c := &item{slots: []*slot{count}}, newCursor(sample)
	if items > 1 && c.read(header) && c.known[count] > 0 { // one line that is repeated is a plain item
		s.extend(c, shape{cost: asTests}, nil, items, func(_ *cursor, body shape) {
			s.offer(body.cost, header, &item{kind: repeated, count: size{count, 1, 0}, body: body.items})
		})
	}
	last := strings.Join(sample[len(sample)-1], " ")
	hasSentinel := looksLikeEnd().MatchString(last)
	s.extend(newCursor(sample), shape{}, nil, items, func(c *cursor, body shape) {
		if hasSentinel && !c.isAtEnd() {
			s.offer(withSentinel+body.cost, &item{kind: until, body: body.items, sentinel: last})
		}
		s.offer(toEOF+body.cost, &item{kind: until, body: body.items})
	})
}

// extend calls whole with each way to add so many items. counts are the integers that may be sizes.
func (s *search) extend(c *cursor, sofar shape, counts []*slot, items int, whole func(*cursor, shape)) {
	if items == 0 {
		whole(c, sofar)
		return
	}
	if c.isAtEnd() {
		return
	}
	for _, o := range s.optionsAt(c, counts) {
		if sofar.cost+o.cost+float64(items-1) > s.least+slack { // no item costs less than 1
			continue
		}
		next := c.clone()
		fits := next.read(o.item)
		s.effort += 10 + next.at - c.at
		if fits && s.effort < searchEffort {
			s.extend(next, shape{append(slices.Clip(sofar.items), o.item), sofar.cost + o.cost}, slices.Concat(counts, o.slots), items-1, whole)
		}
	}
}

// optionsAt lists a line, and each number of lines like it.
func (s *search) optionsAt(c *cursor, counts []*slot) []option {
	lines := lineOptions(c, counts)
	options := slices.Clone(lines)
	alike := 1
	for c.at+alike < len(c.lines) && len(c.lines[c.at+alike]) == len(c.lines[c.at]) {
		alike++
	}
	sizes := sizesOf(c, counts)
	if alike > 2 {
		cost := 2.2
		if slices.Contains(s.statedLines, fmt.Sprint(alike)) {
			cost = 0.3
		}
		sizes = append(sizes, sizeOption{size{offset: int64(alike)}, int64(alike), cost})
	}
	for _, rows := range sizes {
		if rows.value < 1 || rows.value > int64(len(c.lines)-c.at) {
			continue
		}
		for _, line := range slices.Concat(lines, commandOptions(c.lines[c.at:c.at+int(rows.value)], s.samples)) {
			cost := 0.5 + rows.cost + line.cost
			if line.list != nil && line.count.of == rows.of { // samples with N = M do not make every grid square
				cost += 0.05
			}
			options = append(options, option{&item{kind: repeated, count: rows.size, body: []*item{line.item}}, cost})
		}
	}
	return options
}

type sizeOption struct {
	size
	value int64
	cost  float64
}

func sizesOf(c *cursor, counts []*slot) (options []sizeOption) {
	for _, of := range counts {
		for _, o := range []sizeOption{{size: size{of, 1, 0}}, {size: size{of, 1, -1}, cost: 0.8}, {size: size{of, 1, 1}, cost: 1.6}, {size: size{of, 2, 0}, cost: 1.6}} {
			if value, ok := c.valueOf(o.size); ok {
				options = append(options, sizeOption{o.size, value, o.cost})
			}
		}
	}
	return options
}

func newSlots(count int) []*slot {
	slots := make([]*slot, count)
	for i := range slots {
		slots[i] = &slot{}
	}
	return slots
}

func lineOptions(c *cursor, counts []*slot) (options []option) {
	tokens := c.lines[c.at]
	width := int64(len(tokens))
	if width <= widestRecord {
		options = append(options, option{&item{slots: newSlots(len(tokens))}, 0.6 + 0.4*float64(width)})
	}
	hasWords := slices.ContainsFunc(tokens, func(token string) bool { return !isNumber(token) })
	listCost := 1.1
	if hasWords {
		listCost = 1.9
	}
	for _, count := range sizesOf(c, counts) {
		if count.value == width {
			options = append(options, option{&item{list: &slot{}, count: count.size}, listCost + count.cost})
		}
	}
	if first, _ := integer(tokens[0]); first == width-1 {
		slots := newSlots(1)
		options = append(options, option{&item{slots: slots, list: &slot{}, count: size{slots[0], 1, 0}}, 2})
	}
	if width > 3 {
		options = append(options, option{&item{list: &slot{}, count: size{offset: width}}, 2.9})
	}
	if hasWords {
		options = append(options, option{&item{slots: []*slot{{isWholeLine: true}}}, 2.5})
	}
	return options
}

// commandOptions is for lines whose width goes by their first word. A keyword that only another sample has counts too.
func commandOptions(lines [][]string, samples [][][]string) []option {
	const mostKeywords = 10
	it, widths := &item{kind: commands, slots: newSlots(1)}, map[string]int{}
	add := func(line []string) {
		if widths[line[0]] == 0 {
			widths[line[0]] = len(line)
			it.keywords, it.variants = append(it.keywords, line[0]), append(it.variants, newSlots(len(line)-1))
		}
	}
	for _, line := range lines {
		add(line)
		if len(it.keywords) > mostKeywords || len(line) > widestRecord {
			return nil
		}
	}
	for _, line := range slices.Concat(samples...) {
		if !isNumber(line[0]) && !isNumber(lines[0][0]) && len(it.keywords) < mostKeywords {
			add(line)
		}
	}
	if !slices.ContainsFunc(it.variants, func(v []*slot) bool { return len(v) != len(it.variants[0]) }) {
		return nil
	}
	if isNumber(lines[0][0]) { // any number could pass for a keyword
		return []option{{it, 3}}
	}
	return []option{{it, 2.2}}
}

var number = text.Pattern(`^-?\d+(?:\.\d+)?$`)

func isNumber(token string) bool { return number().MatchString(token) }
