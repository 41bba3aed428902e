package program

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// pointKind is what a switch does at a point. Where several begin at one offset, they stand in this order.
type pointKind int

const (
	inGap      pointKind = iota // it adds statements between two others
	beforeUnit                  // it runs other statements in place of the one that follows
	atSite                      // it takes the place of the site's code
)

// point is a place in a source where a switch can stand.
type point struct {
	kind       pointKind
	start, end int
	function   source.Span
	site       outline.Site // if it is at one
}

// SwitchPoints are the places of a source where switches can stand.
type SwitchPoints struct {
	outline *outline.Outline
	probes  Probes
	blocks  []outline.Block
	// all begins with the outline's sites, in their order.
	all []point
	// These give a point's index by a token: the site that has it, and the gap and the unit that it follows or begins.
	sites, gaps, units map[int]int
}

// SwitchPointsOf finds the points of an outlined source.
func SwitchPointsOf(o *outline.Outline, language *Language) *SwitchPoints {
	p := &SwitchPoints{outline: o, probes: language.Probes, blocks: outline.Blocks(o), sites: map[int]int{}, gaps: map[int]int{}, units: map[int]int{}}
	add := func(at map[int]int, token int, added point) {
		if _, has := at[token]; !has {
			added.function, at[token] = o.FunctionAt(token).Span, len(p.all)
			p.all = append(p.all, added)
		}
	}
	for _, site := range slices.Concat(o.Sites, outline.FirstValues(o)) {
		start, end := o.Offsets(site.Span)
		for token := site.From; token < site.To; token++ {
			p.sites[token] = len(p.all)
		}
		p.all = append(p.all, point{atSite, start, end, o.FunctionAt(site.From).Span, site})
	}
	for _, block := range p.blocks {
		if first := block.Units[0][0]; first.Alone || o.Tokens.At(first.From-1).Is("->") {
			continue
		}
		for _, unit := range block.Units {
			whole := unit.Span()
			start, end := o.Offsets(whole)
			add(p.gaps, whole.To, point{kind: inGap, start: end, end: end})
			if isLabelled := unit[0].Kind == outline.Loop && o.Tokens.At(whole.From-1).Is(":"); isLabelled {
				continue
			}
			add(p.gaps, whole.From, point{kind: inGap, start: start, end: start})
			if canBeSkipped(o, unit) {
				add(p.units, whole.From, point{kind: beforeUnit, start: start, end: start})
			}
		}
	}
	return p
}

// canBeSkipped is false where the compiler counts on a unit: for a name, or for a function's result.
func canBeSkipped(o *outline.Outline, unit outline.Unit) bool {
	ts, whole, function := o.Tokens, unit.Span(), o.FunctionAt(unit[0].From)
	if unit[0].Kind == outline.Declaration || unit[0].Kind == outline.Other {
		return false
	}
	isLast := unit[0].Parent == nil && ts.At(whole.To).Is("}")
	return !o.Managed || !isLast || ts.Contains(function.Result, "void")
}

// part is the code that an alternative needs at one point.
type part struct {
	point int
	code  string
}

// Fit reports whether an alternative can share a build with others.
func (p *SwitchPoints) Fit(a Alternative) bool {
	return p.outline.Dynamic || len(p.partsOf(a)) > 0
}

// mostCopiedBytes bounds the statements that are copied for an edit which is in no site.
const mostCopiedBytes = 900

// partsOf returns nothing for an alternative that no switches can give.
func (p *SwitchPoints) partsOf(a Alternative) (parts []part) {
	o := p.outline
	left := slices.SortedStableFunc(slices.Values(a), func(a, b source.Edit) int { return a.Start - b.Start })
	take := func(start, end int) string {
		code := o.File.EditedPart(start, end, left)
		left = slices.DeleteFunc(left, func(edit source.Edit) bool { return start <= edit.Start && edit.End <= end })
		return code
	}
	for _, edit := range a {
		if _, hasPoint := p.pointOf(edit); hasPoint || !slices.Contains(left, edit) {
			continue
		}
		touched := p.tokensOf(edit)
		if strings.HasPrefix(edit.Text, "else") { // which joins a statement to the one before
			touched.From--
		}
		units := p.unitsAround(touched)
		if len(units) == 0 {
			return nil
		}
		code := take(o.Offsets(source.Span{From: units[0][0].From, To: units[len(units)-1].Span().To}))
		for _, unit := range units {
			at, canSkip := p.units[unit[0].From]
			if !canSkip || len(code) > mostCopiedBytes || slices.Contains(left, edit) {
				return nil
			}
			parts, code = append(parts, part{at, p.withLoopsCounted(code, at)}), ""
		}
	}
	for len(left) > 0 {
		edit := left[0]
		at, _ := p.pointOf(edit)
		if p.all[at].kind == inGap {
			parts, left = append(parts, part{at, p.withLoopsCounted(edit.Text, at)}), left[1:]
			continue
		}
		start, end := p.all[at].start, p.all[at].end
		parts = append(parts, part{at, o.File.EditedPart(start, end, slices.DeleteFunc(slices.Clone(left), isInsertion))})
		left = slices.DeleteFunc(left, func(other source.Edit) bool { return !isInsertion(other) && start <= other.Start && other.End <= end })
	}
	slices.SortFunc(parts, func(a, b part) int { return a.point - b.point })
	if len(slices.CompactFunc(slices.Clone(parts), func(a, b part) bool { return a.point == b.point })) < len(parts) {
		return nil
	}
	return parts
}

