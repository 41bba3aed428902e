package script

import (
	"runtime/metrics"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/text"
)

// What a script may spend. Steps are earned by reading values, so a large input is
// no reason to stop and an endless loop is.
const (
	baseSteps     = 30_000_000
	stepsPerValue = 300
	maxHeapGrowth = 1 << 30
	maxIdle       = 10 * time.Second
	watchInterval = 20 * time.Millisecond
)

// session is one run of a script's code.
type session struct {
	path   string
	reader *input.Reader
	thread *starlark.Thread
	values atomic.Int64
}

const sessionKey = "session"

func newSession(path string, reader *input.Reader) *session {
	s := &session{path: path, reader: reader}
	s.thread = &starlark.Thread{
		Print: func(*starlark.Thread, string) {}, // it would run thousands of times
		OnMaxSteps: func(thread *starlark.Thread) {
			if allowed := baseSteps + stepsPerValue*uint64(s.values.Load()); thread.ExecutionSteps() < allowed {
				thread.SetMaxExecutionSteps(allowed)
				return
			}
			s.stopHere(text.T("스크립트가 끝나지 않아 멈췄습니다", "the script was stopped, because it does not seem to end"))
		},
	}
	s.thread.SetMaxExecutionSteps(baseSteps)
	s.thread.SetLocal(sessionKey, s)
	return s
}

func (s *session) stopHere(cause text.Text) {
	input.Abort(text.Error("%s:%d: %s", "%s:%d: %s", s.path, s.thread.CallFrame(0).Pos.Line, cause))
}

// guard runs script code on a goroutine of its own. One operation, such as
// [0] * 1000000000, can neither be counted in steps nor interrupted, so all that
// can be done is to leave it behind and report it.
func (s *session) guard(run func(*starlark.Thread) error) error {
	done := make(chan error, 1)
	go func() {
		done <- input.Catch(func() {
			if err := run(s.thread); err != nil {
				input.Abort(located(s.path, err))
			}
		})
	}()

	heapAtStart, values, progressed := heapBytes(), int64(0), time.Now()
	watch := time.NewTicker(watchInterval)
	defer watch.Stop()
	for {
		select {
		case err := <-done:
			return err
		case <-watch.C:
		}
		if now := s.values.Load(); now != values {
			values, progressed = now, time.Now()
		}
		cause := text.T("스크립트가 메모리를 너무 많이 써서 멈췄습니다", "the script was stopped, because it uses too much memory")
		if heapBytes() < heapAtStart+maxHeapGrowth {
			if time.Since(progressed) < maxIdle {
				continue
			}
			cause = text.T("스크립트가 너무 오래 걸려 멈췄습니다", "the script was stopped, because it takes too long")
		}
		s.thread.Cancel(cause.EN)
		return text.Error("%s: %s", "%s: %s", s.path, cause)
	}
}

func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// call runs a function of the script's, with as many of args as it takes.
func (s *session) call(fn starlark.Callable, args ...starlark.Value) starlark.Value {
	if defined, ok := fn.(*starlark.Function); ok && (defined.NumParams() == 0 || defined.ParamDefault(0) != nil) {
		args = nil
	}
	result, err := starlark.Call(s.thread, fn, args, nil)
	if err != nil {
		input.Abort(located(s.path, err))
	}
	return result
}
