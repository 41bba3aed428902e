package collection

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
)

// updatable is a collection of three problems whose source already has their next version.
func updatable(t *testing.T) (s Store, c *Collection) {
	t.Helper()
	s = StoreIn(t.TempDir())
	c = add(t, s, archiveOf(t, "v1/boj/1/correct.py", "old", "v1/boj/2/correct.py", "old", "v1/boj/3/correct.py", "old", "v1/lib/a.h", "old"))
	testkit.Write(t, c.Source, testkit.ZIP(t, "v2/boj/1/correct.py", "new", "v2/boj/2/correct.py", "new", "v2/boj/4/correct.py", "new", "v2/lib/a.h", "new"))
	return s, c
}

func hasFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := filesIn(t, dir); got != strings.Join(want, "\n") {
		t.Errorf("got:\n%s\nwant:\n%s", got, strings.Join(want, "\n"))
	}
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// removed returns the folder that has the user's files afterwards.
func removed(t *testing.T, s Store, c *Collection) string {
	t.Helper()
	log := event.NewLog(event.Discard{})
	must(t, s.Remove(t.Context(), c.Name, log))
	if len(log.Warnings()) != 1 || len(s.Names()) > 0 {
		t.Fatal(log.Warnings(), s.Names())
	}
	return log.Warnings()[0].(keptEdits).dir
}

func TestWhatTheUserWroteSurvivesUpdatesAndRemoval(t *testing.T) {
	s, c := updatable(t)
	top := filepath.Join(c.Root(), "v1")
	testkit.Write(t, filepath.Join(top, "boj/1/problem.star"), "mine")
	testkit.Write(t, filepath.Join(top, "boj/2/correct.py"), "mine")
	must(t, os.Chtimes(filepath.Join(top, "boj/2/correct.py"), time.Time{}, time.Unix(1, 0)))
	for range 2 {
		add(t, s, c.Source)
		hasFiles(t, top, "boj/1/correct.py=new", "boj/1/problem.star=mine", "boj/2/correct.py=mine", "boj/4/correct.py=new", "lib/a.h=new")
	}
	hasFiles(t, removed(t, s, c), "v1/boj/1/problem.star=mine", "v1/boj/2/correct.py=mine")
}

func TestAFileWhoseEditIsUndoneIsUpdatedAgain(t *testing.T) {
	for content, want := range map[string]string{"old": "new", "mine": "mine"} {
		s, c := updatable(t)
		testkit.Write(t, filepath.Join(c.Root(), "v1/boj/1/correct.py"), "edited")
		add(t, s, c.Source)
		testkit.Write(t, filepath.Join(c.Root(), "v1/boj/1/correct.py"), content)
		add(t, s, c.Source)
		hasFiles(t, filepath.Join(c.Root(), "v1/boj/1"), "correct.py="+want)
	}
}

func TestLinksModesAndEmptyFoldersSurviveUpdatesAndRemoval(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	s, c := updatable(t)
	dir, elsewhere := filepath.Join(c.Root(), "v1/boj/1"), filepath.Join(t.TempDir(), "2")
	testkit.Write(t, filepath.Join(dir, "run.sh"), "mine")
	must(t, os.Chmod(filepath.Join(dir, "run.sh"), 0o750), os.Chmod(filepath.Join(dir, "correct.py"), 0o751),
		os.Symlink("nowhere", filepath.Join(dir, "link")), os.Mkdir(filepath.Join(dir, "empty"), 0o710),
		os.Rename(filepath.Join(dir, "../2"), elsewhere), os.Symlink(elsewhere, filepath.Join(dir, "../2")))
	isWhole := func(dir string) {
		t.Helper()
		for name, want := range map[string]fs.FileMode{"run.sh": 0o750, "correct.py": 0o751, "empty": fs.ModeDir | 0o710} {
			if info, err := os.Lstat(filepath.Join(dir, name)); err != nil || info.Mode() != want {
				t.Error(name, info, err)
			}
		}
		hasFiles(t, dir, "correct.py=new", "link", "run.sh=mine")
		hasFiles(t, filepath.Join(dir, "../2"), "correct.py=old")
	}
	add(t, s, c.Source)
	isWhole(dir)
	isWhole(filepath.Join(removed(t, s, c), "v1/boj/1"))
}

