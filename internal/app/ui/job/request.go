package job

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/languages"
)

// The limits of a check from the page.
const (
	MaxCodeBytes = store.MaxTextBytes
	maxSeconds   = 3600
	maxMemoryMB  = 1 << 16
)

// ReadCode returns the text of a source file that the page can hold.
func ReadCode(path string) (string, error) {
	file, err := languages.Read(path)
	if err != nil {
		return "", err
	}
	return text.OfSaved([]byte(file.Text())), RequireFits(file.Text())
}

// RequireFits refuses code, a statement or a sample that is too long for the page.
func RequireFits(content string) error {
	if len(content) > MaxCodeBytes {
		return text.Error("코드나 글이 %d MB보다 큽니다", "that code or text is larger than %d MB", MaxCodeBytes>>20)
	}
	return nil
}

// withCodeAndName fills in what a file on disk has, and gives pasted code a name in its language.
func withCodeAndName(r store.Request) (_ store.Request, usePyPy bool, err error) {
	if r.File != "" {
		r.Name = filepath.Base(r.File)
		r.Code, err = ReadCode(r.File)
		if named, _, _ := languages.FileNameFor(r.Name, r.Language); named != r.Name { // it is run under its own name
			r.Language = ""
		}
	} else if strings.TrimSpace(r.Code) == "" {
		err = text.Error("검사할 코드를 붙여 넣어 주세요", "paste the code to check")
	}
	if err != nil {
		return r, false, err
	}
	r.Name, usePyPy, err = languages.FileNameFor(r.Name, cmp.Or(r.Language, LanguageOf(r.Name, r.Code)))
	return r, usePyPy, cmp.Or(err, RequireFits(r.Code))
}

// LanguageOf goes by a file's name if there is one, and else by the code. It is "" if neither tells.
func LanguageOf(name, code string) string {
	if language, err := languages.Of(name, false); err == nil {
		return language.Name
	}
	if language := languages.Guess(code); language != nil {
		return language.Name
	}
	return ""
}

func optionsOf(o store.Options) (front.Options, error) {
	switch {
	case min(o.BudgetSeconds, o.TimeLimitSeconds) < 0 || max(o.BudgetSeconds, o.TimeLimitSeconds) > maxSeconds:
		return front.Options{}, text.Error("시간은 0초에서 %d초 사이여야 합니다", "a time must be between 0 and %d s", maxSeconds)
	case o.MemoryLimitMB < 0 || o.MemoryLimitMB > maxMemoryMB:
		return front.Options{}, text.Error("메모리는 0 MB에서 %d MB 사이여야 합니다", "the memory must be between 0 and %d MB", maxMemoryMB)
	case o.Tolerance < 0 || o.Tolerance >= 1:
		return front.Options{}, text.Error("허용 오차는 1e-6처럼 0보다 크고 1보다 작아야 합니다", "the tolerance must be between 0 and 1, such as 1e-6")
	case o.Compare != "" && !slices.Contains(problem.Compares(), o.Compare):
		return front.Options{}, text.Error("%q: 그런 비교 방법은 없습니다", "%q is no way to compare outputs", o.Compare)
	}
	seconds := func(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
	options := front.Options{Options: check.Options{Plan: front.DefaultPlan()}, NoSpoilers: o.NoSpoilers}
	options.Seed, options.Limits.Time = cmp.Or(o.Seed, options.Seed), seconds(o.TimeLimitSeconds)
	options.Limits.MemoryMB = o.MemoryLimitMB
	options.Cases, options.Budget = max(0, o.Cases), seconds(o.BudgetSeconds)
	options.Deadline = max(options.Deadline, 10*options.Budget) // the page has one option for waiting longer
	options.Matching = problem.Matching{Compare: problem.Compare(o.Compare), IgnoreCase: o.IgnoreCase, Tolerance: o.Tolerance}
	return options, nil
}
