package report

import (
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/text"
)

// How many lines of each part keep a report on one screen.
const (
	inputLines    = 15
	outputLines   = 7
	compilerLines = 18
)

func verdictName(v check.Verdict) text.Text {
	return map[check.Verdict]text.Text{
		check.Passed:       text.T("반례를 찾지 못했습니다", "No counterexample found"),
		check.WrongAnswer:  text.T("틀렸습니다", "Wrong answer"),
		check.RuntimeError: text.T("런타임 에러", "Runtime error"),
		check.TimeLimit:    text.T("시간 초과", "Time limit exceeded"),
		check.MemoryLimit:  text.T("메모리 초과", "Memory limit exceeded"),
		check.OutputLimit:  text.T("출력 초과", "Output limit exceeded"),
		check.CompileError: text.T("컴파일 에러", "Compile error"),
	}[v]
}

// Result adds the report of a check. saved is the file that holds the counterexample, if any.
func (t *Terminal) Result(r *check.Result, saved string) {
	switch {
	case r.Compile != nil:
		t.Line(Red, text.T("%s:", "%s:", verdictName(r.Verdict)))
		t.Line(Normal, r.Compile.Output.Head(compilerLines))
	case r.Counterexample == nil:
		t.pass(r)
	default:
		t.failure(r, saved)
	}
	if line := referenceLine(r); !line.IsZero() {
		t.Prose(Dim, line)
	}
	if len(r.Warnings) > 0 {
		t.Blank()
	}
	for _, warning := range r.Warnings {
		t.hanging(Yellow, text.T("주의: %s", "Warning: %s", warning.Text), "  ")
	}
}

func referenceLine(r *check.Result) text.Text {
	switch {
	case r.Reference == "":
		return text.Text{}
	case len(r.Agreeing) > 0:
		return text.T("기준 풀이: %s (같은 답: %s)", "Reference: %s (confirmed by %s)", r.Reference, strings.Join(r.Agreeing, ", "))
	}
	return text.T("기준 풀이: %s", "Reference: %s", r.Reference)
}

func passSummary(r *check.Result) text.Text {
	if r.Interrupted {
		return text.T("중단했습니다. 지금까지 케이스 %s에서는 반례가 없었습니다.", "Interrupted. No counterexample found in the %s so far.", text.Count(r.Cases, "개", "case"))
	}
	return text.T("%s: 케이스 %s, %.1f초, 시드 %d.", "%s in %s (%.1f s, seed %d).", verdictName(r.Verdict), text.Count(r.Cases, "개", "case"), r.SearchTime.Seconds(), r.Seed)
}

func passCaveat(r *check.Result) text.Text {
	return text.T("가장 큰 입력은 %s였습니다. 맞는 풀이라는 보장은 없습니다. --budget 30s나 다른 --seed로 더 찾아볼 수 있습니다.",
		"The largest input had %s. This is no proof: --budget 30s or another --seed looks further.", text.Count(r.Largest, "바이트", "byte"))
}

func (t *Terminal) pass(r *check.Result) {
	t.Prose(Green, passSummary(r))
	var rows [][]text.Text
	for _, tried := range r.Tried {
		rows = append(rows, []text.Text{text.Plain(fmt.Sprintf("%7s", text.Grouped(int64(tried.Cases)))), tried.Source})
	}
	t.Table("", rows)
	t.Prose(Normal, passCaveat(r))
}

// cause says what stopped a run, if anything did.
func cause(r *check.Result) text.Text {
	c := r.Counterexample
	switch {
	case c.Crash != "":
		return text.Plain(text.Excerpt(c.Crash, 200))
	case r.Verdict == check.TimeLimit:
		return text.T("%.3g초가 지나도 끝나지 않았습니다.", "It was still running after %.3g s.", c.TimeLimit.Seconds())
	case r.Verdict == check.MemoryLimit:
		return text.T("메모리를 %d MB보다 많이 썼습니다.", "It used more than %d MB.", c.MemoryMB)
	case r.Verdict == check.OutputLimit:
		return text.T("정답보다 훨씬 많이 출력했습니다. 끝나지 않는 반복문이나 디버깅용 출력이 있나요?", "It printed far more than any answer needs. Is there an endless loop, or a debug print?")
	}
	return text.Text{}
}

func (t *Terminal) failure(r *check.Result, saved string) {
	c := r.Counterexample
	t.Line(Red, text.T("%s. 반례:", "%s on this input:", verdictName(r.Verdict)))
	cut := t.block(c.Input, inputLines, nowhere)

	inExpected, inActual := differences(r)
	expected, actual := text.T("정답:", "Expected:"), text.T("출력:", "Actual:  ")
	if short(c.Expected) && (r.Verdict != check.WrongAnswer || short(c.Actual)) {
		t.inline(expected, c.Expected, nowhere)
		if r.Verdict == check.WrongAnswer {
			t.inline(actual, c.Actual, inActual)
		}
	} else {
		t.Line(Normal, expected)
		cut = t.block(c.Expected, outputLines, inExpected) || cut
		if r.Verdict == check.WrongAnswer {
			t.Line(Normal, text.T("출력:", "Actual:"))
			t.block(c.Actual, outputLines, inActual)
		}
	}

	if why := cause(r); !why.IsZero() {
		t.Prose(Bold, why)
	}
	switch {
	case c.Line > 0:
		t.Line(Normal, text.Plain(fmt.Sprintf("%s%d |  %s", indent, c.Line, visibleLine(text.Excerpt(c.SourceLine, 100)))))
	case r.Verdict == check.OutputLimit:
		t.block(c.Actual, 3, nowhere)
	case r.Verdict == check.RuntimeError && len(linesOf(c.Stderr)) > 0:
		t.block(c.Stderr, outputLines, nowhere)
	}

	for _, hint := range r.Hints {
		t.Blank()
		t.hanging(Cyan, text.T("힌트: %s", "Hint: %s", hint.Text), "  ")
	}
	if c.Explanation != nil {
		t.Blank()
		t.Line(Bold, text.T("풀이 과정:", "Why that is the answer:"))
		t.lines(c.Explanation.Brief)
	}
	if saved != "" {
		t.Prose(Normal, text.T("저장했습니다: %s", "Saved as %s", saved))
	} else if cut {
		t.Prose(Dim, text.T("길어서 일부만 표시했습니다. --save DIR 옵션을 붙이면 전체를 파일로 저장합니다.", "This was cut to fit. Add --save DIR to get the whole case as files."))
	}
}

// differences marks nothing where an output need not equal the answer.
func differences(r *check.Result) (inExpected, inActual spot) {
	if r.Verdict != check.WrongAnswer || r.Problem.Accepts != nil {
		return nowhere, nowhere
	}
	return firstDifference(r.Counterexample.Expected, r.Counterexample.Actual)
}

func short(output []byte) bool {
	lines := linesOf(output[:min(len(output), 1024)])
	return len(output) < 1024 && (len(lines) == 0 || len(lines) == 1 && len(text.Visible(lines[0])) <= 60)
}

// inline adds a one-line output after its label.
func (t *Terminal) inline(label text.Text, output []byte, mark spot) {
	line := strings.Join(linesOf(output), "")
	if line == "" {
		t.Line(Normal, text.T("%s (없음)", "%s (nothing)", label))
		return
	}
	lead := label.In(t.Lang) + " "
	t.Line(Normal, text.Plain(lead+visibleLine(line)))
	if mark.line == 0 {
		t.carets(lead, line, mark)
	}
}
