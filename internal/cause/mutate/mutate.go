// Package mutate lists small changes to a program, one of which may mend it. It knows what
// people get wrong, and nothing of whether a change compiles or helps.
package mutate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// Kind is what a change does. Where several changes mend a program, one of an earlier kind
// is more likely what its author meant.
type Kind int

// The kinds.
const (
	Initialise Kind = iota // give a variable a first value
	Widen                  // compute with 64 bits
	Enlarge                // make an array longer
	Remedy                 // the usual cure for slow reading, slow printing or a shallow stack
	DropOutput
	Text
	Boundary // add or drop the = of a comparison
	Constant
	Repeat // one more comparison like a condition's last
	Operator
	Offset // add or subtract 1
	Call
	Swap
	DropTerm
	Control // a break, a continue, an else or an indent
	Reset   // or a step that was forgotten
	Variable
	Wrap
	Statement
	Substitute  // a constant for a variable, or the other way round
	Clause      // one more test in a condition
	Force       // make a condition always or never hold
	SpecialCase // print the answer to a smallest input directly
)

// Change is one way to change a file.
type Change struct {
	Kind  Kind
	Edits []source.Edit
	Line  int // where the fault is, if this mends it
	// Subjects are the variables or the expression that it initialises or widens.
	Subjects []string
}

// Clues are what is known of a failure.
type Clues struct {
	Input, Expected, Actual []byte
	Line                    int // on which it crashed or a sanitizer stopped it; 0 if none
	// LoopFirst and LoopLast are the lines of a loop that does not end, or 0.
	LoopFirst, LoopLast int
	Slow                bool // it is out of time on an input that takes time
	Overflow            bool // the numbers are large enough for one
	OutOfBounds         bool
	SlowStreams         bool // the time goes to reading or printing
	TooDeep             bool
	// Implicated are the lines that traces point to, the likeliest first.
	Implicated []int
}

// Suggests reports whether the clues point to a kind of change.
func (c Clues) Suggests(kind Kind) bool {
	return kind == Initialise || kind == Widen && c.Overflow || kind == Enlarge && c.OutOfBounds
}

// RulesOut reports whether a kind of change is not worth a build of its own.
func (c Clues) RulesOut(kind Kind) bool { return kind == Widen && !c.Overflow }

// distance is 0 for the changes that most often end an endless loop, 1 for the others in it, and 2 elsewhere.
func (c Clues) distance(change Change) int {
	switch {
	case change.Line < c.LoopFirst || change.Line > c.LoopLast:
		return 2
	case change.Kind == Reset || change.Kind == Boundary:
		return 0
	}
	return 1
}

// mostTokens leaves out a site that is a table of data.
const mostTokens = 300

// All lists the changes to a file, the likeliest first.
func All(o *outline.Outline, clues Clues) []Change {
	if reachesOutside(o) {
		return nil
	}
	c := &collector{Outline: o, clues: clues, seen: map[string]bool{}}
	sites := slices.DeleteFunc(slices.Clone(o.Sites), func(site outline.Site) bool { return site.To-site.From > mostTokens || opensAFile(o, site) })
	for _, collect := range []func(*collector, outline.Site){
		changeOperators, dropAndSwapTerms, changeConstants, changeTexts, changeCalls, swapArguments, addOffsets,
		replaceVariables, wrapOperands, changeConditions, changeStatements, addSpecialCases,
	} {
		for _, site := range sites {
			collect(c, site)
		}
	}
	for _, collect := range []func(*collector){initialiseVariables, widenVariables, changeFixedConstants, addRemedies, addResets, changeBlocks} {
		collect(c)
	}
	slices.SortStableFunc(c.changes, func(a, b Change) int { return cmp.Or(clues.distance(a)-clues.distance(b), int(a.Kind-b.Kind)) })
	return c.changes
}

// collector gathers changes, each of them once.
type collector struct {
	*outline.Outline
	clues   Clues
	changes []Change
	seen    map[string]bool
}

func (c *collector) addChange(change Change) {
	key := fmt.Sprint(change.Edits)
	if first := change.Edits[0]; !c.seen[key] && c.File.Text()[first.Start:first.End] != first.Text {
		c.seen[key] = true
		c.changes = append(c.changes, change)
	}
}

// replace adds a change for each text that may stand in a span's place.
func (c *collector) replace(kind Kind, span source.Span, texts ...string) {
	for _, text := range texts {
		c.addChange(Change{Kind: kind, Edits: []source.Edit{c.Replace(span, text)}, Line: c.Line(span.From)})
	}
}

func one(token int) source.Span { return source.Span{From: token, To: token + 1} }

func span(from, to int) source.Span { return source.Span{From: from, To: to} }
