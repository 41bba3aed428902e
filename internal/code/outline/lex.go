package outline

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

var (
	number    = text.Pattern(`^\.?\d(?:[eE][+-]|'\d|[\w.])*`)
	operator  = text.Pattern(`^(?:>>>=?|<<=?|>>=?|\+\+|--|&&|\|\||->|[-+*/%&|^<>=!]=|(?s:.))`)
	pythonOwn = text.Pattern(`^(?:\*\*=?|//=?|:=)`)
	directive = text.Pattern(`^#(?:\\\r?\n|.)*`)
	member    = text.Pattern(`^\s*::\s*~?\w+`)
	// What may stand between the angle brackets of a type.
	typeArguments = text.Pattern(`^\s*<(?:[\w\s,.:?*<>\[\]()]|&[^&])*`)
	numberType    = text.Pattern(`\b(?:number|int|long|short|byte|double|float|unsigned|auto|var|u?ll|U?LL|l?lint|lli|ld|[iu](?:32|64)|u?int\d+_t|size_t)$`)
)

func isNumberType(written string) bool { return numberType().MatchString(written) }

func keywordsOf(dialect Dialect) []string {
	shared := []string{"if", "else", "for", "while", "break", "continue", "return", "try", "class"}
	if dialect == Python {
		return append(shared, strings.Fields("elif def lambda and or not in is pass global nonlocal import from as with except finally raise assert del yield")...)
	}
	shared = append(shared, strings.Fields("do switch case default goto sizeof struct enum")...)
	if dialect == C {
		return shared
	}
	return append(shared, strings.Fields("new throw catch instanceof")...)
}

// lex joins a file's tokens into whole operators, numbers, strings and type names.
func lex(file *source.File, dialect Dialect) (tokens Tokens, defined []Token) {
	text, code, keywords := file.Text(), file.Code(), keywordsOf(dialect)
	done, line, counted := 0, 1, 0
	directiveEnd, isDefine := 0, false
	for _, raw := range file.Tokens() {
		if raw.Start < done {
			continue
		}
		t := Token{Kind: Symbol, Start: raw.Start}
		switch rest := text[raw.Start:]; {
		case raw.Kind == source.String:
			t = literalAround(text, raw)
			if n := len(tokens); n > 0 && tokens[n-1].Kind == Name && tokens[n-1].End == t.Start { // a prefix, as in f"{x}"
				t.Start, tokens = tokens[n-1].Start, tokens[:n-1]
			}
		case raw.Text == "#":
			directiveEnd = raw.Start + len(directive().FindString(code[raw.Start:]))
			isDefine = strings.Contains(code[raw.Start:directiveEnd], "define")
			continue
		case number().MatchString(rest):
			t.Kind, t.End = Number, raw.Start+len(number().FindString(rest))
		case slices.Contains(keywords, raw.Text):
			t.Kind, t.End = Keyword, raw.End()
		case raw.Kind == source.Word:
			t.Kind, t.End = Name, endOfName(code, raw, dialect)
		case dialect == Python && raw.Text == `\`:
			continue
		case dialect == Python && pythonOwn().MatchString(rest):
			t.End = raw.Start + len(pythonOwn().FindString(rest))
		default:
			t.End = raw.Start + len(operator().FindString(rest))
		}
		line, counted = line+strings.Count(text[counted:raw.Start], "\n"), raw.Start
		t.Text, t.Line, done = text[t.Start:t.End], line, t.End
		if t.Start >= directiveEnd {
			tokens = append(tokens, t)
		} else if isDefine && t.Kind == Number {
			defined = append(defined, t)
		}
	}
	return tokens, defined
}

func literalAround(text string, inside source.Token) Token {
	quote := text[inside.Start-1 : inside.Start]
	if triple := strings.Repeat(quote, 3); strings.HasSuffix(text[:inside.Start], triple) && strings.HasPrefix(text[inside.End():], triple) {
		quote = triple
	}
	return Token{Kind: Literal, Start: inside.Start - len(quote), End: inside.End() + len(quote)}
}

// endOfName takes in what follows a name and belongs to it.
func endOfName(code string, word source.Token, dialect Dialect) int {
	end := word.End()
	if dialect == Python || dialect == C {
		return end
	}
	for {
		length := len(member().FindString(code[end:]))
		if length == 0 && (dialect == CPlusPlus || word.Text[0] >= 'A' && word.Text[0] <= 'Z') {
			length = typeArgumentsLength(code[end:])
		}
		if length == 0 {
			return end
		}
		end += length
	}
}

// typeArgumentsLength is 0 unless the code begins with angle brackets that pair up.
func typeArgumentsLength(code string) int {
	candidate := typeArguments().FindString(code)
	angles, parentheses := 0, 0
	for i, c := range candidate {
		switch c {
		case '<':
			angles++
		case '>':
			angles--
		case '(':
			parentheses++
		case ')':
			parentheses--
		}
		if parentheses < 0 || strings.HasPrefix(candidate[i:], "<<") || c == '?' && angles == 1 && !strings.ContainsAny(candidate[i-1:i], "<,") {
			return 0
		}
		if c == '>' && angles == 0 {
			return i + 1
		}
	}
	return 0
}
