package cause

import (
	"context"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// onlyDiffersIn reports whether a looser comparison accepts the failure's output, and the
// outputs of further cases too. Then nothing but that difference is wrong, as far as is known.
func onlyDiffersIn(ctx context.Context, e evidence, loosen func(*problem.Matching)) bool {
	loose := e.Judge
	loosen(&loose.Comparison.Matching)
	if loose.Comparison.HasChecker() || !loose.Comparison.Matches(e.Failure.Stdout, e.Failure.Answer) {
		return false
	}
	if judge.SameTokens(e.Failure.Stdout, e.Failure.Answer) { // only the layout differs
		return false
	}
	runs := e.Ledger.Begin(budget.NearMisses, budget.Unbounded, e.CaseCost())
	for kase := range e.Samples(ctx, budget.MostSkipped) {
		if !runs.Take() {
			break
		}
		if run, err := loose.Try(ctx, kase, e.Failure.ProbeLimit); err == nil && run.Verdict == judge.WrongAnswer {
			return false
		}
	}
	return ctx.Err() == nil
}

// remedy is how the user can have such outputs accepted.
type remedy struct {
	flag, setting string
	file          string // where the setting goes; "" if the problem has no such file
	builtIn       bool   // its rules are known, so there is nothing to change
}

func remedyOf(e evidence, flag, setting string) remedy {
	return remedy{flag, setting, e.Problem.SettingsFile, e.Oracle.IsBuiltIn()}
}

// after adds the remedy to a sentence that says what differs.
func (r remedy) after(id string, difference text.Text) text.Note {
	switch {
	case r.builtIn:
		return text.Note{ID: id, Text: difference}
	case r.file == "":
		return text.NewNote(id, "%s 문제에서 이를 허용한다면 %s 옵션을 붙여 다시 검사하세요.", "%s If the statement allows that, check again with %s.", difference, r.flag)
	}
	return text.NewNote(id, "%s 문제에서 이를 허용한다면 %s 옵션을 붙이거나 %s에 이 줄을 넣으세요:\n    %s",
		"%s If the statement allows that, use %s, or add this line to %s:\n    %s", difference, r.flag, r.file, r.setting)
}
