package program

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

var (
	gccInstall   = install{"winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++"}
	boostInstall = install{"https://www.boost.org, --include DIR", "brew install boost, --include DIR", "sudo apt install libboost-dev"}
)

const cMain = `\bint\s+main\s*\(`

func cpp() *Language {
	// Old code can fail under a new standard, and a judge offers several.
	standards := [][]string{{"gnu++23", "gnu++2b", "gnu++20", "gnu++2a"}, {"gnu++17"}, {"gnu++11"}}
	l := cFamily("C++", outline.CPlusPlus, []string{".cpp", ".cc", ".cxx", ".c++"}, []string{"g++", "clang++"}, standards)
	l.Signs = []string{`#\s*include\s*<(\w+|bits/.*)>`, `\busing\s+namespace\b|\bstd::\w+[^:\w]`, `\b(cin\s*>>|cout\s*<<)`, `\bvector\s*<`, `\bpublic\s*:`, cMain}
	return l
}

func c() *Language {
	l := cFamily("C", outline.C, []string{".c"}, []string{"gcc", "clang"}, [][]string{{"gnu11"}, {"gnu23", "gnu2x"}})
	l.Signs = []string{`#\s*include\s*<\w+\.h>`, cMain}
	return l
}

// cFamily tries each of standards in turn; each lists the names of one, newest first.
func cFamily(name string, dialect outline.Dialect, extensions, compilers []string, standards [][]string) *Language {
	return &Language{
		Name: name, Extensions: extensions, Syntax: cSyntax, Dialect: dialect, crash: cCrash,
		Toolchain:      toolchain{compilers, byVersion("--version"), gccInstall, minGWPlaces},
		callsFunctions: dialect == outline.CPlusPlus, HasSanitizers: true, HostSharesNothing: true, Warm: runtime.GOOS != "windows", // which has no fork
		build: func(ctx context.Context, b *builder) (built, error) {
			includes, err := findIncludes(b.Recipe)
			if err != nil {
				return built{}, err
			}
			unit := cUnit{b, b.private("banrye_main" + extensions[0]), includes, standards}
			if b.Standard != "" {
				unit.standards = [][]string{{b.Standard}}
			} else if b.Variant == Quick && name == "C++" { // the standard library compiles a quarter faster there
				unit.standards = append([][]string{{"gnu++17"}}, standards...)
			}
			if b.Variant == Sanitized {
				return buildSanitized(ctx, unit)
			}
			return unit.build(ctx)
		},
	}
}

// cUnit is one C or C++ file with the headers of its own.
type cUnit struct {
	*builder
	file      string
	includes  includes
	standards [][]string
}

