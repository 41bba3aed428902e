package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/text"
)

// Options say how a source is built and run.
type Options struct {
	Stack int64 // bytes
	// MemoryMB gives the memory limit for a language's allowance.
	MemoryMB   func(Allowance) int
	PyPy       bool
	PreferPyPy bool     // PyPy if it is installed
	Cold       bool     // never use a warm host
	Quick      bool     // compile fast rather than run fast
	Sanitize   bool     // also build with sanitizers, in the background
	Standard   string   // such as "gnu++14"; empty for the newest that compiles the source
	Include    []string // further folders for #include "..."
}

// CompileError is a source that its compiler refuses.
type CompileError struct {
	File   string
	Output text.Text
	Line   int // of the first error, where known
}

func (e *CompileError) Error() string { return e.Text().EN }

// Text implements text.Speaker.
func (e *CompileError) Text() text.Text {
	return text.T("%s 컴파일에 실패했습니다:\n%s", "%s does not compile:\n%s", e.File, e.Output.Head(12))
}

// launch is how a built program is started.
type launch struct {
	command process.Command
	// script is written into each run's folder, where files that it opens beside itself are.
	script     string
	scriptText []byte
	// memoryGuard replaces the memory limit for a runtime that enforces it on its own heap.
	memoryGuard int64
	host        *future[hostCommand] // nil if the program only runs cold
	notWarm     text.Text            // why a language with a host goes without it
	sanitized   *future[process.Command]
}

// builder is one source being built.
type builder struct {
	workspace *Workspace
	source    *Source
	tool      tool
	options   Options
	memoryMB  int
	// renames are pairs of a private name and the user's name for it.
	renames []string
}

// linkError is the source's fault, though it does not name the source.
var linkError = pattern(`(?i)undefined|undeclared|multiple definition|duplicate symbol|relocation|main package`)

// Build compiles a source file. A source that is at fault gives a *CompileError.
func (w *Workspace) Build(ctx context.Context, path string, options Options) (*Program, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	if options.PreferPyPy {
		_, missing := w.tool(ctx, pypy())
		options.PyPy = missing == nil
	}
	l, err := languageOf(path, options.PyPy)
	if err != nil {
		return nil, err
	}
	original, err := readSource(path, l.syntax)
	if err != nil {
		return nil, err
	}
	found, err := w.tool(ctx, l)
	if err != nil {
		return nil, err
	}
	source, files := redirectFiles(original, l.syntax)
	b := &builder{workspace: w, source: source, tool: found, options: options, memoryMB: options.MemoryMB(l.allowance)}
	started, err := l.build(ctx, b)
	if failure, refused := errors.AsType[*CompileError](err); refused {
		if failure.File = path; !strings.Contains(failure.Output.EN, source.Name) && !linkError().MatchString(failure.Output.EN) {
			return nil, text.Error("%s 도구가 제대로 동작하지 않습니다(%s):\n%s", "the %s toolchain does not work (%s):\n%s", l.name, found.path, failure.Output.Head(12))
		}
	}
	if err != nil {
		return nil, err
	}
	return w.adopt(&Program{
		Source: original, Language: l.name, Allowance: l.allowance, MemoryMB: b.memoryMB, files: files,
		launch: started, renames: b.renames, readCrash: l.crash,
	}), nil
}

// private gives the source a plain ASCII name, which messages get back as the user's.
func (b *builder) private(name string) string {
	// First, since the name may hold a class that was renamed too.
	b.renames = append([]string{name, b.source.Name}, b.renames...)
	return name
}

// compile fills a new folder with files and runs steps in it, unless the cache
// has the result. inputs is whatever else decides that result.
func (b *builder) compile(files map[string][]byte, inputs []any, steps func(dir string) error) (dir string, err error) {
	if dir, err = b.workspace.TempDir(); err != nil {
		return "", err
	}
	builds := cache{CacheDir(), cacheBytes}
	key := cacheKey(runtime.GOOS, runtime.GOARCH, b.tool, files, inputs)
	if builds.restore(key, dir) {
		return dir, nil
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return "", err
		}
	}
	if err := steps(dir); err != nil {
		return "", err
	}
	builds.store(key, dir)
	return dir, nil
}

// compileWith is compile for a single run of the toolchain.
func (b *builder) compileWith(ctx context.Context, file string, content []byte, env []string, args ...string) (dir string, err error) {
	return b.compile(map[string][]byte{file: content}, []any{env, args}, func(dir string) error {
		return b.runTool(ctx, dir, env, args...)
	})
}

var compileLimits = process.Limits{Time: 5 * time.Minute, Memory: 4 << 30, Output: 1 << 20}

func (b *builder) runTool(ctx context.Context, dir string, env []string, args ...string) error {
	scratch, err := b.workspace.TempDir()
	if err != nil {
		return err
	}
	command := process.Command{
		Args: append([]string{b.tool.path}, args...), Dir: dir,
		Env: append([]string{"TMPDIR=" + scratch, "TMP=" + scratch, "TEMP=" + scratch}, env...),
	}
	result, err := process.Run(ctx, command, nil, compileLimits)
	if err != nil || result.OK() {
		return err
	}
	if result.Breach == process.TimeBreach || result.Breach == process.MemoryBreach || result.Signal != "" {
		return text.Error("%s: 컴파일러가 끝까지 실행되지 못했습니다(시간이나 메모리 부족)", "%s: the compiler did not finish, for lack of time or memory", b.source.Name)
	}
	output := restoreNames(string(result.Stdout)+string(result.Stderr), dir, b.renames)
	return &CompileError{Output: text.Plain(output), Line: firstErrorLine(output, b.source.Name)}
}

// restoreNames makes a message speak of the user's file and not of our copy.
func restoreNames(message, dir string, renames []string) string {
	message = strings.NewReplacer(dir+string(filepath.Separator), "", filepath.ToSlash(dir)+"/", "", "\r\n", "\n").Replace(message)
	return strings.NewReplacer(renames...).Replace(message)
}
