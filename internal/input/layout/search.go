package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// Hints are what is known of the inputs besides their text. Each makes some layouts cheaper.
type Hints struct {
	HasTests, HasSentinel, GoesToEndOfFile bool
	// LineCounts are numbers of lines that may be fixed.
	LineCounts []int
	// IsForEditing asks for layouts that tie as much as possible to a count, even where they
	// cannot say what each line holds. Such an input may have empty lines.
	IsForEditing bool
}

const (
	mostItems = 9
	// slack is how much costlier than the plainest a layout may be, and still be worth a look.
	slack = 4
)

var looksLikeEnd = text.Pattern(`(?i)^(?:0(?: 0)*|-1(?: -1)*|#|\.|\*|end|eoi)$`)

// search finds the layouts that fit every input.
type search struct {
	Hints
	inputs [][]Line
	found  []Layout
	least  float64 // the cost of the plainest so far
}

// partial is a layout for the lines before its cursor.
type partial struct {
	Layout
	cursor
	// explained is how many of those lines it says something about.
	explained int
}

// Find returns the layouts that fit every input, the plainest first. It is a beam search over
// the longest input, one item at a time.
func Find(inputs [][]Line, hints Hints) []Layout {
	s := &search{Hints: hints, inputs: inputs, least: math.Inf(1)}
	longest := slices.MaxFunc(inputs, func(a, b []Line) int { return len(a) - len(b) })
	// Each partial layout may read all the lines, so a long input gets fewer.
	effort := 600_000
	if hints.IsForEditing { // which asks again after each change
		effort /= 10
	}
	width := max(4, effort/(1000+len(longest)))

	wholes, tests := []partial{{cursor: cursor{lines: longest}}}, []partial(nil)
	header, afterHeader := &Item{Slots: newSlots(1)}, cursor{lines: longest}
	testCount := Size{header.Slots[0], 1, 0}
	_, hasHeader := afterHeader.read([]*Item{header})
	if count, ok := afterHeader.valueOf(testCount); hasHeader && ok && count > 0 {
		tests = []partial{{Layout: Layout{Cost: 1.2 + unless(s.HasTests, 1.5)}, cursor: cursor{lines: longest, at: 1}}}
	}
	for items := 1; items <= mostItems; items++ {
		wholes, tests = s.extended(best(wholes, width)), s.extended(best(tests, width))
		for _, p := range wholes {
			s.offerOnce(p)
		}
		for _, p := range tests {
			if items > 1 || s.IsForEditing && p.Items[0].Body != nil { // one line that is repeated is a plain item
				s.offer(p.Cost, header, &Item{Kind: Repeated, Count: testCount, Body: p.Items})
			}
		}
		for _, p := range wholes {
			s.offerRepeatedToTheEnd(p)
		}
	}
	slices.SortStableFunc(s.found, func(a, b Layout) int { return cmp.Compare(a.Cost, b.Cost) })
	return s.found
}

func unless(isHinted bool, cost float64) float64 {
	if isHinted {
		return 0
	}
	return cost
}

// extended returns every way to add one item to some partial layouts.
func (s *search) extended(beam []partial) (longer []partial) {
	for _, p := range beam {
		if p.linesLeft() == 0 {
			continue
		}
		for _, o := range optionsAt(&p.cursor, s.inputs, s.Hints) {
			if p.Cost+o.cost > s.least+slack {
				continue
			}
			next := p.cursor
			next.known = slices.Clip(next.known)
			if _, fits := next.read([]*Item{o.Item}); !fits {
				continue
			}
			explained := next.at - p.at
			if o.Body != nil && o.Body[0].IsWholeLine() { // which any lines fit
				explained = min(explained, 3)
			}
			longer = append(longer, partial{Layout{append(slices.Clip(p.Items), o.Item), p.Cost + o.cost}, next, p.explained + explained})
		}
	}
	return longer
}

// best returns the partial layouts that explain the most for their cost.
func best(beam []partial, width int) []partial {
	if len(beam) <= width {
		return beam
	}
	// A line that is not explained would cost about 1 as an item of its own.
	slices.SortStableFunc(beam, func(a, b partial) int {
		return cmp.Compare(a.Cost-float64(a.explained), b.Cost-float64(b.explained))
	})
	return beam[:width]
}

func (s *search) offerOnce(p partial) {
	if p.linesLeft() == 0 {
		s.offer(p.Cost, p.Items...)
	} else if s.IsForEditing {
		rest := &Item{Kind: Until, Body: []*Item{wholeLine()}}
		s.offer(p.Cost+3+2*float64(min(p.linesLeft(), 8)), append(slices.Clip(p.Items), rest)...)
	}
}

func (s *search) offerRepeatedToTheEnd(p partial) {
	last := strings.Join(p.lines[len(p.lines)-1], " ")
	if p.linesLeft() > 0 && (s.IsForEditing || looksLikeEnd().MatchString(last)) {
		cost := 0.5 + unless(s.HasSentinel, 2) + unless(looksLikeEnd().MatchString(last), 3)
		s.offer(cost+p.Cost, &Item{Kind: Until, Body: p.Items, Sentinel: last})
	}
	s.offer(1+unless(s.GoesToEndOfFile, 3.5)+p.Cost, &Item{Kind: Until, Body: p.Items})
}

// offer keeps a layout if it is cheap enough and fits every input.
func (s *search) offer(cost float64, items ...*Item) {
	if cost > s.least+slack {
		return
	}
	for _, lines := range s.inputs {
		c := cursor{lines: lines}
		if _, fits := c.read(items); !fits || c.linesLeft() > 0 {
			return
		}
	}
	s.found, s.least = append(s.found, Layout{items, cost}), min(s.least, cost)
}
