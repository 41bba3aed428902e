package draft

import (
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// mention is a name in a statement's input section.
type mention struct {
	name   string
	limits limits
	// countsLines is true after "N lines", and counts after that, "N numbers" or "the length N".
	countsLines, counts bool
}

var (
	// A name is a letter with a digit or an index, or two letters. A longer one needs a bound.
	shortName = text.Pattern(`^(?:[A-Za-z]_?(?:\d|[ijk]{1,2})?|[A-Za-z]_\w+|TC)$`)
	notAName  = text.Pattern(`\b[ijk](?:[+-]1)? ?(?:번|-?th\b)|["'‘“][^"'’”\n]{1,20}["'’”]|\b[aA] [a-z]{3,}|\bI\b`)
	hangul    = text.Pattern(`\p{Hangul}`)
)

const mostMentions = 30

func mentionsIn(prose string, f facts) (mentions []mention) {
	prose = strings.ReplaceAll(prose, " a and ", " a, ") // where it is no article
	isKorean := hangul().MatchString(prose)
	for _, name := range nameInside().FindAllString(notAName().ReplaceAllString(prose, " "), -1) {
		l := f.limitsOf(name)
		isName := shortName().MatchString(name) || isKorean && len(name) == 2 || len(f.byName[keyOf(name)].most) > 0
		// "The length N of A" names A before its place, which is where its elements are named.
		mentions = slices.DeleteFunc(mentions, func(m mention) bool { return len(m.name) == 1 && name == m.name+"_i" })
		isKnown := slices.ContainsFunc(mentions, func(m mention) bool { return isSameName(m.name, name) })
		if !isName || isKnown || strings.HasPrefix(name, lengthOf) || len(namesIn(name)) == 0 || len(mentions) == mostMentions {
			continue
		}
		if !l.any() && strings.Index(prose, name+"의 ") == strings.Index(prose, name) { // as in "A의 크기 N"
			continue
		}
		quoted := regexp.QuoteMeta(name)
		says := func(words string) bool {
			return regexp.MustCompile(strings.ReplaceAll(words, "@", quoted)).MatchString(f.words)
		}
		m := mention{name: name, limits: l, countsLines: says(`\b@(?: ?[-+] ?1)? ?(?:개의? ?(?:각 )?(?:줄|행)|줄|번째 줄까지| (?:\w+ )?(?:lines|rows))`)}
		m.counts = m.countsLines || says(`\b@ ?(?:개|명)|\b@ [\w-]* ?(?:integers|numbers|characters)|(?:개수|의 수|길이|크기)[^.,(]{0,20} @\b|\b@\b[^.]{0,30}\bthe (?:number|length|size) of|number of [\w ]+ @\b`)
		mentions = append(mentions, m)
	}
	return mentions
}

// isSameName holds of A and A_i.
func isSameName(a, b string) bool {
	stem := func(name string) string {
		key := keyOf(name)
		return key[:1] + strings.TrimRight(key[1:], "ij")
	}
	return stem(a) == stem(b)
}
