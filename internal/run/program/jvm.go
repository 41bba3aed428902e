package program

import (
	"context"
	_ "embed"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

var (
	//go:embed hosts/BanryeHost.java
	jvmHost string
	//go:embed hosts/CaseLoader.java
	jvmLoader string
)

// smallestHeapMB is what a JVM needs to start at all.
const smallestHeapMB = 8

// jvmFlags start a JVM quickly, leave no file in the temporary folder, and make
// every JDK speak UTF-8.
var jvmFlags = []string{
	"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Dfile.encoding=UTF-8",
	"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
}

// jvmEnvironment lets a JVM in the C locale open paths with Hangul in them.
func jvmEnvironment() []string {
	if runtime.GOOS == "linux" {
		return []string{"LC_ALL=C.UTF-8"}
	}
	return nil
}

var withoutOptimisingOrVerifying = []string{"-XX:+IgnoreUnrecognizedVMOptions", "-XX:-PrintWarnings", "-XX:TieredStopAtLevel=1", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"}

func javacArgs(files ...string) (args []string) {
	// javac runs too briefly to repay the optimising compiler, or verifying its own classes.
	for _, flag := range slices.Concat(withoutOptimisingOrVerifying, jvmFlags) {
		args = append(args, "-J"+flag)
	}
	// Concatenation by invokedynamic costs milliseconds in every fresh class.
	return slices.Concat(args, []string{"-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "10000", "-cp", ".", "-d", "."}, files)
}

// What outlives a class loader, or ends the JVM behind the host's back.
var jvmHostUnsupported = text.Pattern(`\b(?:addShutdownHook|halt|getRuntime\(\)\s*\.exit|System\.setPropert\w+|setDefault\w*|ProcessBuilder|ClassLoader|loadLibrary)\b`)

// compileJVMHost starts on the warm host, so that it is ready about when the program
// is. All programs of a workspace share it. The result is its folder.
func compileJVMHost(b *builder) *Pending[string] {
	if b.Cold {
		return nil
	}
	return compileOwnJava(b, map[string]string{"BanryeHost.java": jvmHost, "CaseLoader.java": jvmLoader})
}

// compileOwnJava compiles some of the files in hosts, once for each workspace.
func compileOwnJava(b *builder, files map[string]string) *Pending[string] {
	w, names := b.workspace, slices.Sorted(maps.Keys(files))
	compile := func(ctx context.Context) (string, error) {
		jdk, err := w.tool(java())
		if err != nil {
			return "", err
		}
		dir, err := w.NewDir()
		if err != nil {
			return "", err
		}
		host := &builder{Recipe: b.Recipe, workspace: w, dir: dir, tool: jdk}
		args := javacArgs(names...)
		return host.compile(files, []any{args}, func(dir string) error { return host.runTool(ctx, dir, jvmEnvironment(), args...) })
	}
	return once(w, names[0], func() *Pending[string] { return inBackground(w, compile) })
}

func launchJVM(b *builder, classPath, mainClass string, hostDir *Pending[string], properties ...string) built {
	stack := min(b.Stack, 1<<30)
	// The old generation alone gets the whole limit, since one array cannot span two generations.
	oldMB := max(b.MemoryMB, smallestHeapMB)
	youngMB := min(max(oldMB/8, 4), 64)
	heapMB := oldMB + youngMB
	jvm := slices.Concat([]string{b.tool.runtime}, jvmFlags, properties, []string{
		fmt.Sprintf("-Xmx%dm", heapMB), fmt.Sprintf("-Xms%dm", min(heapMB, 512)), fmt.Sprintf("-Xmn%dm", youngMB), fmt.Sprintf("-Xss%dk", stack>>10),
		"-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:-OmitStackTraceInFastThrow", "-Duser.language=en", "-Duser.country=US",
	})
	launch := runner.Launch{
		Command: process.Command{Args: slices.Concat(jvm, []string{"-cp", classPath, mainClass}), Env: jvmEnvironment()},
		// Unwinding a deep stack takes several times its size.
		MemoryGuard: int64(heapMB+256)<<20 + 8*stack,
	}
	host := func() (process.Command, bool, error) {
		if !hostDir.ready() {
			return process.Command{}, false, nil
		}
		// Each case's classes are new, so the optimising compiler would only waste a core.
		// Nor need they be verified again and again. Huge pages, where there are any, make a fresh heap cheaper.
		args := slices.Concat(jvm, withoutOptimisingOrVerifying, []string{"-XX:+UseTransparentHugePages", "-cp", hostDir.value, "BanryeHost", classPath, mainClass})
		return process.Command{Args: args, Env: jvmEnvironment()}, true, hostDir.err
	}
	return built{Launch: launch, host: host, unsupported: jvmHostUnsupported()}
}

var jvmException = text.Pattern(`(?m)(?:Exception in thread "[^"]*" |^Caused by: )(?:[\w$]+\.)*(([^\s:]+).*)`)

func jvmCrash(stderr, file string) runner.Crash {
	match, rest := lastMatch(jvmException(), stderr)
	if match == nil {
		return runner.Crash{}
	}
	return runner.Crash{Kind: match[2], Message: strings.TrimSpace(match[1]), Line: firstLineIn(rest+stderr, "("+file), OutOfMemory: match[2] == "OutOfMemoryError"}
}
