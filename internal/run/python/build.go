package python

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

var (
	//go:embed hosts/banrye_host.py hosts/banrye_alarm.py hosts/banrye_interpreter.py hosts/banrye_streams.py
	hostFiles embed.FS
	//go:embed hosts/thread.py
	threadStarter string
	//go:embed hosts/sampler.py
	sampler string
	//go:embed hosts/tracer.py
	tracer string
	//go:embed hosts/banrye_values.py
	tracedValues string
)

// The names of the program's file, and of the edited copy that an alternative runs in its place.
const mainFile, editedFile = "banrye_main.py", "banrye_edited.py"

// startFile is a module that Python imports as it starts.
const startFile = "sitecustomize.py"

var (
	codingLine      = text.Pattern(`\A(?:.*\n)?[ \t]*#.*coding[:=]\s*(?i:cp949|euc.?kr|ms949)`)
	hostUnsupported = text.Pattern(`\b(?:multiprocessing|subprocess|concurrent|_thread|os\.fork|os\.system|setrlimit|chdir|SIG[A-Z]+|setitimer|signal\.alarm)\b`)
	exception       = text.Pattern(`(?m)^ +File ".*\n(?: .*\n)*((?:[\w.]+\.)?(\w+)(?::.*)?)$`)
	// Judges' versions of Python, and their settings, differ on whether an integer's digits are limited.
	environment = []string{"PYTHONINTMAXSTRDIGITS=0", "PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1", "PYTHONUNBUFFERED=", "PYTHONINSPECT="}
)

// hidePackages leaves only the standard library.
const hidePackages = `import sys
sys.path[:] = [path for path in sys.path if not path.endswith(("site-packages", "dist-packages"))]
`

const syntaxCheck = `import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except Exception as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))`

func build(ctx context.Context, b *program.Builder) (program.Built, error) {
	file, content := b.Private(mainFile), textOf(b.Source)
	if _, err := b.Compile(ctx, map[string]string{file: content}, environment, "-S", "-c", syntaxCheck, file); err != nil {
		return program.Built{}, cmp.Or(program.NeedsNewer(err, b, "Python", newSyntax), err)
	}
	scripts, err := ownModules(ctx, b)
	if err != nil {
		return program.Built{}, err
	}
	others := slices.Collect(maps.Keys(scripts))
	scripts[file] = textOf(withCall(b.Source, b.Called))
	stack := max(b.Stack, program.UsualStack)
	runs, env := file, environment
	if b.Function != "" {
		if err := requirePackages(ctx, b); err != nil {
			return program.Built{}, err
		}
		scripts["banrye_call.py"], scripts["banrye_nodes.py"], scripts[startFile] = caller, callerOfNodes, callerSetUp(b.Called)
	}
	if b.HasNoPackages {
		scripts[startFile] += hidePackages
	}
	if b.Standard == oldRecursion {
		scripts[startFile] += plainCache
	}
	switch b.Variant {
	case program.Profiled:
		scripts[startFile] += sampler
	case program.Traced:
		scripts["banrye_tracer.py"], scripts["banrye_values.py"] = tracer, tracedValues
		scripts[startFile] += fmt.Sprintf("import banrye_tracer\nbanrye_tracer.trace(%q)\n", file)
	case program.Switched:
		runs = editedFile
	default:
	}
	if scripts[startFile] != "" {
		env = append(slices.Clone(env), "PYTHONPATH=.")
	}
	command := process.Command{Args: argsFor(b.Tool.Path, runs, stack, runtime.GOOS), Env: env, Stack: stack}
	result := program.Built{
		Launch: runner.Launch{Scripts: scripts, Command: command}, Siblings: others, ReadCrash: readCrash, ReadSamples: readSamples,
		ScriptsFor: func(edited *source.File) map[string]string {
			return map[string]string{editedFile: textOf(withCall(edited, b.Called))}
		},
	}
	if !b.Cold {
		maps.Copy(scripts, program.FilesIn(hostFiles, "hosts"))
		args := slices.Concat(argsFor(b.Tool.Path, "banrye_host.py", stack, runtime.GOOS), []string{file, runs}, importedNames(b.Source), siblingNames(others))
		result.Host = &program.Host{Args: program.StartedBy(args), KeepsTime: true}
		result.Unhosted = program.UnhostedFeature(b.Source, hostUnsupported())
	}
	return result, nil
}

func textOf(file *source.File) string {
	if codingLine().MatchString(file.Text()) { // which Python itself obeys
		return file.Text()
	}
	return file.UTF8()
}

// argsFor runs the program in a thread where Python's own stack is fixed when it is
// linked: at 2 MB on Windows, and 16 MB on macOS.
func argsFor(interpreter, file string, stack int64, system string) []string {
	if system == "windows" || system == "darwin" {
		return []string{interpreter, "-c", threadStarter, fmt.Sprint(stack), file}
	}
	return []string{interpreter, file}
}

// readSamples reads tracebacks, which have the innermost call first.
func readSamples(written string) (lines []int) {
	for traceback := range strings.SplitSeq(written, "Timeout (") {
		if line := program.FirstLineIn(traceback, mainFile); line > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

func readCrash(stderr, file string) runner.Crash {
	match, rest := program.LastMatch(exception(), stderr)
	if match == nil {
		return runner.Crash{OutOfMemory: strings.Contains(stderr, "MemoryError")}
	}
	lines := append([]int{0}, program.LinesIn(stderr[:len(stderr)-len(rest)]+match[0], file)...)
	return runner.Crash{Kind: match[2], Message: match[1], Line: lines[len(lines)-1], OutOfMemory: match[2] == "MemoryError"}
}
