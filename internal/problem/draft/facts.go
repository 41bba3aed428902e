package draft

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

// limits are the bounds that a statement gives for one thing, the likeliest first.
type limits struct{ least, most []bound }

func (l limits) any() bool { return len(l.least)+len(l.most) > 0 }

// mostBounds are kept of each end, since each may be tried on every value of the samples.
const mostBounds = 12

func (l limits) and(other limits) limits {
	joined := func(a, b []bound) []bound { return slices.Concat(a, b)[:min(len(a)+len(b), mostBounds)] }
	return limits{joined(l.least, other.least), joined(l.most, other.most)}
}

// asGuess is for bounds that the statement does not surely say of the value that gets them.
func (l limits) asGuess() limits {
	marked := func(bounds []bound) []bound {
		bounds = slices.Clone(bounds)
		for i := range bounds {
			bounds[i].isGuessed = true
		}
		return bounds
	}
	return limits{marked(l.least), marked(l.most)}
}

// lengthOf, before a name, stands for the length of that string or list.
const lengthOf = "len_"

// facts are what a statement's words say about its input.
type facts struct {
	// byName has the key lengthOf alone for "the string's length".
	byName map[string]limits
	// unnamed are about "each number" and the like, in the order of the text.
	unnamed []limits
	// mentions are the input's names, in the order in which it gives them.
	mentions []mention
	// words is the input's section and the limits, for what is told by a word or two.
	words, story string
	// hasTests is true if an input has several independent tests.
	hasTests bool
	// hasLostPowers is true if the text has no 10^ anywhere.
	hasLostPowers bool
}

var (
	// The ways to write a length, and an element.
	writtenLength  = text.Pattern(`\|([A-Za-z]\w*)\||([A-Za-z]\w*(?:\[\w\])*)(?:\.length|\.size\(\)|(?: 배열)?의 (?:길이|크기))`)
	unnamedLength  = text.Pattern(`(?:문자열|단어)의 길이 ?([≤<])`)
	writtenElement = text.Pattern(`([A-Za-z]\w*)(?: 배열)?의 (?:모든 |각 )?원소(?:의 값|의 크기)?`)
	index          = text.Pattern(`\[(\w)\]|\b([A-Za-z])\(([ij])\)`)
	namedLength    = text.Pattern(`\b([a-z]) = (len_\w+)|(len_\w+) = ([a-z])\b`)
	numberedAnswer = text.Pattern(`(?i)^(?:#|case #?)1\b`)
	twoIndices     = text.Pattern(`\b([A-Za-z]_?i), ?j\b`)
	bracketed      = text.Pattern(`\((?:[^()]|\([^()]*\))*\)`)
	sequence       = text.Pattern(`\b([A-Za-z])_?[01],?\s+(?:[A-Za-z]_?\d,?\s+)*\.{3,}\s*,?\s*[A-Za-z]_?\w+(?:-1)?`)
)

// withPlainNames makes each name one word: A[i] and A1, ..., AN become A_i, and S's length len_S.
func withPlainNames(section string) string {
	section = writtenElement().ReplaceAllString(section, "${1}_i")
	section = writtenLength().ReplaceAllString(section, lengthOf+"$1$2")
	section = unnamedLength().ReplaceAllString(section, lengthOf+" $1")
	section = index().ReplaceAllString(section, "${2}_$1$3")
	return sequence().ReplaceAllString(twoIndices().ReplaceAllString(section, "${1}j"), "${1}_i")
}

// keyOf is the same for A_i and Ai.
func keyOf(name string) string {
	rest, isLength := strings.CutPrefix(name, lengthOf)
	if isLength {
		return lengthOf + keyOf(rest)
	}
	return strings.ReplaceAll(name, "_", "")
}

func factsOf(s statement.Statement) facts {
	const longestSection = 20_000
	plain := func(section string) string {
		return withPlainNames(withPlainParameters(section[:min(len(section), longestSection)], s))
	}
	input, stated, story := plain(s.Input), plain(withPlainNodes(s.Limits, s)), plain(s.Story)
	f := facts{byName: map[string]limits{}, words: input + "\n" + stated, story: story}
	f.hasTests = speaksOfTests().MatchString(f.words) || len(s.Samples) > 0 && numberedAnswer().MatchString(s.Samples[0].Output)
	f.hasLostPowers = !strings.Contains(f.words+story, "10^")
	note := func(name string, l limits) { f.byName[keyOf(name)] = f.byName[keyOf(name)].and(l) }
	// A formula is surer than a sentence. The story's are about anything, unless they follow a name in brackets.
	prose := readChains(f.words, f.hasLostPowers, note)
	readChains(strings.Join(bracketed().FindAllString(story, -1), "\n"), f.hasLostPowers, note)
	readChains(story, f.hasLostPowers, func(name string, l limits) { note(name, l.asGuess()) })
	for _, match := range namedLength().FindAllStringSubmatch(f.words, -1) {
		note(match[2]+match[3], f.byName[keyOf(match[1]+match[4])])
	}
	f.unnamed = readSentences(prose, f.hasLostPowers, note)
	f.mentions = mentionsIn(readChains(input, false, func(string, limits) {}), f)
	return f
}

// limitsOf also tries a name with an index and without.
func (f facts) limitsOf(name string) (l limits) {
	key := keyOf(name)
	stem := key
	if len(strings.TrimPrefix(key, lengthOf)) > 1 {
		stem = strings.TrimSuffix(strings.TrimSuffix(key, "j"), "i")
	}
	for _, other := range slices.Compact([]string{key, stem, stem + "i", stem + "ij", stem + "j", stem + "k"}) {
		// Where both N and N_i have bounds, they are two values.
		if len(l.least) > 0 && len(l.most) > 0 {
			l = l.and(f.byName[other].asGuess())
		} else {
			l = l.and(f.byName[other])
		}
	}
	return l
}
