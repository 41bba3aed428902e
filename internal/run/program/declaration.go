package program

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
)

// Declaration is where a source declares a function.
type Declaration struct {
	Name  string
	Class string // empty for a free function
	Line  int
	// InPlace is the problem's.
	InPlace problem.InPlace

	// Nodes has the arguments' types, as far as they are known.
	Nodes  []problem.Nodes
	Result Type
	// UsesNodes is true if it may take or return a linked list or a tree.
	UsesNodes bool
}

// IsLeetCodes reports whether the function gets the imports that LeetCode implies. Programmers
// implies none, and calls every function solution. It puts that into a class only for the JVM.
func (d Declaration) IsLeetCodes() bool { return d.Name != "solution" || d.Class != "" }

// isOwn is false of a function that the language itself calls.
func (d Declaration) isOwn() bool {
	return d.Name != "main" && d.Name != d.Class && !strings.HasPrefix(d.Name, "__")
}

// DoesNotFit is the error for a function that cannot take the problem's arguments.
func (d Declaration) DoesNotFit(file *source.File, why text.Text) error {
	return text.Error("%s:%d: 함수의 선언이 문제와 맞지 않습니다: %s\n    %s", "%s:%d: the signature does not fit the problem: %s\n    %s",
		file.Path(), d.Line, why, text.Excerpt(strings.TrimSuffix(file.Line(d.Line), "{"), 120))
}

var (
	nodeInComment   = text.Pattern(`Definition for a _?Node|@param \{_?Node`)
	designInComment = text.Pattern(`will be instantiated and called`)
)

// findDeclaration says in the user's terms why a file cannot be called.
func findDeclaration(file *source.File, l *Language, name string) (Declaration, error) {
	if l.Declarations == nil {
		return Declaration{}, text.Error("%s: 함수 문제는 Python, Java, Kotlin, C++, JavaScript로 검사할 수 있습니다",
			"%s: a function can be checked in Python, Java, Kotlin, C++ and JavaScript", file.Path())
	}
	all := l.Declarations(file)
	named := slices.DeleteFunc(slices.Clone(all), func(d Declaration) bool { return d.Name != name })
	// A helper class may have a method of the same name.
	at := max(0, slices.IndexFunc(named, func(d Declaration) bool { return d.Class == "Solution" || d.Class == "" }))
	switch {
	case nodeInComment().MatchString(file.Text()):
		return Declaration{}, text.Error("%s: 그래프의 Node처럼 ListNode도 TreeNode도 아닌 객체를 주고받는 함수는 검사할 수 없습니다",
			"%s: a function of objects other than ListNode and TreeNode, such as a graph's Node, cannot be checked", file.Path())
	case designInComment().MatchString(file.Text()) || len(named) == 0 && isDesign(all):
		return Declaration{}, text.Error("%s: 클래스를 설계해 여러 메서드를 차례로 부르는 문제는 검사할 수 없습니다. banrye는 함수 하나만 부릅니다",
			"%s: a design problem, whose methods are called one after another, cannot be checked. banrye calls only one function", file.Path())
	case len(named) == 0:
		return Declaration{}, noSuchFunction(file, name, all)
	}
	return named[at], nil
}

// isDesign reports whether a file is only a class, other than Solution, with several methods.
func isDesign(all []Declaration) bool {
	return len(all) > 2 && !slices.ContainsFunc(all, func(d Declaration) bool { return d.Class == "" || d.Class == "Solution" || d.Name == "main" })
}

func noSuchFunction(file *source.File, name string, all []Declaration) error {
	all = slices.DeleteFunc(all, func(d Declaration) bool { return !d.isOwn() })
	if len(all) == 0 {
		return text.Error("%s: 이 문제는 %s 함수를 부르는데 파일에 그 함수가 없습니다", "%s: this problem calls a function %s, and the file has none", file.Path(), name)
	}
	return text.Error("%s: 이 문제는 %s 함수를 부르는데 파일에 그 함수가 없습니다. %s 함수의 이름을 바꾸거나, 문제 폴더라면 problem.star에 function = %[3]q 줄을 넣으세요",
		"%s: this problem calls a function %s, and the file has none. Rename %s, or in a problem folder put function = %[3]q into problem.star", file.Path(), name, all[0].Name)
}

// UsesUndeclared returns the first of some names that a file uses and does not declare, or "".
func UsesUndeclared(file *source.File, names ...string) string {
	ts := file.Tokens()
	for _, name := range names {
		isUsed, isDeclared := false, false
		for i, t := range ts {
			if t.Is(name) {
				isUsed = true
				isDeclared = isDeclared || ts.At(i-1).Is("class", "struct", "record", "interface", "function", "const", "let", "var") || ts.At(i+1).Is("=")
			}
		}
		if isUsed && !isDeclared {
			return name
		}
	}
	return ""
}

// DeclarationsInBraces is a Language's Declarations where classes have braces. declares reports
// whether a name outside any function is that of one.
func DeclarationsInBraces(declares func(ts source.Tokens, at int) bool) func(*source.File) []Declaration {
	var list func(ts source.Tokens, scope source.Span, class string) []Declaration
	list = func(ts source.Tokens, scope source.Span, class string) (all []Declaration) {
		opening := "" // the class that the next brace begins
		for at := scope.From; at < scope.To; at = ts.After(at) {
			switch t := ts[at]; {
			case t.Is("{") && opening != "":
				all, opening = append(all, list(ts, ts.Inside(at), opening)...), ""
			case t.Is(";"):
				opening = ""
			case t.Kind != source.Name:
			case class == "" && ts.At(at-1).Is("class", "struct"):
				opening = t.Text
			case declares(ts, at):
				all, opening = append(all, Declaration{Name: t.Text, Class: class, Line: t.Line}), ""
			}
		}
		return all
	}
	return func(file *source.File) []Declaration { return list(file.Tokens(), file.Tokens().All(), "") }
}

// FollowsAType reports whether a name stands between a type and a parenthesis, as a function's does in C and Java.
func FollowsAType(ts source.Tokens, at int) bool {
	before := ts.At(at - 1)
	return ts.At(at+1).Is("(") && (before.Kind == source.Name && !before.Is("define") || before.Is(">", ">>", ">>>", "]", "&", "&&", "*"))
}

// EntryOf finds the function that a judge would call: the one with a likely name, or else the first that no other calls.
func EntryOf(file *source.File, l *Language, likely string) (entry Declaration, found bool) {
	all := l.Declarations(file)
	own := slices.DeleteFunc(slices.Clone(all), func(d Declaration) bool { return !d.isOwn() || d.Class != "" && d.Class != "Solution" })
	if slices.ContainsFunc(own, func(d Declaration) bool { return d.Class != "" }) {
		own = slices.DeleteFunc(own, func(d Declaration) bool { return d.Class == "" })
	}
	if len(own) == 0 {
		return entry, false
	}
	if at := slices.IndexFunc(own, func(d Declaration) bool { return d.Name == likely }); at >= 0 {
		return own[at], true
	}
	isCalled, next := map[string]bool{}, 0
	for _, t := range file.Tokens() {
		for next < len(all) && all[next].Line <= t.Line {
			next++
		}
		if next > 0 && all[next-1].Name != "main" && all[next-1].Name != t.Text {
			isCalled[t.Text] = true
		}
	}
	return own[max(0, slices.IndexFunc(own, func(d Declaration) bool { return !isCalled[d.Name] }))], true
}
