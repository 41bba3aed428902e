package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/problem/script"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// cases implements problem.Cases with a folder's format, generators and validator.
type cases struct {
	files                 contents
	workspace             *program.Workspace
	format                input.Format // nil without a problem.star
	script                *script.Script
	drawing               *drawingValidator // nil with one, or without a testlib validator
	designer              problem.Designer  // nil without either
	validator             func() (*helper, error)
	generators, singlegen []*helper
	families              []problem.Family
	cache                 caseCache
	refusal               func(ctx context.Context, in []byte) error // the reference's
}

func newCases(files contents, s *script.Script, programs helpers) *cases {
	format := s.Format
	c := &cases{files: files, workspace: programs.workspace, format: format, script: s, validator: programs.firstUsable(files.validators, program.Quick)}
	if format != nil {
		generator := input.NewGenerator(format)
		c.designer = func(ctx context.Context, rng *rand.Rand, design input.Design) (problem.Case, error) {
			return c.drawFromFormat(ctx, generator, rng, design)
		}
		c.families = problem.DesignedFamilies(c.designer, problem.Described)
	} else {
		c.drawing = newDrawingValidator(files, programs)
	}
	if c.drawing != nil {
		c.designer = c.drawing.draw
		c.families = problem.DesignedFamilies(c.designer, problem.Validated)
	}
	for _, path := range files.generators {
		h := programs.at(path, program.Quick)
		c.generators = append(c.generators, h)
		c.families = append(c.families, problem.Family{
			Name: text.Plain(h.name()), Origin: problem.Generated,
			Ready: func(ctx context.Context) error { return buildAll(ctx, usable([]*helper{h})...) },
			Draw: func(ctx context.Context, rng *rand.Rand) (problem.Case, error) {
				return c.generate(ctx, h, fmt.Sprint(rng.Int32()))
			},
		})
	}
	// A function's cases are drawn anew, because shrinking may need what the script read for them.
	if s.Arguments == nil {
		for i, family := range c.families {
			c.families[i] = c.cache.family(family)
		}
	}
	for _, path := range files.singlegen {
		c.singlegen = append(c.singlegen, programs.at(path, program.Quick))
	}
	return c
}

func usable(programs []*helper) []*helper {
	return slices.DeleteFunc(slices.Clone(programs), func(h *helper) bool { return h.usable() != nil })
}

func (c *cases) Draw(ctx context.Context, rng *rand.Rand, design input.Design) (problem.Case, error) {
	if c.designer == nil {
		return problem.Case{}, &problem.Skip{WhateverTheSeed: true}
	}
	return c.designer(ctx, rng, design)
}

func (c *cases) Structure(ctx context.Context, in []byte) (structure problem.Structure, err error) {
	switch {
	case c.script.Arguments != nil:
		structure, err = c.script.Arguments.Structure(in)
	case c.format != nil:
		structure, err = problem.StructureOf(c.format, in)
	default:
		structure, err = c.drawing.structure(ctx, in)
	}
	if errors.Is(err, problem.ErrNoStructure) && c.hasValidator() {
		return problem.Structure{}, nil
	}
	return structure, err
}

func (c *cases) Families() []problem.Family { return c.families }

func (c *cases) Describe() problem.Description {
	description := describeInput(c.files)
	description.Format = c.format
	return description
}

func (c *cases) hasValidator() bool {
	return len(c.files.validators) > 0 && c.whyNoValidator() == nil
}

// whyNoValidator is not nil if a check goes without the validator, whose compiler is missing. Fixed inputs and
// generators were written to be valid, but a format may rely on the validator to filter its inputs.
func (c *cases) whyNoValidator() (why error) {
	if c.format == nil {
		_, why = c.validator()
	}
	return why
}

