package ui

import (
	"cmp"
	"net/http"
	"os"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/judge"
)

func startCheck(s *server, w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[store.Request](r)
	if err := cmp.Or(err, job.RequireFits(request.Code)); err != nil {
		return err
	}
	return startJob(w, r, s.checks, job.Job{Check: &request, Lang: pageLang(s)})
}

func listChecks(s *server, w http.ResponseWriter, _ *http.Request) error {
	type row struct {
		store.Entry
		VerdictName text.Text `json:"verdictName"`
		// IsPartial is true of a pass that opens with what it did not test.
		IsPartial bool `json:"isPartial"`
	}
	rows := []row{}
	for _, e := range s.store.History.List() {
		r := row{Entry: e, VerdictName: report.VerdictName(e.Verdict)}
		if e.Verdict == judge.Passed {
			view, _ := s.store.History.View(e.ID) // opening it says what is wrong
			r.IsPartial = !view.Opening.IsZero()
		}
		rows = append(rows, r)
	}
	return writeJSON(w, rows)
}

func clearChecks(s *server, _ http.ResponseWriter, _ *http.Request) error {
	return s.store.History.Clear()
}

func deleteCheck(s *server, _ http.ResponseWriter, r *http.Request) error {
	return s.store.History.Discard(r.PathValue("id"))
}

func restoreCheck(s *server, _ http.ResponseWriter, r *http.Request) error {
	return s.store.History.Restore(r.PathValue("id"))
}

// getCheck returns a check's entry, with its code.
func getCheck(s *server, w http.ResponseWriter, r *http.Request) error {
	entry, err := s.store.History.Entry(r.PathValue("id"))
	if err != nil {
		return err
	}
	code, err := os.ReadFile(s.store.History.CodePath(entry))
	if err != nil {
		return err
	}
	entry.Request.Code = string(code)
	return writeJSON(w, entry)
}

func checkView(s *server, w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	view, err := s.store.History.View(id)
	if err != nil {
		return err
	}
	html, err := report.ViewHTML(view, explanationOf(s.store.History, id, view), func(panel string) string { return "api/checks/" + id + "/panel/" + panel })
	if err == nil {
		write(w, "text/html", html)
	}
	return err
}

// explanationOf plays a counterexample anew, so that no scene has to be stored. A result can do without one.
func explanationOf(history store.History, id string, view report.View) *scene.Scene {
	p := library.Explained(view.Problem)
	if !view.IsExplained || p == nil {
		return nil
	}
	played, _ := p.Guide.Explain(history.Panel(id, report.InputPanel), problem.Request{Output: history.Panel(id, report.ActualPanel)})
	return played
}

func checkPanel(s *server, w http.ResponseWriter, r *http.Request) error {
	path, err := s.store.History.PanelPath(r.PathValue("id"), r.PathValue("panel"))
	if err != nil {
		return err
	}
	kind := "text/plain; charset=utf-8"
	if r.PathValue("panel") == report.Recording {
		kind = "application/gzip"
	}
	w.Header().Set("Content-Type", kind)
	http.ServeFile(w, r, path)
	return nil
}
