package folder

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// answers implements problem.Answers with a folder's solutions and checker.
type answers struct {
	files  contents
	inputs *cases
	// solutions are those whose toolchain is installed, in the order in which they may be the reference.
	solutions  func() ([]*helper, error)
	passedOver atomic.Int32 // how many of them do not compile here
	isChosen   bool         // the first is the user's choice, and no other may take its place
	reference  *solution
	slow       *slowReference // nil where the reference is an accepted solution
	checker    *checker
}

// newAnswers takes the first solution that can be built as the reference, unless one was chosen.
func newAnswers(files contents, chosen string, programs helpers, inputs *cases) *answers {
	a := &answers{
		files: files, inputs: inputs, isChosen: chosen != "",
		solutions: sync.OnceValues(func() ([]*helper, error) { return usableSolutions(files, chosen, programs) }),
		checker:   &checker{find: programs.firstUsable(files.checkers, program.Quick)},
	}
	// A folder with metadata and no script is a collection's, whose references the judge has accepted.
	mayBeBruteForce := files.script != "" || files.metadataFile == "" && inputs.drawing == nil
	a.reference = &solution{find: a.findReference, mayBeBruteForce: mayBeBruteForce}
	inputs.refusal = a.reference.Refusal
	if mayBeBruteForce {
		a.slow = &slowReference{solution: a.reference, draw: inputs.designer}
	}
	return a
}

// usableSolutions returns at least one, or says why there is none.
func usableSolutions(files contents, chosen string, programs helpers) (solutions []*helper, missing error) {
	if chosen != "" {
		solutions = append(solutions, programs.at(chosen, program.Plain))
	}
	for _, path := range files.solutions {
		h := programs.at(path, program.Plain)
		if err := h.usable(); err != nil {
			missing = cmp.Or(missing, text.ErrorIn(path, err))
		} else if !sameFile(path, chosen) {
			solutions = append(solutions, h)
		}
	}
	if len(solutions) == 0 {
		return nil, whyNoReference(files, missing)
	}
	return solutions, nil
}

func (a *answers) findReference() (*helper, error) {
	solutions, err := a.solutions()
	if err != nil {
		return nil, err
	}
	return solutions[a.passedOver.Load()], nil
}

// buildReference passes over the solutions that do not compile here. If none does, the error is the first one's.
func (a *answers) buildReference(ctx context.Context) (first error) {
	solutions, missing := a.solutions()
	if missing != nil && !isNoReference(missing) {
		return missing
	}
	for i, h := range solutions {
		err := h.build(ctx)
		if err == nil {
			a.passedOver.Store(int32(i))
		}
		if _, isNotBuilt := errors.AsType[*problem.NotBuiltError](err); !isNotBuilt || a.isChosen {
			return err
		}
		first = cmp.Or(first, err)
	}
	return first
}

func (a *answers) Reference() (problem.Solution, error) {
	if _, err := a.reference.find(); err != nil {
		return nil, err
	}
	return a.reference, nil
}

func (a *answers) Others() (others []problem.Solution) {
	solutions, _ := a.solutions() // Reference says why there is none
	for _, h := range solutions[min(len(solutions), int(a.passedOver.Load())+1):] {
		others = append(others, solutionOf(h, a.reference.mayBeBruteForce))
	}
	return others
}

func (a *answers) Checker() (problem.Checker, bool) {
	if len(a.files.checkers) == 0 {
		return nil, false
	}
	return a.checker, true
}

func (a *answers) Prepare(ctx context.Context) error {
	checker, err := a.checker.find()
	if err := errors.Join(err, a.files.requireRunnable("checker", a.files.checkers)); err != nil {
		return err
	}
	builds, ctx := errgroup.WithContext(ctx)
	builds.Go(func() error { return a.buildReference(ctx) })
	builds.Go(func() error { return buildAll(ctx, checker) })
	return builds.Wait()
}

func (a *answers) Solve(ctx context.Context, in io.Reader) ([]byte, error) {
	if _, err := a.reference.find(); err != nil {
		return nil, err
	}
	admitted, err := a.inputs.admitFrom(ctx, in)
	if err == nil {
		err = a.buildReference(ctx)
	}
	if err != nil {
		return nil, err
	}
	return a.reference.run(ctx, runner.Request{Input: admitted})
}

func (a *answers) Answer(ctx context.Context, in []byte) ([]byte, problem.Basis, error) {
	if err := a.buildReference(ctx); err != nil {
		return nil, problem.NotAsked, err
	}
	fingerprint, err := a.reference.fingerprint(ctx)
	if isNoReference(err) {
		return nil, problem.NoAnswer, nil
	} else if err != nil {
		return nil, problem.NotAsked, err
	}
	return a.inputs.cache.answer(fingerprint, in, func() ([]byte, problem.Basis, error) {
		if a.slow != nil {
			return a.slow.answer(ctx, in)
		}
		return a.reference.answer(ctx, in)
	})
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// noReference is the error of a folder that can be checked all the same, without answers.
type noReference struct{ text.Speaker }

func isNoReference(err error) bool {
	_, is := errors.AsType[noReference](err)
	return is
}

// whyNoReference takes the error of a solution whose toolchain is missing, if there is one.
func whyNoReference(files contents, missing error) error {
	var cause text.Text
	switch foreign := files.foreignOne("correct"); {
	case missing != nil: // installing it is better than checking without answers
		return text.T("%s\n다른 언어로 된 맞은 풀이가 있다면: banrye check %s 내_풀이 --reference 맞은_풀이",
			"%s\nOr name an accepted solution in another language: banrye check %s SOURCE --reference ACCEPTED_FILE", missing, text.Quoted(files.name)).
			OrOnThePage("%s\n다른 언어로 된 맞은 풀이가 있다면 문제 칸 아래에서 넣으세요.", "%s\nOr give an accepted solution in another language, under the problem.", missing).AsError()
	case files.placeholder != "":
		cause = text.T("%s 파일이 아직 예시(최댓값) 그대로입니다. 맞은 풀이로 바꿔 주세요.", "%s is still the example solution. Replace it with an accepted one.", files.placeholder)
	case foreign != "":
		cause = text.T("%s: 기준 풀이 %s의 언어는 실행할 수 없습니다.", "%s: the reference %s is in a language that cannot be run.", files.name, foreign)
	default:
		cause = text.T("%s: 기준 풀이(correct* 파일)가 없습니다.", "%s has no reference solution (a file named correct*).", files.name).
			OrOnThePage("이 문제에는 기준 풀이가 없습니다.", "This problem has no reference solution.")
	}
	return noReference{text.T("%s\n느려도 맞는 풀이(완전 탐색 등)가 있으면 답도 비교합니다: banrye check %s 내_풀이 --reference 느린_풀이",
		"%s\nAny right solution, even a brute force, would give answers: banrye check %s SOURCE --reference BRUTE_FORCE", cause, text.Quoted(files.name)).
		OrOnThePage("%s 문제 칸 아래에서 맞는 풀이를 넣으면 답도 비교합니다. 완전 탐색이어도 됩니다.",
			"%s Add a right solution under the problem, and answers are compared. A brute force will do.", cause).AsError()}
}
