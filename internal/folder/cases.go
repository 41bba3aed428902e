package folder

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

var generatorRole = text.T("생성기", "generator")

func (f *folder) families() (families []problem.Family) {
	if f.problem.Format != nil {
		generator := input.NewGenerator(f.problem.Format)
		names := [...]text.Text{text.T("작은 입력", "small inputs"), text.T("중간 크기 입력", "medium inputs"), text.T("가장 큰 입력", "the largest inputs")}
		// A size is listed as often as the opening of a search should try it.
		for _, size := range []input.Size{input.Small, input.Medium, input.Medium, input.Medium, input.Medium, input.Max, input.Max, input.Max} {
			families = append(families, problem.Family{Name: names[size], Size: size, Draw: func(ctx context.Context, rng *rand.Rand) (problem.Case, error) {
				return f.draw(ctx, generator, rng, size)
			}})
		}
	}
	for _, path := range f.generators {
		h := f.helpers[path]
		families = append(families, problem.Family{Name: text.Plain(h.name()), Draw: func(ctx context.Context, rng *rand.Rand) (problem.Case, error) {
			return f.generate(ctx, h, fmt.Sprint(rng.Int32()))
		}})
	}
	return families
}

// skipped is a case that is left out, with the reason as a warning.
func skipped(id string, reason text.Text) (problem.Case, error) {
	return problem.Case{Warning: &problem.Note{ID: id, Text: reason}}, &input.Error{Cause: reason}
}

func invalid(source string, refusal error) (problem.Case, error) {
	return skipped("invalid-case", text.T("%s에서 나온 올바르지 않은 입력은 건너뛰었습니다. %s", "An invalid input from %s was dropped. %s", source, refusal))
}

func (f *folder) draw(ctx context.Context, generator *input.Generator, rng *rand.Rand, size input.Size) (problem.Case, error) {
	drawn, err := generator.Draw(ctx, rng, size)
	if rare, isRare := err.(*input.RareError); isRare && size != input.Small { //nolint:errorlint // Draw does not wrap it
		return skipped("rare-requirement", hindered(rare.Cause))
	}
	if err == nil && f.problem.Filter != nil {
		if err = f.filter(ctx, drawn.Text); problem.IsRefusal(err) {
			return invalid(scriptName, err)
		}
	}
	kase := problem.Case{Input: drawn.Text}
	if !drawn.Hindrance.IsZero() {
		kase.Warning = &problem.Note{ID: "rare-requirement", Text: hindered(drawn.Hindrance)}
	}
	return kase, err
}

func hindered(requirement text.Text) text.Text {
	return text.T("큰 입력에서는 이 조건이 거의 만족되지 않아 최대 크기를 시험하지 못했습니다: %s",
		"The largest sizes were not reached, because this requirement hardly ever holds there: %s", requirement)
}

func (f *folder) generate(ctx context.Context, h *helper, args ...string) (problem.Case, error) {
	if err := f.workspace.Usable(ctx, h.path); err != nil {
		return skipped("generator-unusable", text.T("%s 생성기는 쓰지 못했습니다: %s", "The generator %s was not used: %s", h.name(), err))
	}
	outcome, err := h.run(ctx, program.Request{Args: args, Cold: true})
	switch {
	case err != nil:
		return problem.Case{}, err
	case outcome.Breach != process.NoBreach:
		return problem.Case{}, text.Error("%s %s에 문제가 있습니다: %s", "the %s %s is at fault: %s", generatorRole, h.path, mishap(outcome))
	case !outcome.OK():
		return skipped("generator-failed", text.T("%s 생성기가 실패한 시드는 건너뛰었습니다: %s", "A seed on which the generator %s failed was dropped: %s", h.name(), mishap(outcome)))
	}
	in, err := f.problem.Admit(ctx, outcome.Stdout)
	if problem.IsRefusal(err) {
		return invalid(h.name(), err)
	}
	return problem.Case{Input: in}, err
}

// prepare builds every program that a search runs, and then makes the fixed cases.
func (f *folder) prepare(ctx context.Context) (p problem.Preparation, err error) {
	reference, err := f.reference(ctx)
	if err != nil {
		return p, err
	}
	p.Reference = reference.path
	if err := f.buildAll(ctx, reference); err != nil {
		return p, err
	}
	if f.metadata.IsSpecialJudge && f.problem.Accepts == nil {
		p.Warnings = append(p.Warnings, problem.Note{ID: "no-checker", Text: text.T(
			"답이 여러 가지일 수 있는 문제(스페셜 저지)인데 checker가 없습니다. 기준 풀이와 다른 답도 맞을 수 있습니다.",
			"This problem may have several right answers (isSpecialJudge), but the folder has no checker. An answer that differs from the reference's may be right.")})
	}
	if f.metadata.OutputOnly {
		p.Fixed = []problem.Case{{Input: []byte{}, Source: text.Plain(metadataName)}}
	}

	for _, path := range slices.Concat(f.fixed, f.singlegen) {
		kase, err := f.fixedCase(ctx, path)
		switch {
		case kase.Warning != nil:
			p.Warnings = append(p.Warnings, *kase.Warning)
		case err != nil:
			return p, err
		default:
			p.Fixed = append(p.Fixed, kase)
		}
	}
	// The smallest failure is the quickest to shrink.
	slices.SortStableFunc(p.Fixed, func(a, b problem.Case) int { return len(a.Input) - len(b.Input) })
	return p, nil
}

func (f *folder) fixedCase(ctx context.Context, path string) (kase problem.Case, err error) {
	answerPath := problem.AnswerPath(path)
	if h := f.helpers[path]; h != nil {
		kase, err = f.generate(ctx, h)
		answerPath = path + ".out"
	} else if kase.Input, err = problem.ReadCaseFile(path); err == nil {
		if kase.Input, err = f.problem.Admit(ctx, kase.Input); problem.IsRefusal(err) {
			return invalid(filepath.Base(path), err)
		}
	}
	if err == nil {
		kase.Source = text.Plain(path)
		kase.Answer, err = problem.ReadAnswer(answerPath)
	}
	return kase, err
}

func (f *folder) buildAll(ctx context.Context, reference *helper) error {
	var needed []*helper
	for i, paths := range [][]string{f.validators, f.checkers} {
		h, err := f.firstUsable(ctx, paths)
		if err != nil {
			return err
		}
		if foreign := f.foreignOne([]string{"validator", "checker"}[i]); h == nil && foreign != "" {
			return text.Error("%s: 실행할 수 없는 언어입니다", "%s is in a language that cannot be run", filepath.Join(f.dir, foreign))
		}
		if h != nil {
			needed = append(needed, h)
		}
	}
	for _, path := range slices.Concat(f.generators, f.singlegen) {
		if f.workspace.Usable(ctx, path) == nil {
			needed = append(needed, f.helpers[path])
		}
	}
	builds, ctx := errgroup.WithContext(ctx)
	builds.SetLimit(runtime.NumCPU() + 1)
	for _, h := range append(needed, reference) {
		builds.Go(func() error {
			_, err := h.build(ctx)
			return err
		})
	}
	return builds.Wait()
}
