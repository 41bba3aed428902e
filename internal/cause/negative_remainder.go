package cause

import (
	"context"
	"regexp"
	"strings"
)

var negativeRemainderCause = cause{name: "negative-remainder", role: hint, verdicts: anyFailure, find: findNegativeRemainder}

// nearLines is how far above a crash a remainder is looked for.
const nearLines = 8

func findNegativeRemainder(_ context.Context, e evidence) *Finding {
	// An unsigned index that was negative shows as nearly 2^64.
	negativeIndex := regexp.MustCompile(`(?i)(index|bounds|which is)[^\d-]{0,30}(-\d|1844674407\d{10})`)
	file, crashed := e.Recipe.Source, e.crash.Line
	if crashed == 0 || !negativeIndex.MatchString(e.crash.Message) {
		return nil
	}
	for line := crashed; line > max(0, crashed-nearLines); line-- {
		if remainderIsIndex(file.CodeLine(line), file.CodeLine(crashed), line == crashed) {
			return findingOn(line, "%d번째 줄: 음수를 %%로 나눈 나머지는 음수이고, 그 값이 인덱스로 쓰였습니다. ((x %% n) + n) %% n으로 0 이상이 되게 하세요.",
				"Line %d: %% of a negative number is negative, and that became an index. ((x %% n) + n) %% n is never negative.", line)
		}
	}
	return nil
}

// remainderIsIndex reports whether a line's unguarded remainder is, unchanged, an
// index on the line that crashed.
func remainderIsIndex(code, crashed string, same bool) bool {
	if !strings.Contains(code, "%") || regexp.MustCompile(`%\s*\w+\s*\)?\s*\+\s*\w+\s*\)\s*%`).MatchString(code) {
		return false
	}
	const remainder = `%\s*[\w.]+(\(\))?\s*`
	if same && regexp.MustCompile(`(\[|\.(get|at|charAt)\().*`+remainder+`[\])]`).MatchString(code) {
		return true
	}
	assigned := regexp.MustCompile(`([\p{L}\w]+)\s*(%=|:?=[^=;]*` + remainder + `(;|$))`).FindStringSubmatch(code)
	return assigned != nil && regexp.MustCompile(`[\[(]\s*`+regexp.QuoteMeta(assigned[1])+`\s*(as usize\s*)?[\]),]`).MatchString(crashed)
}
