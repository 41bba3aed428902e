package report

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
)

// How many lines of each part keep a report on one screen.
const (
	inputLines    = 15
	outputLines   = 7
	compilerLines = 18
	// A function's arguments are shown whole up to this size, to be pasted into the site's test case.
	pastableBytes = 1000
)

// VerdictName is a verdict as judges word it.
func VerdictName(v judge.Verdict) text.Text {
	return map[judge.Verdict]text.Text{
		judge.Passed:       text.T("반례를 찾지 못했습니다", "No counterexample found"),
		judge.WrongAnswer:  text.T("틀렸습니다", "Wrong answer"),
		judge.RuntimeError: text.T("런타임 에러", "Runtime error"),
		judge.TimeLimit:    text.T("시간 초과", "Time limit exceeded"),
		judge.MemoryLimit:  text.T("메모리 초과", "Memory limit exceeded"),
		judge.OutputLimit:  text.T("출력 초과", "Output limit exceeded"),
		judge.CompileError: text.T("컴파일 에러", "Compile error"),
		judge.Undecided:    text.T("판정 보류", "Undecided"),
	}[v]
}

// Counterexample adds the first part of a failure's report, which needs no diagnosis.
func Counterexample(t *Terminal, r Check) {
	addDoubt(t, r)
	addSaved(t, r, addFailure(t, r))
	if len(r.split().Sides) > 0 {
		return
	}
	t.proseIfAny(Normal, differenceSentence(r))
	addFailingTest(t, r)
	t.proseIfAny(Normal, oneProcessSentence(r))
	if len(linesOf(r.Failure.Printed)) > 0 {
		t.Line(Normal, printedLabel)
		addBlock(t, r.Failure.Printed, outputLines, nowhere)
	}
}

var printedLabel = text.T("함수가 출력한 것 (답이 아님):", "It printed this, which is not its answer:")

// addDoubt says first of all why the verdict is undecided, if it is.
func addDoubt(t *Terminal, r Check) {
	if why, step := doubtOf(r); !why.IsZero() {
		t.Prose(Yellow, text.T("%s: %s", "%s: %s", VerdictName(judge.Undecided), why))
		t.Prose(Bold, step)
		t.Blank()
	}
}

// unlessDoubted is a verdict's colour.
func unlessDoubted(r Check, style Style) Style {
	if r.Verdict() == judge.Undecided {
		return Normal
	}
	return style
}

// Symptoms adds the second part, with what cause.Run found.
func Symptoms(t *Terminal, r Check) {
	t.proseIfAny(Bold, failureReason(r))
	switch {
	case r.Crash.Line > 0:
		addSourceLine(t, r.source(), r.Crash.Line)
	case r.Seen == judge.OutputLimit:
		addBlock(t, r.Failure.Stdout, 3, nowhere)
	case r.Seen == judge.RuntimeError && len(linesOf(r.Failure.Stderr)) > 0 && !r.NoSpoilers:
		addBlock(t, r.Failure.Stderr, outputLines, nowhere)
	}
	addHints(t, r, r.Hints)
	if r.Explanation != nil {
		t.Blank()
		t.Line(Bold, text.T("풀이 과정:", "Why that is the answer:"))
		addLines(t, r.Explanation.Brief)
	}
}

// Conclusion adds the last part of a failure's report, after some hints have been shown.
// For any other result it is the whole report.
func Conclusion(t *Terminal, r Check, hintsShown int) {
	switch {
	case r.Compile != nil:
		addDoubt(t, r)
		t.Line(unlessDoubted(r, Red), text.T("%s:", "%s:", VerdictName(r.Seen)))
		t.Line(Normal, r.Compile.Output.Head(compilerLines))
	case r.Failure == nil:
		addPass(t, r)
	default:
		addHints(t, r, r.Hints[hintsShown:])
		t.proseIfAny(Cyan, growthSentence(r.Growth))
		addDivergence(t, r.Divergence, r.source())
		addPatterns(t, r)
		addFixOrSuspects(t, r)
	}
	t.proseIfAny(Normal, deadlineSentence(r))
	t.proseIfAny(Dim, referenceLine(r))
	if len(r.shownWarnings()) > 0 {
		t.Blank()
	}
	for _, warning := range r.shownWarnings() {
		t.hanging(Yellow, text.T("주의: %s", "Warning: %s", warning.Text), "  ")
	}
}

func referenceLine(r Check) text.Text {
	switch {
	case r.reference() == "":
		return text.Text{}
	case r.Failure != nil && len(r.Failure.Agreeing) > 0:
		return text.T("기준 풀이: %s (같은 답: %s)", "Reference: %s (confirmed by %s)", r.reference(), strings.Join(r.Failure.Agreeing, ", "))
	}
	return text.T("기준 풀이: %s", "Reference: %s", r.reference())
}

