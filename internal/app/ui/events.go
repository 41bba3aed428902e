package ui

import (
	"context"
	"net/http"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/base/text"
)

// pageEvent is something that happened outside the page.
type pageEvent struct {
	Received *received `json:"received,omitempty"`
	// Code is that of the followed file, and Error says why it cannot be read.
	Code  string    `json:"code,omitempty"`
	Error text.Text `json:"error,omitzero"`
}

// events sends the present state, and then each change: Competitive Companion's latest problem, and
// the file that is followed. One stream has both, since a browser opens only six to a host.
func events(s *server, w http.ResponseWriter, r *http.Request) error {
	ctx, saves := r.Context(), make(chan pageEvent)
	if path := r.FormValue("follow"); path != "" {
		go follow(ctx, path, saves)
	}
	latest, changed := s.companion.latest()
	writeLine(w, pageEvent{Received: &latest})
	for {
		select {
		case <-ctx.Done():
			return nil
		case save := <-saves:
			writeLine(w, save)
		case <-changed:
			latest, changed = s.companion.latest()
			writeLine(w, pageEvent{Received: &latest})
		}
	}
}

func follow(ctx context.Context, path string, saves chan<- pageEvent) {
	files := func() []string { return []string{path} }
	for ctx.Err() == nil {
		untilSave, cancel := front.UntilSave(ctx, path, files, front.VersionsOf(files()))
		code, err := job.ReadCode(path)
		save := pageEvent{Code: code}
		if err != nil {
			save = pageEvent{Error: text.Of(err).ForThePage()}
		}
		select {
		case saves <- save:
		case <-ctx.Done():
		}
		<-untilSave.Done()
		cancel()
	}
}
