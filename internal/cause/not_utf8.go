package cause

import (
	"context"
	"slices"
)

var notUTF8Cause = cause{name: "not-utf8", role: warning, verdicts: wrongAnswer, find: findNonUTF8String}

// findNonUTF8String looks for a string that cannot print what the problem expects.
func findNonUTF8String(_ context.Context, e evidence) *Finding {
	answerIsASCII := !slices.ContainsFunc(e.Failure.Answer, func(b byte) bool { return b > '~' })
	if e.Recipe.Source == nil || answerIsASCII {
		return nil
	}
	if line := e.Recipe.Source.NonUTF8String(); line > 0 {
		return finding("%d번째 줄의 문자열이 UTF-8이 아닙니다(아마 CP949). 파일을 UTF-8로 저장해 주세요.",
			"The string on line %d is not UTF-8 (CP949, probably). Save the file as UTF-8.", line)
	}
	return nil
}
