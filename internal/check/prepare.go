package check

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/site"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

// Given is an input that the user supplied, as they saved it.
type Given struct {
	Name          string
	Input, Answer []byte
	// WasDrawn is true of an earlier check's counterexample, which is no surer now than it was then.
	WasDrawn bool
}

// prepare builds the program and the problem's own programs side by side. The gaps are
// those among the problem's fixed cases.
func prepare(ctx context.Context, workspace *program.Workspace, p *problem.Problem, options Options, events event.Listener) (Subject, []problem.Gap, error) {
	var (
		built                            Built
		fixed                            []problem.Case
		gaps                             []problem.Gap
		answersErr, casesErr, programErr error
	)
	builds, buildCtx := errgroup.WithContext(ctx)
	builds.Go(func() error {
		built, programErr = build(buildCtx, workspace, p.Facts, options, events)
		return programErr
	})
	builds.Go(func() error {
		answersErr = p.Answers.Prepare(buildCtx)
		return answersErr
	})
	builds.Go(func() error {
		fixed, gaps, casesErr = p.Cases.Prepare(buildCtx)
		return casesErr
	})
	if first := builds.Wait(); first != nil {
		// In a fixed order, so that the message does not depend on which build was quickest.
		causes := slices.DeleteFunc([]error{answersErr, casesErr, programErr}, func(err error) bool { return err == nil || errors.Is(err, context.Canceled) })
		return Subject{}, nil, append(causes, first)[0]
	}
	if built.Recipe.Source != nil && built.Recipe.Language.HasSanitizers { // only now, so that the first case does not wait for it
		sanitized := built.Recipe
		sanitized.Variant = program.Sanitized
		built.Sanitized = program.Later(workspace, func(ctx context.Context) (*program.Program, error) {
			return program.Build(ctx, workspace, sanitized, event.Discard{})
		})
	}
	comparison, err := judge.ComparisonOf(p, options.Matching)
	if err != nil {
		return Subject{}, nil, err
	}
	s := NewSubject(p, options.Plan, judge.Judge{Runner: built.program, Limits: built.limits, Comparison: comparison}, options.Log)
	s.Fixed, s.Built = fixed, built
	// Only a reference can show that a validator allows more than the statement.
	if !s.Oracle.KnowsAnswers() && (len(fixed) > 0 || problem.HasFamily(p.Cases, problem.Generated)) {
		s.leastSure = problem.Generated
	}
	if options.Panel != nil {
		s = s.withVoters(options.Panel.votersFor(ctx, s, options))
	}
	for _, warning := range p.Warnings {
		events.Warn(warning)
	}
	s.Given, err = admitGiven(ctx, p, options.Given)
	s.Log.Debug("prepared", "problem", p.Name, "reference", s.Oracle.Path(), "given", len(s.Given), "fixed", len(fixed), "cost", s.CaseCost())
	return s, gaps, err
}

// Built is the user's program, with what it takes to build edited copies of it.
type Built struct {
	// Recipe built the program in Workspace. Its Source is nil for a command.
	Recipe       program.Recipe
	Workspace    *program.Workspace
	Files        []program.FileUse
	OutsideWrite program.OutsideWrite
	Siblings     []string
	Costs        program.Costs
	// Sanitized is the program with sanitizers, or nil if its language has none.
	Sanitized *program.Pending[*program.Program]

	program   *program.Program
	limits    judge.Limits
	constants []int64
}

func build(ctx context.Context, workspace *program.Workspace, facts problem.Facts, options Options, events event.Listener) (b Built, err error) {
	b.Workspace = workspace
	if options.Command != "" {
		if facts.NamedFiles != (problem.NamedFiles{}) {
			return b, text.Error("이 문제는 파일로 입출력하는데, --cmd는 현재 폴더에서 실행되므로 그 파일을 만들어 줄 수 없습니다. 소스 파일을 검사하거나, %s에서 input_file과 output_file을 지우고 표준 입출력을 쓰세요",
				"this problem names its files, and a --cmd runs in the current folder, where banrye writes none. Check the source file, or delete input_file and output_file from %s and use standard input and output", facts.SettingsFile)
		}
		b.limits = judge.LimitsFor(facts.Limits, nil, options.Limits)
		b.Costs = program.CommandCosts
		b.program, err = program.Command(workspace, options.Command, b.limits.Stack)
		return b, err
	}

	language, err := languages.Of(options.Source, options.PyPy)
	if err != nil {
		return b, err
	}
	file, err := source.Read(options.Source, language.Syntax)
	if err != nil {
		return b, err
	}
	if facts.Function != "" {
		file = file.Submitted()
	}
	b.limits, b.constants = judge.LimitsFor(facts.Limits, language, options.Limits), constantsOf(file)
	b.Recipe = program.Recipe{Source: file, Language: language, Function: facts.Function, InPlace: facts.InPlace, Nodes: facts.Nodes, NamedFiles: facts.NamedFiles, Stack: b.limits.Stack, MemoryMB: b.limits.MemoryMB, Cold: options.Cold, Include: options.Include}
	rules := site.RulesOf(facts.Limits.Judge)
	b.Recipe.HasNoPackages, b.Recipe.HasNarrowLong = rules.HasNoPackages, rules.HasNarrowLong
	b.program, err = program.Build(ctx, workspace, b.Recipe, events)
	if err != nil {
		return b, err
	}
	b.OutsideWrite = b.program.OutsideWrite
	b.Files, b.Siblings, b.Costs, b.Recipe.Standard = b.program.Files, b.program.Siblings, b.program.Costs, b.program.Standard
	return b, nil
}

func admitGiven(ctx context.Context, p *problem.Problem, inputs []Given) (admitted []problem.Case, err error) {
	for _, given := range inputs {
		in, err := p.Cases.Admit(ctx, given.Input)
		if err == nil && !given.WasDrawn { // the search passes over a drawn one
			err = problem.RefusalBy(ctx, p.Answers, in)
		}
		if problem.IsRefusal(err) {
			return nil, text.Error("%s: 올바른 입력이 아닙니다: %s", "%s is not a valid input: %s", given.Name, err)
		} else if err != nil {
			return nil, err
		}
		kase := problem.Case{Input: in, Source: text.Plain(given.Name), Origin: problem.Written}
		if given.WasDrawn {
			kase.Origin = problem.Described
		}
		if given.WasDrawn && problem.HasFamily(p.Cases, problem.Validated) {
			kase.Origin = problem.Validated
		}
		admitted = append(admitted, kase.WithFixedAnswer(problem.AnswerPath(given.Name), given.Answer))
	}
	return admitted, nil
}

func awaitFamilies(ctx context.Context, cases problem.Cases) error {
	for _, family := range cases.Families() {
		if family.Ready == nil {
			continue
		}
		if err := family.Ready(ctx); err != nil {
			return err
		}
	}
	return nil
}
