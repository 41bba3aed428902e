package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/text"
)

// progressLine is one line on a terminal that rewrites itself. Updates only store
// their state, since a search sends thousands a second.
type progressLine struct {
	mu       sync.Mutex
	state    check.Progress
	building []string
	done     chan struct{} // nil while nothing is shown
	drawing  sync.WaitGroup
}

func (a *app) startProgress() {
	p := &a.progress
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done != nil || !understandsEscapes(os.Stderr) {
		return
	}
	done, began, t := make(chan struct{}), time.Now(), a.terminal(os.Stderr)
	p.done = done
	p.drawing.Go(func() {
		defer fmt.Fprint(os.Stderr, "\r\x1b[K")
		ticker := time.NewTicker(100 * time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
				line := fmt.Sprintf("%.1fs  %s", time.Since(began).Seconds(), text.Visible(p.describe().In(t.Lang)))
				fmt.Fprint(os.Stderr, "\r\x1b[K", displaywidth.TruncateString(line, max(20, t.Width-1), "..."))
			}
		}
	})
}

func (p *progressLine) stop() {
	p.mu.Lock()
	if p.done != nil {
		close(p.done)
	}
	p.done = nil
	p.mu.Unlock()
	p.drawing.Wait()
}

func (p *progressLine) update(state check.Progress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.state = state
}

func (p *progressLine) build(name string, done bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.building = slices.DeleteFunc(p.building, func(other string) bool { return other == name }); !done {
		p.building = append(p.building, name)
	}
}

func (p *progressLine) describe() text.Text {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.building) > 0 {
		return text.T("컴파일 중(처음 한 번만): %s", "compiling, this once: %s", strings.Join(p.building, ", "))
	}
	switch p.state.Stage {
	case check.Searching:
		return text.T("반례를 찾는 중: 케이스 %s", "searching: %s", text.Count(p.state.Count, "개", "case"))
	case check.Shrinking:
		return text.T("반례를 찾았습니다. 줄이는 중: %s", "found a failure, shrinking it: %s", text.Count(p.state.Count, "바이트", "byte"))
	case check.Confirming:
		return text.T("새 프로세스에서 다시 확인하는 중", "confirming it in a fresh process")
	case check.Diagnosing:
		return text.T("더 자세히 살펴보는 중", "taking a closer look")
	default:
		return text.T("준비 중", "getting ready")
	}
}
