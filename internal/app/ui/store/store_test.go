package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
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

// editDraft sets some texts, given as names and contents in turn.
func editDraft(t *testing.T, dir string, texts ...string) (Draft, error) {
	t.Helper()
	read, err := ReadDraft(dir)
	if err != nil {
		t.Fatal(err)
	}
	changed := maps.Clone(read)
	for pair := range slices.Chunk(texts, 2) {
		changed[pair[0]] = pair[1]
	}
	err = WriteDraft(dir, read, changed, "Java")
	read, _ = ReadDraft(dir)
	return read, err
}

func TestAReferencesFileFollowsItsLanguage(t *testing.T) {
	dir := testkit.Folder(t, "problem.star", "script")
	const python, cpp = "print(int(input()))", "#include <iostream>\nint main() { std::cout << 1; }"
	for _, step := range [][3]string{
		{referenceKey, "x", "correct.java"},
		{referenceKey, python, "correct.py"},
		{referenceKey, cpp, "correct.cpp"},
		{languageKey, "C", "correct.c"},
		{referenceKey, cpp + "\n", "correct.c"},
		{referenceKey, " ", "problem.star"},
	} {
		_, err := editDraft(t, dir, step[0], step[1])
		if files, _ := os.ReadDir(dir); err != nil || files[0].Name() != step[2] || len(files) > 2 {
			t.Fatal(step, files, err)
		}
	}
}

func TestADraftOverwritesOnlyWhatThePageShows(t *testing.T) {
	large := strings.Repeat("1", MaxTextBytes+1)
	dir := testkit.Folder(t, "correct.cpp", "int main() {}", "correct.py", "the user's", "sample1.in", "1", "sample2.in", large)
	for _, edit := range [][]string{{languageKey, "Python"}, {"sample2.in", "2"}, {"../sample1.in", "2"}, {"correct.py", "2"}} {
		if draft, err := editDraft(t, dir, append(edit, "sample1.in", "changed")...); err == nil || draft["sample1.in"] != "1" {
			t.Error(edit, err)
		}
	}
	draft, err := editDraft(t, dir, "sample1.in", "", "sample3.out", "3")
	if want := (Draft{referenceKey: "int main() {}", languageKey: "C++", "sample3.out": "3"}); err != nil || !maps.Equal(draft, want) {
		t.Error(draft, err)
	}
	if kept, _ := os.ReadFile(filepath.Join(dir, "correct.py")); string(kept) != "the user's" || !isTooLarge(filepath.Join(dir, "sample2.in")) {
		t.Error("a file was overwritten")
	}
}

func TestARenamedProblemTakesNoOthersFolder(t *testing.T) {
	p := emptyStore(t).Problems
	first, _ := p.Create("a/b", []folder.File{{Name: "problem.star", Content: "first"}})
	second, _ := p.Create("c", nil)
	if renamed, err := p.Rename(second, "A b"); err != nil || first != "my/a-b" || renamed != "my/A-b-2" {
		t.Error(first, renamed, err)
	}
	if renamed, err := p.Rename(first, "a b"); err != nil || renamed != first {
		t.Error(renamed, err)
	}
}

func TestADiscardedCheckComesBackUntilTheNextEnds(t *testing.T) {
	h := emptyStore(t).History
	e := finishCheck(t, h, "p", nil)
	if err := h.Discard(e.ID); err != nil || len(h.List()) != 0 {
		t.Fatal(err)
	}
	if err := h.Restore(e.ID); err != nil || len(h.List()) != 1 || h.Discard(e.ID) != nil {
		t.Fatal(err)
	}
	finishCheck(t, h, "p", nil)
	if h.Restore(e.ID) == nil || len(h.ids()) != 1 {
		t.Error(h.ids())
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