func isInsertion(edit source.Edit) bool { return edit.Start == edit.End }

var beginsWhile = text.Pattern(`\bwhile\s*\(`)

// withLoopsCounted makes the loops of some added code count their rounds, so that an endless one ends itself.
func (p *SwitchPoints) withLoopsCounted(code string, at int) string {
	if !strings.Contains(code, "while") {
		return code
	}
	return beginsWhile().ReplaceAllLiteralString(code, "while ("+fmt.Sprintf(p.probes.Pick, at)+" > 0 && ")
}

// tokensOf returns the tokens that an edit touches. For an insertion between two, that is the empty span there.
func (p *SwitchPoints) tokensOf(edit source.Edit) (touched source.Span) {
	ts := p.outline.Tokens
	touched.From, _ = slices.BinarySearchFunc(ts, edit.Start, func(t source.Token, offset int) int { return cmp.Or(t.End-offset, -1) })
	touched.To, _ = slices.BinarySearchFunc(ts, edit.End, func(t source.Token, offset int) int { return t.Start - offset })
	return touched
}

// pointOf returns the gap or the site that holds an edit.
func (p *SwitchPoints) pointOf(edit source.Edit) (at int, found bool) {
	touched := p.tokensOf(edit)
	if isInsertion(edit) {
		at, found = p.gaps[touched.From]
		return at, found
	}
	at, found = p.sites[touched.From]
	return at, found && p.all[at].start <= edit.Start && edit.End <= p.all[at].end
}

// unitsAround returns the fewest units of one block that hold some tokens, or none.
func (p *SwitchPoints) unitsAround(tokens source.Span) []outline.Unit {
	for _, block := range slices.Backward(p.blocks) {
		first := slices.IndexFunc(block.Units, func(u outline.Unit) bool { return u.Span().Has(tokens.From) })
		last := slices.IndexFunc(block.Units, func(u outline.Unit) bool { return u.Span().Has(max(tokens.From, tokens.To-1)) })
		if first >= 0 && last >= 0 && !block.Units[0][0].Alone {
			return block.Units[first : last+1]
		}
	}
	return nil
}

// SitesBefore lists sites of the outline, one of which a run must reach for an alternative to make
// any difference to it. It returns none if that cannot be said.
func (p *SwitchPoints) SitesBefore(a Alternative) (sites []int) {
	for _, edit := range a {
		site, found := p.siteBefore(edit)
		if !found {
			return nil
		}
		sites = append(sites, site)
	}
	return sites
}

func (p *SwitchPoints) siteBefore(edit source.Edit) (site int, found bool) {
	o, touched := p.outline, p.tokensOf(edit)
	if at, inPoint := p.pointOf(edit); inPoint && at < len(o.Sites) {
		return at, true
	}
	if isInsertion(edit) && strings.TrimLeft(edit.Text, "\r\n") != edit.Text { // it adds lines after a statement, whose block may end there
		touched.From, touched.To = touched.From-1, touched.From
		return p.firstSiteAround(touched, func(first *outline.Statement) bool {
			return !o.Indented || strings.HasPrefix(strings.TrimLeft(edit.Text, "\r\n"), o.Indent(first.From))
		})
	}
	if o.Indented && strings.Contains(o.File.Text()[edit.Start:edit.End]+edit.Text, "\n") && !isInsertion(edit) { // it may change an indent
		return 0, false
	}
	return p.firstSiteAround(touched, func(*outline.Statement) bool { return true })
}

// firstSiteAround returns the site that is reached whenever the innermost block around some tokens is entered.
func (p *SwitchPoints) firstSiteAround(tokens source.Span, accepts func(first *outline.Statement) bool) (site int, found bool) {
	o := p.outline
	for _, block := range slices.Backward(p.blocks) {
		first := block.Units[0][0]
		if whole := block.Span(); !whole.Has(tokens.From) || tokens.To > whole.To || first.Alone || !accepts(first) {
			continue
		}
		site = slices.IndexFunc(o.Sites, func(s outline.Site) bool { return s.Statement == first && s.Kind != outline.Step })
		if site >= 0 && !o.Tokens[first.From].Is("do") {
			return site, true
		}
		if first.Parent == nil || o.Tokens[first.Parent.From].Is("def") {
			break
		}
	}
	return 0, false
}
