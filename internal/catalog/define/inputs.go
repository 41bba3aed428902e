package define

import (
	"bytes"
	"context"
	"io"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// inputs reads, writes and answers whole inputs.
type inputs struct {
	Model
	tests      Tests
	parameters []string   // nil for a whole program
	log        *state.Log // nil unless the states are asked for
}

func (s inputs) readTest(r *input.Reader) any {
	if s.parameters != nil {
		r.Arguments()
	}
	return s.Read(format.NewInput(r, s.log))
}

func (s inputs) formatOfTest(r *input.Reader) { s.readTest(r) }

func (s inputs) format(r *input.Reader) { s.tests.read(r, func() { s.readTest(r) }) }

func (s inputs) write(values ...any) []byte {
	if s.parameters != nil {
		return format.JSON(values...)
	}
	return format.Lines(values...)
}

// answerOfTest refuses a test that breaks a promise.
func (s inputs) answerOfTest(test []byte) (answer []byte, err error) {
	var read any
	if err := input.ReadBytes(func(r *input.Reader) { read = s.readTest(r) }, test); err != nil {
		return nil, err
	}
	err = input.Catch(func() { answer = s.write(s.Solve(read)) })
	return answer, err
}

func (s inputs) readTests(in []byte) (tests []any, err error) {
	err = input.ReadBytes(func(r *input.Reader) { s.tests.read(r, func() { tests = append(tests, s.readTest(r)) }) }, in)
	return tests, err
}

// answer takes an input in the statement's layout, or a program's in any.
func (s inputs) answer(ctx context.Context, in []byte) (answer []byte, err error) {
	tests, err := s.readTests(in)
	if err != nil {
		return nil, err
	}
	var answers [][]byte
	for i := 0; i < len(tests) && ctx.Err() == nil; i++ {
		if err := input.Catch(func() { answers = append(answers, s.write(s.Solve(tests[i]))) }); err != nil {
			return nil, s.tests.located(i+1, err)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return s.tests.joinAnswers(answers), nil
}

// states returns none for an input that is not valid.
func (s inputs) states(in []byte) []problem.State {
	s.log = &state.Log{}
	tests, err := s.readTests(in)
	for i := 0; i < len(tests) && err == nil && s.log.IsOpen(); i++ {
		if len(tests) > 1 {
			s.log.Test = i + 1
		}
		first := len(s.log.States)
		err = input.Catch(func() { s.Solve(tests[i]) })
		if first < len(s.log.States) {
			s.log.States[first].StartsTest = true
		}
	}
	if err != nil || len(s.log.States) == 0 {
		return nil
	}
	s.log.States[len(s.log.States)-1].IsLast = s.log.IsOpen()
	return s.log.States
}

func (s inputs) solveSaved(ctx context.Context, from io.Reader) ([]byte, error) {
	in, err := s.readSaved(from)
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, in)
}

// readSaved takes a function's arguments in any spacing, and with or without their names.
func (s inputs) readSaved(from io.Reader) ([]byte, error) {
	raw, err := problem.ReadCase(from, "input")
	if err != nil || s.parameters == nil {
		return raw, err
	}
	arguments, err := function.ParseFor(raw, s.parameters)
	return function.Case(arguments), err
}

// numbered returns the tests of a valid input.
func (s inputs) numbered(in []byte) (tests []problem.NumberedTest) {
	_, _ = input.Tidy(func(r *input.Reader) {
		s.tests.read(r, func() {
			line := 1 + bytes.Count(r.Written(), []byte("\n"))
			tests = append(tests, problem.NumberedTest{Input: s.readText(r), Line: line})
		})
	}, in)
	return tests
}

func (s inputs) split(in []byte) (tests [][]byte) {
	for _, test := range s.numbered(in) {
		tests = append(tests, test.Input)
	}
	return tests
}

func (s inputs) readText(r *input.Reader) []byte {
	start := len(r.Written())
	s.readTest(r)
	r.EndLine()
	return bytes.Clone(r.Written()[start:])
}

func (s inputs) eachAlone(in []byte) (alone [][]byte) {
	for _, test := range s.split(in) {
		alone = append(alone, s.tests.join([][]byte{test}))
	}
	return alone
}

// structure gives the shrinker fewer tests than a fixed count: the last one stands for all that repeat it.
func (s inputs) structure(in []byte) (problem.Structure, error) {
	if !s.tests.IsFixed {
		return problem.StructureOf(s.format, in)
	}
	tests := s.split(in)
	for len(tests) > 1 && bytes.Equal(tests[len(tests)-1], tests[len(tests)-2]) {
		tests = tests[:len(tests)-1]
	}
	return problem.StructureOf(func(r *input.Reader) {
		var read [][]byte
		r.Repeat(r.Int("tests", 1, int64(s.tests.Count)), func(int64) { read = append(read, s.readText(r)) })
		r.Rewrite(s.tests.join(read))
	}, Tests{Count: len(tests)}.join(tests))
}
