// Package library turns what a user calls a problem, or the file that they wrote for it, into
// that problem: a built-in one, a folder, or a folder of a collection.
package library

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/library/collection"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/run/program"
)

// Options add to what a folder holds.
type Options = folder.Options

// Listing is a problem that has been found and not yet opened.
type Listing struct {
	// Name leads to it again: a built-in's name, a label or a path.
	Name         string
	Label        string // such as boj/11053; empty for a folder that was found by its path
	Title        text.Text
	Link         string
	Collection   string // the name of the one that has it, if any
	HasReference bool
	Dir          string // empty if it is only built in

	builtIn *catalog.Entry
}

func listingOfBuiltIn(e *catalog.Entry) Listing {
	return Listing{Name: e.Name, Label: e.Label(), Title: e.Title, Link: e.Link, HasReference: true, builtIn: e}
}

func listingOfExplained(p *problem.Problem) Listing { return listingOfBuiltIn(new(catalog.EntryOf(p))) }

func listingOfEntry(e collection.Entry) Listing {
	return Listing{Name: e.Label, Label: e.Label, Title: text.Plain(e.Title), Link: e.Link, Collection: e.Collection.Name, HasReference: e.HasReference, Dir: e.Dir()}
}

func listingOfFolder(dir string) Listing {
	summary := folder.Summarise(dir)
	return Listing{Name: dir, Title: text.Plain(summary.Title), Link: summary.Link, HasReference: summary.HasReference, Dir: dir}
}

// IsBuiltIn reports whether the catalog has the problem.
func (l Listing) IsBuiltIn() bool { return l.builtIn != nil }

// IsExplained reports whether it is one of the built-in problems that have a name of their own.
func (l Listing) IsExplained() bool { return l.IsBuiltIn() && l.builtIn.IsExplained }

// OpensFolder reports whether a folder's programs give the answers. A reference needs them even where the problem is built in.
func (l Listing) OpensFolder(options Options) bool {
	return !l.IsBuiltIn() || options.Reference != "" && l.Dir != ""
}

// Open returns the problem. A folder's programs are built in workspace, when first needed.
func (l Listing) Open(ctx context.Context, workspace *program.Workspace, options Options) (*problem.Problem, error) {
	if !l.OpensFolder(options) {
		if options.Reference != "" {
			return nil, text.Error("--reference는 문제 폴더에만 씁니다. %s 문제는 풀이가 내장되어 있습니다", "--reference is for problem folders; %s has its solver built in", l.Name)
		}
		p := *l.builtIn.Open()
		p.Cases = withCollectedInputs{p.Cases, l.Label}
		return &p, nil
	}
	if err := settle(ctx, l.Dir, cmp.Or[event.Watcher](options.Events, event.Discard{})); err != nil {
		return nil, err
	}
	if l.Collection != "" && !isDir(l.Dir) {
		return nil, text.T("%s 문제의 폴더 %s가 없어졌습니다. 다시 읽으려면: banrye collection update %s",
			"the folder of %s is gone: %s. To read the collection again: banrye collection update %s", l.Label, l.Dir, l.Collection).
			OrOnThePage("%s 문제의 폴더가 없어졌습니다. %s 문제 모음을 다시 추가하세요", "the folder of %s is gone. Add the collection %s again", l.Label, l.Collection).AsError()
	}
	options.Label, options.FindTestlib = l.Label, testlibOfCollections
	return folder.Open(l.Dir, workspace, options)
}

// settle finishes any update of the collection that has a folder.
func settle(ctx context.Context, dir string, events event.Watcher) error {
	store, err := collection.UsersStore()
	if err != nil { // with no home there are no collections
		return nil
	}
	return store.Settle(ctx, dir, events)
}

// Files returns the paths of the files that make up the problem.
func (l Listing) Files(options Options) []string {
	if l.Dir == "" {
		return nil
	}
	return append(folder.Files(l.Dir), options.Reference)
}

// Find returns the problem with a name. An explained problem's name wins over a folder of that name, which
// is then ./name, and a folder over any other problem. The error for a name that leads
// nowhere is a *NotFound, and for one that leads to several an *Ambiguous.
func Find(name string) (Listing, error) {
	if p := Explained(name); p != nil {
		return listingOfExplained(p), nil
	}
	dir := name
	if filepath.Base(name) == "problem.star" {
		dir = filepath.Dir(name)
	}
	if isDir(dir) && folder.IsProblemDir(dir) {
		return listingOfFolder(dir), nil
	}
	index := loadIndex()
	found := index.named(name)
	switch {
	// The learner's own folder 11053, with their program and a sample or a generator, is not the problem 11053.
	case isDir(dir) && (len(found) != 1 || folder.Summarise(dir).HasReference):
		return listingOfFolder(dir), nil
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return Listing{}, newAmbiguous(name, found)
	}
	return Listing{}, index.notFound(name)
}

// IsNoProblem reports whether a directory is neither a problem's folder, nor has a problem's name.
func IsNoProblem(dir string) bool {
	l, err := Find(dir)
	return err == nil && l.Label == "" && folder.IsEmpty(dir)
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// testlibOfCollections lets a folder that was copied out of a collection keep its testlib.h.
func testlibOfCollections() (dirs []string) {
	for _, c := range loadIndex().collections {
		if dir, has := c.TestlibDir(); has {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}
