package check

import (
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// failureFacts is what is known about a failing run. A fact that has not been looked into is zero, and
// does not speak for the program. So the rule can be asked at any time.
type failureFacts struct {
	run   *judge.Trial // with the case's origin, and its answer's basis
	found problem.Case // as the search met it, before it was shrunk

	isDraft bool // the problem's format, samples and limits are a guess
	// lacksChecker is true if the statement accepts several answers, and only the reference's can be recognised.
	lacksChecker bool

	// passedAlone is true if the case passed each time that it was run again in a fresh process.
	passedAlone bool
	passing     *judge.Trial // the last of those runs
	// computedFarMore is true if the run used far more CPU time than one that passed.
	computedFarMore bool
	// variedBefore is true if the program has already both passed and failed on some input.
	variedBefore bool
	// agreesWithItself is true if fresh processes show no answer but the one that it gave.
	agreesWithItself bool
	// winsFreshVote is true if the other solutions do not outvote it in fresh processes.
	winsFreshVote bool
	objection     objection
	// unconfirmed is true if Ctrl-C came before a fresh process and the problem's programs had confirmed it.
	unconfirmed bool

	// nonUTF8Line has a string that cannot print the answer as the file is saved, or is 0.
	nonUTF8Line int
	// mayBeRounded is true if a tolerance would accept the output, and the judge may have one.
	mayBeRounded bool
	// mayBeInAnyOrder is true if the program differs from the answers only in order, and the judge may allow that.
	mayBeInAnyOrder bool
	// answerMayBeMisread is true if a wrong reading of the statement could account for the difference from the answer.
	answerMayBeMisread bool
	split              Split // zero unless the answer is wrong by a vote
	// beyondSure says how the input goes beyond the sure bounds, and againstReference why its answer may be wrong.
	beyondSure, againstReference text.Text
	toolchain                    *program.Difference // one that explains the failure, or may

	remarks
}

// objection is what the problem's own programs have against a case.
type objection int

const (
	noObjection        objection = iota
	refused                      // by the validator or a solution
	solutionTrouble              // a solution or the checker fails on it, or they disagree, or the answer is empty
	referenceNearLimit           // the reference is near or past a limit
)

// action is what becomes of a failing run.
type action string

const (
	report action = "report"
	doubt  action = "doubt" // the verdict is undecided, unless the search finds a failure to report
	drop   action = "drop"
)

// Reason is why a result is doubted, or a failure dropped.
type Reason string

// The doubts. Their values are part of the JSON contract.
const (
	NoReason Reason = ""

	NoReference        Reason = "no-reference"
	SeveralAnswers     Reason = "several-answers"
	GuessedFormat      Reason = "guessed-format"
	GuessedBound       Reason = "guessed-bound"
	UndefinedBehaviour Reason = "undefined-behaviour"
	ToolchainDiffers   Reason = "toolchain-differs"
	ReferenceSuspect   Reason = "reference-suspect"
	NotUTF8            Reason = "not-utf8"
	NearTheLimit       Reason = "near-the-limit"
	Flaky              Reason = "flaky"
	NotAllTried        Reason = "not-all-tried"
	Unconfirmed        Reason = "unconfirmed"
	Outvoted           Reason = "outvoted"
)

// The reasons to drop a failure. Only the log shows them.
const (
	onlySlow          Reason = "it only needed more than a short wait"
	onlyWhenWarm      Reason = "it passes in a fresh process"
	keepsTheLimit     Reason = "it keeps the limit when it runs alone"
	oneOddRun         Reason = "it did not happen again"
	consistent        Reason = "the program agrees with itself"
	notOutvoted       Reason = "fresh processes do not outvote it"
	looseValidator    Reason = "the statement may forbid the input"
	referenceStrained Reason = "the reference is near a limit too"
)

// rule is the one place that decides whether a failing run counts against the program.
func rule(f failureFacts) (action, Reason) {
	if reason := reasonToDrop(f); reason != NoReason {
		return drop, reason
	}
	if reason := reasonToDoubt(f); reason != NoReason {
		return doubt, reason
	}
	return report, NoReason
}

func reasonToDrop(f failureFacts) Reason {
	isSure := f.run.Origin.IsSure()
	switch {
	case f.passedAlone && f.run.WasStoppedEarly() && f.passing.TimeUsed() <= f.passing.Limit:
		return onlySlow
	case f.passedAlone && f.run.Warm:
		return onlyWhenWarm
	// A busy machine makes a run longer, but does not make it compute far more.
	case f.passedAlone && brokeLimit(f.run) && !f.computedFarMore:
		return keepsTheLimit
	// One odd output may be an accident of the machine, but two are not.
	case f.passedAlone && !brokeLimit(f.run) && !f.variedBefore:
		return oneOddRun
	case f.run.Basis == problem.OwnRuns && f.agreesWithItself:
		return consistent
	case f.winsFreshVote:
		return notOutvoted
	case f.objection == refused, f.objection == solutionTrouble && !isSure:
		return looseValidator
	case f.objection == referenceNearLimit && (brokeLimit(f.run) || !isSure):
		return referenceStrained
	}
	return NoReason
}

func reasonToDoubt(f failureFacts) Reason {
	switch {
	case f.unconfirmed:
		return Unconfirmed
	case f.nonUTF8Line > 0:
		return NotUTF8
	// To print nothing is wrong, however many answers there are.
	case f.mayBeRounded, f.mayBeInAnyOrder, f.lacksChecker && f.run.Verdict == judge.WrongAnswer && !isBlank(f.run.Stdout):
		return SeveralAnswers
	case !f.beyondSure.IsZero():
		return GuessedBound
	case len(f.split.Sides) > 0:
		return Outvoted
	case f.isDraft && restsOnDraft(f):
		return GuessedFormat
	case f.toolchain != nil:
		return ToolchainDiffers
	case !f.againstReference.IsZero():
		return ReferenceSuspect
	}
	return NoReason
}

// restsOnDraft is false of a sample, or an input of the user's, that fails whatever the format and the limits are.
func restsOnDraft(f failureFacts) bool {
	hangs := f.run.Verdict == judge.TimeLimit && !judge.IsLarge(f.found) && f.run.Limit >= time.Second
	return f.found.Origin != problem.Written || f.answerMayBeMisread || brokeLimit(f.run) && !hangs
}

func brokeLimit(t *judge.Trial) bool {
	return t.Verdict == judge.TimeLimit || t.Verdict == judge.MemoryLimit
}

// doubtLeftBy returns the doubt that a dropped failure leaves on a pass, if the program may well have been at fault.
func doubtLeftBy(dropped failureFacts, reason Reason) Reason {
	switch {
	case reason == oneOddRun:
		return Flaky
	case reason == referenceStrained && brokeLimit(dropped.run):
		return NearTheLimit
	// It passed only by the margin.
	case reason == keepsTheLimit && dropped.passing.TimeUsed() > dropped.passing.Limit:
		return NearTheLimit
	}
	return NoReason
}

// ruleOnPass is the one place that decides whether a search with no failure is a pass.
func ruleOnPass(r *Result) Reason {
	switch {
	case r.UnderSanitizers.IsUndefined():
		return UndefinedBehaviour
	case r.Coverage.Unsettled.Reason != NoReason:
		return r.Coverage.Unsettled.Reason
	case r.Oracle.KnowsAnswers() && fellShort(r):
		return NotAllTried
	case comparedOnlySamples(r.Coverage) && !needsNoOtherCase(r):
		return NoReference
	case fellShort(r):
		return NotAllTried
	}
	return NoReason
}

// fellShort reports whether work was left out that the user did not choose to leave out.
func fellShort(r *Result) bool {
	covered := r.Coverage
	switch {
	case covered.GaveUp, covered.Interrupted && r.Sanitized != nil: // the sanitizers come last
		return true
	case covered.LeftOut.Any():
		return covered.Interrupted || !r.Plan.isChosen()
	}
	return !covered.RanDrawn && !r.Plan.OnlyGiven && !covered.MissingTool().IsZero()
}

func comparedOnlySamples(covered Coverage) bool {
	const mostSamples = 15 // more answer files are a judge's tests
	mostWereVotedOn := 2*covered.Voted > covered.DrawnSmall
	return !mostWereVotedOn && covered.Matched == covered.MatchedFixed && covered.Matched <= mostSamples
}

// needsNoOtherCase reports whether the inputs with fixed answers were all that was asked for, or all that there are.
func needsNoOtherCase(r *Result) bool {
	covered := r.Coverage
	switch {
	case covered.Matched == 0:
		return false
	case r.Plan.OnlyGiven, covered.Largest == 0: // the second is a problem with no input
		return true
	}
	drewOnlySamples := covered.SawRepeats && covered.Unjudged == 0 && covered.Unanswered == 0
	stoppedByChoice := r.Plan.isChosen() && covered.LeftOut.Any() && covered.Unjudged == 0
	return r.Oracle.KnowsAnswers() && (stoppedByChoice || drewOnlySamples)
}
