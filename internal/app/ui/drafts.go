package ui

import (
	"cmp"
	"net/http"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
)

func ownProblems(s *server) []listed {
	problems := []listed{}
	for _, name := range s.store.Problems.Names() {
		summary := folder.Summarise(s.store.Problems.Path(name))
		problems = append(problems, listed{Name: name, Title: text.Plain(summary.Title), HasReference: summary.HasReference})
	}
	return problems
}

func listDrafts(s *server, w http.ResponseWriter, _ *http.Request) error {
	return writeJSON(w, ownProblems(s))
}

func createDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r, statement.MaxBytes)
	if err != nil {
		return err
	}
	return startJob(w, r, s.drafts, job.Job{Draft: body, Lang: pageLang(s)})
}

func getDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	name := r.FormValue("name")
	files, err := s.store.Problems.Read(name)
	if err != nil {
		return err
	}
	return writeJSON(w, struct {
		store.Editable
		Dir string `json:"dir"`
	}{files, s.store.Problems.Path(name)})
}

// putDraft guesses the reference's language, unless the request has one.
func putDraft(s *server, _ http.ResponseWriter, r *http.Request) error {
	files, err := readJSON[store.Editable](r)
	if err != nil {
		return err
	}
	for _, content := range []*string{files.Script, files.Reference} {
		if err := job.RequireFits(*cmp.Or(content, new(""))); err != nil {
			return err
		}
	}
	if files.Reference != nil {
		files.Language = cmp.Or(files.Language, job.LanguageOf("", *files.Reference))
	}
	return s.store.Problems.Write(r.URL.Query().Get("name"), files)
}

func deleteDraft(s *server, _ http.ResponseWriter, r *http.Request) error {
	return s.store.Problems.Delete(r.FormValue("name"))
}

func previewDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	name := r.FormValue("name")
	if _, err := s.store.Problems.Dir(name); err != nil {
		return err
	}
	return startJob(w, r, s.drafts, job.Job{Preview: name})
}
