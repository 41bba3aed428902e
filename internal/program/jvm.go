package program

import (
	"context"
	_ "embed"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/process"
)

var (
	//go:embed hosts/BanryeHost.java
	jvmHost []byte
	//go:embed hosts/CaseLoader.java
	jvmLoader []byte
)

// smallestHeapMB is what a JVM needs to start at all.
const smallestHeapMB = 8

var jvmAllowance = Allowance{timeFactor: 2, extraTime: time.Second, memoryFactor: 2, extraMB: 16}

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

func javacArgs(files ...string) (args []string) {
	// javac runs too briefly to repay the optimising compiler, or verifying its own classes.
	quickly := []string{"-XX:+IgnoreUnrecognizedVMOptions", "-XX:-PrintWarnings", "-XX:TieredStopAtLevel=1", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"}
	for _, flag := range append(quickly, jvmFlags...) {
		args = append(args, "-J"+flag)
	}
	// Concatenation by invokedynamic costs milliseconds in every fresh class.
	return slices.Concat(args, []string{"-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".", "-d", "."}, files)
}

// What outlives a class loader, or ends the JVM behind the host's back.
var beyondLoader = pattern(`\b(?:addShutdownHook|halt|getRuntime\(\)\s*\.exit|System\.setPropert\w+|setDefault\w*|ProcessBuilder|ClassLoader|loadLibrary)\b`)

// compileHost starts on the warm host, so that it is ready about when the program is.
func (b *builder) compileHost() *future[string] {
	if b.options.Cold {
		return nil
	}
	return inBackground(b.workspace, func(ctx context.Context) (string, error) {
		jdk, err := b.workspace.tool(ctx, java())
		if err != nil {
			return "", err
		}
		hostBuilder := &builder{workspace: b.workspace, source: b.source, tool: jdk}
		files := map[string][]byte{"BanryeHost.java": jvmHost, "CaseLoader.java": jvmLoader}
		args := javacArgs("BanryeHost.java", "CaseLoader.java")
		return hostBuilder.compile(files, []any{args}, func(dir string) error { return hostBuilder.runTool(ctx, dir, jvmEnvironment(), args...) })
	})
}

func (b *builder) launchJVM(classPath, mainClass string, hostDir *future[string]) launch {
	stack := min(b.options.Stack, 1<<30)
	jvm := slices.Concat([]string{b.tool.runtime}, jvmFlags, []string{
		fmt.Sprintf("-Xmx%dm", max(b.memoryMB, smallestHeapMB)), fmt.Sprintf("-Xss%dk", stack>>10), "-DONLINE_JUDGE=1",
		"-XX:-OmitStackTraceInFastThrow", "-Duser.language=en", "-Duser.country=US",
	})
	l := launch{
		command: process.Command{Args: slices.Concat(jvm, []string{"-cp", classPath, mainClass}), Env: jvmEnvironment()},
		// Unwinding a deep stack takes several times its size.
		memoryGuard: int64(b.memoryMB+256)<<20 + 8*stack,
	}
	b.useHost(&l, beyondLoader(), func() *future[hostCommand] {
		return inBackground(b.workspace, func(ctx context.Context) (hostCommand, error) {
			dir, err := hostDir.wait(ctx)
			if err != nil {
				return nil, err
			}
			// Each case's classes are new, so the optimising compiler would only waste a core.
			args := slices.Concat(jvm, []string{"-XX:TieredStopAtLevel=1", "-cp", dir, "BanryeHost", classPath, mainClass})
			return &process.Command{Args: args, Env: jvmEnvironment()}, nil
		})
	})
	return l
}

var jvmException = pattern(`(?m)(?:Exception in thread "[^"]*" |^Caused by: )(?:[\w$]+\.)*(([^\s:]+).*)`)

func jvmCrash(stderr, file string) Crash {
	match, rest := lastMatch(jvmException(), stderr)
	if match == nil {
		return Crash{}
	}
	return Crash{match[2], strings.TrimSpace(match[1]), firstLineIn(rest+stderr, "("+file), match[2] == "OutOfMemoryError"}
}
