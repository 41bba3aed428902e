package cause

import (
	"cmp"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/judge"
)

var endlessLoopCause = cause{
	name: "endless-loop", role: hint, find: findEndlessLoop,
	verdicts: []judge.Verdict{judge.TimeLimit, judge.OutputLimit, judge.MemoryLimit},
}

// isTiny reports whether an input gives a loop that ends little reason to take seconds.
func isTiny(in []byte) bool { return len(in) <= 1000 && largestNumber(in) <= 1000 }

// findEndlessLoop names the innermost loop that the run never left in its second half.
func findEndlessLoop(_ context.Context, e evidence) *Finding {
	p := e.profile.lastPart(2)
	if len(p.samples) == 0 || !isTiny(e.Failure.Input) {
		return nil
	}
	lines := slices.Compact(slices.Sorted(slices.Values(p.samples)))
	var found *outline.Statement
	for _, loop := range p.Statements {
		if mayNeverEnd(p.Outline, loop) && runsAll(p.Outline, loop, lines) && (found == nil || found.Has(loop.From) || isCalledIn(p.Outline, found.Span, loop.From)) {
			found = loop
		}
	}
	if found == nil {
		return nil
	}
	first, last := p.Line(found.From), cmp.Or(lastLineReached(p.Outline, found, lines), p.Line(found.To-1))
	place := text.T("%d~%d번째 줄", "lines %d to %d", first, last)
	if first == last {
		place = text.T("그 줄", "that line")
	}
	loop := findingOn(first, "이렇게 작은 입력인데도 %d번째 줄의 반복문을 끝내 벗어나지 못했습니다. %s만 계속 실행됩니다.",
		"The program never got out of the loop on line %d, on so small an input. It keeps running %s.", first, place)
	loop.LastLine, loop.isLoop = last, true
	return loop
}

// mayNeverEnd leaves out a loop that counts, and one with a recursion in it, which is more likely to be slow.
func mayNeverEnd(o *outline.Outline, s *outline.Statement) bool {
	if s.Kind != outline.Loop || counts(o, s) {
		return false
	}
	return !slices.ContainsFunc(o.Functions, func(f outline.Function) bool {
		body := source.Span{From: f.Name + 1, To: f.To}
		return isCalledIn(o, s.Span, f.Name) && isCalledIn(o, body, f.Name)
	})
}

// counts recognises a loop over a range, while (t--), and a for whose counter only its own step
// moves, towards its bound.
func counts(o *outline.Outline, loop *outline.Statement) bool {
	ts, parts := o.Tokens, o.Tokens.Split(loop.Header, ";")
	if ts[loop.From].Is("while", "do") {
		return ts.Contains(loop.Header, "--") && !ts.Contains(loop.Header, "&&", "||", "[")
	}
	if len(parts) != 3 {
		return true
	}
	test, step := parts[1], parts[2]
	counter := ts[test.From].Text
	nears := ts.At(test.From+1).Is("<", "<=") && ts.Contains(step, "++") || ts.At(test.From+1).Is(">", ">=") && ts.Contains(step, "--")
	for i := loop.Header.To; i < loop.To; i++ {
		if ts[i].Is(counter) && (ts[i-1].Is("--", "++") || ts.At(i+1).Is("=", "--", "++", "-=", "+=")) {
			return false
		}
	}
	return nears && ts.Contains(step, counter)
}

// runsAll reports whether each line is in a loop, or in a function that it calls.
func runsAll(o *outline.Outline, loop *outline.Statement, lines []int) bool {
	return !slices.ContainsFunc(lines, func(line int) bool {
		s := o.StatementOn(line)
		isInside := o.Line(loop.From) <= line && line <= o.Line(loop.To-1)
		return !isInside && s != nil && !isCalledIn(o, loop.Span, s.From+1)
	})
}

// isCalledIn reports whether a span calls the function that holds a token, itself or through others.
func isCalledIn(o *outline.Outline, caller source.Span, token int) bool {
	reached := []source.Span{caller}
	for i := 0; i < len(reached); i++ {
		for _, f := range o.Functions {
			if !slices.Contains(reached, f.Span) && o.Tokens.Contains(reached[i], o.Tokens[f.Name].Text) {
				reached = append(reached, f.Span)
			}
		}
	}
	return slices.Contains(reached[1:], o.FunctionAt(token).Span)
}

// lastLineReached is the end of the last statement of a loop's body that has a sample, or 0.
func lastLineReached(o *outline.Outline, loop *outline.Statement, lines []int) (last int) {
	for _, s := range loop.Body {
		first, end := o.Line(s.From), o.Line(s.To-1)
		if slices.ContainsFunc(lines, func(line int) bool { return first <= line && line <= end }) {
			last = end
		}
	}
	return last
}
