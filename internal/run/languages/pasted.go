package languages

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

// Guess returns the language of which some code has the most signs, or nil if it has none.
func Guess(code string) (likeliest *program.Language) {
	const enoughBytes = 32 << 10
	code = code[:min(len(code), enoughBytes)]
	most := 0
	for _, l := range all {
		plain, found := source.New("", code, l.Syntax).Code(), 0
		for _, sign := range l.Signs {
			if regexp.MustCompile(sign).MatchString(plain) {
				found++
			}
		}
		if found > most {
			likeliest, most = l, found
		}
	}
	return likeliest
}

// FileNameFor gives a name the ending of a language, unless it has one of those. The name may be empty.
func FileNameFor(name, language string) (fileName string, usePyPy bool, err error) {
	at := slices.IndexFunc(all, func(l *program.Language) bool { return l.Name == language })
	if at < 0 {
		return "", false, text.Error("어떤 언어인지 알 수 없습니다. 언어를 골라 주세요", "the language cannot be told. Choose it from the list")
	}
	if !isEndingOf(all[at], name) {
		name = cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), "Main") + all[at].Extensions[0]
	}
	return name, slices.ContainsFunc(all, func(l *program.Language) bool { return l.Faster == all[at] }), nil
}
