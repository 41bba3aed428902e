package check

import (
	"regexp"
	"strings"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

// nearLines is how far above a crash a remainder is looked for.
const nearLines = 8

// crashHint reads a hint from a crash's own words and the source around it.
func crashHint(source *program.Source, message string, line int) *problem.Note {
	if program.IsStackOverflow(message) {
		return &problem.Note{ID: "stack-overflow", Text: text.T(
			"재귀가 너무 깊어져 스택이 넘쳤습니다. 끝나지 않는 재귀가 아니라면 반복문으로 바꾸세요.",
			"The recursion went too deep for the stack. Unless it simply never ends, turn it into a loop.")}
	}
	// An unsigned index that was negative shows as nearly 2^64.
	negativeIndex := regexp.MustCompile(`(?i)(index|bounds|which is)[^\d-]{0,30}(-\d|1844674407\d{10})`)
	if line == 0 || !negativeIndex.MatchString(message) {
		return nil
	}
	for at := line; at > max(0, line-nearLines); at-- {
		if remainderFeeds(source.Code(at), source.Code(line), at == line) {
			return &problem.Note{ID: "negative-remainder", Text: text.T(
				"%d번째 줄: 음수를 %%로 나눈 나머지는 음수이고, 그 값이 인덱스로 쓰였습니다. ((x %% n) + n) %% n으로 0 이상이 되게 하세요.",
				"Line %d: %% of a negative number is negative, and that became an index. ((x %% n) + n) %% n is never negative.", at)}
		}
	}
	return nil
}

// remainderFeeds reports whether a line's unguarded remainder is, unchanged, an
// index on the line that crashed.
func remainderFeeds(code, crashed string, same bool) bool {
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
