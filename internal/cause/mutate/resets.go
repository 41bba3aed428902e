package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
)

// addResets sets a variable back at the start or the end of each round of a loop that changes it, or of each call.
func addResets(c *collector) {
	for _, block := range c.blocks {
		isRound := block.Owner != nil && block.Owner.Kind == outline.Loop
		isCall := block.Owner == nil && !c.Indented || block.Owner != nil && c.Tokens[block.Owner.From].Is("def")
		if !isRound && (!isCall || c.Tokens[c.FunctionAt(block.Span().From).Name].Is("main")) {
			continue
		}
		changed := namesChangedIn(c, block.Span())
		if isRound {
			changed = append(changed, namesChangedByCalls(c, block.Span())...)
		}
		start := startOf(block)
		for start.index < len(block.Units)-1 && !isCode(c, start.unit()) {
			start = start.next()
		}
		gaps := []gap{start, endOf(c, block)}
		for index, unit := range block.Units {
			if index > 0 && callsOwnFunction(c, unit.Span()) {
				gaps = append(gaps, gap{block, index})
			}
		}
		for _, v := range visibleIn(c, start) {
			isCounter := isRound && block.Owner.Header.Has(v.At)
			if !slices.Contains(changed, v.Name) || isCounter || block.Span().Has(v.At) {
				continue
			}
			for i, g := range gaps {
				for _, reset := range resetsOf(c, v, block.Span().From) {
					insert(c, Change{Kind: Reset, IsRare: i > 1}, g, reset)
				}
			}
		}
	}
}

// resetsOf lists statements that may give a variable the value that it had before a token.
func resetsOf(c *collector, v outline.Variable, token int) (resets []string) {
	ts, function := c.Tokens, c.FunctionAt(token)
	for _, s := range slices.Backward(c.Statements) {
		if s.Kind != outline.Simple || !ts[s.From].Is(v.Name) || !ts.At(s.From+1).Is("=") || reads(c, s.Span) || strings.Contains(c.Text(s.Span), "\n") {
			continue
		}
		assigned, _ := c.variableAt(s.From)
		isEarlier := s.To <= token && s.From >= v.At && c.FunctionAt(s.From) == function
		isFresh := ts.At(s.From+2).Is("new", "[", "deque", "set") || isValue(c, span(s.From+2, bare(c, s).To)) && s.InnermostLoop() == nil
		if assigned.At == v.At && (isEarlier || isFresh) && len(resets) < 2 {
			resets = append(resets, c.Text(bare(c, s)))
		}
	}
	hasValue := v.Value.From < v.Value.To && ts[v.Value.From-1].Is("=") && !ts[v.Value.From].Is("{")
	switch {
	case len(resets) > 0, c.Dynamic, v.IsParameter, reads(c, v.Value):
	case c.Native && v.Dimensions > 0 && strings.Contains(v.Type, "<"):
		return []string{"for (auto &item : " + v.Name + ") item.clear()"}
	case c.Native && v.Dimensions > 0:
		return []string{"__builtin_memset(" + v.Name + ", 0, sizeof " + v.Name + ")"}
	case hasValue:
		return []string{v.Name + " = " + c.Text(v.Value)}
	case v.IsNumber() && v.Statement == nil:
		return []string{v.Name + " = 0"}
	case strings.HasPrefix(v.Type, "bool") && v.Dimensions == 0:
		return []string{v.Name + " = false"}
	case strings.Contains(v.Type, "queue") || strings.Contains(v.Type, "stack"):
		return []string{v.Name + " = {}"}
	case strings.Contains(v.Type, "<") || strings.HasSuffix(v.Type, "string"):
		return []string{v.Name + ".clear()"}
	}
	return resets
}

// addAdvances steps a variable that a while loop waits for.
func addAdvances(c *collector) {
	for _, block := range c.blocks {
		loop, end := startOf(block).loop(), endOf(c, block)
		if loop == nil || !c.Tokens[loop.From].Is("while") || end.index < len(end.Units) && !c.Tokens[end.unit()[0].From].Is("continue") {
			continue
		}
		for _, v := range c.Visible(loop.From) {
			if v.IsNumber() && c.Tokens.Contains(loop.Header, v.Name) {
				insert(c, Change{Kind: Reset}, end, v.Name+c.Increment)
				insert(c, Change{Kind: Reset}, end, v.Name+c.Decrement)
			}
		}
	}
}
