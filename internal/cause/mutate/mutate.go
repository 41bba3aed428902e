// Package mutate lists small changes to a program, one of which may mend it. It knows what
// people get wrong, and nothing of whether a change compiles or helps.
package mutate

import (
	"cmp"
	"context"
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
	Control    // a break, a continue, an else or an indent
	Reset      // or a step that was forgotten
	Table      // another order, sign or entry in a list of constants
	Store      // a write, a mark or an undo that was forgotten
	Everywhere // one edit in all like places
	Rename     // two names exchanged, or one put for another, throughout some code
	Variable
	Move
	Wrap
	Drop        // a statement
	Statement   // a loop for an if or the other way round, an else added or dropped
	Guard       // a test from elsewhere in the file
	Copy        // a statement from elsewhere in the file
	Substitute  // a constant for a variable, or the other way round
	Clause      // one more test in a condition
	Force       // take out a branch or a loop, or keep a branch without its condition
	SpecialCase // print the answer to a smallest input directly
)

// Change is one way to change a file.
type Change struct {
	Kind  Kind
	Edits []source.Edit
	Line  int // where the fault is, if this mends it
	// Subjects are the variables or the expression that it initialises or widens.
	Subjects []string
	// Tried are edits with the same effect that are cheaper to try, if there are any. They are never shown.
	Tried []source.Edit
	// IsRare is true of one that seldom mends anything for its kind, such as a copy of a statement from far away.
	IsRare bool
}

// Removes reports whether the change only takes code out of the program's runs.
func (c Change) Removes() bool { return c.Kind == Drop || c.Kind == DropOutput || c.Kind == Force }

// ToTry returns the edits with which the change is tried.
func (c Change) ToTry() []source.Edit {
	if c.Tried != nil {
		return c.Tried
	}
	return c.Edits
}

// rank puts the rare changes after the others, but before those that only suit the cases at hand.
func (c Change) rank() int {
	rank := int(c.Kind)
	for _, isLate := range []bool{c.IsRare, c.Kind >= Substitute} {
		if isLate {
			rank += int(Substitute)
		}
	}
	return rank
}

// Clues are what is known of a failure.
type Clues struct {
	Input, Expected, Actual []byte
	Line                    int // on which it crashed, was stopped by a sanitizer or spent its time; 0 if none
	// LoopFirst and LoopLast are the lines of a loop that does not end, or 0.
	LoopFirst, LoopLast int
	Slow                bool // it is out of time on an input that takes time
	Overflow            bool // the numbers are large enough for one
	OutOfBounds         bool
	SlowStreams         bool // the time goes to reading or printing
	TooDeep             bool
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

// mostChanges is far more than can be tried. A file that has so many gets no further kinds.
const mostChanges = 30_000

// All lists the changes to a file, the likeliest first. If ctx ends, some are left out.
func All(ctx context.Context, o *outline.Outline, clues Clues) []Change {
	if reachesOutside(o) {
		return nil
	}
	c := newCollector(o, clues)
	for _, collect := range []func(*collector, outline.Site){
		changeOperators, dropAndSwapTerms, changeConstants, changeTexts, changeCalls, swapArguments, swapStreamValues, addOffsets, compareWithOtherValues,
		replaceVariables, wrapOperands, changeConditions, changeStatements, removeBranches, copyDeeply, addSpecialCases,
	} {
		for _, site := range c.sites {
			collect(c, site)
		}
	}
	for _, collect := range []func(*collector){
		repeatEverywhere, initialiseVariables, widenVariables, changeFixedConstants, addRemedies, addJumps, addResets, addAdvances, changeBlocks, changeElse,
		swapReads, steadyLoops, reverseLoops, replaceCells, changeTables, swapNames, addUndos, writeCopiesBack, repeatForSiblings, markCells, moveStatements, addGuards, copyStatements,
	} {
		if len(c.changes) < mostChanges && ctx.Err() == nil {
			collect(c)
		}
	}
	slices.SortStableFunc(c.changes, func(a, b Change) int { return cmp.Or(clues.distance(a)-clues.distance(b), a.rank()-b.rank()) })
	return c.changes
}

func one(token int) source.Span { return source.Span{From: token, To: token + 1} }

func span(from, to int) source.Span { return source.Span{From: from, To: to} }
