package job

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem/folder"
)

// Find returns the problem with a name, which may be one that was drafted on the page.
func Find(problems store.Problems, name string) (library.Listing, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return library.Listing{}, text.Error("어느 문제인지 번호나 제목을 적어 주세요", "name the problem, by its number or title")
	}
	if dir, err := problems.Dir(name); err == nil {
		listing, err := library.Find(dir)
		listing.Name = name
		return listing, err
	}
	listing, err := library.Find(name)
	if len(Candidates(problems, name, err)) > 0 {
		err = unsure{text.T("%q만으로는 어느 문제인지 알 수 없습니다. 문제 칸 아래에서 하나를 골라 주세요.", "%q does not say which problem it is. Choose one under the problem.", name).AsError(), err}
	}
	return listing, err
}

// unsure is a name that has candidates.
type unsure struct {
	text.Speaker
	cause error
}

func (u unsure) Unwrap() error { return u.cause }

// Candidates returns what a name may stand for, given the error of looking for it.
func Candidates(problems store.Problems, name string, notFound error) []library.Listing {
	if several, is := errors.AsType[*library.Ambiguous](notFound); is {
		return several.Candidates
	}
	// A similar number is another problem.
	if _, is := errors.AsType[*library.NotFound](notFound); !is || strings.Trim(name, "0123456789 ") == "" {
		return nil
	}
	return Search(problems, name)
}

// Search offers near misses where nothing matches. With no words it lists the user's own problems and the built-in ones.
func Search(problems store.Problems, query string) (found []library.Listing) {
	for _, own := range Own(problems) {
		if strings.Contains(text.Folded(own.Name+" "+own.Title.KO), text.Folded(query)) {
			found = append(found, own)
		}
	}
	words := strings.Fields(query)
	if len(words) == 0 {
		return append(found, library.ListBuiltIns()...)
	}
	listings, err := library.Search(words)
	if missing, is := errors.AsType[*library.NotFound](err); is {
		listings = missing.Nearest
	}
	return append(found, listings...)
}

// Own lists the problems that were drafted on the page.
func Own(problems store.Problems) (own []library.Listing) {
	for _, name := range problems.Names() {
		summary := folder.Summarise(problems.Path(name))
		own = append(own, library.Listing{Name: name, Title: text.Plain(summary.Title), HasReference: summary.HasReference})
	}
	return own
}

// VersionOf changes with the files that a problem is made of. It is empty for one that is built in.
func VersionOf(listing library.Listing) string {
	if listing.IsBuiltIn() {
		return ""
	}
	sum := sha256.New()
	for _, path := range folder.Files(listing.Dir) {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		fmt.Fprintln(sum, filepath.Base(path), info.Size())
		if info.Mode().IsRegular() && info.Size() <= store.MaxTextBytes { // of a large input, the size has to do
			content, _ := os.ReadFile(path)
			sum.Write(content)
		}
	}
	return fmt.Sprintf("%.12x", sum.Sum(nil))
}