func TestWhatIsWrittenToAFileThatWasOpenDuringAnUpdateCounts(t *testing.T) {
	s, c := updatable(t)
	var open []*os.File
	for _, number := range []string{"1", "2", "3"} {
		file, err := os.OpenFile(filepath.Join(c.Root(), "v1/boj", number, "correct.py"), os.O_WRONLY, 0)
		must(t, err)
		open = append(open, file)
	}
	add(t, s, c.Source)
	add(t, s, c.Source)
	for _, file := range open {
		_, err := file.WriteString("late")
		must(t, err, file.Close())
	}
	testkit.Write(t, filepath.Join(c.Root(), "v1/boj/2/correct.py"), "mine")
	must(t, s.Settle(t.Context(), filepath.Join(c.Root(), "v1/boj/1"), event.Discard{}))
	hasFiles(t, filepath.Join(c.Root(), "v1/boj/1"), "correct.py=late")

	kept := filesIn(t, removed(t, s, c))
	want := 3
	if runtime.GOOS == "windows" { // where an open file stays in its place, so that the last save overwrote it
		want = 2
	}
	if strings.Count(kept, "=late") != want || !strings.Contains(kept, "2/correct.py=mine") {
		t.Error(kept)
	}
}

func TestOpeningAProblemWaitsOnlyWhileFilesMoveAndCanBeCancelled(t *testing.T) {
	s, c := updatable(t)
	add(t, s, c.Source)
	testkit.Write(t, oldCopiesUnder(c.Root(), "v1/boj/1")[0].file, "late")
	dir := filepath.Join(c.Root(), "v1/boj/1")
	settleDuring := func(lock string) error {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		return withLock(ctx, s.dir, lock, event.Discard{}, func() error { return s.Settle(ctx, dir, stopAt{stage: event.Waiting, cancel: cancel}) })
	}
	if err := settleDuring(movingLock); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	must(t, settleDuring(changeLock))
	hasFiles(t, dir, "correct.py=late")

	must(t, makePending(t.Context(), c, event.Discard{}))
	if err := settleDuring(movingLock); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	if err := settleDuring(changeLock); err != nil || isPending(c.dir) {
		t.Error(err)
	}
}

func TestAnUpdateDeletesOnlyCopiesThatAreOldAndUnchanged(t *testing.T) {
	s, c := updatable(t)
	add(t, s, c.Source)
	for number, content := range map[string]string{"1": "old", "3": "late"} {
		old := oldCopiesUnder(c.Root(), "v1/boj/"+number)[0]
		must(t, os.Remove(old.file))
		testkit.Write(t, filepath.Join(filepath.Dir(old.file), old.checksum+"-20010101-AAAAAAAA-correct.py"), content)
	}
	add(t, s, c.Source)
	if left := oldCopiesUnder(c.Root(), "v1/boj"); len(left) != 1 || left[0].name != "v1/boj/2/correct.py" || exists(filepath.Join(c.Root(), replacedName, "v1/boj/1")) {
		t.Error(left)
	}
	hasFiles(t, filepath.Join(c.Root(), "v1/boj/3"), "correct.py=late")
}

func TestAnUpdateEndsAlsoIfItsTreeHasNoProblems(t *testing.T) {
	s, c := updatable(t)
	top := filepath.Join(c.Root(), "v1")
	must(t, os.RemoveAll(top), os.WriteFile(top, nil, 0o600))
	_, err := s.Update(t.Context(), c.Name, event.Discard{})
	if err == nil || !strings.Contains(err.Error(), c.Root()) || strings.Contains(err.Error(), "as it was") || isPending(c.dir) {
		t.Error(err)
	}
	if all, err := s.List(); err != nil || all[0].Problems != 0 {
		t.Error(err)
	}
	must(t, os.Remove(top))
	if mended := add(t, s, c.Source); mended.Problems != 3 {
		t.Error(mended.Problems)
	}
	testkit.Write(t, c.Source, "no archive")
	if _, err := s.Update(t.Context(), c.Name, event.Discard{}); err == nil || !strings.Contains(err.Error(), "problems is left as it was") {
		t.Error(err)
	}
}

func TestAFoldersModeDoesNotMakeItsFilesTheUsers(t *testing.T) {
	s := StoreIn(t.TempDir())
	c := add(t, s, archiveOf(t, "testlib.h", "", "boj/1/correct.py", ""))
	log := event.NewLog(event.Discard{})
	must(t, os.Chmod(c.Root(), 0o700), os.Chmod(filepath.Join(c.Root(), "boj/1"), 0o700), s.Remove(t.Context(), c.Name, log))
	if len(log.Warnings()) > 0 || exists(c.dir) {
		t.Error(log.Warnings())
	}
}

