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
	path    string
	reader  *input.Reader
	thread  *starlark.Thread
	values  atomic.Int64
	stopped atomic.Pointer[text.Text]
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
			s.stop(text.T("스크립트가 끝나지 않아 멈췄습니다", "the script was stopped, because it does not seem to end"))
		},
	}
	s.thread.SetMaxExecutionSteps(baseSteps)
	s.thread.SetLocal(sessionKey, s)
	return s
}

func (s *session) stop(cause text.Text) {
	s.stopped.CompareAndSwap(nil, &cause)
	s.thread.Cancel(cause.EN)
}

// explained turns the interpreter's error into one for the user.
func (s *session) explained(err error) error {
	if err == nil {
		return nil
	}
	if cause := s.stopped.Load(); cause != nil {
		return locatedAs(s.path, err, *cause)
	}
	return located(s.path, err)
}

// watch stops a script whose few steps take a great deal of memory or time.
func (s *session) watch() (done func()) {
	finished := make(chan struct{})
	// Most runs are over long before the first look.
	first := time.AfterFunc(watchInterval, func() {
		heapAtStart, values, progressed := heapBytes(), int64(0), time.Now()
		for {
			select {
			case <-finished:
				return
			case <-time.After(watchInterval):
			}
			if now := s.values.Load(); now != values {
				values, progressed = now, time.Now()
			}
			if heapBytes() > heapAtStart+maxHeapGrowth {
				s.stop(text.T("스크립트가 메모리를 너무 많이 써서 멈췄습니다", "the script was stopped, because it uses too much memory"))
			} else if time.Since(progressed) > maxIdle {
				s.stop(text.T("스크립트가 너무 오래 걸려 멈췄습니다", "the script was stopped, because it takes too long"))
			}
		}
	})
	return func() {
		first.Stop()
		close(finished)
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
		input.Abort(s.explained(err))
	}
	return result
}
