package check

import (
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// failureFacts is what is known about a failing run. A fact that has not been looked into is zero, and
// does not speak for the program. So the rule can be asked at any time.
type failureFacts struct {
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
	noObjection        objection = iota
	refused                      // by the validator
	solutionTrouble              // a solution or the checker fails on it, or they disagree, or the answer is empty
	referenceNearLimit           // the reference is near or past a limit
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
func rule(f failureFacts) (action, Reason) {
	brokeLimit := f.run.Verdict == judge.TimeLimit || f.run.Verdict == judge.MemoryLimit
	isSure := f.run.Origin.IsSure()
	switch {
	case f.passedAlone && f.run.Warm:
		return drop, onlyWhenWarm
	// A busy machine makes a run longer, but does not make it compute far more.
	case f.passedAlone && brokeLimit && !f.computedFarMore:
		return drop, nearTheLimit
	// One odd output may be an accident of the machine, but two are not.
	case f.passedAlone && !brokeLimit && !f.variedBefore:
		return drop, oneOddRun
	case f.run.Basis == problem.OwnRuns && f.agreesWithItself:
		return drop, consistent
	case f.objection == refused, f.objection == solutionTrouble && !isSure:
		return drop, looseValidator
	case f.objection == referenceNearLimit && (brokeLimit || !isSure):
		return drop, referenceStrained
	// The failure of a sure case stands, whatever bound its smaller form rests on.
	case f.run.Origin == problem.Guessed && !f.found.Origin.IsSure():
		return drop, guessedBound
	case f.isDraft:
		return doubt, GuessedFormat
	case !f.found.Origin.IsSure() && f.passesSureCases:
		return doubt, ValidatorOnly
	}
	return report, NoReason
}

func isDropped(f failureFacts) bool {
	action, _ := rule(f)
	return action == drop
}
