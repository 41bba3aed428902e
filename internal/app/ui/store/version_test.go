package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/report"
)

// hasNoUnknownField fails if a stored field has been renamed or dropped.
func hasNoUnknownField[T any](t *testing.T, path string) {
	t.Helper()
	content, _ := os.ReadFile(path)
	decoder := json.NewDecoder(strings.NewReader(string(content)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&versioned[T]{}); err != nil {
		t.Errorf("%s: %v", path, err)
	}
}

func TestWhatVersion1StoredOpensWhole(t *testing.T) {
	s := emptyStore(t)
	stored, err := txtar.ParseFile("testdata/version1.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range stored.Files {
		testkit.Write(t, filepath.Join(os.Getenv("BANRYE_HOME"), file.Name), string(file.Data))
	}

	hasNoUnknownField[Editor](t, filepath.Join(s.Dir, "editor.json"))
	if e, err := s.Editor(); err != nil || e.Code != "print(\"한글\")\n" || e.Options.BudgetSeconds != 5 {
		t.Error(e, err)
	}
	var shown strings.Builder
	for _, e := range s.History.List() {
		hasNoUnknownField[Entry](t, s.History.path(e.ID, "entry.json"))
		hasNoUnknownField[report.View](t, s.History.path(e.ID, "view.json"))
		view, _ := s.History.View(e.ID)
		html, err := report.ViewHTML(view, nil, func(panel string) string { return panel })
		if _, missing := os.Stat(s.History.CodePath(e)); err != nil || missing != nil {
			t.Error(err, missing)
		}
		shown.Write(html)
	}
	for _, part := range []string{"<mark>1</mark>", "<ins>", `class="vertex"`, `class="curve program"`, "No counterexample found"} {
		if !strings.Contains(shown.String(), part) {
			t.Errorf("no result has %s", part)
		}
	}
	if got := s.History.LastCounterexample("wheel").Input; string(got) != "2 2\n2 A\n1 A\n" {
		t.Errorf("%q", got)
	}
}

func TestTheReferenceInAnEditorsFileMovesOnce(t *testing.T) {
	s := emptyStore(t)
	testkit.Write(t, s.editorPath(), `{"version":1,"data":{"code":"mine","reference":"right","referenceFor":"p"}}`)
	for _, want := range []string{"right", ""} {
		err := s.MoveEditorsReference()
		editor, _ := s.Editor()
		if all, _ := s.References(); err != nil || all["p"] != want || editor.Code != "mine" {
			t.Error(all, editor, err)
		}
		if err := s.SaveReferences(References{"p": ""}); err != nil {
			t.Fatal(err)
		}
	}
}
