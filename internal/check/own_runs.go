package check

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/budget"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
)

// ownRuns stands in for a missing reference. It cannot know the right answer, but a right program
// agrees with itself: from run to run, and whether a test comes alone or after others.
type ownRuns struct {
	judge judge.Judge // only runs the program
	guide problem.Guide
	// mayDiffer is true where several answers are right.
	mayDiffer bool
}

// Each test of an input costs a run, and the fault shows with two or three.
const ownAnswerBytes, ownAnswerTests = 2000, 6

// answer is what the program prints, unless its tests give other answers one by one. It is nil if there is none.
func (a ownRuns) answer(ctx context.Context, in []byte) ([]byte, error) {
	if a.mayDiffer || len(in) > ownAnswerBytes {
		return nil, nil
	}
	if a.judge.Comparison.OfValues {
		in = function.LastCall(in)
	}
	whole, err := a.output(ctx, in, budget.SmallRun)
	tests := a.guide.Tests(in)
	if whole == nil || len(tests) < 2 || len(tests) > ownAnswerTests {
		return whole, err
	}
	var alone [][]byte
	for _, test := range tests {
		output, _ := a.output(ctx, test, budget.SmallRun)
		if output == nil {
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
func (a ownRuns) differsOnlyByPlace(ctx context.Context, test, alone []byte, before int, afterOthers [][]byte) bool {
	_, body, _ := bytes.Cut(test, []byte("\n")) // the first line is the count
	output, _ := a.output(ctx, append(fmt.Appendln(nil, before+1), bytes.Repeat(body, before+1)...), budget.SmallRun)
	tokens, skipped := bytes.Fields(output), before*len(bytes.Fields(alone))
	if output == nil || len(tokens) < skipped {
		return output == nil
	}
	afterCopies := tokens[skipped:]
	return len(afterCopies) <= len(afterOthers) && slices.EqualFunc(afterCopies, afterOthers[:len(afterCopies)], bytes.Equal)
}

// output is nil for a run that fails, which is left to the one that is judged.
func (a ownRuns) output(ctx context.Context, in []byte, limit time.Duration) ([]byte, error) {
	t, err := a.judge.Try(ctx, problem.Case{Input: in, Basis: problem.NoAnswer}, min(limit, a.judge.Limits.Time(in)))
	if err != nil {
		return nil, err
	}
	return outputIfFinished(t), nil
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

// askProgramAgain has fresh processes alone show that the program disagrees with itself.
func askProgramAgain(ctx context.Context, s Subject, f failureFacts, events event.Listener) (failureFacts, error) {
	if f.run.Verdict != judge.WrongAnswer || f.run.Basis != problem.OwnRuns {
		return f, nil
	}
	own := s.Oracle.own
	own.judge = own.judge.Cold()
	anyOrder := s.Judge.Comparison
	anyOrder.Compare = problem.AnyOrder
	for runs := s.Quotas.Begin(budget.OwnRuns, budget.Unbounded, s.Costs.Cold); runs.Take(); {
		answer, _ := own.answer(ctx, f.run.Input)
		if answer == nil || s.Judge.Comparison.Matches(f.run.Stdout, answer) {
			continue
		}
		if len(own.guide.Tests(f.run.Input)) < 2 && anyOrder.Matches(f.run.Stdout, answer) { // the order of a set, which the judge may allow
			events.Warn(orderVaries{})
			break
		}
		shown := *f.run
		shown.Answer, f.run = answer, &shown
		return f, nil
	}
	f.agreesWithItself = true
	return f, nil
}
