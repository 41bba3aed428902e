package program

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
)

// CompileError is a source that its compiler refuses.
type CompileError struct {
	Source *source.File
	Output text.Text
	Line   int // of the first error, where known
	// Difference is nil, unless a judge's compiler may take the source.
	Difference *Difference
}

func (e *CompileError) Error() string { return e.Text().EN }

// Text implements text.Speaker.
func (e *CompileError) Text() text.Text {
	return text.T("%s 컴파일에 실패했습니다:\n%s", "%s does not compile:\n%s", e.Source.Path(), e.Output.Head(12))
}

// Shown is as much of the output as any report has.
func (e *CompileError) Shown(lang text.Lang) string { return e.Output.Head(100).In(lang) + "\n" }

// Builder is one source being built.
type Builder struct {
	Recipe
	Tool Tool
	// Called is zero unless the source is a function.
	Called Declaration
	// Renames are pairs of a private name and the user's name for it.
	Renames []string
	// Dir holds all that the build and its runs write.
	Dir string

	workspace *Workspace
	// inputs stand for all that has been compiled.
	inputs []any
}

// Private gives the source a plain ASCII name, which messages get back as the user's.
func (b *Builder) Private(name string) string {
	// First, since the name may hold a class that was renamed too.
	b.Renames = append([]string{name, b.Source.Name()}, b.Renames...)
	return name
}

// CompileInSteps fills a new folder with files and runs steps in it, unless the cache
// has the result. inputs is whatever else decides that result.
func (b *Builder) CompileInSteps(sources map[string]string, inputs []any, steps func(dir string) error) (dir string, err error) {
	builds, key := cache.Builds(), cache.Key(runtime.GOOS, runtime.GOARCH, b.Tool, sources, inputs)
	defer func() {
		read, _ := RecordedDependencies(dir)
		b.inputs = append(b.inputs, key, read)
		if err != nil && lackedRoom(err) {
			err = scratch.Full()
		}
	}()
	dir, err = os.MkdirTemp(b.Dir, "")
	if err != nil {
		return "", err
	}
	restored := builds.Restore(key, dir)
	if restored && dependenciesUnchanged(dir) {
		return dir, nil
	}

	dir, err = os.MkdirTemp(b.Dir, "") // the first may hold an outdated build
	if err != nil {
		return "", err
	}
	if err := files.WriteAll(dir, sources); err != nil {
		return "", err
	}
	began := time.Now()
	if err := steps(dir); err != nil {
		return "", err
	}
	if recordDependencies(dir, began) == nil {
		builds.Store(key, dir)
	}
	return dir, nil
}

// lackedRoom goes by how much room is left, since a compiler that fails removes its files.
func lackedRoom(err error) bool {
	failure, refused := errors.AsType[*CompileError](err)
	if !refused {
		return !errors.Is(err, context.Canceled) && (scratch.IsLow() || scratch.SaysFull([]byte(err.Error())))
	}
	// With a line of the source to point at, the compiler was at least able to work.
	return scratch.IsLow() && (failure.Line == 0 || scratch.SaysFull([]byte(failure.Output.EN)))
}

// Compile is CompileInSteps for a single run of the toolchain.
func (b *Builder) Compile(ctx context.Context, files map[string]string, env []string, args ...string) (dir string, err error) {
	return b.CompileInSteps(files, []any{env, args}, func(dir string) error { return b.RunTool(ctx, dir, env, args...) })
}

// CompileShared is Compile for files of banrye's own. It works in the background, and only once
// for all the programs of a lasting workspace.
func (b *Builder) CompileShared(toolchain Toolchain, files map[string]string, env []string, args ...string) *Pending[string] {
	w, recipe, key := b.workspace.lasting(), b.Recipe, strings.Join(args, " ")
	compile := func(ctx context.Context) (dir string, err error) {
		defer func() {
			if err != nil { // the next check may have more luck, as after a full disk
				w.drop(key)
			}
		}()
		own := &Builder{Recipe: recipe, workspace: w}
		own.Tool, _ = toolchain.Find(ctx) // one that is missing fails to run
		own.Dir, err = w.NewDir()
		if err != nil {
			return "", err
		}
		return own.Compile(ctx, files, env, args...)
	}
	pending, _ := once(w, key, func() (*Pending[string], error) { return Later(w, compile), nil })
	return pending
}

// ToolLimits bound one run of a toolchain.
var ToolLimits = process.Limits{Time: 5 * time.Minute, Memory: 4 << 30, Output: 1 << 20}

// ToolLimits are those of this build.
func (b *Builder) ToolLimits() process.Limits {
	limits := ToolLimits
	if b.Variant == Switched { // every error counts, and one in a template can fill pages
		limits.Output = 64 << 20
	}
	return limits
}

// RunTool runs the toolchain in a folder. A source that it refuses gives a *CompileError.
func (b *Builder) RunTool(ctx context.Context, dir string, env []string, args ...string) error {
	temp, err := os.MkdirTemp(b.Dir, "")
	if err != nil {
		return err
	}
	command := process.Command{
		Args: append([]string{b.Tool.Path}, args...), Dir: dir, Scratch: temp, ErrorsAsOutput: b.Variant == Switched,
		Env: slices.Concat([]string{"TMPDIR=" + temp, "TMP=" + temp, "TEMP=" + temp, b.workspace.root.Mark()}, b.Tool.Environment(), env),
	}
	result, err := process.Run(ctx, command, nil, b.ToolLimits())
	if err != nil {
		return err
	}
	return b.Refusal(result, dir)
}

// Refusal is the error of a run of the toolchain in a folder, or nil if that went well.
func (b *Builder) Refusal(result process.Result, dir string) error {
	if result.OK() {
		return nil
	}
	if result.Breach == process.TimeBreach || result.Breach == process.MemoryBreach || result.Signal != "" {
		return text.Error("%s: 컴파일러가 끝까지 실행되지 못했습니다(시간이나 메모리 부족)", "%s: the compiler did not finish, for lack of time or memory", b.Source.Name())
	}
	output := restoreNames(string(result.Stdout)+string(result.Stderr), dir, b.Renames)
	return &CompileError{Output: text.Plain(output), Line: firstErrorLine(output, b.Source.Name())}
}

// restoreNames makes a message speak of the user's file and not of our copy.
func restoreNames(message, dir string, renames []string) string {
	message = strings.NewReplacer(dir+string(filepath.Separator), "", filepath.ToSlash(dir)+"/", "", "\r\n", "\n").Replace(message)
	return strings.NewReplacer(renames...).Replace(message)
}

// FilesIn returns the contents of the files in a folder, by their paths from there.
func FilesIn(folders fs.FS, dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(folders, dir, func(path string, _ fs.DirEntry, _ error) error {
		if content, err := fs.ReadFile(folders, path); err == nil { // a folder has none
			files[strings.TrimPrefix(path, dir+"/")] = string(content)
		}
		return nil
	})
	return files
}
