package program

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

// LanguageNames lists the languages, the most used first.
func LanguageNames() (names []string) {
	for _, l := range languages() {
		names = append(names, l.Name)
	}
	return names
}

// GuessLanguage returns the language of which some code has the most signs, or nil if it has none.
func GuessLanguage(code string) (likeliest *Language) {
	const enoughBytes = 32 << 10
	code = code[:min(len(code), enoughBytes)]
	most := 0
	for _, l := range languages() {
		plain, found := source.New("", code, l.Syntax).Code(), 0
		for _, sign := range l.signs {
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
	usePyPy = language == pypy().Name
	at := slices.IndexFunc(languages(), func(l *Language) bool { return l.Name == language || usePyPy && l.Name == python().Name })
	if at < 0 {
		return "", false, text.Error("어떤 언어인지 알 수 없습니다. 언어를 골라 주세요", "the language cannot be told. Choose it from the list")
	}
	endings := languages()[at].extensions
	if slices.Contains(endings, strings.ToLower(filepath.Ext(name))) {
		return name, usePyPy, nil
	}
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	if stem == "" {
		stem = "Main"
	}
	return stem + endings[0], usePyPy, nil
}
