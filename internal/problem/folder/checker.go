package folder

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/runner"
)

// checker implements problem.Checker.
type checker struct {
	find func() (*helper, error)
	// likesNewline says which of the two endings was last accepted, and so is tried first.
	likesNewline atomic.Bool
}

func (c *checker) Path() string {
	h, err := c.find()
	if err != nil {
		return ""
	}
	return h.path
}

// Accepts tries the outputs with a final newline and without. A strict checker insists on
// one or the other: testcase.ac gives none, and testlib's readEoln demands one.
func (c *checker) Accepts(ctx context.Context, in, output, answer []byte) (bool, error) {
	h, err := c.find()
	if err != nil {
		return false, err
	}
	output, answer = problem.Trimmed(output), problem.Trimmed(answer)
	var faults []error
	first := c.likesNewline.Load()
	for _, withNewline := range []bool{first, !first} {
		files := [3][]byte{in, output, answer}
		if !withNewline {
			files = [3][]byte{in, bytes.TrimSuffix(output, []byte("\n")), bytes.TrimSuffix(answer, []byte("\n"))}
		}
		accepted, err := runChecker(ctx, h, files)
		if accepted {
			c.likesNewline.Store(withNewline)
			return true, nil
		}
		if err != nil {
			faults = append(faults, err)
		}
	}
	if len(faults) == 2 {
		return false, faults[0]
	}
	return false, ctx.Err()
}

// runChecker takes the input, the output and the answer.
func runChecker(ctx context.Context, h *helper, files [3][]byte) (bool, error) {
	dir, err := h.workspace.NewDir()
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(dir)
	var paths []string
	for i, content := range files {
		paths = append(paths, filepath.Join(dir, [...]string{"input", "output", "answer"}[i]))
		if err := os.WriteFile(paths[i], content, 0o600); err != nil {
			return false, scratch.Unusable(err)
		}
	}
	outcome, err := h.run(ctx, runner.Request{Args: paths})
	if err != nil {
		return false, err
	}
	// An uncaught exception also exits with 1, in Python and Java.
	rejected := (outcome.Exit == 1 || outcome.Exit == 2) && outcome.Crash.Line == 0
	if !outcome.OK() && !rejected {
		return false, problem.Fault(problem.CheckerRole, h.path, howItEnded(outcome), files[0])
	}
	return outcome.OK(), nil
}