func TestAFileSavedJustAfterTheOldOneWasTakenOutStays(t *testing.T) {
	_, c := updatable(t)
	tree, err := openTree(c.Root())
	must(t, err)
	_, err = tree.takeOut("v1/boj/1/correct.py")
	must(t, err)
	testkit.Write(t, filepath.Join(c.Root(), "v1/boj/1/correct.py"), "mine")
	if err := tree.putAtFreePath(filepath.Join(testkit.Folder(t, "new", "new"), "new"), "v1/boj/1/correct.py"); !errors.Is(err, errUsersFile) {
		t.Error(err)
	}
	hasFiles(t, filepath.Join(c.Root(), "v1/boj/1"), "correct.py=mine")
}

func TestAddMendsAnIndexThatIsLostOrDamaged(t *testing.T) {
	for name, damage := range map[string]func(index string) error{
		"missing":   os.Remove,
		"empty":     func(index string) error { return os.Truncate(index, 0) },
		"cut short": func(index string) error { info, _ := os.Stat(index); return os.Truncate(index, info.Size()-5) },
	} {
		t.Run(name, func(t *testing.T) {
			s, c := updatable(t)
			testkit.Write(t, filepath.Join(c.Root(), "v1/boj/1/problem.star"), "mine")
			must(t, damage(filepath.Join(c.dir, indexName)))
			if _, err := s.List(); err == nil || !strings.Contains(err.Error(), "collection add") {
				t.Error(err)
			}
			add(t, s, testkit.Folder(t, "boj/9/correct.py", "another collection"))
			if mended := add(t, s, c.Source); mended.Root() != c.Root() || len(s.Names()) != 2 {
				t.Error(mended.Root(), s.Names())
			}
			hasFiles(t, filepath.Join(c.Root(), "v1/boj/1"), "correct.py=new", "problem.star=mine")
		})
	}
}

// A release that unpacked each update into a new tree left two of them if it was killed.
func TestTheUsersFilesInASecondTreeAreKept(t *testing.T) {
	s, c := updatable(t)
	testkit.Write(t, filepath.Join(c.dir, "banrye-77/v1/lib/a.h"), "new")
	copyMode(filepath.Join(c.Root(), "v1/lib/a.h"), filepath.Join(c.dir, "banrye-77/v1/lib/a.h"))
	testkit.Write(t, filepath.Join(c.dir, "banrye-77/v1/boj/1/problem.star"), "mine")
	add(t, s, c.Source)
	kept, _ := filepath.Glob(filepath.Join(s.dir, "../kept/*"))
	if len(kept) != 1 || len(treesIn(c.dir)) != 1 {
		t.Fatal(kept, treesIn(c.dir))
	}
	hasFiles(t, kept[0], "v1/boj/1/problem.star=mine")
}

func TestNewFilesGoAlongWithTheProblems(t *testing.T) {
	for _, c := range []struct{ present, coming, file, want string }{
		{"v1/t/boj/1", "v2/t/boj/1", "v2/lib/a.h", "v1/lib/a.h"},
		{"boj/1", "v2/boj/1", "v2/boj/2/correct.py", "boj/2/correct.py"},
		{"v1/boj/1", "boj/1", "a.h", "v1/a.h"},
		{"v1/boj/1", "v1/boj/1", "v10/a.h", "v10/a.h"},
	} {
		place := placeAmong([]Entry{{Label: "boj/1", Path: c.present}}, []Entry{{Label: "boj/1", Path: c.coming}})
		if got := place(c.file); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

// stopAtTheFirstDeletion cancels a removal that has begun to delete.
type stopAtTheFirstDeletion struct {
	event.Discard
	cancel func()
}

func (s stopAtTheFirstDeletion) Progress(p event.Progress) {
	if p.Stage == event.Clearing && p.Count > 0 {
		s.cancel()
	}
}

func TestARemovalThatIsStoppedIsFinishedLater(t *testing.T) {
	s := StoreIn(t.TempDir())
	c := add(t, s, archiveOf(t, "testlib.h", "", "boj/1/correct.py", "", "boj/1/a.in", "", "boj/2/correct.py", "", "boj/2/a.in", ""))
	testkit.Write(t, filepath.Join(c.Root(), "boj/2/correct.py"), "mine")
	ctx, cancel := context.WithCancel(t.Context())
	if err := s.Remove(ctx, c.Name, stopAtTheFirstDeletion{cancel: cancel}); !errors.Is(err, context.Canceled) || len(s.Names()) > 0 {
		t.Fatal(err, s.Names())
	}
	kept := s.halfDeleted()[0]
	must(t, s.FinishRemovals(t.Context(), event.Discard{}))
	hasFiles(t, kept, "boj/2/correct.py=mine")
	if len(s.halfDeleted()) > 0 || exists(filepath.Join(kept, "boj/1")) {
		t.Error(filesIn(t, kept))
	}
}
