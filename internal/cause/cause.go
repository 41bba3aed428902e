package cause

import (
	"context"
	"slices"

	"github.com/banrye/banrye/internal/cause/mend"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/runner"
)

// evidence is what a cause has to go on. Through the result it can run further cases,
// and build edited copies of the program. Failure is nil for a pass, and Recipe.Source
// for a command.
type evidence struct {
	*check.Result
	// crash is the failure's. For a wrong answer it is a sanitizer's report, or zero.
	crash     runner.Crash
	sanitized sanitizedRun
	profile   profile
	// mended is what small changes showed. Only the roles from lateHint on have it.
	mended mend.Result
}

// cause is one thing that may be the matter with a program.
type cause struct {
	role role
	// order places it among the causes of its role. The more certain come first.
	order    int
	verdicts []judge.Verdict // those for which it is looked for
	// evenIfFlaky is for a hint that rests on the failing run alone. Nothing can be inferred from outputs that vary.
	evenIfFlaky bool
	// find returns nil unless the evidence is good. A wrong hint is worse than none.
	find func(ctx context.Context, e evidence) Finding
}

// role is what becomes of a cause's finding.
type role int

const (
	warning         role = iota // always reported
	caveat                      // a hint that the program may be right after all, with which no cause is looked for
	hint                        // the first one found is reported
	lateHint                    // the same, if there is no hint yet when the changes have been tried
	warningIfNoHint             // the first one found is reported, if there is no hint and no fix
)

var anyFailure = []judge.Verdict{judge.WrongAnswer, judge.RuntimeError, judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit}

var causes []cause

// register is called from the init function of each cause's file.
func register(c cause) {
	causes = append(causes, c)
	slices.SortStableFunc(causes, func(a, b cause) int { return a.order - b.order })
}

// findings asks the causes of one role. Only warnings go on after the first finding.
func findings(ctx context.Context, e evidence, r role) (found []Finding) {
	for _, c := range causes {
		if c.role != r || !slices.Contains(c.verdicts, e.Verdict) {
			continue
		}
		if isFlaky := e.Failure != nil && e.Failure.Flaky; isFlaky && r != warning && r != warningIfNoHint && !c.evenIfFlaky {
			continue
		}
		if finding := c.find(ctx, e); finding != nil {
			found = append(found, finding)
		}
		if r != warning && len(found) > 0 {
			break
		}
	}
	return found
}
