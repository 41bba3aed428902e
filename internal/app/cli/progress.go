package cli

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/report"
)

// progressLine is one line on a terminal that rewrites itself.
type progressLine struct {
	screen func() *report.Terminal
	state  front.Progress
	// isHidden is set before any work, where a log goes to the same terminal.
	isHidden bool
	subject  atomic.Pointer[string] // the source that is being checked, of several

	mu      sync.Mutex
	done    chan struct{} // nil while nothing is shown
	drawing sync.WaitGroup
}

// start shows the line, if it is not shown yet.
func (p *progressLine) start() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done != nil || p.isHidden || !understandsEscapes(os.Stderr) {
		return
	}
	done, began, t := make(chan struct{}), time.Now(), p.screen()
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
				line := fmt.Sprintf("%.1fs  %s", time.Since(began).Seconds(), text.Visible(p.describe(t.Lang)))
				fmt.Fprint(os.Stderr, "\r\x1b[K", displaywidth.TruncateString(line, max(20, t.Width-1), "..."))
			}
		}
	})
}

func (p *progressLine) describe(lang text.Lang) string {
	if subject := p.subject.Load(); subject != nil {
		return *subject + ": " + p.state.Describe().In(lang)
	}
	return p.state.Describe().In(lang)
}

// log prints a line of progress where the one that rewrites itself cannot be shown, as in a CI job's log.
func (p *progressLine) log(message text.Text) {
	if !understandsEscapes(os.Stderr) {
		t := p.screen()
		t.Line(report.Dim, message)
		fmt.Fprint(os.Stderr, t)
	}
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

// Progress implements event.Listener.
func (p *progressLine) Progress(now event.Progress) {
	p.state.Progress(now)
	switch now.Stage {
	case event.Compiling, event.Waiting, event.Preparing, event.Diagnosing, event.Mending: // the last two follow a part of the report
		p.start()
	default:
	}
}

// Warn implements event.Listener. In a terminal, warnings wait for the report.
