package cfamily

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// standards are tried in turn, and for a problem's own programs the usual first. Each lists the names of one, newest first.
type standards struct {
	all, usual [][]string
	flags      []string // for any of them
	system     system
}

func (s standards) build(ctx context.Context, b *program.Builder) (program.Built, error) {
	includes, err := findIncludes(b.Recipe)
	if err != nil {
		return program.Built{}, err
	}
	u := unit{
		Builder: b, file: b.Private("banrye_main" + b.Language.Extensions[0]), compiled: b.Source, includes: includes,
		standards: s.all, flags: s.flags, system: s.system, stack: b.Stack,
	}
	if b.Variant == program.Sanitized || b.Variant == program.Rearranged || b.Variant == program.Traced { // whose frames are several times larger
		u.stack = min(8*max(b.Stack, program.UsualStack), 512<<20)
	}
	if b.Standard != "" {
		u.standards = [][]string{{b.Standard}}
	} else if b.Variant == program.Quick || b.WasAccepted {
		u.standards = slices.Concat(s.usual, s.all)
	}
	built, err := buildWithNodes(ctx, u)
	if err != nil {
		return withImpliedHeaders(ctx, u, err)
	}
	return built, nil
}

func buildVariant(ctx context.Context, u unit) (program.Built, error) {
	switch u.Variant {
	case program.Sanitized:
		return buildSanitized(ctx, u)
	case program.Rearranged:
		return buildRearranged(ctx, u)
	default:
		return u.build(ctx)
	}
}

// unit is one C or C++ file with the headers of its own.
type unit struct {
	*program.Builder
	file       string
	compiled   *source.File // what that file holds: the source, with the same lines
	includes   includes
	standards  [][]string
	flags      []string
	system     system
	stack      int64
	support    []string // our own files that are linked in, in their order
	slowHeader string   // what is worth precompiling, or ""
	// providedNodes are those of LeetCode's classes that the caller of a function defines.
	providedNodes []problem.Nodes
}

func (u unit) build(ctx context.Context) (program.Built, error) {
	flags := []string{"-O2"}
	if u.Variant == program.Quick && len(u.Headers) > 0 {
		flags = []string{"-O0"} // the first case waits for this build
	} else if u.Variant == program.Quick {
		flags = []string{"-Og"} // testlib then reads five times as fast as with -O0
		if !isClang(u.Tool) {
			flags = append(flags, "-fwhole-program") // which leaves out all of it that is not used, and so halves the build
		}
	}
	// A static program starts twice as fast, but older C libraries break its threads.
	var optional []optionalFlag
	if u.system.os != "darwin" && (u.system.os == "windows" || !strings.Contains(u.Source.Code(), "thread")) {
		optional = []optionalFlag{static}
	}
	if u.system.os == "darwin" {
		optional = []optionalFlag{macStack(u)}
	}
	switch u.Variant {
	case program.Profiled:
		flags, u.support = append(flags, "-include", supportHeader), []string{samplerFile}
	case program.Traced:
		flags, u.support = []string{"-O0", "-include", tracerHeader}, []string{tracerFile}
	case program.Switched: // unset variables get the same junk in every run
		flags, u.support = []string{"-O0", "-include", supportHeader}, []string{switchFile}
		optional = append(optional, junkInUnsetVariables)
		if isClang(u.Tool) { // which otherwise stops at 20 errors
			flags = append(flags, "-ferror-limit=0")
		} else {
			flags = append(flags, "-fno-diagnostics-show-caret")
		}
	default:
	}
	// What the host cannot do is rare, and cold C is quick, so going without needs no warning.
	hosted := !u.Cold && program.UnhostedFeature(u.Source, hostUnsupported()) == ""
	if hosted {
		u.support = append([]string{hostFile}, u.support...) // first, since on macOS files start in the order of linking
		flags = append(flags, u.system.hostFlags()...)
	}
	path, err := u.link(ctx, append(flags, "-s"), optional)
	launch := runner.Launch{Command: process.Command{Args: []string{path}, Env: u.Tool.Environment(), Stack: u.stack}}
	standard, _ := os.ReadFile(filepath.Join(filepath.Dir(path), standardFile)) // none if the compiler chose
	result := program.Built{Launch: launch, Siblings: u.includes.besideSource(filepath.Dir(path)), Standard: string(standard), ReadCrash: readCrash}
	if hosted {
		result.Host = &program.Host{Args: program.StartedBy(launch.Command.Args)}
	}
	return result, err
}

// optionalFlag is left out where the toolchain's complaint has one of some words.
type optionalFlag struct {
	flag       string
	complaints []string
}

