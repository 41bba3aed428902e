package check

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// ownAnswers stands in for a missing reference. It cannot know the right answer, but a right program
// agrees with itself: from run to run, and whether a test comes alone or after others.
type ownAnswers struct {
	problem.Answers
	judge judge.Judge // only runs the program
	guide problem.Guide
	// mayDiffer is true where several answers are right.
	mayDiffer bool
}

// Each test of an input costs a run, and the fault shows with two or three.
const ownAnswerBytes, ownAnswerTests = 2000, 6

func (ownAnswers) Reference() (problem.Solution, bool) { return nil, false }

// Answer is what the program prints, unless its tests give other answers one by one.
func (a ownAnswers) Answer(ctx context.Context, in []byte) ([]byte, error) {
	if a.mayDiffer || len(in) > ownAnswerBytes {
		return nil, problem.ErrUnanswered
	}
	whole, err := a.output(ctx, in)
	tests := a.guide.Tests(in)
	if err != nil || len(tests) < 2 || len(tests) > ownAnswerTests {
		return whole, err
	}
	var alone [][]byte
	for _, test := range tests {
		output, err := a.output(ctx, test)
		if err != nil {
			return whole, ctx.Err()
		}
		alone = append(alone, output)
	}
	// If even the first test differs, the output has parts that belong to no test.
	agreeing, rest := testsThatAgree(whole, alone)
	if agreeing == 0 || agreeing == len(alone) || a.differsOnlyByPlace(ctx, tests[agreeing], alone[agreeing], agreeing, rest) {
		return whole, ctx.Err()
	}
	var joined []byte
	for i, output := range alone {
		joined = append(joined, problem.Trimmed(relabelled(output, i+1))...)
	}
	return joined, nil
}

// differsOnlyByPlace reports whether a test that follows some others prints the same as after as
// many copies of itself. What differs from its output alone is then a label or a separator.
func (a ownAnswers) differsOnlyByPlace(ctx context.Context, test, alone []byte, before int, afterOthers [][]byte) bool {
	_, body, _ := bytes.Cut(test, []byte("\n")) // the first line is the count
	output, err := a.output(ctx, append(fmt.Appendln(nil, before+1), bytes.Repeat(body, before+1)...))
	tokens, skipped := bytes.Fields(output), before*len(bytes.Fields(alone))
	if err != nil || len(tokens) < skipped {
		return err != nil
	}
	afterCopies := tokens[skipped:]
	return len(afterCopies) <= len(afterOthers) && slices.EqualFunc(afterCopies, afterOthers[:len(afterCopies)], bytes.Equal)
}

func (a ownAnswers) output(ctx context.Context, in []byte) ([]byte, error) {
	// A run that fails is left to the one that is judged.
	t, err := a.judge.Try(ctx, problem.Case{Input: in, Unanswered: true}, min(time.Second, a.judge.Limits.Time(in)))
	if err != nil {
		return nil, err
	}
	if !t.Right() {
		return nil, problem.ErrUnanswered
	}
	return append([]byte{}, t.Stdout...), nil
}

// A label is the number of a test, as in "#1" or "Case 1:", which is 1 for each that comes alone.
var label = text.Pattern(`(?mi)^([^\d\n]*(?:#|case|test|scenario|set|problem|테스트|케이스) ?)1\b`)

func relabelled(output []byte, number int) []byte {
	return label().ReplaceAll(output, fmt.Appendf(nil, "${1}%d", number))
}

// testsThatAgree counts the first tests whose output alone is the next part of the whole, and returns the tokens after those.
func testsThatAgree(whole []byte, alone [][]byte) (count int, rest [][]byte) {
	rest = bytes.Fields(whole)
	for i, output := range alone {
		own := bytes.Fields(relabelled(output, i+1))
		if len(own) > len(rest) || !slices.EqualFunc(rest[:len(own)], own, bytes.Equal) {
			return i, rest
		}
		rest = rest[len(own):]
	}
	return len(alone), rest
}

// withOwnAnswers returns the subject for a problem that has no reference.
func withOwnAnswers(s Subject, why error) Subject {
	p := *s.Problem
	p.Answers = ownAnswers{Answers: p.Answers, judge: s.Judge.WithFiles(), guide: p.Guide, mayDiffer: p.SeveralAnswers || s.Judge.Comparison.HasChecker()}
	s.Problem, s.NoReference = &p, why
	s.Judge.Answers, s.Judge.AnswersAreOwn = p.Answers, true
	// Only a reference can show that a validator allows more than the statement.
	if len(s.Fixed) > 0 || slices.ContainsFunc(p.Cases.Families(), func(f problem.Family) bool { return f.IsGenerator }) {
		s.Plan.unproven = noUnproven
	}
	return s
}

// verifyOwnAnswer has fresh processes alone show that the program disagrees with itself. It returns the
// failure with their answer, or nil.
func verifyOwnAnswer(ctx context.Context, s Subject, failing *judge.Trial, events event.Listener) *judge.Trial {
	const runs = 20
	own := s.Judge.Answers.(ownAnswers)
	own.judge = own.judge.Cold()
	anyOrder := s.Judge.Comparison
	anyOrder.Compare = problem.AnyOrder
	for run, began := 0, time.Now(); run < runs && time.Since(began) < 2*time.Second; run++ {
		answer, err := own.Answer(ctx, failing.Input)
		if err != nil || s.Judge.Comparison.Matches(failing.Stdout, answer) {
			continue
		}
		if len(own.guide.Tests(failing.Input)) < 2 && anyOrder.Matches(failing.Stdout, answer) { // the order of a set, which the judge may allow
			events.Warn(orderVaries{})
			break
		}
		verified := *failing
		verified.Answer = answer
		return &verified
	}
	return nil
}
