package folder

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

var (
	referenceRole = text.T("기준 풀이", "reference")
	checkerRole   = text.T("출력 채점기", "checker")
)

type noReference struct{ message text.Text }

func (e noReference) Error() string   { return e.message.EN }
func (e noReference) Text() text.Text { return e.message }
func (e noReference) Unwrap() error   { return problem.ErrNoReference }

func (f *folder) reference(ctx context.Context) (*helper, error) {
	if f.Reference != "" {
		return f.helpers[f.Reference], nil
	}
	h, err := f.firstUsable(ctx, f.solutions)
	if h != nil {
		return h, nil
	}
	var cause text.Text
	switch foreign := f.foreignOne("correct"); {
	case err != nil:
		cause = text.Of(err)
	case f.placeholder != "":
		cause = text.T("%s 파일이 아직 예시(최댓값) 그대로입니다. 맞은 풀이로 바꿔 주세요.", "%s is still the example solution. Replace it with an accepted one.", f.placeholder)
	case foreign != "":
		cause = text.T("%s: 기준 풀이 %s의 언어는 실행할 수 없습니다", "%s: the reference %s is in a language that cannot be run", f.dir, foreign)
	default:
		cause = text.T("%s: 기준 풀이(correct* 파일)가 없습니다", "%s has no reference solution (a file named correct*)", f.dir)
	}
	return nil, noReference{text.T("%s\n맞은 풀이가 있다면 이렇게 알려 주세요:\n  banrye check %s 내_풀이 --reference 맞은_풀이",
		"%s\nName an accepted solution like this:\n  banrye check %s SOURCE --reference ACCEPTED_FILE", cause, f.dir)}
}

func (f *folder) answer(ctx context.Context, in []byte) ([]byte, error) {
	h, err := f.reference(ctx)
	if err != nil {
		return nil, err
	}
	return h.solve(ctx, program.Request{Input: in})
}

func (h *helper) solve(ctx context.Context, request program.Request) ([]byte, error) {
	outcome, err := h.run(ctx, request)
	if err == nil && !outcome.OK() {
		what := mishap(outcome)
		if outcome.Breach == process.TimeBreach && h.folder.script != "" {
			what = text.T("%s. 느린 풀이라면 problem.star의 범위를 줄여 주세요", "%s. If it is a slow solution, lower the bounds in problem.star", what)
		}
		err = h.fault(referenceRole, what, request.Input)
	}
	return outcome.Stdout, err
}

// strains gives the reference two thirds of its time, since timings wander.
func (f *folder) strains(ctx context.Context, in []byte) bool {
	h, err := f.reference(ctx)
	if err != nil {
		return false
	}
	p, err := h.build(ctx)
	if err != nil {
		return false
	}
	limits := f.problem.Limits
	outcome, err := p.Run(ctx, program.Request{
		Input: in, Cold: true, MaxOutput: problem.MaxCaseBytes,
		Time: p.Allowance.Time(limits.Time) * 2 / 3, MemoryMB: p.Allowance.MemoryMB(limits.MemoryMB),
	})
	return err == nil && outcome.Breach != process.NoBreach
}

// corroborate asks every solution in a fresh process, the reference included. That
// also shows up a reference that varies, and a checker that refuses everything.
func (f *folder) corroborate(ctx context.Context, in, answer []byte) (agreeing []string, err error) {
	reference, err := f.reference(ctx)
	if err != nil {
		return nil, err
	}
	solutions := []*helper{reference}
	for _, path := range f.solutions {
		if !sameFile(path, reference.path) && f.workspace.Usable(ctx, path) == nil {
			solutions = append(solutions, f.helpers[path])
		}
	}
	for _, h := range solutions {
		output, err := h.solve(ctx, program.Request{Input: in, Cold: true})
		if err != nil {
			return nil, err
		}
		agrees, err := f.problem.Judge(ctx, in, output, answer)
		switch {
		case err != nil:
			return nil, err
		case !agrees && h == reference && problem.SameTokens(output, answer):
			return nil, f.helpers[f.checkers[0]].fault(checkerRole, text.T("기준 풀이의 답도 틀렸다고 합니다", "it refuses the reference's own answer"), in)
		case !agrees:
			return nil, text.Error("%s와 %s의 답이 다릅니다. 둘 중 하나가 틀렸으므로 판정하지 않았습니다.\n  입력: %s\n  %[1]s: %[4]s\n  %[2]s: %[5]s",
				"%s and %s disagree. One of them is wrong, so nothing was judged.\n  input: %s\n  %[1]s: %[4]s\n  %[2]s: %[5]s",
				reference.name(), h.name(), text.Excerpt(string(in), 200), text.Excerpt(string(answer), 60), text.Excerpt(string(output), 60))
		case h != reference:
			agreeing = append(agreeing, h.name())
		}
	}
	return agreeing, nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (f *folder) filter(ctx context.Context, in []byte) error {
	h, err := f.firstUsable(ctx, f.validators)
	if err != nil {
		return err
	}
	outcome, err := h.run(ctx, program.Request{Input: in})
	switch {
	case err != nil || outcome.OK():
		return err
	case outcome.Breach != process.NoBreach:
		return h.fault(text.T("입력 검증기", "validator"), mishap(outcome), in)
	}
	said := strings.TrimPrefix(text.Excerpt(string(outcome.Stderr), 200), "FAIL ")
	if said == "" || outcome.Crash.Line > 0 {
		said = outcome.Crash.Message
	}
	return &input.Error{Cause: text.T("%s 검증 실패: %s", "%s refuses it: %s", h.name(), said)}
}

func (f *folder) accepts(ctx context.Context, in, output, answer []byte) (bool, error) {
	h, err := f.firstUsable(ctx, f.checkers)
	if err != nil {
		return false, err
	}
	dir, err := f.workspace.TempDir()
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(dir)
	var paths []string
	for i, content := range [][]byte{in, problem.Trimmed(output), problem.Trimmed(answer)} {
		paths = append(paths, filepath.Join(dir, [...]string{"input", "output", "answer"}[i]))
		if err := os.WriteFile(paths[i], content, 0o600); err != nil {
			return false, err
		}
	}
	outcome, err := h.run(ctx, program.Request{Args: paths})
	// An uncaught exception also exits with 1, in Python and Java.
	rejected := (outcome.Exit == 1 || outcome.Exit == 2) && outcome.Crash.Line == 0
	if err == nil && !outcome.OK() && !rejected {
		err = h.fault(checkerRole, mishap(outcome), in)
	}
	return outcome.OK(), err
}
