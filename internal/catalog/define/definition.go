// Package define makes a problem of what its file in the catalog says: its facts, how to read a test, how to solve one, and its traps.
package define

import (
	"context"
	"math"

	"github.com/banrye/banrye/internal/catalog/builtin"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/trap"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// Definition is one problem. Making one costs next to nothing, since all are made at every start.
type Definition struct {
	Model
	Traps []trap.Trap
	facts JudgeFacts
}

// JudgeFacts are a problem's facts, in the form that suits its judge.
type JudgeFacts interface {
	Facts() problem.Facts
	Tests() Tests
}

// Add appends a problem to a list. Its result means nothing: a declaration is the cheapest way to run it at start-up.
func Add[Test, Answer any](to *[]Definition, facts JudgeFacts, read func(format.Input) Test, solve func(Test) Answer, traps []trap.Trap) bool {
	*to = append(*to, Definition{typedModel[Test, Answer]{read, solve}, traps, facts})
	return true
}

// Facts returns the problem's facts, without making it.
func (d Definition) Facts() problem.Facts {
	facts := d.facts.Facts()
	facts.Name, facts.OneAnswer = facts.Label(), true
	return facts
}

// Model reads and solves one test.
type Model interface {
	Read(in format.Input) (test any)
	Solve(test any) (answer any)
}

// typedModel is a Model in a problem's own types.
type typedModel[Test, Answer any] struct {
	read  func(format.Input) Test
	solve func(Test) Answer
}

func (m typedModel[Test, Answer]) Read(in format.Input) any { return m.read(in) }

func (m typedModel[Test, Answer]) Solve(test any) any { return m.solve(test.(Test)) }

func (d Definition) inputs() inputs {
	return inputs{Model: d.Model, tests: d.facts.Tests(), parameters: d.Facts().Parameters}
}

// Names lists what a trap can narrow.
func (d Definition) Names() []string {
	return input.NewGenerator(d.inputs().formatOfTest).Names(math.MaxInt64)
}

// Validate refuses what a trap has built, unless that is a valid test.
func (d Definition) Validate(built []any) error {
	_, err := d.inputs().answerOfTest(d.inputs().write(built...))
	return err
}

// Problem makes the problem.
func (d Definition) Problem() *problem.Problem {
	s := d.inputs()
	p := &problem.Problem{Facts: d.Facts(), Cases: newCases(s, d.Traps), Answers: answers{builtin.Solver(s.solveSaved), s}}
	p.Guide.States = s.states
	if s.tests.IsMany() {
		p.Guide.NumberedTests = s.numbered
	}
	if s.tests.IsMany() && !s.tests.IsFixed {
		p.Guide.Split = s.eachAlone
	}
	return p
}

// answers has a quicker way for a case, whose layout is known.
type answers struct {
	builtin.Solver
	inputs inputs
}

func (a answers) Answer(ctx context.Context, in []byte) ([]byte, problem.Basis, error) {
	answer, err := a.inputs.answer(ctx, in)
	return answer, problem.BuiltIn, err
}
