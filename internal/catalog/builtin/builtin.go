// Package builtin makes the parts of a problem from a built-in problem's functions.
package builtin

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// Cases implements problem.Cases.
type Cases struct {
	Statement input.Format
	// Fair is Statement without the inputs whose answer the statement leaves undefined.
	Fair  input.Format
	Drawn []problem.Family
}

// Family wraps a function that always makes a case.
func Family(name text.Text, size input.Size, draw func(*rand.Rand) []byte) problem.Family {
	return problem.Family{Name: name, Size: size, Draw: func(_ context.Context, rng *rand.Rand) (problem.Case, error) {
		return problem.Case{Input: draw(rng)}, nil
	}}
}

// Prepare has nothing to build, and no fixed cases.
func (Cases) Prepare(context.Context) ([]problem.Case, []problem.Gap, error) { return nil, nil, nil }

// Families implements problem.Cases.
func (c Cases) Families() []problem.Family {
	families, generator := slices.Clone(c.Drawn), input.NewGenerator(c.Fair)
	for i, f := range c.Drawn {
		if f.Size != input.Max {
			continue
		}
		families[i].Draw = func(ctx context.Context, rng *rand.Rand) (problem.Case, error) {
			kase, err := f.Draw(ctx, rng)
			kase.Extents = generator.Extents(kase.Input)
			return kase, err
		}
	}
	return families
}

// Structure implements problem.Cases.
func (c Cases) Structure(_ context.Context, in []byte) (problem.Structure, error) {
	return problem.StructureOf(c.Fair, in)
}

// Draw is not needed where the families have the worst cases.
func (Cases) Draw(context.Context, *rand.Rand, input.Design) (problem.Case, error) {
	return problem.Case{}, &problem.Skip{WhateverTheSeed: true}
}

// Describe implements problem.Cases.
func (Cases) Describe() problem.Description { return problem.Description{IsBuiltIn: true} }

// Validate implements problem.Cases.
func (c Cases) Validate(_ context.Context, in io.Reader) error { return input.Read(c.Statement, in) }

// Admit implements problem.Cases.
func (c Cases) Admit(_ context.Context, raw []byte) ([]byte, error) { return input.Tidy(c.Fair, raw) }

// Confirm has no validator to ask.
func (Cases) Confirm(context.Context, []byte) error { return nil }

// Solver implements problem.Answers with a function.
type Solver func(ctx context.Context, in io.Reader) ([]byte, error)

// Prepare has nothing to build.
func (Solver) Prepare(context.Context) error { return nil }

// Solve implements problem.Answers.
func (s Solver) Solve(ctx context.Context, in io.Reader) ([]byte, error) { return s(ctx, in) }

// Answer implements problem.Answers.
func (s Solver) Answer(ctx context.Context, in []byte) ([]byte, problem.Basis, error) {
	answer, err := s(ctx, bytes.NewReader(in))
	if answer == nil && err == nil {
		answer = []byte{}
	}
	return answer, problem.BuiltIn, err
}

// Reference is no program here.
func (Solver) Reference() (problem.Solution, error) { return nil, nil }

// Others implements problem.Answers.
func (Solver) Others() []problem.Solution { return nil }

// Checker is not needed where each input has one answer.
func (Solver) Checker() (problem.Checker, bool) { return nil, false }
