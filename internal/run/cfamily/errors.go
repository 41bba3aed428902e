package cfamily

import (
	"errors"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

var boostInstall = program.Install{Windows: "https://www.boost.org, --include DIR", MacOS: "brew install boost, --include DIR", Debian: "sudo apt install libboost-dev"}

var (
	mainUndefined        = text.Pattern(`(?i)undefined.*\b(win|_)?main\b['"]|"_main", referenced`)
	missingBoost         = text.Pattern(`error: '?(boost/[\w/.]+)(?:: No such file|' file not found)`)
	thisParameter        = text.Pattern(`\(\s*this\s+(?:const\s+)?auto\b`)
	thisParameterUnknown = text.Pattern(`error: expected (?:identifier before .this.|parameter declarator)`)
	uncaught             = text.Pattern(`(?:throwing an instance of '([^']+)'(?:\s+what\(\):\s+(.*))?|exception of type ([\w:]+)(?:: (.*))?)`)
	failedAssert         = text.Pattern(`Assertion .*failed.*`)
)

// explained puts a compiler's error into plain words, where the fault is not just on a line of the source.
func explained(err error, b *program.Builder) error {
	file := b.Source
	failure, refused := errors.AsType[*program.CompileError](err)
	if !refused {
		return err
	}
	if b.Function != "" && aroseInCaller(failure.Output.EN) {
		return b.Called.DoesNotFit(file, text.T("이 이름의 public 함수가 하나만 있어야 하고, 인자와 결과는 수, bool, char, string과 그 vector여야 합니다",
			"there must be just one public function of that name, and its arguments and result must be numbers, bool, char, string or vectors of those"))
	}
	if match := missingBoost().FindStringSubmatch(failure.Output.EN); match != nil {
		return text.Error("%s: Boost 라이브러리의 %s 헤더가 필요한데 설치되어 있지 않습니다. 설치 방법: %s",
			"%s needs the header %s from the Boost library, which is not installed. To install it: %s", file.Path(), match[1], boostInstall.Here())
	}
	if thisParameter().MatchString(file.CodeLine(failure.Line)) && thisParameterUnknown().MatchString(failure.Output.EN) {
		return text.Error("%s:%d: C++23의 `this auto` 매개변수를 이 컴파일러(%s)는 모릅니다. 더 새로운 컴파일러를 설치하거나 std::function을 쓰세요.",
			"%s:%d has C++23's `this auto` parameter, which this compiler (%s) does not know. Install a newer one, or use std::function.", file.Path(), failure.Line, b.Tool.Path)
	}
	failure.Output = text.Plain(includedFromCaller().ReplaceAllString(failure.Output.EN, ""))
	if mainUndefined().MatchString(failure.Output.EN) {
		failure.Output = text.T("%s: main 함수가 없습니다\n%s", "%s: there is no main function\n%s", file.Name(), failure.Output)
	}
	return failure
}

func readCrash(stderr, file string) runner.Crash {
	if match := uncaught().FindStringSubmatch(stderr); match != nil {
		kind := match[1] + match[3]
		return runner.Crash{Kind: kind, Message: strings.TrimSuffix(kind+": "+match[2]+match[4], ": "), OutOfMemory: kind == "std::bad_alloc"}
	}
	if message := failedAssert().FindString(stderr); message != "" {
		return runner.Crash{Kind: "assertion", Message: message, Line: program.FirstLineIn(stderr, file)}
	}
	return runner.Crash{}
}
