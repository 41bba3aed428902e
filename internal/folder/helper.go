package folder

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

// A folder's own programs are not on trial, so their limits only catch accidents.
const (
	helperTime     = 5 * time.Second
	helperMemoryMB = 2048
	helperStack    = 512 << 20
)

// helper is one of the folder's programs.
type helper struct {
	folder  *folder
	path    string
	options program.Options

	mu      sync.Mutex
	program *program.Program
}

func (f *folder) listHelpers() {
	f.helpers = map[string]*helper{}
	solutions := f.solutions
	if f.Reference != "" {
		solutions = append([]string{f.Reference}, solutions...)
	}
	for _, path := range slices.Concat(solutions, f.generators, f.singlegen, f.validators, f.checkers) {
		options := program.Options{
			Stack: helperStack, Include: f.Include,
			MemoryMB: func(a program.Allowance) int { return max(helperMemoryMB, a.MemoryMB(f.problem.Limits.MemoryMB)) },
			// testlib takes much longer to optimise than these take to run.
			Quick: !slices.Contains(solutions, path),
		}
		switch tag := f.metadata.Codes[filepath.Base(path)]; {
		case tag == "pypy3":
			options.PreferPyPy = true
		case strings.HasPrefix(tag, "cpp"):
			options.Standard = "gnu++" + tag[len("cpp"):]
		case tag == "c99" || tag == "c11":
			options.Standard = "gnu" + tag[len("c"):]
		}
		f.helpers[path] = &helper{folder: f, path: path, options: options}
	}
}

// firstUsable returns the first program whose toolchain is installed.
func (f *folder) firstUsable(ctx context.Context, paths []string) (h *helper, err error) {
	for _, path := range paths {
		missing := f.workspace.Usable(ctx, path)
		if missing == nil {
			return f.helpers[path], nil
		}
		if err == nil {
			err = text.Error("%s: %s", "%s: %s", path, missing)
		}
	}
	return nil, err
}

func (h *helper) name() string { return filepath.Base(h.path) }

func (h *helper) build(ctx context.Context) (p *program.Program, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.program != nil {
		return h.program, nil
	}
	if notify := h.folder.Building; notify != nil {
		notify(h.name(), false)
		defer notify(h.name(), true)
	}
	if h.program, err = h.folder.workspace.Build(ctx, h.path, h.options); err != nil && ctx.Err() == nil {
		// Flattened, so that nobody takes it for the checked program's compile error.
		err = text.Error("%s", "%s", err)
	}
	return h.program, err
}

// run runs the program. A bad end in a warm host is looked at again in a fresh process.
func (h *helper) run(ctx context.Context, request program.Request) (program.Outcome, error) {
	p, err := h.build(ctx)
	if err != nil {
		return program.Outcome{}, err
	}
	request.Time = max(helperTime, 2*p.Allowance.Time(h.folder.problem.Limits.Time))
	request.MaxOutput = problem.MaxCaseBytes
	outcome, err := p.Run(ctx, request)
	if err == nil && outcome.Warm && !outcome.OK() && outcome.Breach != process.TimeBreach {
		request.Cold = true
		return p.Run(ctx, request)
	}
	return outcome, err
}

// mishap says how a run ended badly.
func mishap(o program.Outcome) text.Text {
	switch o.Breach {
	case process.TimeBreach:
		return text.T("%.0f초가 지나도 끝나지 않음", "still running after %.0f s", o.Elapsed.Seconds())
	case process.MemoryBreach:
		return text.T("메모리 초과", "out of memory")
	case process.OutputBreach:
		return text.T("출력 초과", "too much output")
	default:
	}
	if said := text.Excerpt(string(o.Stderr), 200); said != "" && o.Crash.Line == 0 {
		return text.Plain(o.Crash.Message + ": " + said)
	}
	return text.Plain(o.Crash.Message)
}

// fault is an error that lays the blame on the folder.
func (h *helper) fault(role text.Text, what text.Text, in []byte) error {
	return text.Error("%s %s에 문제가 있어 판정하지 않았습니다: %s\n  입력: %s", "the %s %s is at fault, so nothing was judged: %s\n  input: %s",
		role, h.path, what, text.Excerpt(string(in), 200))
}
