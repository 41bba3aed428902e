package library

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library/collection"
	"github.com/banrye/banrye/internal/problem/site"
)

// index is the user's collections.
type index struct {
	collections []*collection.Collection
	unreadable  error
}

func loadIndex() index {
	store, err := collection.UsersStore()
	if err != nil { // with no home there are no collections
		return index{}
	}
	collections, unreadable := store.List()
	return index{collections, unreadable}
}

// where returns the problems that match, each of which has part somewhere in its entry. Of those with one label it keeps the built-in one,
// else one with a reference, else that of the newest collection.
func (x index) where(part string, matches func(collection.Entry) bool) (found []Listing) {
	at := map[string]int{}
	add := func(l Listing) {
		earlier, seen := at[l.Label]
		if !seen {
			at[l.Label], found = len(found), append(found, l)
		} else if !found[earlier].HasReference && l.HasReference {
			found[earlier] = l
		}
	}
	builtIn := map[string]Listing{}
	for _, b := range indexedBuiltIns() {
		builtIn[b.Label] = b.Listing
		if matches(b.entry) {
			add(b.Listing)
		}
	}
	for _, c := range x.collections {
		for e := range c.EntriesWith(part) {
			if !matches(e) {
				continue
			}
			l, isBuiltIn := builtIn[e.Label]
			if !isBuiltIn {
				l = listingOfEntry(e)
			}
			add(l)
			if first := &found[at[e.Label]]; first.Dir == "" {
				first.Collection, first.Dir = e.Collection.Name, e.Dir()
			}
		}
	}
	return found
}

func endsWith(path, end string) bool {
	before := len(path) - len(end)
	return before >= 0 && strings.EqualFold(path[before:], end) && (before == 0 || path[before-1] == '/')
}

// caselessPart is the longest run of a name's digits or Hangul, which an entry has whatever its letter case.
func caselessPart(name string) (longest string) {
	for run := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsDigit(r) && !unicode.Is(unicode.Hangul, r) }) {
		if len(run) > len(longest) {
			longest = run
		}
	}
	return longest
}

// numbered returns the problems with a number, on a judge if that is known.
func (x index) numbered(p site.Problem) []Listing {
	return x.where(caselessPart(p.Number), func(e collection.Entry) bool {
		if e.Label == p.Number || endsWith(e.Label, p.Label()) || endsWith(e.Path, p.Label()) {
			return true
		}
		if p.Site == "" || !strings.Contains(e.Link, strings.TrimRightFunc(p.Number, unicode.IsLetter)) {
			return false
		}
		linked, _ := site.OfLink(e.Link)
		return linked == p
	})
}

func (x index) linked(link string) []Listing {
	if !strings.Contains(link, ".") {
		return nil
	}
	if p, known := site.OfLink(link); known {
		return x.numbered(p)
	}
	link = site.LinkKey(link)
	return x.where(link, func(e collection.Entry) bool { return site.LinkKey(e.Link) == link })
}

func (x index) titled(title string) []Listing {
	title = text.Folded(title)
	if title == "" {
		return nil
	}
	return x.where(title, func(e collection.Entry) bool { return e.FoldedTitle == title })
}

// named takes a name for a number or a label, and only then for a title or an address.
func (x index) named(name string) []Listing {
	name = strings.TrimSuffix(strings.TrimSpace(name), "/")
	found := x.where(caselessPart(name), func(e collection.Entry) bool { return endsWith(e.Label, name) || endsWith(e.Path, name) })
	if p, isNumber := asNumber(name); isNumber && len(found) == 0 {
		found = x.numbered(p)
	}
	if len(found) == 0 {
		found = x.titled(name)
	}
	if len(found) == 0 {
		found = x.linked(name)
	}
	if len(found) == 0 {
		found = x.numberedAndTitled(name)
	}
	return collectedFirst(found)
}

// numberedAndTitled reads a number and then words of the title, as in "11053 가장 긴" or "[백준] 11053번: 가장 긴".
func (x index) numberedAndTitled(name string) []Listing {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]():.", r) })
	for count := 1; count < min(3, len(words)); count++ { // a judge's name may come before the number
		p, isNumber := asNumber(strings.Join(words[:count], " "))
		if !isNumber {
			continue
		}
		return slices.DeleteFunc(x.numbered(p), func(l Listing) bool {
			titles := text.Folded(l.Title.KO) + " " + text.Folded(l.Title.EN)
			return slices.ContainsFunc(words[count:], func(word string) bool { return !strings.Contains(titles, text.Folded(word)) })
		})
	}
	return nil
}

// asNumber reads 11053, 11053번, boj/11053, boj11053 and "백준 11053".
func asNumber(name string) (p site.Problem, isNumber bool) {
	rest := strings.TrimSuffix(strings.ToLower(name), "번")
	judge := strings.TrimRight(rest, "0123456789")
	p.Number = rest[len(judge):]
	if sites := site.Named([]string{strings.TrimRight(judge, "/ _-")}); len(sites) == 1 && !strings.ContainsAny(strings.TrimSuffix(judge, "/"), "./") {
		p.Site = sites[0]
	}
	return p, p.Number != "" && (judge == "" || p.Site != "")
}

func (x index) notFound(name string) *NotFound {
	var nearest []Listing
	// A similar number is another problem.
	if _, isNumber := asNumber(name); !isNumber && !strings.Contains(name, "/") {
		nearest = x.nearTitles(name)
	}
	return newNotFound(name, nearest, x.advice())
}

// nearTitles returns the few problems whose titles have a name in them, or differ little from it.
func (x index) nearTitles(name string) []Listing {
	const most = 5
	distance := distanceFrom(text.Folded(name))
	distances := map[string]int{}
	found := x.where("", func(e collection.Entry) (isNear bool) {
		for title := range strings.SplitSeq(e.FoldedTitle, " ") {
			if d, is := distance(title); is && (!isNear || d < distances[e.Label]) {
				distances[e.Label], isNear = d, true
			}
		}
		return isNear
	})
	slices.SortStableFunc(found, func(a, b Listing) int {
		return cmp.Or(distances[a.Label]-distances[b.Label], len(a.Title.KO)-len(b.Title.KO))
	})
	return found[:min(most, len(found))]
}

// advice says how to come by a problem that is not there.
func (x index) advice() text.Text {
	lead := text.T("내장 문제에는 없습니다. 내장 문제 목록: banrye list", "It is not built in. To see what is: banrye list")
	switch {
	case x.unreadable != nil:
		lead = text.T("읽지 못한 문제 모음이 있습니다: %s", "It may be in a collection that cannot be read: %s", x.unreadable)
	case len(x.collections) > 0:
		lead = text.T("추가한 문제 모음에 없습니다. 그 뒤에 생긴 문제라면: banrye collection update", "No collection of yours has it. If it is new there: banrye collection update")
	}
	return text.T("%s\n  문제 모음 추가하기:   banrye collection add ZIP_또는_URL\n  문제 폴더 직접 만들기: banrye new DIR",
		"%s\n  To add a collection of problems:  banrye collection add ZIP_OR_URL\n  To start a folder of your own:    banrye new DIR", lead).
		OrOnThePage("문제 모음을 추가하거나 내 문제로 만들어 보세요.", "Add a collection, or make it a problem of your own.")
}