func (c *cases) Prepare(ctx context.Context) (fixed []problem.Case, gaps []problem.Gap, err error) {
	validator, err := c.validator()
	if why := c.whyNoValidator(); why != nil {
		gaps = append(gaps, problem.Gap{Kind: problem.ValidatorUnusable, Why: text.Of(why)})
		err = nil
	}
	if err := errors.Join(err, c.files.requireRunnable("validator", c.files.validators)); err != nil {
		return nil, nil, err
	}
	c.cache.open(c.files, c.workspace)
	// testlib takes seconds to compile, and our own header a fraction of that. So where the validator can draw, the
	// search begins while the generators are being built. The real validator then waits until there is a failure to confirm.
	now, later := usable(c.singlegen), usable(c.generators)
	if !c.drawing.fits(ctx) {
		now, later = slices.Concat([]*helper{validator}, later, now), nil
	}
	if err := buildAll(ctx, now...); err != nil {
		return nil, nil, err
	}
	program.Later(c.workspace, func(ctx context.Context) (any, error) { return nil, buildAll(ctx, later...) }) // whoever runs one meets its error

	if c.files.metadata.OutputOnly {
		fixed = []problem.Case{{Input: []byte{}, Source: text.Plain(MetadataName), Origin: problem.Written}}
	}
	for _, path := range slices.Concat(c.files.fixed, c.files.singlegen) {
		kase, err := c.fixedCase(ctx, path)
		if skip, isSkip := errors.AsType[*problem.Skip](err); isSkip {
			gaps = append(gaps, skip.Gap)
			continue
		} else if err != nil {
			return nil, nil, err
		}
		fixed = append(fixed, kase)
	}
	// The smallest failure is the quickest to shrink.
	slices.SortStableFunc(fixed, func(a, b problem.Case) int { return len(a.Input) - len(b.Input) })
	return fixed, gaps, nil
}

// fixedCase makes the case of an input file or of a singlegen program.
func (c *cases) fixedCase(ctx context.Context, path string) (kase problem.Case, err error) {
	answerPath := problem.AnswerPath(path)
	if at := slices.Index(c.files.singlegen, path); at >= 0 {
		kase, err = c.generate(ctx, c.singlegen[at])
		answerPath = path + ".out"
	} else {
		kase, err = c.read(ctx, path)
	}
	if err != nil {
		return kase, err
	}
	kase.Source = text.Plain(path)
	answer, err := problem.ReadAnswer(answerPath)
	return kase.WithFixedAnswer(answerPath, answer), err
}

func (c *cases) read(ctx context.Context, path string) (problem.Case, error) {
	raw, err := problem.ReadCaseFile(path)
	if err != nil {
		return problem.Case{}, err
	}
	in, err := c.admitOwn(ctx, raw)
	return problem.Case{Input: in, Origin: problem.Written}, skipIfInvalid(filepath.Base(path), err)
}

func (c *cases) drawFromFormat(ctx context.Context, generator *input.Generator, rng *rand.Rand, design input.Design) (problem.Case, error) {
	drawn, err := generator.Draw(ctx, rng, design)
	if rare, isRare := errors.AsType[*input.RareError](err); isRare && design.Size != input.Small {
		return problem.Case{}, &problem.Skip{Gap: problem.Gap{Kind: problem.RareRequirement, Why: rare.Cause}, WhateverTheSeed: true}
	} else if err != nil {
		return problem.Case{}, err
	}
	if err := c.Confirm(ctx, drawn.Text); err != nil {
		return problem.Case{}, skipIfInvalid(ScriptName, err)
	}
	kase := problem.Case{Input: drawn.Text, Extents: drawn.Extents, Lists: drawn.Lists}
	if !drawn.TooSmallBecause.IsZero() {
		kase.Gap = problem.Gap{Kind: problem.RareRequirement, Why: drawn.TooSmallBecause}
	}
	return kase, nil
}

func (c *cases) generate(ctx context.Context, generator *helper, args ...string) (problem.Case, error) {
	if err := generator.usable(); err != nil {
		return problem.Case{}, &problem.Skip{Gap: problem.Gap{Kind: problem.GeneratorUnusable, File: generator.name(), Why: text.Of(err)}}
	}
	outcome, err := generator.run(ctx, runner.Request{Args: args, Cold: true})
	switch {
	case err != nil:
		return problem.Case{}, err
	case outcome.Breach != process.NoBreach:
		return problem.Case{}, text.Error("생성기 %s에 문제가 있습니다: %s", "the generator %s is at fault: %s", generator.path, howItEnded(outcome))
	case !outcome.OK():
		return problem.Case{}, &problem.Skip{Gap: problem.Gap{Kind: problem.GeneratorFailed, File: generator.name(), Why: howItEnded(outcome)}}
	}
	in, err := c.admitOwn(ctx, outcome.Stdout)
	return problem.Case{Input: in, Origin: problem.Generated}, skipIfInvalid(generator.name(), err)
}

func skipIfInvalid(file string, err error) error {
	if problem.IsRefusal(err) {
		return &problem.Skip{Gap: problem.Gap{Kind: problem.InvalidCase, File: file, Why: text.Of(err)}}
	}
	return err
}

