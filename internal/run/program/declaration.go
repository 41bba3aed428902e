package program

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// declaration is where a source declares the function that is to be called. It is zero for a whole program.
type declaration struct {
	name  string
	class string // empty for a free function
	line  int
}

// isLeetCodes reports whether the function gets the imports that LeetCode implies. Programmers
// calls every function solution, and implies none.
func (d declaration) isLeetCodes(l *Language) bool {
	return d.name != "solution" || d.class != "" && l.Name != "Java" && l.Name != "Kotlin"
}

func (d declaration) doesNotFit(file *source.File, why text.Text) error {
	return text.Error("%s:%d: 함수의 선언이 문제와 맞지 않습니다: %s\n    %s", "%s:%d: the signature does not fit the problem: %s\n    %s",
		file.Path(), d.line, why, text.Excerpt(strings.TrimSuffix(file.Line(d.line), "{"), 120))
}

var (
	nodeInComment   = text.Pattern(`Definition for (?:singly-linked list|a binary tree|a Node)|@param \{\w*Node`)
	designInComment = text.Pattern(`will be instantiated and called`)
)

// findDeclaration says in the user's terms why a file cannot be called.
func findDeclaration(file *source.File, l *Language, name string) (declaration, error) {
	if !l.callsFunctions {
		return declaration{}, text.Error("%s: 함수 문제는 Python, Java, Kotlin, C++, JavaScript로 검사할 수 있습니다",
			"%s: a function can be checked in Python, Java, Kotlin, C++ and JavaScript", file.Path())
	}
	all := declarations(file, l)
	named := slices.DeleteFunc(slices.Clone(all), func(d declaration) bool { return d.name != name })
	// A helper class may have a method of the same name.
	at := max(0, slices.IndexFunc(named, func(d declaration) bool { return d.class == "Solution" || d.class == "" }))
	switch {
	case usesUndeclared(file, "ListNode", "TreeNode") != "" || nodeInComment().MatchString(file.Text()):
		return declaration{}, text.Error("%s: 연결 리스트나 트리를 주고받는 함수는 검사할 수 없습니다. 인자와 결과는 수, 참/거짓, 문자, 문자열과 그 배열만 됩니다",
			"%s: a function of linked lists or trees cannot be checked. Arguments and results may be numbers, booleans, characters, strings and lists of those", file.Path())
	case designInComment().MatchString(file.Text()) || len(named) == 0 && isDesign(all):
		return declaration{}, text.Error("%s: 클래스를 설계해 여러 메서드를 차례로 부르는 문제는 검사할 수 없습니다. banrye는 함수 하나를 한 번 부릅니다",
			"%s: a design problem, whose methods are called one after another, cannot be checked. banrye calls one function once", file.Path())
	case len(named) == 0:
		return declaration{}, noSuchFunction(file, name, all)
	}
	return named[at], nil
}

// isDesign reports whether a file is only a class, other than Solution, with several methods.
func isDesign(all []declaration) bool {
	return len(all) > 2 && !slices.ContainsFunc(all, func(d declaration) bool { return d.class == "" || d.class == "Solution" || d.name == "main" })
}

func noSuchFunction(file *source.File, name string, all []declaration) error {
	all = slices.DeleteFunc(all, func(d declaration) bool {
		return d.name == "main" || d.name == d.class || strings.HasPrefix(d.name, "__")
	})
	if len(all) == 0 {
		return text.Error("%s: 이 문제는 %s 함수를 부르는데 파일에 그 함수가 없습니다", "%s: this problem calls a function %s, and the file has none", file.Path(), name)
	}
	return text.Error("%s: 이 문제는 %s 함수를 부르는데 파일에 그 함수가 없습니다. %s 함수를 부르려면 problem.star에 function = %[3]q 줄을 넣으세요",
		"%s: this problem calls a function %s, and the file has none. To call %s, put function = %[3]q into problem.star", file.Path(), name, all[0].name)
}

// usesUndeclared returns the first of some names that a file uses and does not declare, or "".
func usesUndeclared(file *source.File, names ...string) string {
	code := newTokenList(file)
	for _, name := range names {
		isUsed, isDeclared := false, false
		for i, token := range code.tokens {
			if token.Kind == source.Word && token.Text == name {
				isUsed = true
				isDeclared = isDeclared || slices.Contains(declaringWords, code.text(i-1)) || code.text(i+1) == "="
			}
		}
		if isUsed && !isDeclared {
			return name
		}
	}
	return ""
}

var declaringWords = []string{"class", "struct", "record", "interface", "function", "const", "let", "var"}

// declarations lists the functions at the top of a file and in its outermost classes.
func declarations(file *source.File, l *Language) []declaration {
	if l.Dialect == outline.Python {
		return pythonDeclarations(file)
	}
	var all []declaration
	code, class, braces, parentheses := newTokenList(file), "", 0, 0
	for i, token := range code.tokens {
		isOuter := parentheses == 0 && (braces == 0 || braces == 1 && class != "")
		switch {
		case token.Kind == source.String:
		case token.Text == "{":
			braces++
		case token.Text == "}" || token.Text == ";" && braces == 0:
			braces -= strings.Count(token.Text, "}")
			if braces == 0 {
				class = ""
			}
		case token.Text == "(" || token.Text == ")":
			parentheses += strings.Count(token.Text, "(") - strings.Count(token.Text, ")")
		case !isOuter || token.Kind != source.Word:
		case braces == 0 && (code.text(i-1) == "class" || code.text(i-1) == "struct"):
			class = token.Text
		case declaresFunction(code, i, l):
			all = append(all, declaration{token.Text, class, file.LineAt(token.Start)})
		}
	}
	return all
}

func declaresFunction(code tokenList, at int, l *Language) bool {
	before, after := code.text(at-1), code.text(at+1)
	switch l.Name {
	case "JavaScript":
		return before == "function" || after == "=" && slices.Contains(declaringWords, before) && (code.text(at+2) == "function" || code.text(at+2) == "(" || code.text(at+3) == "=")
	case "Kotlin":
		return before == "fun"
	}
	isType := at > 0 && code.tokens[at-1].Kind == source.Word && before != "new" && before != "define" || strings.ContainsAny(before, ">]&*")
	return after == "(" && isType
}

var pythonDeclaration = text.Pattern(`(?m)^([ \t]*)(def|class)[ \t]+(\w+)`)

func pythonDeclarations(file *source.File) (all []declaration) {
	code, class, indent := strings.ReplaceAll(file.Code(), "\r", "\n"), "", ""
	for _, at := range pythonDeclaration().FindAllStringSubmatchIndex(code, -1) {
		own, keyword, name := code[at[2]:at[3]], code[at[4]:at[5]], code[at[6]:at[7]]
		switch {
		case own == "" && keyword == "class":
			class, indent = name, ""
		case own == "":
			class, all = "", append(all, declaration{name, "", file.LineAt(at[0])})
		case class != "" && keyword == "def" && (indent == "" || len(own) <= len(indent)):
			indent, all = own, append(all, declaration{name, class, file.LineAt(at[0])})
		}
	}
	return all
}
