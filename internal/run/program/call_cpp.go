package program

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

//go:embed hosts/call.h
var cppCaller string

const cppCallerHeader, cppCallerFile = "banrye_call.h", "banrye_call.cpp"

// cppCallerSource includes the function's file, whose lines so stay as they are. A main of its own is set aside.
func cppCallerSource(file string, d declaration, l *Language) string {
	implied, callee := "", d.name
	if d.isLeetCodes(l) {
		implied = "#include <bits/stdc++.h>\nusing namespace std;\n"
	}
	if d.class != "" {
		callee = d.class + "::" + d.name
	}
	return fmt.Sprintf("#include %q\n%s#define main banrye_own_main\n#include %q\n#undef main\nsigned main() { banrye_call::call(&%s); }\n", cppCallerHeader, implied, file, callee)
}

var includedFromCaller = text.Pattern(`(?m)^(?:In file included|\s+) from banrye_call.*\n`)

// withoutCaller makes a compiler's error the signature's if it arose in the caller.
func withoutCaller(err error, u cUnit) error {
	failure, refused := errors.AsType[*CompileError](err)
	if !refused || u.Function == "" {
		return err
	}
	for line := range strings.Lines(failure.Output.EN) {
		if strings.Contains(line, "error") {
			if strings.Contains(line, "banrye_call") {
				return u.declaration.doesNotFit(u.Source, text.T("이 이름의 public 함수가 하나만 있어야 하고, 인자와 결과는 수, bool, char, string과 그 vector여야 합니다",
					"there must be just one public function of that name, and its arguments and result must be numbers, bool, char, string or vectors of those"))
			}
			break
		}
	}
	failure.Output = text.Plain(includedFromCaller().ReplaceAllString(failure.Output.EN, ""))
	return failure
}
