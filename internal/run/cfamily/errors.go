package cfamily

import (
	"errors"
	"runtime"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

var gccInstall = program.Install{Windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT", MacOS: "brew install gcc", Debian: "sudo apt install g++"}

var boostInstall = program.Install{Windows: "https://www.boost.org", MacOS: "brew install boost", Debian: "sudo apt install libboost-dev"}

var (
	mainUndefined     = text.Pattern(`(?i)undefined.*\b(win|_)?main\b['"]|"_main", referenced`)
	missingBoost      = text.Pattern(`error: '?(boost/[\w/.]+)(?:: No such file|' file not found)`)
	missingGCCHeader  = text.Pattern(`error: '(ext/(?:pb_ds/[\w/.]+|rope)|bits/extc\+\+\.h)' file not found`)
	missingOwnLibrary = text.Pattern(`cannot find .*crt(?:2|begin)\.o`)
	uncaught          = text.Pattern(`(?:throwing an instance of '([^']+)'(?:\s+what\(\):\s+(.*))?|exception of type ([\w:]+)(?:: (.*))?)`)
	failedAssert      = text.Pattern(`Assertion .*failed.*`)
)

func lackOfBoost(path, header string) error {
	lack := text.T("%s: Boost 라이브러리의 %s 헤더가 필요한데 설치되어 있지 않습니다. 설치 방법: %s",
		"%s needs the header %s from the Boost library, which is not installed. To install it: %s", path, header, boostInstall.Here())
	if runtime.GOOS == "linux" { // whose packages are where the compiler looks
		return lack.AsError()
	}
	return text.T("%s\n그다음 boost 폴더가 들어 있는 폴더를 --include로 알려 주세요.", "%s\nThen name the folder that has its boost folder with --include.", lack).
		OrOnThePage("%s\n그다음 boost 폴더가 들어 있는 폴더를 환경 변수 CPLUS_INCLUDE_PATH에 넣고 banrye를 다시 실행하세요.",
			"%s\nThen put the folder that has its boost folder into the environment variable CPLUS_INCLUDE_PATH, and start banrye again.", lack).AsError()
}

// explained puts a compiler's error into plain words, where the fault is not just on a line of the source.
func explained(err error, b *program.Builder) error {
	file := b.Source
	failure, refused := errors.AsType[*program.CompileError](err)
	if !refused {
		return err
	}
	if b.Function != "" && aroseInCaller(failure.Output.EN) {
		return b.Called.DoesNotFit(file, text.T("이 이름의 public 함수가 하나만 있어야 하고, 인자와 결과는 수, bool, char, string, ListNode*, TreeNode*와 그 vector여야 합니다",
			"there must be just one public function of that name, and its arguments and result must be numbers, bool, char, string, ListNode*, TreeNode* or vectors of those"))
	}
	if match := missingBoost().FindStringSubmatch(failure.Output.EN); match != nil {
		return lackOfBoost(file.Path(), match[1])
	}
	if lack := lackOfCompiler(failure, b); lack != nil {
		return lack
	}
	failure.Output = text.Plain(includedFromCaller().ReplaceAllString(failure.Output.EN, ""))
	if mainUndefined().MatchString(failure.Output.EN) {
		failure.Output = text.T("%s: main 함수가 없습니다\n%s", "%s: there is no main function\n%s", file.Name(), failure.Output)
	}
	return failure
}

// lackOfCompiler is nil unless a judge's compiler would not give an error.
func lackOfCompiler(failure *program.CompileError, b *program.Builder) error {
	output, path := failure.Output.EN, b.Source.Path()
	if header := text.FirstGroup(missingGCCHeader(), output); header != "" {
		return text.Error("%s: %s 헤더는 GCC에만 있고, 이 컴파일러(%s)에는 없습니다. GCC 설치 방법: %s",
			"%s needs the header %s, which GCC has and this compiler (%s) lacks. To install GCC: %s", path, header, b.Tool.Version, gccInstall.Here())
	}
	if len(b.Tool.Path) > utf8.RuneCountInString(b.Tool.Path) && missingOwnLibrary().MatchString(output) {
		return text.Error("MinGW의 링커는 한글 같은 글자가 든 경로(%s)에서 동작하지 않습니다. 그 mingw64 폴더를 C:\\mingw64로 옮기세요.",
			"MinGW's linker does not work from a path with letters such as Hangul in it (%s). Move its folder mingw64 to C:\\mingw64.", b.Tool.Path)
	}
	if b.Language.Name == "C" {
		return nil
	}
	if isClang(b.Tool) {
		return program.NeedsNewer(failure, b, "Clang", clangFeatures)
	}
	return program.NeedsNewer(failure, b, "GCC", gccFeatures)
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
