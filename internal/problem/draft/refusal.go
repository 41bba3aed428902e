package draft

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

// Refusal is the error for a statement that gives no folder.
type Refusal struct {
	text.Speaker
	Reason Reason
}

// Reason says what is left to do after a Refusal.
type Reason int

// The reasons.
const (
	// CannotBeChecked is for a kind of problem that no format describes.
	CannotBeChecked Reason = iota
	// NoSamples is mended by pasting one.
	NoSamples
	// NoFormat is for a statement that was read with its samples, so that someone can write its format.
	NoFormat
)

func refusal(reason Reason, cause text.Text) error { return &Refusal{cause.AsError(), reason} }

// Require says why nothing can be drafted from a statement. Its error is a *Refusal.
func Require(s statement.Statement) error {
	switch cause := whyUncheckable(s); {
	case !cause.IsZero():
		return refusal(CannotBeChecked, cause)
	case len(s.Samples) > 0:
		return nil
	case s.SampleTrouble != nil:
		return refusal(NoSamples, text.Of(s.SampleTrouble))
	}
	return refusal(NoSamples, text.T("예제를 찾지 못했습니다. 입력 형식은 예제에서 알아내니, 파일 끝에 이렇게 붙여 넣어 주세요:\n  예제 입력 1\n  ...\n  예제 출력 1\n  ...",
		"it has no sample, from which the input's shape would come. Paste one at its end, like this:\n  Sample Input 1\n  ...\n  Sample Output 1\n  ..."))
}