func (c *cases) Validate(ctx context.Context, in io.Reader) error {
	if why := c.whyNoValidator(); why != nil {
		return why
	}
	if c.format == nil && !c.hasValidator() {
		return text.Error("%s: problem.star도 validator도 없어서 입력을 검증할 수 없습니다", "%s has no problem.star and no validator, so it cannot tell what is valid", c.files.dir)
	}
	admitted, err := c.admitFrom(ctx, in)
	if err == nil {
		err = c.refusal(ctx, admitted)
	}
	if err == nil && c.script.Arguments != nil && !c.script.Arguments.CanValidate() && !c.hasValidator() {
		return text.Error("%s: arguments(r)가 읽은 값을 바꾸어 돌려주기 때문에 이 입력이 올바른지는 알 수 없습니다",
			"%s: arguments(r) computes its result from what it reads, so it cannot tell whether this input is valid", c.files.name)
	}
	return err
}

func (c *cases) admitFrom(ctx context.Context, in io.Reader) ([]byte, error) {
	raw, err := problem.ReadCase(in, "input")
	if err != nil {
		return nil, err
	}
	return c.Admit(ctx, raw)
}

// admitOwn is Admit for the folder's own inputs, which need not wait for the real validator.
func (c *cases) admitOwn(ctx context.Context, raw []byte) ([]byte, error) {
	if in := withPlainLineEnds(raw); c.drawing.accepts(ctx, in) {
		return in, nil
	}
	return c.Admit(ctx, raw)
}

func (c *cases) Admit(ctx context.Context, raw []byte) (in []byte, err error) {
	if c.format != nil {
		tidy, err := c.script.Admit(raw)
		if err != nil {
			return nil, err
		}
		return tidy, c.Confirm(ctx, tidy)
	}
	// With no format the layout is unknown, and a few problems do have trailing
	// spaces or empty last lines. So the least change that is valid wins.
	in = withPlainLineEnds(raw)
	trimmed := problem.Trimmed(in)
	if !c.hasValidator() {
		// Nothing else would keep a file that was never saved from crashing a right program.
		if len(trimmed) == 0 && len(c.files.solutions) == 0 && !c.files.metadata.OutputOnly {
			return nil, &input.Error{Cause: text.T("입력이 비어 있습니다. 입력이 없는 문제라면 metadata.yaml에 outputOnly: true를 적으세요",
				"it is empty. For a problem with no input, put outputOnly: true in metadata.yaml")}
		}
		return trimmed, nil
	}
	err = c.Confirm(ctx, in)
	if !problem.IsRefusal(err) {
		return in, err
	}
	for _, tidier := range [][]byte{trimmed, singleSpaced(trimmed)} {
		if problem.IsRefusal(err) && !bytes.Equal(tidier, in) {
			in, err = tidier, c.Confirm(ctx, tidier)
		}
	}
	return in, err
}

func withPlainLineEnds(raw []byte) []byte {
	return []byte(text.WithPlainLineEnds(string(input.Decoded(raw))))
}

func singleSpaced(raw []byte) (tidy []byte) {
	for line := range bytes.Lines(bytes.ReplaceAll(raw, []byte("\u2212"), []byte("-"))) {
		if tokens := bytes.Fields(line); len(tokens) > 0 {
			tidy = append(append(tidy, bytes.Join(tokens, []byte(" "))...), '\n')
		}
	}
	return tidy
}

func (c *cases) Confirm(ctx context.Context, in []byte) error {
	if c.script.Arguments == nil {
		return c.askValidator(ctx, in)
	}
	for _, call := range function.Calls(in) {
		if err := c.askValidator(ctx, call); err != nil {
			return err
		}
	}
	return nil
}

func (c *cases) askValidator(ctx context.Context, in []byte) error {
	if !c.hasValidator() {
		return nil
	}
	h, err := c.validator()
	if err != nil {
		return err
	}
	outcome, err := h.run(ctx, runner.Request{Input: in})
	switch {
	case err != nil || outcome.OK():
		return err
	case outcome.Breach != process.NoBreach:
		return problem.Fault(problem.ValidatorRole, h.path, howItEnded(outcome), in)
	}
	said := strings.TrimPrefix(text.Excerpt(string(outcome.Stderr), 200), "FAIL ")
	if said == "" || outcome.Crash.Line > 0 {
		said = outcome.Crash.Message
	}
	return &input.Error{Cause: text.T("%s 검증 실패: %s", "%s refuses it: %s", h.name(), said)}
}
