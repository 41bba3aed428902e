package check

import (
	"bytes"
	"context"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/site"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// askOtherToolchain looks for a compiler or a runtime that a judge may have, and under which the program would not fail so.
func askOtherToolchain(ctx context.Context, s Subject, f failureFacts, _ event.Listener) (failureFacts, error) {
	if s.Recipe.Source == nil {
		return f, nil
	}
	var other *program.Difference
	if !f.failsUnderFaster {
		other = fasterImplementation(ctx, s, f.run)
	}
	if find := s.Recipe.Language.Difference; other == nil && find != nil {
		other = find(s.Recipe, f.run.Input, f.run.Crash)
	}
	// The case as it was found may fail under both, where its smallest form does not.
	for _, d := range []*program.Difference{other, s.program.Difference} {
		if f.toolchain == nil && d != nil && (d.Recipe == nil || passesAs(ctx, s, *d.Recipe, f.run.Case, f.found)) {
			f.toolchain = d
		}
	}
	if f.toolchain == nil && restsOnOneProgram(s, f.run) && len(f.agreeing) == 0 {
		if what, step := s.Oracle.reference.Difference(ctx); !what.IsZero() {
			f.toolchain = &program.Difference{What: what, Step: step}
		}
	}
	return f, nil
}

// beginUnderFaster runs a small case that seems to hang under the faster implementation, while it is confirmed. So the
// user waits for one limit and not for two. The result is false unless that run has failed.
func beginUnderFaster(ctx context.Context, s Subject, hang *judge.Trial) (fails func() bool) {
	if s.Recipe.Source == nil || judge.IsLarge(hang.Case) || s.Plan.Jobs < 2 {
		return func() bool { return false }
	}
	run := program.Later(s.Workspace, func(context.Context) (bool, error) {
		faster := fasterImplementation(ctx, s, hang)
		return faster != nil && faster.Recipe != nil && !passesAs(ctx, s, *faster.Recipe, hang.Case, hang.Case), nil
	})
	return func() bool {
		failed, err := run.Wait(ctx)
		return failed && err == nil && ctx.Err() == nil
	}
}

// fasterImplementation is for a program that broke a limit. Its source does not say which implementation it is for.
func fasterImplementation(ctx context.Context, s Subject, run *judge.Trial) *program.Difference {
	usual, faster := s.Recipe.Language, s.Recipe.Language.Faster
	if faster == nil || !site.RulesOf(s.Problem.Limits.Judge).OffersPyPy || !s.Judge.BrokeStatedLimit(run) {
		return nil
	}
	step := text.T("%s로 제출한다면 --pypy를 붙여 다시 검사하세요. %s으로 제출한다면 제한을 넘습니다.",
		"If you submit it as %s, check it with --pypy. As %s, it breaks the limit.", faster.Name, usual.Name).
		OrOnThePage("%s로 제출한다면 코드 위에서 %[1]s를 골라 다시 검사하세요. %s으로 제출한다면 제한을 넘습니다.",
			"If you submit it as %s, choose %[1]s above the code and check again. As %s, it breaks the limit.", faster.Name, usual.Name)
	if s.Workspace.Installed(faster) == nil {
		recipe := s.Recipe
		recipe.Language = faster
		return &program.Difference{Recipe: &recipe, Step: step, What: text.T("채점기에는 %s도 있고, 그것으로는 이 입력을 통과합니다.",
			"The judge also offers %s, under which the program passes this input.", faster.Name)}
	}
	if !takesWork(ctx, s, run.Case) || isFarSlowerThanReference(ctx, s, run.Case) {
		return nil
	}
	return &program.Difference{Step: step, What: text.T("채점기에는 훨씬 빠른 %s도 있는데, 이 컴퓨터에는 없어서 시험하지 못했습니다.",
		"The judge also offers %s, which is far faster. It is not installed here, and so was not tried.", faster.Name)}
}

// takesWork is false of a small case that the reference answers at once. A program that breaks a limit there never ends.
func takesWork(ctx context.Context, s Subject, kase problem.Case) bool {
	const share = 500 // of the limit
	if judge.IsLarge(kase) {
		return true
	}
	took, ok := s.Oracle.Time(ctx, kase.Input)
	return ok && share*took > s.Judge.Limits.Time(kase.Input)
}

// passesAs builds the program by another recipe, and runs it on a failure and on the case that it was shrunk from.
func passesAs(ctx context.Context, s Subject, recipe program.Recipe, shrunk, found problem.Case) bool {
	j := s.Judge.Cold()
	j.Limits = j.Limits.For(s.Problem.Limits, recipe.Language)
	recipe.Cold, recipe.MemoryMB = true, j.Limits.MemoryMB
	built, err := program.Build(ctx, s.Workspace, recipe, event.Discard{})
	if err != nil {
		return false
	}
	defer built.Close()
	j.Runner = built
	passes := func(kase problem.Case) bool {
		t, err := j.TryWithMargin(ctx, kase)
		return err == nil && t.Right()
	}
	return passes(shrunk) && (bytes.Equal(found.Input, shrunk.Input) || passes(found))
}
