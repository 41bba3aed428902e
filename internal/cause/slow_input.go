package cause

import (
	"context"
	"regexp"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/judge"
)

var slowInputCause = cause{name: "slow-input", role: hint, verdicts: []judge.Verdict{judge.TimeLimit}, find: findSlowInput}

type slowInput struct {
	line   int
	share  float64
	advice text.Text
}

func (f slowInput) Note() text.Note {
	return text.NewNote("slow-input", "입력을 읽는 줄(%[1]d번째 줄 등)에서 실행 시간의 %.0[2]f%%를 씁니다. %[3]s", "The lines that read the input, line %d most of all, take %.0f%% of the time. %s", f.line, 100*f.share, f.advice)
}

func (f slowInput) Lines() (first, last int) { return f.line, f.line }

// slowReading is a dialect's slow way to read. A file that matches cure has sped it up.
type slowReading struct {
	reads, cure string
	advice      text.Text
}

func slowReadingOf(dialect outline.Dialect) (way slowReading, has bool) {
	way, has = map[outline.Dialect]slowReading{
		outline.Python: {`\binput\s*\(`, `\binput\s*=|def\s+input\b`,
			text.T("input() 대신 sys.stdin.readline()을 쓰세요.", "Use sys.stdin.readline() in place of input().")},
		outline.Java: {`\.(next(Int|Long|Double|Line)?|hasNext\w*)\s*\(`, `\bclass\s+\w*Scanner\b|\bBufferedReader\b`,
			text.T("Scanner 대신 BufferedReader와 StringTokenizer를 쓰세요.", "Use BufferedReader and StringTokenizer in place of Scanner.")},
		outline.CPlusPlus: {`\bcin\b`, `\bsync_with_stdio\b(?s:.*)\btie\b|\btie\b(?s:.*)\bsync_with_stdio\b`,
			text.T("main을 ios::sync_with_stdio(false); cin.tie(nullptr);로 시작하세요.", "Begin main with ios::sync_with_stdio(false); cin.tie(nullptr);")},
	}[dialect]
	return way, has
}

func findSlowInput(_ context.Context, e evidence) Finding {
	const leastReadingShare = 0.4
	p := e.profile
	if p.Outline == nil || !judge.IsLarge(e.Failure.Case) {
		return nil
	}
	way, has := slowReadingOf(p.Dialect)
	if !has || regexp.MustCompile(way.cure).MatchString(p.File.Code()) {
		return nil
	}
	reads := regexp.MustCompile(way.reads)
	// A line that is slow for another reason may read as well.
	line, _, share := p.hottest(func(line int) bool {
		return reads.MatchString(p.File.CodeLine(line)) && trapOn(p.Outline, line).advice.IsZero()
	})
	if share < leastReadingShare {
		return nil
	}
	return slowInput{line, share, way.advice}
}
