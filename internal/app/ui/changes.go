package ui

import (
	"encoding/json"
	"net/http"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/app/ui/store"
)

// saveChange takes a store.Change, and replies with what is stored afterwards. So a tab also learns what others have changed.
func saveChange[T any](s *server, w http.ResponseWriter, r *http.Request, read func() (T, error), write func(stored, changed T) error) error {
	change, err := readJSON[store.Change](r)
	if err != nil {
		return err
	}
	for _, field := range change.Fields {
		var content string
		_ = json.Unmarshal(field, &content) // only a text can be too long
		if err := job.RequireFits(content); err != nil {
			return err
		}
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	stored, err := read()
	if err != nil {
		return err
	}
	changed, isStale, err := store.Changed(stored, change)
	if err == nil && !isStale {
		err = write(stored, changed)
	}
	if err != nil {
		return err
	}
	stored, err = read()
	if err != nil {
		return err
	}
	return writeJSON(w, struct {
		Stored  T    `json:"stored"`
		IsStale bool `json:"isStale"`
	}{stored, isStale})
}
