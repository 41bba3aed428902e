package program

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

var (
	//go:embed hosts/host.py
	pythonHost string
	//go:embed hosts/thread.py
	pythonThread string
	//go:embed hosts/sampler.py
	pythonSampler string
)

// The names of the program's file, and of the edited copy that an alternative runs in its place.
const pythonFile, editedPythonFile = "banrye_main.py", "banrye_edited.py"

// pythonStartFile is a module that Python imports as it starts.
const pythonStartFile = "sitecustomize.py"

func python() *Language {
	// The py launcher comes first on Windows, where python3 may be the Store's stub.
	commands := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		commands = []string{"py", "python", "python3"}
	}
	return &Language{
		Allowance: Allowance{3, 2 * time.Second, 2, 32},
		Signs:     []string{`(?m)^\s*def\s+\S+\(`, `(?m)^(import\s+[\w, ]+\s*$|from\s+\w+\s+import\b)`, `\binput\(\)`, `(?m)^\s*print\(.*\)\s*$`, `(?m)^\s*(for|if|while)\b.*:\s*$`},
		Name:      "Python", Extensions: []string{".py"}, build: buildPython, crash: pythonCrash, Dialect: outline.Python, callsFunctions: true,
		Syntax:    source.Syntax{LineComment: "#", Quotes: []string{`"""`, `'''`, `"`, `'`}},
		Toolchain: toolchain{commands, identifyPython, install{"winget install Python.Python.3.13", "brew install python", "sudo apt install python3"}, pythonPlaces},
		Warm:      runtime.GOOS != "windows", // which has no fork
	}
}

func pypy() *Language {
	l := python()
	l.Name, l.Allowance.ExtraMB, l.Toolchain.places = "PyPy", 128, places{}
	l.Toolchain.commands, l.Toolchain.Install = []string{"pypy3", "pypy"}, install{"https://pypy.org/download.html", "brew install pypy3", "sudo apt install pypy3"}
	return l
}

// identifyPython looks past a launcher or a version manager's shim, which would
// otherwise be paid for on every case.
func identifyPython(ctx context.Context, path string) (tool, bool) {
	lines, ok := ask(ctx, path, "-c", "import sys; assert sys.version_info >= (3, 6); print(sys.executable); print(sys.version.split()[0])")
	if !ok || len(lines) < 2 {
		return tool{}, false
	}
	return tool{Path: lines[0], Version: "Python " + lines[1]}, true
}

var (
	codingLine            = text.Pattern(`\A(?:.*\n)?[ \t]*#.*coding[:=]\s*(?i:cp949|euc.?kr|ms949)`)
	pythonHostUnsupported = text.Pattern(`\b(?:multiprocessing|subprocess|os\.fork|os\.system|setrlimit)\b`)
	pythonException       = text.Pattern(`(?m)^ +File ".*\n(?: .*\n)*((?:[\w.]+\.)?(\w+)(?::.*)?)$`)
	pythonEnvironment     = []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1", "PYTHONUNBUFFERED=", "PYTHONINSPECT="}
)

const pythonSyntaxCheck = `import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except Exception as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))`

