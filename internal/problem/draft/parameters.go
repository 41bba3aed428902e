package draft

import (
	"regexp"
	"strings"

	"github.com/banrye/banrye/internal/input/layout"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/problem/statement"
)

// rewordings bring Programmers' many ways to speak of a list or a string to "A의 길이" and "A의 원소".
// In a pattern, @ is a group for the name of any list or string, and # for that of a string of more than digits.
var rewordings = []struct{ pattern, plain string }{
	{`@ (?:배열의?|의) `, "${1}의 "},
	{`([A-Za-z]) ([은는]) `, "$1$2 "},
	{`(길이|원소) ?\([^()≤<]*\)`, "$1"},
	{`(길이|[A-Za-z]) ?: (-?\d+ ?이[상하])`, "${1}는 $2"},
	{`@[은는] (?:길이|크기)가? (\d+ ?이[상하])`, "${1}의 길이는 $2"},
	{`@의 (?:행|세로|로우)(?:\([^()]*\))?의? (?:길이|크기|개수)`, "${1}의 길이"},
	{`@의 (?:열|가로|컬럼)(?:\([^()]*\))?의? (?:길이|크기|개수)`, "${1}의 원소의 길이"},
	{`@의 (?:모든 |각 )?(?:원소|문자열)들?의? 길이`, "${1}의 원소의 길이"},
	{`@의 (?:모든|각) (?:원소들의 값|\p{Hangul}+)[은는] `, "${1}의 원소는 "},
	{`@(?:, ?|[와과] )@(의 (?:원소의 길이|길이|원소))`, "$1$3, $2$3"},
	{`\(@의 길이\)`, "${1}의 길이"},
	{`# ≤`, "${1}의 길이 ≤"},
}

// withPlainParameters rewords a section of a function's statement, and leaves a program's as it is.
func withPlainParameters(section string, s statement.Statement) string {
	if len(s.Parameters) == 0 {
		return section
	}
	var sequences, texts []string
	arguments, _ := function.Parse([]byte(s.Samples[0].Input)) // the statement's reader wrote it
	for i, argument := range arguments {
		written, isString := argument.(string)
		if _, isList := argument.([]function.Value); isList || isString {
			sequences = append(sequences, s.Parameters[i])
		}
		if isString && !layout.IsNumber(written) {
			texts = append(texts, s.Parameters[i])
		}
	}
	groups := strings.NewReplacer("@", groupOf(sequences), "#", groupOf(texts))
	for _, r := range rewordings {
		section = regexp.MustCompile(groups.Replace(r.pattern)).ReplaceAllString(section, r.plain)
	}
	return section
}

// groupOf matches any one of some identifiers.
func groupOf(names []string) string {
	if len(names) == 0 {
		return `([^\s\S])`
	}
	return `\b(` + strings.Join(names, "|") + `)`
}
