package draft

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input/layout"
)

// value is what is known of one thing in an input.
type value struct {
	name           string
	seen           []sighting
	limits, length limits
}

func (v value) tokens() (tokens []string) {
	for _, s := range v.seen {
		tokens = append(tokens, s.written)
	}
	return tokens
}

func (v value) all(holds func(token string) bool) bool {
	return !slices.ContainsFunc(v.seen, func(s sighting) bool { return !holds(s.written) })
}

func (v value) isInteger() bool {
	return v.all(func(token string) bool { _, is := layout.Integer(token); return is })
}

func (v value) decimals() (most int) {
	for _, token := range v.tokens() {
		_, fraction, _ := strings.Cut(token, ".")
		most = max(most, len(fraction))
	}
	return most
}

// lengths is the value for the length of a word.
func (v value) lengths() value {
	lengths := value{limits: v.length}
	for _, s := range v.seen {
		lengths.seen = append(lengths.seen, sighting{fmt.Sprint(utf8.RuneCountInString(s.written)), s.known})
	}
	return lengths
}

// equalVariable returns the first of some names that has this value wherever it was seen, or "".
func (v value) equalVariable(names []string) string {
	for _, name := range names {
		if !slices.ContainsFunc(v.seen, func(s sighting) bool { return fmt.Sprint(s.known[name]) != s.written }) {
			return name
		}
	}
	return ""
}

// plainDecimal has no zero in front, which r.real would not write.
var plainDecimal = text.Pattern(`^-?(?:0|[1-9]\d*)(?:\.\d{1,9})?$`)

// isReal reports whether r.real can read it, which takes up to 18 digits.
func (v value) isReal() bool {
	decimals := v.decimals()
	return decimals > 0 && v.all(func(token string) bool {
		whole, _, _ := strings.Cut(strings.TrimPrefix(token, "-"), ".")
		return plainDecimal().MatchString(token) && len(whole)+decimals <= 18
	})
}

// numberCall is the call of r that reads the value as a number. ok is false if it is none.
func (v value) numberCall(s *scriptText) (call string, comment text.Text, ok bool) {
	isInteger := v.isInteger()
	if !isInteger && !v.isReal() {
		return "", comment, false
	}
	of := spanOf(v.limits, v.seen)
	if isInteger {
		return fmt.Sprintf("r.int(%s, %s)", quoted(v.name), s.span(of)), of.comment(), true
	}
	return fmt.Sprintf("r.real(%s, %s, %d)", quoted(v.name), s.span(of), v.decimals()), of.comment(), true
}

var fromSamples = text.T("추측: 예제에 나온 것만", "guess: only what the samples have")

// wordCall is the call that reads it as text. length is the variable that its length equals, or "".
func (v value) wordCall(s *scriptText, length, statement string) (call string, comment text.Text) {
	const mostKeywords = 6
	tokens := v.tokens()
	words := slices.Compact(slices.Sorted(slices.Values(tokens)))
	hasSpaces := strings.Contains(strings.Join(words, ""), " ")
	isKeyword := func(word string) bool { return len(word) > 1 && strings.Contains(statement, word) }
	if length == "" && !hasSpaces && !v.length.any() && len(words) <= mostKeywords && len(words) < len(tokens) && v.all(isKeyword) {
		return choiceOf(v.name, words), fromSamples
	}
	of := spanOf(v.length.and(limits{least: v.shortest()}), v.lengths().seen)
	if length != "" {
		of = span{least: bound{formula: length}, most: bound{formula: length}}
	}
	if of.least.formula == "0" { // r reads no empty word
		of.least.formula = "1"
	}
	method := "word"
	if hasSpaces {
		method = "line"
	}
	comment = text.T("길이: %s; 글자는 추측", "length: %s; the characters are a guess", of.comment())
	return fmt.Sprintf("r.%s(%s, %s, %s)", method, quoted(v.name), quoted(alphabetOf(words, statement)), s.span(of)), comment
}

// shortest is 1 where the statement bounds the length only from above.
func (v value) shortest() []bound {
	if len(v.length.most) == 0 {
		return nil
	}
	return []bound{constant(1)}
}

func choiceOf(name string, words []string) string {
	var options []string
	for _, word := range words {
		options = append(options, quoted(word))
	}
	return fmt.Sprintf("r.choice(%s, [%s])", quoted(name), strings.Join(options, ", "))
}
