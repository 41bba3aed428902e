package jvm

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// javacOptions leave concatenation to a StringBuilder, since invokedynamic costs milliseconds in every fresh class.
var javacOptions = []string{"-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "10000"}

// javacArgs start a javac that compiles some files into their own folder.
func javacArgs(names []string) (args []string) {
	// javac runs too briefly to repay the optimising compiler, or verifying its own classes.
	for _, flag := range slices.Concat(withoutOptimisingOrVerifying, Flags) {
		args = append(args, "-J"+flag)
	}
	return slices.Concat(args, javacOptions, []string{"-cp", ".", "-d", "."}, names)
}

func compileShared(b *program.Builder, sources map[string]string) *program.Pending[string] {
	return b.CompileShared(JDK, sources, Environment(), javacArgs(slices.Sorted(maps.Keys(sources)))...)
}

// Compile compiles some sources beside some classes, both by their paths, and returns the folder that has them all.
func Compile(ctx context.Context, b *program.Builder, sources, classes map[string]string) (dir string, err error) {
	names, files := slices.Sorted(maps.Keys(sources)), maps.Clone(sources)
	maps.Copy(files, classes)
	return b.CompileInSteps(files, []any{Environment(), javacArgs(names)}, func(dir string) error {
		if result, ok := compileWarm(ctx, b, dir, names); ok {
			return b.Refusal(result, dir)
		}
		return b.RunTool(ctx, dir, Environment(), javacArgs(names)...)
	})
}

// warmJavac is a javac that stays alive. Its later builds take a fifth of the time, so waiting for it beats starting a second.
type warmJavac struct {
	sync.Mutex
	runner.Runner
}

// compileWarm is not ok if a javac of its own must be started.
func compileWarm(ctx context.Context, b *program.Builder, dir string, names []string) (_ process.Result, ok bool) {
	hostDir, err := compiledHost(b).Wait(ctx)
	if err != nil {
		return process.Result{}, false
	}
	javac, err := program.Lasting(b, "javac in "+b.Tool.Runtime, func(own string, env []string) *warmJavac { return newWarmJavac(b, hostDir, own, env) })
	if err != nil {
		return process.Result{}, false
	}
	args := slices.Concat(javacOptions, []string{"-cp", dir, "-d", dir})
	for _, name := range names {
		args = append(args, filepath.Join(dir, name))
	}
	limits := b.ToolLimits()
	javac.Lock()
	defer javac.Unlock()
	outcome, err := javac.Run(ctx, runner.Request{Input: []byte(strings.Join(args, "\x00")), Time: limits.Time, MemoryMB: int(limits.Memory >> 20), MaxOutput: limits.Output})
	// Status 1 is an error in the source, unless Java itself has a complaint, as a runtime with no compiler does.
	return outcome.Result, err == nil && (outcome.OK() || outcome.Exit == 1 && len(outcome.Stderr) == 0)
}

func newWarmJavac(b *program.Builder, hostDir, dir string, env []string) *warmJavac {
	jvm := slices.Concat([]string{b.Tool.Runtime}, Flags, withoutOptimisingOrVerifying, []string{"-Xms64m", "-Xmn32m", "-cp", hostDir})
	commandFor := func(class string) process.Command {
		return process.Command{Args: append(slices.Clone(jvm), class), Env: slices.Concat(Environment(), env)}
	}
	launch := runner.Launch{
		Command:   commandFor("BanryeJavac"),
		Interpret: func(result process.Result, _ string) runner.Outcome { return runner.Outcome{Result: result} },
	}
	return &warmJavac{Runner: runner.Warm(dir, launch, runner.Host{
		Command: func(context.Context) (process.Command, error) { return commandFor("BanryeHost"), nil },
		Program: "BanryeJavac " + hostDir, IsTrusted: true,
	})}
}
