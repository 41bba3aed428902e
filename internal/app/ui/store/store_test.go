package store

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/judge"
)

func emptyStore(t *testing.T) Store {
	t.Helper()
	t.Setenv("BANRYE_HOME", t.TempDir())
	s, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func finishCheck(t *testing.T, h History, problem string, contents report.Contents) Entry {
	t.Helper()
	e, err := h.Begin(Request{Name: "a.py", Code: "pass"}, problem)
	if err != nil || h.Save(e, report.View{Verdict: judge.WrongAnswer}, contents) != nil {
		t.Fatal("cannot save", err)
	}
	h.End(e)
	return e
}

func TestTheHistoryKeepsTheNewest(t *testing.T) {
	h := emptyStore(t).History
	var last Entry
	for range KeptChecks + 2 {
		last = finishCheck(t, h, "p", nil)
	}
	if kept := h.List(); len(kept) != KeptChecks || kept[0].ID != last.ID {
		t.Error(len(kept), kept[0])
	}
}

func TestTheLastCounterexampleOutlivesAPass(t *testing.T) {
	h := emptyStore(t).History
	for _, check := range [][2]string{{"p", "old"}, {"p", "new"}, {"q", "other"}} {
		finishCheck(t, h, check[0], report.Contents{report.InputPanel: []byte(check[1])})
	}
	finishCheck(t, h, "p", nil)
	if got := h.LastCounterexample("p"); string(got.Input) != "new" || h.LastCounterexample("r").Input != nil {
		t.Error(got)
	}
}

func TestAnEditorFileThatCannotBeReadIsKept(t *testing.T) {
	for content, cause := range map[string]string{`{"version": 1, "data": {"code": "mi`: "damaged", `{"version": 2, "data": "mine"}`: "newer"} {
		s := emptyStore(t)
		path := filepath.Join(s.Dir, "editor.json")
		testkit.Write(t, path, content)
		if _, err := s.Editor(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Error(err)
		}
		err := s.SaveEditor(Editor{})
		aside, _ := filepath.Glob(path + ".unreadable*")
		if kept, _ := os.ReadFile(strings.Join(aside, "")); err != nil || string(kept) != content {
			t.Errorf("%q, %v", kept, err)
		}
	}
}

func TestAReferenceInAnotherLanguageReplacesTheOld(t *testing.T) {
	p := emptyStore(t).Problems
	name, err := p.Create("a/b", []folder.File{{Name: scriptName, Content: "script"}})
	if err != nil || name != "my/a-b" {
		t.Fatal(name, err)
	}
	for _, language := range []string{"Python", "C++"} {
		if err := p.Write(name, Editable{Reference: new(language), Language: language}); err != nil {
			t.Fatal(err)
		}
	}
	if p.Write(name, Editable{Reference: new("in no language")}) == nil {
		t.Error("it was saved")
	}
	files, _ := os.ReadDir(p.Path(name))
	if e, err := p.Read(name); err != nil || *e.Script != "script" || *e.Reference != "C++" || e.Language != "C++" || len(files) != 2 {
		t.Error(e, files, err)
	}
	other := filepath.Join(p.Path(name), "correct.py")
	testkit.Write(t, other, "the user's")
	err = p.Write(name, Editable{Reference: new("C++"), Language: "Python"})
	if kept, _ := os.ReadFile(other); err == nil || string(kept) != "the user's" {
		t.Errorf("%q, %v", kept, err)
	}
}

func TestOnlyACheckWithNoResultIsClearedAway(t *testing.T) {
	h := emptyStore(t).History
	finished, newer := finishCheck(t, h, "p", nil), finishCheck(t, h, "p", nil)
	testkit.Write(t, h.path(newer.ID, "entry.json"), `{"version": 2}`)
	if _, err := h.Begin(Request{Name: "killed.py"}, "p"); err != nil {
		t.Fatal(err)
	}
	h.DeleteUnfinished()
	if ids := h.ids(); len(ids) != 2 || ids[0] != newer.ID || ids[1] != finished.ID {
		t.Error(ids)
	}
}

func TestThereIsALimitToOwnProblems(t *testing.T) {
	p := emptyStore(t).Problems
	for i := range MostProblems {
		if err := os.MkdirAll(filepath.Join(p.dir, strconv.Itoa(i)), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := p.Create("one more", nil); err == nil || len(p.Names()) != MostProblems {
		t.Error(err)
	}
}