func passSummary(r Check) text.Text {
	if r.Interrupted {
		return text.T("중단했습니다. 지금까지 케이스 %s에서는 반례가 없었습니다.", "Interrupted. No counterexample found in the %s so far.", text.Count(r.Coverage.Cases, "개", "case"))
	}
	return text.T("%s: 케이스 %s, %.1f초, 시드 %d.", "%s in %s (%.1f s, seed %d).", VerdictName(r.Seen), text.Count(r.Coverage.Cases, "개", "case"), r.Coverage.Time.Seconds(), r.Plan.Seed)
}

// passReach puts the largest sizes beside their bounds, and the slowest run beside the limit.
func passReach(r Check) text.Text {
	const mostShown = 4
	var sizes, sentences []text.Text
	for _, e := range r.boundedExtents() {
		sizes = append(sizes, text.T("%s = %s (최대 %s)", "%s = %s of %s", cmp.Or(e.Name, "?"), text.Grouped(e.Largest), text.Grouped(e.Bound)))
	}
	if len(sizes) > 0 {
		sentences = append(sentences, text.T("시도한 가장 큰 크기: %s.", "Largest sizes tried: %s.", text.Join(sizes[:min(mostShown, len(sizes))], "; ")))
	}
	if r.Coverage.SlowestLimit > 0 {
		sentences = append(sentences, text.T("가장 느린 실행: %.2f초 (제한 %.3g초).", "Slowest run: %.2f s of %.3g s.", r.Coverage.Slowest.Seconds(), r.Coverage.SlowestLimit.Seconds()))
	}
	return text.Join(sentences, " ")
}

func noProof(r Check) text.Text {
	return text.T("가장 큰 입력은 %s였습니다. 맞는 풀이라는 보장은 없습니다.", "The largest input had %s. This is no proof.", text.Count(r.Coverage.Largest, "바이트", "byte"))
}

func passCaveat(r Check) text.Text {
	if r.Coverage.Exhausted {
		return noProof(r)
	}
	longer := max(30*time.Second, 10*r.Coverage.Time.Round(time.Second))
	return text.T("%s --budget %s나 다른 --seed로 더 찾아볼 수 있습니다.", "%s --budget %s or another --seed looks further.", noProof(r), longer)
}

// addPass opens with whatever makes the pass mean less.
func addPass(t *Terminal, r Check) {
	addDoubt(t, r)
	t.proseIfAny(Yellow, leftOutByChoice(r))
	for _, hint := range r.Hints {
		t.hanging(Red, text.T("힌트: %s", "Hint: %s", hint.Text), "  ")
		if hint.Line > 0 {
			addSourceLine(t, r.source(), hint.Line)
		}
	}
	if kase, has := r.Case(); has {
		t.Line(Normal, text.T("이 입력에서:", "On this input:"))
		addSaved(t, r, addBlock(t, function.Named(kase.Input, r.Problem.Parameters), outputLines, nowhere))
	}
	if _, has := r.Case(); has || len(r.Hints) > 0 {
		t.Blank()
	}
	t.Prose(unlessDoubted(r, Green), passSummary(r))
	var rows [][]text.Text
	for _, tried := range r.Coverage.Tried {
		rows = append(rows, []text.Text{text.Plain(fmt.Sprintf("%7s", text.Grouped(int64(tried.Cases)))), tried.Source})
	}
	t.Table("", rows)
	t.proseIfAny(Normal, passReach(r))
	t.proseIfAny(Yellow, growthSentence(r.Growth))
	t.Prose(Normal, passCaveat(r))
}

// failureReason says what stopped a run, if anything did.
func failureReason(r Check) text.Text {
	switch {
	case r.Crash.Message != "":
		return text.Plain(text.Excerpt(r.Crash.Message, 200))
	case r.Seen == judge.TimeLimit:
		return text.T("%.3g초가 지나도 끝나지 않았습니다.", "It was still running after %.3g s.", r.Failure.Limit.Seconds())
	case r.Seen == judge.MemoryLimit:
		return text.T("메모리를 %d MB보다 많이 썼습니다.", "It used more than %d MB.", r.Judge.Limits.MemoryMB)
	case r.Seen == judge.OutputLimit:
		return text.T("정답보다 훨씬 많이 출력했습니다. 끝나지 않는 반복문이나 디버깅용 출력이 있나요?", "It printed far more than any answer needs. Is there an endless loop, or a debug print?")
	}
	return text.Text{}
}