func buildPython(ctx context.Context, b *builder) (built, error) {
	file, content := b.private(pythonFile), pythonText(b.Source)
	if _, err := b.compileWith(ctx, file, content, pythonEnvironment, "-S", "-c", pythonSyntaxCheck, file); err != nil {
		return built{}, err
	}
	scripts, err := ownModules(ctx, b)
	if err != nil {
		return built{}, err
	}
	others := slices.Collect(maps.Keys(scripts))
	scripts[file] = pythonText(withPythonCall(b.Source, b.declaration))
	stack := max(b.Stack, usualStack)
	runs, environment := file, pythonEnvironment
	if b.Function != "" {
		if err := requirePythonPackages(ctx, b); err != nil {
			return built{}, err
		}
		// Programmers' Python is older than the limit on an integer's digits.
		environment = append(slices.Clone(environment), "PYTHONINTMAXSTRDIGITS=0")
		scripts["banrye_call.py"], scripts[pythonStartFile] = pythonCaller, pythonCallerSetUp(b.declaration, b.Language)
	}
	switch b.Variant {
	case Profiled:
		scripts[pythonStartFile] += pythonSampler
	case switched:
		runs = editedPythonFile
	default:
	}
	if scripts[pythonStartFile] != "" {
		environment = append(slices.Clone(environment), "PYTHONPATH=.")
	}
	command := process.Command{Args: pythonArgs(b.tool.Path, runs, stack, runtime.GOOS), Env: environment, Stack: stack}
	result := built{Launch: runner.Launch{Scripts: scripts, Command: command}, siblings: others, unsupported: pythonHostUnsupported()}
	if b.Language.Warm {
		command.Args = []string{b.tool.Path, "-c", pythonHost, file, runs}
		result.host = func() (process.Command, bool, error) { return command, true, nil }
	}
	return result, nil
}

func pythonText(file *source.File) string {
	if codingLine().MatchString(file.Text()) { // which Python itself obeys
		return file.Text()
	}
	return file.UTF8()
}

// pythonArgs runs the program in a thread where Python's own stack is fixed when it is
// linked: at 2 MB on Windows, and 16 MB on macOS.
func pythonArgs(interpreter, file string, stack int64, system string) []string {
	if system == "windows" || system == "darwin" {
		return []string{interpreter, "-c", pythonThread, fmt.Sprint(stack), file}
	}
	return []string{interpreter, file}
}

var importLine = text.Pattern(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([\pL\w]+)|import[ \t]+([\pL\w., \t]+))`)

const listInstalled = `import importlib.util, sys
print(*(name for name in sys.argv[1:] if importlib.util.find_spec(name)))`

// ownModules returns the modules beside the source that it imports. One that Python has
// too is left out, as it is on the judge: a learner's queue.py is another solution.
func ownModules(ctx context.Context, b *builder) (modules map[string]string, err error) {
	modules = siblings(b.Source, b.Language.Syntax, func(file *source.File, _ string) (paths []string) {
		for _, name := range importedNames(file) {
			own := append(filesUnder(b.Source, name, ".py"), name+".py")
			if !isRegularFile(filepath.Join(filepath.Dir(b.Source.Path()), own[0])) {
				continue
			}
			installed, failure := pythonHas(ctx, b, name)
			err = cmp.Or(err, failure)
			if !installed {
				paths = append(paths, own...)
			}
		}
		return paths
	})
	return modules, err
}

func pythonHas(ctx context.Context, b *builder, module string) (bool, error) {
	command := process.Command{Args: []string{b.tool.Path, "-c", listInstalled, module}, Dir: b.dir, Scratch: b.dir, Env: pythonEnvironment}
	result, err := process.Run(ctx, command, nil, compileLimits)
	return len(bytes.TrimSpace(result.Stdout)) > 0, err
}

// importedNames returns the first part of each name that a file imports.
func importedNames(file *source.File) (names []string) {
	for _, match := range importLine().FindAllStringSubmatch(file.Code(), -1) {
		for imported := range strings.SplitSeq(match[1]+match[2], ",") {
			parts := strings.FieldsFunc(imported, func(r rune) bool { return r == '.' || unicode.IsSpace(r) })
			names = append(names, parts[:min(1, len(parts))]...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func pythonCrash(stderr, file string) runner.Crash {
	match, rest := lastMatch(pythonException(), stderr)
	if match == nil {
		return runner.Crash{OutOfMemory: strings.Contains(stderr, "MemoryError")}
	}
	lines := append([]int{0}, linesIn(stderr[:len(stderr)-len(rest)]+match[0], file)...)
	return runner.Crash{Kind: match[2], Message: match[1], Line: lines[len(lines)-1], OutOfMemory: match[2] == "MemoryError"}
}
