package check

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/text"
)

// recentRuns is how many run times are kept to know what is usual.
const recentRuns = 8

// count records a finished run. The search's lock is held.
func (s *search) count(t *trial, fixed bool) {
	result := s.result
	result.Cases++
	source := t.Source
	if fixed {
		source = text.T("주어진 입력", "given inputs")
	}
	if t.unfinished {
		s.unfinished++
		return
	}
	at := slices.IndexFunc(result.Tried, func(tried Tried) bool { return tried.Source == source })
	if at < 0 {
		at, result.Tried = len(result.Tried), append(result.Tried, Tried{Source: source})
	}
	result.Tried[at].Cases++
	if t.failed() {
		return
	}
	result.Largest = max(result.Largest, len(t.Input))
	if !isLarge(t.Case) {
		s.recent = append(s.recent[max(0, len(s.recent)-recentRuns+1):], t.Elapsed)
	}
	if s.problem.Accepts == nil && !bytes.Equal(t.Stdout, t.Answer) {
		s.compareLayout(t)
	}
}

func (c *checker) compareLayout(t *trial) {
	got, want := strings.Split(string(problem.Trimmed(t.Stdout)), "\n"), strings.Split(string(problem.Trimmed(t.Answer)), "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			c.warn("layout", text.T(
				"값은 맞지만 공백이나 줄바꿈이 다릅니다. 채점기에서는 출력 형식 오류일 수 있습니다. %d번째 줄이 %q여야 하는데 %q입니다.",
				"The values are right, but spaces or line breaks differ, which a judge may refuse: line %d should be %q and is %q.",
				i+1, clip(want[i]), clip(got[i])))
			return
		}
	}
}

func clip(line string) string {
	if runes := []rune(line); len(runes) > 30 {
		return string(runes[:30]) + "..."
	}
	return line
}

// smallInput is the size in bytes below which an input says nothing of time or memory.
const smallInput = 8 << 10

// acquit completes the result of a search that found nothing, with what it left open.
func (c *checker) acquit(ctx context.Context, s *search) error {
	if c.result.Cases == s.unfinished {
		return c.nothingRan(ctx, s)
	}
	// The order of a schedule, not that in which workers happened to finish.
	slices.SortStableFunc(c.result.Tried, func(a, b Tried) int {
		place := func(t Tried) int {
			return slices.IndexFunc(s.schedule.opening, func(f problem.Family) bool { return f.Name == t.Source })
		}
		return place(a) - place(b)
	})
	if s.unfinished > 0 && !c.warned(strainedID) {
		c.warn("unfinished", text.T(
			"큰 입력 %d개는 주어진 몫의 시간 안에 끝나지 않아 건너뛰었습니다. 맞는 풀이도 그럴 수 있어서 판정에는 넣지 않았습니다. --budget을 늘리면 더 기다립니다.",
			"Large inputs left unfinished: %d. A right program can be slow on them too, so this is no verdict. A longer --budget waits longer.", s.unfinished))
	}
	if left := len(s.schedule.opening) - s.turn; left > 0 && !c.OnlyGiven && c.Cases == 0 && ctx.Err() == nil && s.barren < maxBarren {
		c.warn("not-all-tried", text.T("시간이 모자라 입력 유형 %d가지(큰 입력 포함)를 시도하지 못했습니다. --budget을 늘려 보세요.",
			"The budget ran out before every kind of case was tried (%d to go, the largest among them). Try a longer --budget.", left))
	}
	if c.problem.Format == nil && c.result.Largest < smallInput && c.result.Largest > 0 && !c.OnlyGiven {
		c.warn("small-inputs", text.T("가장 큰 입력이 %d바이트입니다. 더 큰 입력이 있는 문제라면 시간과 메모리는 시험하지 못했습니다.",
			"The largest input had %d bytes. If the problem allows larger ones, time and memory went untested.", c.result.Largest))
	}
	c.lookForLuck(ctx, s.fixed)
	if ctx.Err() != nil {
		c.warnInterrupted()
	}
	return nil
}

func (c *checker) warnInterrupted() {
	c.result.Interrupted = true
	c.warn("interrupted", text.T("중간에 멈췄습니다. 여기까지의 결과이고, 실행 중이던 케이스는 판정하지 않았습니다.",
		"Interrupted. This is the best result so far, and whatever was still running went unjudged."))
}

func (c *checker) nothingRan(ctx context.Context, s *search) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case s.unfinished > 0:
		return text.Error("판정할 수 없습니다. 프로그램이 제한 안에서 끝나지 않았지만, 이 입력에서는 맞는 풀이도 그럴 수 있습니다",
			"no verdict: the program did not finish within its limits, but on this input a right program may not either")
	}
	causes := []text.Text{text.T("실행한 케이스가 없어서 판정할 수 없습니다.", "no case was run, so there is no verdict.")}
	for _, warning := range c.result.Warnings {
		causes = append(causes, warning.Text)
	}
	if len(s.schedule.opening) == 0 {
		causes = append(causes, text.T("폴더에 problem.star나 generator, 또는 .in 파일이 있어야 합니다.", "The folder needs a problem.star, a generator or .in files."))
	}
	return text.Error("%s", "%s", text.Join(causes, "\n"))
}
