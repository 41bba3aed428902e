package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/judge"
)

// KeptChecks is how many checks the history holds.
const KeptChecks = 50

// History has a folder for each check, named by its time. That holds entry.json, view.json,
// the code under code/, a pasted reference, each panel's whole text as ID.txt, and a replay's recording.json.gz.
type History struct{ dir string }

// Entry is a check that has a result. Its request has no code, which is a file of its own.
type Entry struct {
	ID   string    `json:"id"`
	Time time.Time `json:"time"`
	// Problem is the name that the request's number or title led to.
	Problem string        `json:"problem"`
	Request Request       `json:"request"`
	Title   text.Text     `json:"title"`
	Verdict judge.Verdict `json:"verdict"`
	// ProblemVersion tells whether a problem's files have changed since. It is empty for a built-in one.
	ProblemVersion string `json:"problemVersion,omitempty"`
	// IsUnfinished is true until the result has its last part, and stays so if the check is cut off.
	IsUnfinished bool `json:"isUnfinished,omitempty"`
}

// An entry that the user has deleted has another name for a while, so that they can take that back.
const entryName, discardedName = "entry.json", "discarded.json"

var (
	idPattern = text.Pattern(`^\d{19}$`)
	errGone   = text.Error("이 검사는 기록에 없습니다", "this check is no longer in the history")
)

func (h History) path(id string, names ...string) string {
	return filepath.Join(append([]string{h.dir, id}, names...)...)
}

// ids has the newest first.
func (h History) ids() (ids []string) {
	folders, _ := os.ReadDir(h.dir) // there is none before the first check
	for _, f := range slices.Backward(folders) {
		if idPattern().MatchString(f.Name()) {
			ids = append(ids, f.Name())
		}
	}
	return ids
}

// Begin keeps a request's code under its name. The entry is not listed until it is saved.
func (h History) Begin(r Request, problem string) (Entry, error) {
	if !isPlainName(r.Name) {
		return Entry{}, text.Error("%q: 파일 이름으로 쓸 수 없습니다", "%q cannot be a file's name", r.Name)
	}
	now := time.Now()
	e := Entry{ID: fmt.Sprintf("%019d", now.UnixNano()), Time: now, Problem: problem, Request: r}
	e.Request.Code = ""
	if err := os.MkdirAll(filepath.Dir(h.CodePath(e)), 0o700); err != nil {
		return Entry{}, err
	}
	return e, files.WriteNew(h.CodePath(e), []byte(r.Code))
}

// CodePath is the file with the code that was checked.
func (h History) CodePath(e Entry) string { return h.path(e.ID, "code", e.Request.Name) }

// KeepReference writes a pasted reference beside a check's code.
func (h History) KeepReference(e Entry, name string) (path string, err error) {
	path = h.path(e.ID, name)
	return path, files.WriteNew(path, []byte(e.Request.Reference))
}

// Save keeps a result, in place of an earlier part of it. A panel's text never changes.
func (h History) Save(e Entry, v report.View, contents report.Contents) error {
	for id, content := range contents {
		if err := files.WriteNew(h.path(e.ID, fileOf(id)), content); err != nil && !errors.Is(err, os.ErrExist) {
			return err
		}
	}
	if err := save(h.path(e.ID, "view.json"), v); err != nil {
		return err
	}
	e.Title, e.Verdict = v.Title, v.Verdict
	return save(h.path(e.ID, entryName), e)
}

// End deletes a check that came to no result, or else the discarded ones and the oldest that are too many.
// What cannot go now goes after the next check.
func (h History) End(e Entry) {
	if _, err := h.Entry(e.ID); err != nil {
		_ = h.Delete(e.ID)
		return
	}
	h.DeleteDiscarded()
	others := slices.DeleteFunc(h.ids(), func(id string) bool { return id == e.ID }) // the clock may have been set back
	for _, id := range others[min(KeptChecks-1, len(others)):] {
		_ = h.Delete(id)
	}
}

// List returns the entries that can be read, the newest first.
func (h History) List() []Entry {
	entries := []Entry{}
	for _, id := range h.ids() {
		if e, err := h.Entry(id); err == nil {
			entries = append(entries, e)
		}
	}
	return entries
}

// Entry returns one check.
func (h History) Entry(id string) (Entry, error) { return loadOfCheck[Entry](h, id, entryName) }

// View returns a check's result.
func (h History) View(id string) (report.View, error) {
	return loadOfCheck[report.View](h, id, "view.json")
}

func fileOf(content string) string {
	if content == report.Recording {
		return content + ".json.gz"
	}
	return content + ".txt"
}

func loadOfCheck[T any](h History, id, name string) (data T, err error) {
	if !idPattern().MatchString(id) {
		return data, errGone
	}
	data, err = load[T](h.path(id, name))
	if errors.Is(err, os.ErrNotExist) {
		err = errGone
	}
	return data, err
}

// PanelPath is the file with a panel's whole text, or with the recording.
func (h History) PanelPath(id, panel string) (string, error) {
	if !idPattern().MatchString(id) || !isPlainName(panel) {
		return "", errGone
	}
	return h.path(id, fileOf(panel)), nil
}

// Panel returns a panel's whole text, or nil if the check has no such panel.
func (h History) Panel(id, panel string) []byte {
	path, _ := h.PanelPath(id, panel)
	content, _ := os.ReadFile(path)
	return content
}

// LastCounterexample has no input if no check of a problem has had one.
func (h History) LastCounterexample(problem string) front.Earlier {
	for _, e := range h.List() {
		if e.Problem != problem {
			continue
		}
		if in := h.Panel(e.ID, report.InputPanel); in != nil {
			return front.Earlier{Input: in, Found: e.Time}
		}
	}
	return front.Earlier{}
}

// DeleteUnfinished removes what is left of checks that were killed. None may be running.
func (h History) DeleteUnfinished() {
	for _, id := range h.ids() {
		if _, err := h.Entry(id); errors.Is(err, errGone) {
			_ = h.Delete(id) // or else at the next start
		}
	}
}

// Discard takes a check off the list, until Restore or DeleteDiscarded.
func (h History) Discard(id string) error { return h.renameEntry(id, entryName, discardedName) }

// Restore undoes Discard.
func (h History) Restore(id string) error { return h.renameEntry(id, discardedName, entryName) }

func (h History) renameEntry(id, from, to string) error {
	if _, err := loadOfCheck[Entry](h, id, from); err != nil {
		return err
	}
	return robustio.Rename(h.path(id, from), h.path(id, to))
}

// DeleteDiscarded leaves what cannot go for the next time.
func (h History) DeleteDiscarded() {
	for _, id := range h.ids() {
		if _, err := os.Lstat(h.path(id, discardedName)); err == nil {
			_ = h.Delete(id)
		}
	}
}

// RenameProblem has a problem's checks lead to its new name.
func (h History) RenameProblem(name, renamed string) (err error) {
	for _, e := range h.List() {
		if e.Problem == name {
			e.Problem, e.Request.Problem = renamed, renamed
			err = errors.Join(err, save(h.path(e.ID, entryName), e))
		}
	}
	return err
}

// Delete removes one check.
func (h History) Delete(id string) error {
	if !idPattern().MatchString(id) {
		return errGone
	}
	return robustio.RemoveAll(h.path(id))
}

// Clear removes every check.
func (h History) Clear() (err error) {
	for _, id := range h.ids() {
		err = errors.Join(err, h.Delete(id))
	}
	return err
}