// addFailure reports whether the case had to be cut.
func addFailure(t *Terminal, r Check) (cut bool) {
	c := r.Failure
	heading := text.T("%s. 반례:", "%s on this input:", VerdictName(r.Seen))
	if len(r.split().Sides) > 0 {
		heading = text.T("답이 갈리는 입력:", "Their answers differ on this input:")
	}
	switch calls := callsOf(r); len(calls) {
	case 0:
		t.Line(unlessDoubted(r, Red), heading)
		cut = addBlock(t, c.Input, inputLines, nowhere)
	case 1:
		t.Line(unlessDoubted(r, Red), heading)
		cut = addArguments(t, function.Named(c.Input, r.Problem.Parameters))
	default:
		cut = addCalls(t, r, calls)
	}
	if len(c.Split.Sides) > 0 {
		return addSplit(t, c.Split, r.Judge.Comparison) || cut
	}
	if c.Verdict != judge.WrongAnswer && r.expected() == nil {
		return cut
	}

	inExpected, inActual := differences(r)
	expected, actual := r.labels()
	if short(c.Answer) && (r.Seen != judge.WrongAnswer || short(c.Stdout)) {
		addInline(t, expected, c.Answer, nowhere)
		if r.Seen == judge.WrongAnswer {
			addInline(t, actual, c.Stdout, inActual)
		}
	} else {
		t.Line(Normal, expected)
		cut = addBlock(t, c.Answer, outputLines, inExpected) || cut
		if r.Seen == judge.WrongAnswer {
			t.Line(Normal, text.Text{KO: strings.TrimSpace(actual.KO), EN: strings.TrimSpace(actual.EN)})
			addBlock(t, c.Stdout, outputLines, inActual)
		}
	}
	return cut
}

func addSourceLine(t *Terminal, file *source.File, line int) { addSourceLines(t, file, line, line) }

// addSourceLines adds a line or a block, and nothing for line 0. Of a long block it has the two ends.
func addSourceLines(t *Terminal, file *source.File, first, last int) {
	const linesAtEachEnd = 3
	if first == 0 {
		return
	}
	lines := strings.Split(file.Text(), "\n")
	last = min(max(first, last), len(lines))
	indentOf := func(line int) int {
		code := strings.ReplaceAll(lines[line-1], "\t", indent)
		return len(code) - len(strings.TrimLeft(code, " "))
	}
	for line := first; line <= last; line++ {
		if line == first+linesAtEachEnd && line < last-linesAtEachEnd {
			t.Line(Dim, text.Plain(indent+"..."))
			line = last - linesAtEachEnd + 1
		}
		code := strings.Repeat(" ", max(0, indentOf(line)-indentOf(first))) + visibleLine(text.Excerpt(file.Line(line), 100))
		t.Line(Normal, text.Plain(strings.TrimRight(fmt.Sprintf("%s%*d |  %s", indent, len(fmt.Sprint(last)), line, code), " ")))
	}
}

// addSaved says where the case is, or how to get all of one that was cut.
func addSaved(t *Terminal, r Check, cut bool) {
	if r.Saved != "" {
		t.Prose(Normal, text.T("저장했습니다: %s", "Saved as %s", r.Saved))
	} else if cut {
		t.Prose(Dim, text.T("길어서 일부만 표시했습니다. --save DIR 옵션을 붙이면 전체를 파일로 저장합니다.", "This was cut to fit. Add --save DIR to get the whole case as files."))
	}
}

// differences marks nothing where no one value can be blamed.
func differences(r Check) (inExpected, inActual spot) {
	switch comparison := r.Judge.Comparison; {
	case r.Seen != judge.WrongAnswer || !comparison.IsInOrder():
	case !comparison.OfValues:
		return firstDifference(r.Failure.Answer, r.Failure.Stdout, comparison)
	case comparison.Exact():
		return firstOtherValue(r.Failure.Answer, r.Failure.Stdout)
	}
	return nowhere, nowhere
}

func short(output []byte) bool {
	lines := linesOf(output[:min(len(output), 1024)])
	return len(output) < 1024 && (len(lines) == 0 || len(lines) == 1 && len(text.Visible(lines[0])) <= 60)
}

// addInline adds a one-line output after its label.
func addInline(t *Terminal, label text.Text, output []byte, mark spot) {
	line := strings.Join(linesOf(output), "")
	if line == "" {
		t.Line(Normal, text.T("%s (없음)", "%s (nothing)", label))
		return
	}
	lead := label.In(t.Lang) + " "
	t.Line(Normal, text.Plain(lead+visibleLine(line)))
	if mark.line == 0 {
		addCarets(t, lead, line, mark)
	}
}
