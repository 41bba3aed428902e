package mutate

import (
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// mostMovedTokens leaves a long statement where it is. Its short neighbours move past it.
const mostMovedTokens = 70

// moveStatements moves each statement past its neighbours, out of the blocks around it and into those beside it.
func moveStatements(c *collector) {
	for _, s := range c.Statements {
		from, beginsUnit := c.before[s]
		if !beginsUnit || !canMove(c, from.unit()) {
			continue
		}
		common, rare := destinations(c, from)
		for i, to := range slices.Concat(common, rare) {
			move(c, Change{Kind: Move, IsRare: i >= len(common)}, from, to)
		}
	}
}

func canMove(c *collector, u outline.Unit) bool {
	s, whole := u[0], u.Span()
	makesReader := s.Kind == outline.Declaration && c.Tokens.Contains(whole, "System") // of which a second would lose what the first has buffered
	isShort := whole.To-whole.From <= mostMovedTokens
	return s.Kind != outline.Other && !jumps(c, s) && isShort && (makesReader || !reads(c, whole)) && isCode(c, u) && !c.touchesFile(whole)
}

func destinations(c *collector, from gap) (common, rare []gap) {
	s := from.unit()[0]
	if s.Kind == outline.Declaration { // further in, it is a reset
		if around, isInside := gapAround(c, from); isInside && from.Owner.Kind == outline.Loop && c.Tokens.Contains(s.Span, "0", "false", "new") {
			return []gap{around}, nil
		}
		return nil, nil
	}
	for level, at := 0, from; level < 3; level++ {
		around, isInside := gapAround(c, at)
		if !isInside {
			break
		}
		at = around
		if level < 2 {
			common = append(common, around, around.next())
		} else {
			rare = append(rare, around, around.next())
		}
	}
	for index := range len(from.Units) + 1 {
		passed := from.Units[min(index, from.index+1):max(index, from.index)]
		if len(passed) == 0 {
			continue
		}
		last := passed[0]
		if index > from.index {
			last = passed[len(passed)-1]
		}
		switch {
		case !dependsOn(c, from.unit(), last):
		case len(passed) <= 2 || index == 0 || gap{from.Block, index} == endOf(c, from.Block):
			common = append(common, gap{from.Block, index})
		default:
			rare = append(rare, gap{from.Block, index})
		}
	}
	for _, index := range []int{from.index - 1, from.index + 1} {
		if index < 0 || index == len(from.Units) || !isCode(c, from.Units[index]) {
			continue
		}
		for _, inner := range c.blocks {
			inNeighbour := inner.Owner != nil && from.Units[index].Span().Has(inner.Owner.From)
			if !inNeighbour || s.Kind == outline.Loop {
				continue
			}
			if slices.Contains(from.Units[index], inner.Owner) {
				common = append(common, startOf(inner), endOf(c, inner))
			} else if s.Kind == outline.Simple {
				rare = append(rare, endOf(c, inner))
			}
		}
	}
	return common, rare
}

// gapAround returns the gap before the unit that a gap is in.
func gapAround(c *collector, g gap) (around gap, isInside bool) {
	for owner := g.Owner; owner != nil && !c.Tokens[owner.From].Is("def"); owner = owner.Parent {
		around = c.unitOf[owner]
		if !around.unit()[0].Alone {
			return around, true
		}
	}
	return around, false
}

// dependsOn reports whether the order of two units may matter.
func dependsOn(c *collector, a, b outline.Unit) bool {
	hasEffects := func(s source.Span) bool {
		return c.Tokens.Contains(s, "break", "continue", "return") || slices.ContainsFunc(c.Functions, func(f outline.Function) bool {
			return c.Tokens.Contains(s, c.Tokens[f.Name].Text)
		})
	}
	uses := func(s source.Span, names []string) bool { return c.Tokens.Contains(s, names...) }
	return isCode(c, b) && (hasEffects(a.Span()) || hasEffects(b.Span()) || uses(a.Span(), namesChangedIn(c, b.Span())) || uses(b.Span(), namesChangedIn(c, a.Span())))
}

func move(c *collector, change Change, from, to gap) {
	whole := from.unit().Span()
	leavesLoop := c.Tokens.Contains(whole, "break", "continue") && from.unit()[0].Kind != outline.Loop && to.loop() == nil
	added, fits := insertion(c, to, unindented(c, whole))
	if !fits || leavesLoop || !canUse(c, whole, visibleIn(c, to)) {
		return
	}
	change.Edits, change.Line = []source.Edit{removal(c, from.unit()), added}, c.Line(whole.From)
	if isInside := added.Start > change.Edits[0].Start && added.Start < change.Edits[0].End; !isInside && added.Start != change.Edits[0].Start {
		c.addChange(change)
	}
}