func (u cUnit) build(ctx context.Context) (built, error) {
	flags := []string{"-O2"}
	if u.Variant == Quick && len(u.Headers) > 0 {
		flags = []string{"-O0"} // the first case waits for this build
	} else if u.Variant == Quick {
		flags = []string{"-Og"} // testlib takes a third longer to compile than with -O0, and reads five times as fast
	}
	// A static program starts twice as fast, but older C libraries break its threads.
	var optional []optionalFlag
	if runtime.GOOS != "darwin" && (runtime.GOOS == "windows" || !strings.Contains(u.Source.Code(), "thread")) {
		optional = []optionalFlag{{"-static", []string{" -l", "crt", "-static"}}}
	}
	if runtime.GOOS == "darwin" {
		optional = []optionalFlag{{macStackFlag(u.Stack), []string{"stack_size"}}}
	}
	switch u.Variant {
	case Profiled:
		flags = append(flags, "-include", supportHeader, samplerFile)
	case switched: // unset variables get the same junk in every run
		flags, optional = []string{"-O0", "-include", supportHeader, switchFile}, append(optional, junkInUnsetVariables)
		if strings.Contains(u.tool.Version, "clang") { // which otherwise stops at 20 errors
			flags = append(flags, "-ferror-limit=0")
		} else {
			flags = append(flags, "-fno-diagnostics-show-caret")
		}
	default:
	}
	// What the host cannot do is rare, and cold C is quick, so going without needs no warning.
	hosted := u.Language.Warm && !u.Cold && unhostedFeature(u.Source, forkHostUnsupported()) == ""
	if hosted {
		flags = append(flags, forkHostFile) // before the source, whose list of dependencies then remains
	}
	path, err := u.link(ctx, append(flags, "-s"), optional)
	if failure, refused := errors.AsType[*CompileError](err); refused && mainUndefined().MatchString(failure.Output.EN) {
		failure.Output = text.T("%s: main 함수가 없습니다\n%s", "%s: there is no main function\n%s", u.Source.Name(), failure.Output)
	}
	launch := runner.Launch{Command: process.Command{Args: []string{path}, Env: u.tool.environment(), Stack: u.Stack}}
	standard, _ := os.ReadFile(filepath.Join(filepath.Dir(path), standardFile)) // none if the compiler chose
	result := built{Launch: launch, siblings: u.includes.besideSource(filepath.Dir(path)), standard: string(standard)}
	if hosted {
		result.host = func() (process.Command, bool, error) { return launch.Command, true, nil }
	}
	return result, err
}

// macStackFlag gives a program more stack than the 64 MB that macOS lets a parent set.
// The linker takes a multiple of the page size, and up to 512 MB.
func macStackFlag(stack int64) string {
	const page = 16 << 10
	return fmt.Sprintf("-Wl,-stack_size,%#x", min(stack, 512<<20)/page*page)
}

// optionalFlag is left out where the toolchain's complaint has one of some words.
type optionalFlag struct {
	flag       string
	complaints []string
}

var (
	// Some builds of MinGW have no such library.
	threads              = optionalFlag{"-pthread", []string{"-lpthread", "-pthread"}}
	junkInUnsetVariables = optionalFlag{"-ftrivial-auto-var-init=pattern", []string{"-ftrivial-auto-var-init"}}
)

var (
	//go:embed headers/bits/stdc++.h
	everyHeader string
	//go:embed hosts/fork.c
	forkHost string
	//go:embed hosts/support.h
	cSupport string
	//go:embed hosts/sampler.c
	cSampler string
	//go:embed hosts/switch.c
	cSwitch string
)

const (
	forkHostFile  = "banrye_host.c"
	supportHeader = "banrye_support.h"
	samplerFile   = "banrye_sampler.c"
	switchFile    = "banrye_switch.c"
	// standardFile is kept with a build, and names the standard that took the source.
	standardFile = "standard.txt"
)

// link compiles with the first standard that takes the source, and with the
// optional flags where the toolchain has them. An error is the first standard's.
func (u cUnit) link(ctx context.Context, flags []string, optional []optionalFlag) (path string, err error) {
	compiled := u.file
	if u.Function != "" {
		compiled = cppCallerFile
	}
	// FOR_LINUX keeps testlib's validators from demanding CRLF on Windows.
	flags = slices.Concat(flags, []string{"-w", "-pipe", "-DONLINE_JUDGE", "-DFOR_LINUX", "-MD", "-MF", dependencyRule, compiled, "-o", executable(), "-lm"},
		[]string{"-iquote", "own", "-I", "own"}, u.includes.flags, []string{"-idirafter", "fallback"})
	if testsForBOJ().MatchString(u.Source.Code()) { // elsewhere it may be the name of a class
		flags = append(flags, "-DBOJ")
	}
	if runtime.GOOS == "windows" {
		flags = append(flags, fmt.Sprintf("-Wl,--stack,%d", u.Stack))
	}
	optional = append([]optionalFlag{threads}, optional...)
	files := map[string]string{
		u.file: u.Source.Text(), "fallback/bits/stdc++.h": everyHeader,
		forkHostFile: forkHost, supportHeader: cSupport, samplerFile: cSampler, switchFile: cSwitch,
	}
	if u.Function != "" {
		files[cppCallerHeader], files[cppCallerFile] = cppCaller, cppCallerSource(u.file, u.declaration, u.Language)
	}
	for name, content := range u.Headers {
		files["own/"+name] = content
	}
	dir, err := u.compile(files, []any{flags, optional, u.standards, u.includes.paths}, func(dir string) error {
		var first error
		for _, names := range u.standards {
			err := u.tryStandard(ctx, dir, names, flags, optional)
			if _, refused := errors.AsType[*CompileError](err); !refused {
				return err
			}
			if first == nil && !complainsOf(err, "-std=") {
				first = err
			}
		}
		if first == nil {
			return u.runCompiler(ctx, dir, flags, optional)
		}
		return first
	})
	return filepath.Join(dir, executable()), withoutCaller(err, u)
}

