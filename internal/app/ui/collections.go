package ui

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library/archive"
	"github.com/banrye/banrye/internal/library/collection"
)

func listCollections(s *server, w http.ResponseWriter, _ *http.Request) error {
	type row struct {
		Name    string    `json:"name"`
		Summary text.Text `json:"summary"`
	}
	rows := []row{}
	all, unreadable := s.store.Collections.List()
	for _, name := range s.store.Collections.Names() {
		if at := slices.IndexFunc(all, func(c *collection.Collection) bool { return c.Name == name }); at >= 0 {
			rows = append(rows, row{name, all[at].Summary()})
		} else if unreadable != nil {
			rows = append(rows, row{name, text.Of(unreadable).ForThePage()})
		}
	}
	return writeJSON(w, rows)
}

// addCollection takes a URL, or a path on this machine.
func addCollection(s *server, w http.ResponseWriter, r *http.Request) error {
	source, err := readJSON[string](r)
	if err != nil {
		return err
	}
	source = typedPath(source)
	if source == "" {
		return text.Error("ZIP의 주소를 적어 주세요", "give the address of a ZIP")
	}
	return startJob(w, r, s.collecting, job.Job{Collect: source})
}

// uploadCollection keeps an archive only until it is unpacked. Its path depends on its name alone, so
// that an archive of the same name updates the collection.
func uploadCollection(s *server, w http.ResponseWriter, r *http.Request) error {
	// The slot is held to the very end, since the next upload may have the same path.
	release, err := s.collecting.take()
	if err != nil {
		return err
	}
	defer release()
	dir := s.store.UploadDir()
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, filepath.Base(r.PathValue("name")))
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	err = copyBody(file, r, archive.MaxBytes)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	streamJob(w, r, job.Job{Collect: path})
	return nil
}

// removeCollection goes on if the page is closed, and stops at once when banrye ends. The next start finishes it.
func removeCollection(s *server, w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("name")
	if !slices.Contains(s.store.Collections.Names(), name) {
		return text.Error("%q 문제 모음은 없습니다", "there is no collection %q", name)
	}
	release, err := s.collecting.take()
	if err != nil {
		return err
	}
	defer release()
	streamJob(w, r.WithContext(s.lifetime), job.Job{Remove: name})
	return nil
}
