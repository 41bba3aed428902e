package program

import (
	"errors"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

var readingOfInput = text.Pattern(`\b(?:stdin|cin|scanf|getchar|read[lL]ine|readln|readFileSync)\b|\bSystem\.\W?in\b|\b(?:input|open)\s*\(`)

// ReadsInput reports whether a file has one of the usual ways to read standard input.
func ReadsInput(file *source.File) bool { return readingOfInput().MatchString(file.Code()) }

// IsNamedAsOnASite reports whether a function or its class has the name that Programmers or LeetCode calls.
func IsNamedAsOnASite(d Declaration) bool { return d.Name == "solution" || d.Class == "Solution" }

// NotAProgram is the sentence for a function that was given to a problem of standard input and output.
func NotAProgram(d Declaration) text.Text {
	name := d.Name
	if d.Class != "" {
		name = d.Class + "." + d.Name
	}
	return text.T("%s 함수를 정의했지만 부르는 곳이 없습니다. 이 문제는 함수가 아니라, 표준 입력을 읽고 답을 출력하는 프로그램을 내야 합니다.",
		"The file defines the function %s, and nothing calls it. This problem wants a program that reads standard input and prints the answer, not a function.", name)
}

// withGivenFunction says first of all in a compile error that the source is a site's function, where a program with a main is wanted.
// A site adds imports to such a file, so the compiler may stop long before it misses main.
func withGivenFunction(err error, r Recipe) error {
	failure, refused := errors.AsType[*CompileError](err)
	if !refused || r.Function != "" || r.Language.Declarations == nil || r.Language.RunsFromTheTop || ReadsInput(r.Source) {
		return err
	}
	ts, all := r.Source.Tokens(), r.Language.Declarations(r.Source)
	at := slices.IndexFunc(all, func(d Declaration) bool { return d.Name == "solution" })
	if at < 0 {
		at = slices.IndexFunc(all, IsNamedAsOnASite)
	}
	if at >= 0 && !ts.Contains(ts.All(), "main") {
		failure.Output = text.T("%s:%d: %s\n%s", "%s:%d: %s\n%s", r.Source.Name(), all[at].Line, NotAProgram(all[at]), failure.Output)
	}
	return err
}
