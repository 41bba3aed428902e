package check

import (
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// charge is what is known about a failing run. A fact that has not been looked into is zero, and
// does not speak for the program. So the rule can be asked at any time.
type charge struct {
	run     *judge.Trial // with the case's origin, and its answer's basis
	found   problem.Case // as the search met it, before it was shrunk
	isDraft bool         // the problem's format is a guess

	// passedAlone is true if the case passed each time that it was run again in a fresh process.
	passedAlone bool
	// computedFarMore is true if the run used far more CPU time than one that passed.
	computedFarMore bool
	// variedBefore is true if the program has already both passed and failed on some input.
	variedBefore bool
	// agreesWithItself is true if fresh processes show no answer but the one that it gave.
	agreesWithItself bool
	objection        objection
	// passesSureCases is true if the cases that more than a validator vouches for were tried, and showed no failure.
	passesSureCases bool

	remarks
}

// objection is what the problem's own programs have against a case.
type objection int

const (
	noObjection objection = iota
	refused               // by the validator
	troubled              // a solution or the checker fails on it, or they disagree, or the answer is empty
	strained              // the reference is near or past a limit
)

// action is what becomes of a failing run.
type action string

const (
	report action = "report"
	doubt  action = "doubt" // it is reported, with the reason why the program may be right
	drop   action = "drop"
)

// Reason is why a failure is doubted or dropped.
type Reason string

// The reasons.
const (
	NoReason Reason = ""

	// GuessedFormat and ValidatorOnly are doubts.
	GuessedFormat Reason = "the format is a draft"
	ValidatorOnly Reason = "only the validator allows the input"

	onlyWhenWarm      Reason = "it passes in a fresh process"
	nearTheLimit      Reason = "it keeps the limit when it runs alone"
	oneOddRun         Reason = "it did not happen again"
	consistent        Reason = "the program agrees with itself"
	looseValidator    Reason = "the statement may forbid the input"
	referenceStrained Reason = "the reference is near a limit too"
	guessedBound      Reason = "the input rests on a guessed bound"
)

// rule is the one place that decides whether a failing run counts against the program.
func rule(c charge) (action, Reason) {
	brokeLimit := c.run.Verdict == judge.TimeLimit || c.run.Verdict == judge.MemoryLimit
	isSure := c.run.Origin.IsSure()
	switch {
	case c.passedAlone && c.run.Warm:
		return drop, onlyWhenWarm
	// A busy machine makes a run longer, but does not make it compute far more.
	case c.passedAlone && brokeLimit && !c.computedFarMore:
		return drop, nearTheLimit
	// One odd output may be an accident of the machine, but two are not.
	case c.passedAlone && !brokeLimit && !c.variedBefore:
		return drop, oneOddRun
	case c.run.Basis == problem.OwnRuns && c.agreesWithItself:
		return drop, consistent
	case c.objection == refused, c.objection == troubled && !isSure:
		return drop, looseValidator
	case c.objection == strained && (brokeLimit || !isSure):
		return drop, referenceStrained
	// The failure of a sure case stands, whatever bound its smaller form rests on.
	case c.run.Origin == problem.Guessed && !c.found.Origin.IsSure():
		return drop, guessedBound
	case c.isDraft:
		return doubt, GuessedFormat
	case !c.found.Origin.IsSure() && c.passesSureCases:
		return doubt, ValidatorOnly
	}
	return report, NoReason
}

func isDropped(c charge) bool {
	action, _ := rule(c)
	return action == drop
}
