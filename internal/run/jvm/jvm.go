// Package jvm is what Java and Kotlin share: the JDK, the warm host and the caller of a function.
package jvm

import (
	"context"
	"embed"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// RecursionAdvice says what to do about a stack that overflowed.
func RecursionAdvice(*source.File) text.Text {
	return text.T("ArrayDeque를 스택으로 쓰는 반복문으로 바꾸거나, new Thread(null, task, \"\", 1 << 28)에서 실행하세요.",
		"turn it into a loop with an ArrayDeque as its stack, or run it in new Thread(null, task, \"\", 1 << 28).")
}

var (
	//go:embed hosts/BanryeHost.java hosts/CaseLoader.java hosts/CaseStreams.java hosts/BanryeJavac.java
	hostFiles embed.FS
	//go:embed hosts/BanryeCall.java
	caller string
	//go:embed hosts/BanryeNodes.java
	callerOfNodes string
)

// smallestHeapMB is what a JVM needs to start at all.
const smallestHeapMB = 8

// Flags start a JVM quickly, leave no file in the temporary folder, and make
// every JDK speak UTF-8.
var Flags = []string{
	"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Dfile.encoding=UTF-8",
	"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
}

// Environment lets a JVM in the C locale open paths with Hangul in them.
func Environment() []string {
	if runtime.GOOS == "linux" {
		return []string{"LC_ALL=C.UTF-8"}
	}
	return nil
}

var withoutOptimisingOrVerifying = []string{"-XX:+IgnoreUnrecognizedVMOptions", "-XX:-PrintWarnings", "-XX:TieredStopAtLevel=1", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"}

// What outlives a class loader, or ends the JVM behind the host's back.
var hostUnsupported = text.Pattern(`\b(?:addShutdownHook|halt|getRuntime\(\)\s*\.exit|System\.setPropert\w+|setDefault\w*|ProcessBuilder|ClassLoader|loadLibrary)\b`)

// Launcher starts a program's classes. Its own are compiled while the program is, and all the
// programs of a workspace share them.
type Launcher struct {
	builder      *program.Builder
	host, caller *program.Pending[string] // their folders
}

// NewLauncher starts on the classes that a build will need.
func NewLauncher(b *program.Builder) Launcher {
	l := Launcher{builder: b}
	if !b.Cold {
		l.host = compiledHost(b)
	}
	if b.Function != "" {
		l.caller = compileShared(b, map[string]string{"BanryeCall.java": caller, "BanryeNodes.java": callerOfNodes})
	}
	return l
}

// Call starts the caller, on the function in a class. classPath is a folder or a jar.
func (l Launcher) Call(ctx context.Context, classPath, class string) (program.Built, error) {
	callerDir, err := l.caller.Wait(ctx)
	return l.Main(classPath+string(filepath.ListSeparator)+callerDir, "BanryeCall", "-Dbanrye.class="+class, "-Dbanrye.method="+l.builder.Function, "-Dbanrye.inPlace="+string(l.builder.InPlace)), err
}

// Main starts the main method of a class.
func (l Launcher) Main(classPath, mainClass string, properties ...string) program.Built {
	b := l.builder
	if b.ChecksAssertions {
		properties = append(properties, "-ea")
	}
	stack := min(b.Stack, 1<<30)
	// The old generation alone gets the whole limit, since one array cannot span two generations.
	oldMB := max(b.MemoryMB, smallestHeapMB)
	youngMB := min(max(oldMB/8, 4), 64)
	heapMB := oldMB + youngMB
	jvm := slices.Concat([]string{b.Tool.Runtime}, Flags, properties, []string{
		fmt.Sprintf("-Xmx%dm", heapMB), fmt.Sprintf("-Xms%dm", min(heapMB, 512)), fmt.Sprintf("-Xmn%dm", youngMB), fmt.Sprintf("-Xss%dk", stack>>10),
		"-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:-OmitStackTraceInFastThrow", "-Duser.language=en", "-Duser.country=US",
		"-Djava.io.tmpdir=.", // it does not read TMPDIR, and may write only in its own folder
	})
	launch := runner.Launch{
		Command: process.Command{Args: slices.Concat(jvm, []string{"-cp", classPath, mainClass}), Env: Environment()},
		// Unwinding a deep stack takes several times its size.
		MemoryGuard: int64(heapMB+256)<<20 + 8*stack,
	}
	host := &program.Host{Args: hostArgs(jvm, l.host), Program: mainClass + " " + classPath}
	if !strings.Contains(classPath, ".jar") { // which Windows cannot remove while a host has it open
		host.SharedAs = strings.Join(jvm, " ")
	}
	return program.Built{Launch: launch, ReadCrash: readCrash, Host: host, Unhosted: program.UnhostedFeature(b.Source, hostUnsupported())}
}

func compiledHost(b *program.Builder) *program.Pending[string] {
	return compileShared(b, program.FilesIn(hostFiles, "hosts"))
}

// hostArgs takes the command that starts a JVM, and the folder of the host's classes.
func hostArgs(jvm []string, classes *program.Pending[string]) func(context.Context) ([]string, error) {
	return func(ctx context.Context) ([]string, error) {
		dir, err := classes.Wait(ctx)
		// Each case's classes are new, so the optimising compiler would only waste a core.
		// Nor need they be verified again and again. Huge pages, where there are any, make a fresh heap cheaper.
		return slices.Concat(jvm, withoutOptimisingOrVerifying, []string{"-XX:+UseTransparentHugePages", "-cp", dir, "BanryeHost"}), err
	}
}

var exception = text.Pattern(`(?m)(?:Exception in thread "[^"]*" |^Caused by: )(?:[\w$]+\.)*(([^\s:]+).*)`)

func readCrash(stderr, file string) runner.Crash {
	match, rest := program.LastMatch(exception(), stderr)
	if match == nil {
		return runner.Crash{}
	}
	return runner.Crash{
		Kind: match[2], Message: strings.TrimSpace(match[1]), Line: program.FirstLineIn(rest+stderr, "("+file),
		OutOfMemory: match[2] == "OutOfMemoryError", OutOfBounds: match[2] == "ArrayIndexOutOfBoundsException",
	}
}
