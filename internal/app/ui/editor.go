package ui

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"path/filepath"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/run/languages"
)

func getEditor(s *server, w http.ResponseWriter, _ *http.Request) error {
	editor, err := s.store.Editor()
	if err != nil {
		return err
	}
	return writeJSON(w, editor)
}

func putEditor(s *server, w http.ResponseWriter, r *http.Request) error {
	read := func() (store.Editor, error) {
		editor, _ := s.store.Editor() // saving deals with one that cannot be read
		return editor, nil
	}
	return saveChange(s, w, r, read, func(_, changed store.Editor) error { return s.store.SaveEditor(changed) })
}

func getReferences(s *server, w http.ResponseWriter, _ *http.Request) error {
	references, err := s.store.References()
	if err != nil {
		return err
	}
	return writeJSON(w, references)
}

func putReferences(s *server, w http.ResponseWriter, r *http.Request) error {
	read := func() (store.References, error) {
		references, _ := s.store.References() // saving deals with a file that cannot be read
		return references, nil
	}
	return saveChange(s, w, r, read, func(_, changed store.References) error { return s.store.SaveReferences(changed) })
}

// decode turns a file that was dropped or chosen into text.
func decode(_ *server, w http.ResponseWriter, r *http.Request) error {
	raw, err := readBody(r, job.MaxCodeBytes)
	if err != nil {
		return err
	}
	raw = input.Decoded(raw)
	if bytes.IndexByte(raw, 0) >= 0 {
		return text.Error("텍스트 파일이 아닙니다. 소스 파일을 골라 주세요", "that is not text. Choose a source file")
	}
	return writeJSON(w, text.OfSaved(raw))
}

// identified is what some code says about itself.
type identified struct {
	Language string `json:"language"`
	// Problems are those that it points to. Only a sure one is filled in.
	Problems []listed `json:"problems"`
	IsSure   bool     `json:"isSure"`
}

// identify runs nothing, so a candidate that the terminal would try out is offered instead.
func identify(_ *server, w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[store.Request](r)
	if err := cmp.Or(err, job.RequireFits(request.Code)); err != nil {
		return err
	}
	found := identified{Language: job.LanguageOf(request.Name, request.Code), Problems: []listed{}}
	name, _, err := languages.FileNameFor(request.Name, found.Language)
	if err != nil {
		return writeJSON(w, found)
	}
	language, err := languages.Of(name, false)
	if err != nil {
		return err
	}
	// Pasted code is in no folder, and the one that banrye was started in must not count as a clue.
	path := cmp.Or(request.File, string(filepath.Separator)+name)
	told, err := library.Tell(source.New(path, request.Code, language.Syntax), func(library.Listing) bool { return false })
	candidates := []library.Candidate{told}
	if question, is := errors.AsType[*library.Question](err); is {
		candidates = question.Candidates
	}
	for _, c := range candidates {
		l := listedOf(c.Listing)
		l.Why = c.Why
		found.Problems = append(found.Problems, l)
	}
	found.IsSure = err == nil
	return writeJSON(w, found)
}
