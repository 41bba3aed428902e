package ui

import (
	"cmp"
	"net/http"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/problem/statement"
)

func listDrafts(s *server, w http.ResponseWriter, _ *http.Request) error {
	type row struct {
		listed
		Dir string `json:"dir"`
	}
	rows := []row{}
	for _, own := range job.Own(s.store.Problems) {
		rows = append(rows, row{listedOf(own), s.store.Problems.Path(own.Name)})
	}
	return writeJSON(w, rows)
}

func createDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r, statement.MaxBytes)
	if err != nil {
		return err
	}
	return startJob(w, r, s.drafts, job.Job{Draft: body, Lang: pageLang(s)})
}

func readDraft(s *server, name string) (store.Draft, error) {
	dir, err := s.store.Problems.Dir(name)
	if err != nil {
		return nil, err
	}
	return store.ReadDraft(dir)
}

func getDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	draft, err := readDraft(s, r.FormValue("name"))
	if err != nil {
		return err
	}
	return writeJSON(w, draft)
}

func putDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	name := r.URL.Query().Get("name")
	read := func() (store.Draft, error) { return readDraft(s, name) }
	return saveChange(s, w, r, read, func(stored, changed store.Draft) error {
		editor, _ := s.store.Editor() // getEditor reports what is wrong with it
		return store.WriteDraft(s.store.Problems.Path(name), stored, changed, cmp.Or(editor.Language, "Python"))
	})
}

// renameDraft replies with the new name.
func renameDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	name := r.FormValue("name")
	s.saving.Lock()
	defer s.saving.Unlock()
	renamed, err := s.store.Problems.Rename(name, r.FormValue("to"))
	if err != nil {
		return err
	}
	_ = s.store.History.RenameProblem(name, renamed) // a check that keeps the old name still opens
	return writeJSON(w, renamed)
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