var (
	// Some builds of MinGW have no such library.
	threads              = optionalFlag{"-pthread", []string{"-lpthread", "-pthread"}}
	static               = optionalFlag{"-static", []string{" -l", "crt", "-static"}}
	junkInUnsetVariables = optionalFlag{"-ftrivial-auto-var-init=pattern", []string{"-ftrivial-auto-var-init"}}
)

func macStack(u unit) optionalFlag {
	return optionalFlag{program.MacStackFlag(u.stack), []string{"stack_size"}}
}

// standardFile is kept with a build, and names the standard that took the source.
const standardFile = "standard.txt"

// link compiles with the first standard that takes the source, and with the
// optional flags where the toolchain has them. An error is the first standard's.
func (u unit) link(ctx context.Context, flags []string, optional []optionalFlag) (path string, err error) {
	if u.system.os != "windows" && makesTemporaryFiles().MatchString(u.Source.Code()) {
		u.support = append(slices.Clone(u.support), temporaryFilesFile)
	}
	objects, files, err := compiledSupport(ctx, u, u.support)
	if err != nil {
		return "", err
	}
	maps.Copy(files, u.headerFiles())
	files[u.file] = u.compiled.Text()
	main := u.file
	if u.Function != "" {
		main, files[callerFile] = callerFile, callerSource(u)
	}
	u.slowHeader = slowHeaderOf(u)
	// FOR_LINUX keeps testlib's validators from demanding CRLF on Windows.
	flags = slices.Concat(objects, flags, u.flags, []string{"-w", "-pipe", "-DONLINE_JUDGE", "-DFOR_LINUX", "-MD", "-MF", program.DependencyRule, main, "-o", program.Executable(), "-lm"},
		[]string{"-iquoteown", "-Iown"}, u.includes.flags, []string{"-idirafterfallback"})
	if testsForBOJ().MatchString(u.Source.Code()) { // elsewhere it may be the name of a class
		flags = append(flags, "-DBOJ")
	}
	flags = append(flags, u.system.flags(u.stack)...)
	if u.system.os == "windows" && strings.Contains(u.Tool.Path, "~") { // a short name, which GCC must not turn back into the long one
		flags = append(flags, "-no-canonical-prefixes")
	}
	optional = append([]optionalFlag{threads}, optional...)
	dir, err := u.CompileInSteps(files, []any{flags, optional, u.standards, u.includes.paths}, func(dir string) error {
		var first error
		for _, names := range u.standards {
			err := u.tryStandard(ctx, dir, names, flags, optional)
			if !isRefusal(err) {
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
	return filepath.Join(dir, program.Executable()), explained(err, u.Builder)
}

// headerFiles are those that we put beside the source, by their paths.
func (u unit) headerFiles() map[string]string {
	files := program.FilesIn(hosts, "hosts")
	for name, content := range u.Headers {
		files["own/"+name] = content
	}
	return files
}

func (u unit) tryStandard(ctx context.Context, dir string, names, flags []string, optional []optionalFlag) (err error) {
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

// runCompiler drops one optional flag after another, for as long as one is complained of. It also adds what the system lacks.
func (u unit) runCompiler(ctx context.Context, dir string, flags []string, optional []optionalFlag) error {
	args := slices.Clone(flags)
	for _, o := range optional {
		args = append(args, o.flag)
	}
	err := compileOnce(ctx, u, dir, args)
	if further := u.system.standInsFor(err, flags); len(further) > 0 {
		return u.runCompiler(ctx, dir, slices.Concat(flags, further), optional)
	}
	for i, o := range optional {
		if slices.ContainsFunc(o.complaints, func(words string) bool { return complainsOf(err, words) }) {
			return u.runCompiler(ctx, dir, flags, slices.Delete(slices.Clone(optional), i, i+1))
		}
	}
	return err
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*program.CompileError](err)
	return refused
}

// complainsOf reports whether the toolchain itself, not a line of the source, is at issue.
func complainsOf(err error, flag string) bool {
	failure, refused := errors.AsType[*program.CompileError](err)
	return refused && failure.Line == 0 && strings.Contains(failure.Output.EN, flag)
}

var (
	hostUnsupported     = text.Pattern(`\b(?:fork|system|popen|setrlimit|constructor|init_priority|syscall|getenv|_exit)\s*[()]|thread`)
	makesTemporaryFiles = text.Pattern(`(?:^|[^\w.>])(?:tmpfile|tmpnam)\s*\(`)
	testsForBOJ         = text.Pattern(`(?m)^\s*#\s*(if|elif).*\bBOJ\b`)
)
