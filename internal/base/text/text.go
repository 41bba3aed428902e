// Package text holds a message in Korean and English. Both versions are
// written where the message is used, so neither can be forgotten.
package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Lang is the language that a message is shown in.
type Lang int

// The languages.
const (
	English Lang = iota
	Korean
)

// String returns the language's two-letter code.
func (l Lang) String() string {
	if l == Korean {
		return "ko"
	}
	return "en"
}

// Text is one message in both languages.
type Text struct {
	KO string `json:"ko"`
	EN string `json:"en"`
	// The page has these words in their place, unless they are empty.
	pageKO, pageEN string
}

// T formats a message. An argument that is a Text or an error appears in the
// language of the sentence around it.
func T(ko, en string, args ...any) Text {
	if len(args) == 0 {
		return Text{KO: ko, EN: en}
	}
	return composed(func(wordsOf func(Text) string, lang Lang) string {
		return fmt.Sprintf(Text{KO: ko, EN: en}.In(lang), argsIn(wordsOf, args)...)
	})
}

// composed makes a message of others. It has words for the page if one of those has.
func composed(compose func(wordsOf func(Text) string, lang Lang) string) Text {
	hasPageWords := false
	in := func(lang Lang, isForThePage bool) string {
		return compose(func(part Text) string {
			hasPageWords = hasPageWords || part.pageEN != ""
			if isForThePage {
				part = part.ForThePage()
			}
			return part.In(lang)
		}, lang)
	}
	whole := Text{KO: in(Korean, false), EN: in(English, false)}
	if hasPageWords {
		whole.pageKO, whole.pageEN = in(Korean, true), in(English, true)
	}
	return whole
}

func argsIn(wordsOf func(Text) string, args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Text:
			args[i] = wordsOf(arg)
		case error:
			args[i] = wordsOf(Of(arg))
		}
	}
	return args
}

// Plain is a message that reads the same in both languages.
func Plain(s string) Text { return Text{KO: s, EN: s} }

// OrOnThePage adds the words that the page shows in this message's place. Advice that names a flag, a command
// or a file needs them, since the page has none of those. The arguments are as for T.
func (t Text) OrOnThePage(ko, en string, args ...any) Text {
	page := T(ko, en, args...).ForThePage()
	t.pageKO, t.pageEN = page.KO, page.EN
	return t
}

// ForThePage returns the message as the page has it.
func (t Text) ForThePage() Text {
	if t.pageEN == "" {
		return t
	}
	return Text{KO: t.pageKO, EN: t.pageEN}
}

// In returns the message in one language.
func (t Text) In(lang Lang) string {
	if lang == Korean {
		return t.KO
	}
	return t.EN
}

// IsZero reports whether there is no message.
func (t Text) IsZero() bool { return t == Text{} }

// Join concatenates messages with sep between them.
func Join(parts []Text, sep string) Text {
	return composed(func(wordsOf func(Text) string, _ Lang) string {
		words := make([]string, len(parts))
		for i, part := range parts {
			words[i] = wordsOf(part)
		}
		return strings.Join(words, sep)
	})
}

// Count is n with its unit: a Korean counter such as "칸", or an English noun
// that takes an s in the plural.
func Count(n int, counter, noun string) Text {
	if n != 1 {
		noun += "s"
	}
	digits := Grouped(int64(n))
	return Text{KO: digits + counter, EN: digits + " " + noun}
}

// Grouped writes n with a comma between thousands.
func Grouped(n int64) string {
	digits := fmt.Sprint(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Speaker is an error that can state itself in both languages.
type Speaker interface {
	error
	Text() Text
}

type spokenError struct{ message Text }

func (e spokenError) Error() string { return e.message.EN }
func (e spokenError) Text() Text    { return e.message }

// AsError returns the message as an error. An error type that only adds facts to a message embeds this.
func (t Text) AsError() Speaker { return spokenError{t} }

// Error is T for an error.
func Error(ko, en string, args ...any) error { return T(ko, en, args...).AsError() }

// ErrorIn puts the name of a file before a cause.
func ErrorIn(place, cause any) error { return Error("%s: %s", "%s: %s", place, cause) }

// Of returns an error's message in both languages, as far as it has them.
func Of(err error) Text {
	if speaker, ok := errors.AsType[Speaker](err); ok {
		return speaker.Text()
	}
	if message, ok := fileTrouble(err); ok {
		return message
	}
	return Plain(err.Error())
}

// Head is a message's first lines, and a note of how many more there were. A long line is cut too.
func (t Text) Head(lines int) Text {
	const longestLine = 300
	return composed(func(wordsOf func(Text) string, lang Lang) string {
		all := strings.Split(strings.TrimRight(wordsOf(t), "\n"), "\n")
		if len(all) > lines {
			all = append(all[:lines], LinesLeftOut(len(all)-lines).In(lang))
		}
		for i, line := range all {
			all[i] = shortened(line, longestLine)
		}
		return strings.Join(all, "\n")
	})
}

// Note is a hint or a warning, put into words. Scripts may depend on its ID.
type Note struct {
	ID   string
	Text Text
}

// NewNote is T for a note.
func NewNote(id, ko, en string, args ...any) Note { return Note{id, T(ko, en, args...)} }