func (u cUnit) tryStandard(ctx context.Context, dir string, names, flags []string, optional []optionalFlag) (err error) {
	for _, name := range names {
		err = u.runCompiler(ctx, dir, append([]string{"-std=" + name}, flags...), optional)
		if err == nil {
			return os.WriteFile(filepath.Join(dir, standardFile), []byte(name), 0o600)
		}
		if !complainsOf(err, "-std="+name) {
			break
		}
	}
	return err
}

// runCompiler drops one optional flag after another, for as long as one is complained of.
func (u cUnit) runCompiler(ctx context.Context, dir string, flags []string, optional []optionalFlag) error {
	args := slices.Clone(flags)
	for _, o := range optional {
		args = append(args, o.flag)
	}
	err := u.runTool(ctx, dir, nil, args...)
	for i, o := range optional {
		if slices.ContainsFunc(o.complaints, func(words string) bool { return complainsOf(err, words) }) {
			return u.runCompiler(ctx, dir, flags, slices.Delete(slices.Clone(optional), i, i+1))
		}
	}
	return err
}

// complainsOf reports whether the toolchain itself, not a line of the source, is at issue.
func complainsOf(err error, flag string) bool {
	failure, refused := errors.AsType[*CompileError](err)
	return refused && failure.Line == 0 && strings.Contains(failure.Output.EN, flag)
}

var (
	mainUndefined        = text.Pattern(`(?i)undefined.*\b(win|_)?main\b['"]|"_main", referenced`)
	forkHostUnsupported  = text.Pattern(`\b(?:fork|system|popen|setrlimit|constructor|init_priority|syscall|getenv|_exit)\s*[()]|thread`)
	testsForBOJ          = text.Pattern(`(?m)^\s*#\s*(if|elif).*\bBOJ\b`)
	missingBoost         = text.Pattern(`error: '?(boost/[\w/.]+)(?:: No such file|' file not found)`)
	thisParameter        = text.Pattern(`\(\s*this\s+(?:const\s+)?auto\b`)
	thisParameterUnknown = text.Pattern(`error: expected (?:identifier before .this.|parameter declarator)`)
	uncaught             = text.Pattern(`(?:throwing an instance of '([^']+)'(?:\s+what\(\):\s+(.*))?|exception of type ([\w:]+)(?:: (.*))?)`)
	failedAssert         = text.Pattern(`Assertion .*failed.*`)
)

func cCrash(stderr, file string) runner.Crash {
	if match := uncaught().FindStringSubmatch(stderr); match != nil {
		kind := match[1] + match[3]
		return runner.Crash{Kind: kind, Message: strings.TrimSuffix(kind+": "+match[2]+match[4], ": "), OutOfMemory: kind == "std::bad_alloc"}
	}
	if message := failedAssert().FindString(stderr); message != "" {
		return runner.Crash{Kind: "assertion", Message: message, Line: firstLineIn(stderr, file)}
	}
	return runner.Crash{}
}
