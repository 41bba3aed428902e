package cause

import (
	"cmp"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/common"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/cause/mend"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// Finding is what a cause has found.
type Finding struct {
	text.Note
	// Line and LastLine are those of the user's file that it is about, or 0.
	Line, LastLine int
	// Case is the one on which it shows, if a pass has to give that with it.
	Case *problem.Case

	isLoop            bool // its lines never end
	isEarlierCall     bool // an earlier call's state spoils it, which no small change mends
	isNeverRun        bool // the solution's code does not run, so no small change to it shows
	blamesStreams     bool // reading or flushing takes the time
	isSanitizerReport bool // it says what a sanitizer reported, if any did
}

func finding(ko, en string, args ...any) *Finding { return findingOn(0, ko, en, args...) }

func findingOn(line int, ko, en string, args ...any) *Finding {
	return &Finding{Note: text.Note{Text: text.T(ko, en, args...)}, Line: line, LastLine: line}
}

// evidence is what a cause has to go on. Through the result it can run further cases,
// and build edited copies of the program. Failure is nil for a pass, and Recipe.Source
// for a command.
type evidence struct {
	*check.Result
	// crash is the failure's. For a wrong answer it is a sanitizer's report, or zero.
	crash     runner.Crash
	sanitized check.SanitizedRun
	profile   profile
	timing    *timing // nil until a time limit's growth has been measured
	// These are what further runs, their traces and small changes showed. Only the roles from lateHint on have them.
	passesAny   bool
	divergence  *diverge.Divergence
	behindCrash Suspect
	patterns    []common.Pattern
	mended      mend.Result
}

// cause is one thing that may be the matter with a program.
type cause struct {
	name     string // the ID of its finding, unless that has its own
	role     role
	verdicts []judge.Verdict // those for which it is looked for
	// evenIfFlaky is for a hint that rests on the failing run alone. Nothing can be inferred from outputs that vary.
	evenIfFlaky bool
	// find returns nil unless the evidence is good. A wrong hint is worse than none.
	find func(ctx context.Context, e evidence) *Finding
}

// causes are asked in this order, so within a role the more certain come first.
var causes = []cause{
	undefinedBehaviourCause,
	boundsUncheckedCause,
	writesFileCause,

	namedFilesCause,
	needsToleranceCause,
	otherOrderCause,

	notCalledCause,
	givenFunctionCause,
	stackOverflowCause,
	negativeRemainderCause,
	outOfBoundsCause,
	luckyPassCause,
	noPackagesCause,
	misreadingCause,
	layoutCause,
	letterCaseCause,
	debugOutputCause,
	staleStateCause,
	largeAllocationCause,
	endlessLoopCause,
	slowInputCause,
	slowLineCause,

	uninitialisedCause,
	integerOverflowCause,
	droppedPrintsCause,

	failsEverythingCause,
}

// role is what becomes of a cause's finding.
type role int

const (
	warning         role = iota // always reported
	caveat                      // a hint that is no spoiler, and comes before the others
	hint                        // the first one found is reported
	lateHint                    // the same, if there is no hint yet when the changes have been tried
	warningIfNoHint             // the first one found is reported, if there is no hint and no fix
)

var (
	wrongAnswer = []judge.Verdict{judge.WrongAnswer}
	anyFailure  = []judge.Verdict{judge.WrongAnswer, judge.RuntimeError, judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit}
)

// findings asks the causes of one role. Only warnings go on after the first finding.
func findings(ctx context.Context, e evidence, r role) (found []Finding) {
	isFlaky := e.Failure != nil && e.Failure.Flaky
	isHint := r != warning && r != warningIfNoHint
	for _, c := range causes {
		if c.role != r || !slices.Contains(c.verdicts, e.Seen) || isHint && isFlaky && !c.evenIfFlaky {
			continue
		}
		one := c.find(ctx, e)
		e.Log.Debug("asked a cause", "cause", c.name, "found", one != nil)
		if one == nil {
			continue
		}
		one.ID = cmp.Or(one.ID, c.name)
		found = append(found, *one)
		if r != warning {
			break
		}
	}
	return found
}
