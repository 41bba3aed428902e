package problem

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"time"

	"github.com/banrye/banrye/internal/base/text"
)

// Answers gives the right answers to a problem's inputs.
type Answers interface {
	// Prepare builds whatever gives and checks answers.
	Prepare(ctx context.Context) error
	// Solve answers an input as someone saved it.
	Solve(ctx context.Context, in io.Reader) ([]byte, error)
	// Answer answers a case that Cases takes to be valid. The answer is nil only with NoAnswer or an error.
	// A reference may know better, and IsRefusal then holds of the error.
	Answer(ctx context.Context, in []byte) ([]byte, Basis, error)

	// Reference is the program that gives the answers. It is nil where a solver is built in, and
	// where there is nothing to give answers. The error then says why not.
	Reference() (Solution, error)
	// Others are the further solutions that can be run here.
	Others() []Solution
	// Checker judges outputs, if the problem has one.
	Checker() (checker Checker, has bool)
}

// Basis is what an answer rests on.
type Basis int

// The bases, from the weakest to the strongest.
const (
	NotAsked Basis = iota
	// NoAnswer leaves nothing to compare with, so a run can only crash or break a limit.
	NoAnswer
	OwnRuns // what the checked program itself printed in other runs
	Vote    // what most of the problem's other solutions print, none of which is trusted
	BruteForce
	Reference
	BuiltIn
	FixedAnswer // a file beside the input
)

// IsKnown reports whether an answer is the right one, and not merely what unchecked programs print.
func (b Basis) IsKnown() bool { return b >= BruteForce }

func (b Basis) String() string {
	return [...]string{"not asked", "none", "own runs", "vote", "brute force", "reference", "built in", "fixed answer"}[b]
}

// Solution is a program that is said to be right.
type Solution interface {
	Path() string
	// Solve answers a case in a fresh process. The error may be a refusal, or a *NotBuiltError.
	Solve(ctx context.Context, in []byte) ([]byte, error)
	// Refusal returns the error with which it refuses an input, or nil. It does not wait for an answer.
	Refusal(ctx context.Context, in []byte) error
	// Rearranged builds it another way, under which an answer that was luck may change. It is nil if
	// the language leaves nothing to luck, or the build fails.
	Rearranged(ctx context.Context) Solution
	// Difference says what this machine computes in it otherwise than a judge would, and what to do about that. It is usually zero.
	Difference(ctx context.Context) (what, step text.Text)
	// Time is how long it takes for a case, without its runtime's start where that can be saved.
	Time(ctx context.Context, in []byte) (time.Duration, error)
	// NearLimits reports whether it is near or past a limit on a case, on this machine.
	NearLimits(ctx context.Context, in []byte) bool
}

// Checker is a program that judges an output, where more than one may be right.
type Checker interface {
	Path() string
	Accepts(ctx context.Context, in, output, answer []byte) (bool, error)
}

// Role is what one of a problem's programs is for.
type Role text.Text

// The roles.
var (
	ReferenceRole = Role{KO: "기준 풀이", EN: "reference"}
	CheckerRole   = Role{KO: "출력 채점기", EN: "checker"}
	ValidatorRole = Role{KO: "입력 검증기", EN: "validator"}
)

// NotBuiltError is one of a problem's programs that does not compile here.
type NotBuiltError struct{ text.Speaker }

// FaultError is a problem's own programs going wrong on one input.
type FaultError struct {
	text.Speaker // says that nothing was judged, and shows the input
	// Cause names the programs and what they did.
	Cause text.Text
	// IsExhausted is true of what may be a brute force, and ran out of time, stack or memory.
	IsExhausted bool
}

// IsExhausted reports whether err is a *FaultError of which that is true.
func IsExhausted(err error) bool {
	fault, is := errors.AsType[*FaultError](err)
	return is && fault.IsExhausted
}

// Fault is the error for one program of the problem's.
func Fault(role Role, path string, what text.Text, in []byte) *FaultError {
	return &FaultError{
		Cause: text.T("%s %s: %s", "the %s %s: %s", text.Text(role), filepath.Base(path), what),
		Speaker: text.T("%s %s에 문제가 있어 판정하지 않았습니다: %s\n  입력: %s", "the %s %s is at fault, so nothing was judged: %s\n  input: %s",
			text.Text(role), path, what, text.Excerpt(string(in), 200)).AsError(),
	}
}

// RefusalBy returns the error with which a problem's reference refuses an input, or nil.
func RefusalBy(ctx context.Context, answers Answers, in []byte) error {
	reference, _ := answers.Reference() // none refuses nothing
	if reference == nil {
		return nil
	}
	return reference.Refusal(ctx, in)
}
