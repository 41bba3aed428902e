package python

import (
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

var dialect = &outline.Dialect{
	Indented: true, Dynamic: true, Remedy: remedy,
	Spelling: outline.Spelling{
		Not: "not ", And: " and ", Or: " or ", True: "True", False: "False", Division: "//", Increment: " += 1", Decrement: " -= 1",
		ElseIf: "elif", Nothing: "pass", Exit: "exit()", SpecialCase: `print("%[3]s") if %[1]s == %[2]s else %[4]s`,
	},
}

// remedy adds a statement at the start, but after any from __future__ import.
func remedy(o *outline.Outline, tooDeep, slowStreams bool) []source.Edit {
	var added string
	if tooDeep && !setsRecursionLimit(o.File) {
		added = "import sys; sys.setrecursionlimit(10**6)"
	} else if slowStreams && !strings.Contains(o.File.Code(), "stdin") {
		added = "import sys; input = lambda: sys.stdin.readline().rstrip()"
	}
	for _, s := range o.Statements {
		if first := o.Tokens[s.From]; added != "" && !first.Is("from") {
			return []source.Edit{first.ReplacedBy(o.Joined(s, added, first.Text))}
		}
	}
	return nil
}

func setsRecursionLimit(file *source.File) bool {
	return strings.Contains(file.Code(), "setrecursionlimit")
}

// isList matches the declaration of a list.
const isList = `=\s*(\[|list\(|sorted\(|deque\(|.*split\(\)$)`

var advice = program.Advice{
	Traps: []program.Trap{
		{Code: `\.pop\(\s*0\s*\)|\.insert\(\s*0\s*,|\bdel\s.*\[\s*0\s*\]`, Advice: program.ShiftsList},
		{Code: `\.(?:index|count)\(`, Advice: program.SearchesList},
		{Code: program.AnyVariable + `\.remove\(`, Declared: isList, Advice: program.SearchesList},
		{Code: `(?:^(?:if|elif|while)\b|\bif\b|print\(|=)(?:[^f]|f[^o]|fo[^r])*\sin\s+` + program.AnyVariable + `\s*(?:[:)]|$|else|and|or)`, Declared: isList, Advice: program.SearchesList},
		{Code: `\b(?:sum|max|min|sorted)\(\s*` + program.AnyVariable + `\s*\)`, Declared: isList,
			Advice: text.T("매번 리스트 전체를 훑습니다. 결과를 변수나 힙에 유지하세요.", "That goes through the whole list each time. Keep the result up to date in a variable or a heap.")},
		{Code: program.AnyVariable + `\s*\+=`, Declared: `=\s*["']`, Advice: program.CopiesString(`"".join(parts)`)},
		{Code: `\[[^\[\]]*:[^\[\]]*\]|\bdeepcopy\(|\.copy\(`, Advice: text.T("슬라이스나 복사는 매번 그 길이만큼 걸립니다. 인덱스만 옮기세요.", "A slice or a copy costs its whole length each time. Move an index instead.")},
	},
	SlowReading: program.SlowReading{
		Reads: `\binput\s*\(`, Cure: `\binput\s*=|def\s+input\b`,
		Advice: text.T("input() 대신 sys.stdin.readline()을 쓰세요.", "Use sys.stdin.readline() in place of input()."),
	},
	Recursion: func(file *source.File) text.Text {
		if setsRecursionLimit(file) {
			return text.T("sys.setrecursionlimit의 값을 늘리거나, 리스트를 스택으로 쓰는 반복문으로 바꾸세요.", "raise the number in sys.setrecursionlimit, or turn it into a loop with a list as its stack.")
		}
		return text.T("맨 앞에서 sys.setrecursionlimit(10**6)을 호출하세요. 기본값은 1,000입니다.", "call sys.setrecursionlimit(10**6) at the start. The default is 1,000.")
	},
}
