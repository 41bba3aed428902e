package ui

import (
	"context"
	"mime"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

// companionPorts are some of those to which the extension posts each problem. It posts to all
// of them, so one is enough, and those of cph and CP Editor are left alone.
var companionPorts = []int{10043, 6174, 10042}

// received is the latest problem from the extension, or why it gave no draft.
type received struct {
	Count   int       `json:"count"`
	Problem string    `json:"problem,omitempty"`
	Error   text.Text `json:"error,omitzero"`
}

// companion takes problems from the browser extension Competitive Companion.
type companion struct {
	port int // 0 if all are in use

	mu       sync.Mutex
	received received
	changed  chan struct{}
	// drafting lets one draft run at a time, since a contest comes as one post for each problem.
	drafting sync.Mutex
	waiting  slots
}

func newCompanion() *companion {
	const largestContest = 30
	return &companion{changed: make(chan struct{}), waiting: make(slots, largestContest)}
}

func (c *companion) listen() (listener net.Listener, isFree bool) {
	for _, port := range companionPorts {
		if listener, err := listenOnLoopback(port); err == nil {
			c.port = port
			return listener, true
		}
	}
	return nil, false
}

// latest also returns a channel that is closed when there is a later one.
func (c *companion) latest() (received, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.received, c.changed
}

func (c *companion) draft(ctx context.Context, j job.Job) {
	c.drafting.Lock()
	defer c.drafting.Unlock()
	job.Run(ctx, j, func(m job.Message) {
		if m.Drafted == "" && m.Error.IsZero() {
			return
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		close(c.changed)
		c.received, c.changed = received{c.received.Count + 1, m.Drafted, m.Error}, make(chan struct{})
	})
}

// takeFromCompanion needs no secret, so it only drafts a folder, and its reply says nothing of that.
// The draft outlives the request, for which the extension waits only a moment.
func takeFromCompanion(s *server, w http.ResponseWriter, r *http.Request) error {
	kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	origin := r.Header.Get("Origin")
	if r.Method != http.MethodPost || kind != "application/json" || !isLoopbackName(r.Host) || origin != "" && !strings.Contains(origin, "-extension://") {
		return refusal{http.StatusForbidden, text.Plain("only Competitive Companion may post here").AsError()}
	}
	release, err := s.companion.waiting.take()
	if err != nil {
		return err
	}
	defer release()
	body, err := readBody(r, statement.MaxBytes)
	if err != nil {
		return err
	}
	writeEmpty(w)
	s.companion.draft(s.lifetime, job.Job{Draft: body, Lang: pageLang(s)})
	return nil
}
