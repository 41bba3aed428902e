package program

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

func rust() *Language {
	const rustup = "https://rustup.rs"
	return &Language{
		Allowance: Allowance{1, 0, 1, 16},
		Signs:     []string{`\bfn\s+\w+\(`, `\buse\s+std::`, `\blet\s+mut\b`, `\b(print|write)(ln)?!`, `\.unwrap\(\)`},
		Name:      "Rust", Extensions: []string{".rs"}, Syntax: cSyntax, crash: rustCrash,
		Toolchain: toolchain{[]string{"rustc"}, byVersion("--version"), install{"winget install Rustlang.Rustup", rustup, rustup}, places{}},
		build: func(ctx context.Context, b *builder) (built, error) {
			file := b.private("banrye_main.rs")
			args := []string{"--edition=2021", "-O", "-Awarnings", "-Cstrip=symbols", "--cfg=ONLINE_JUDGE", "--emit=link=" + executable() + ",dep-info=" + dependencyRule, file}
			switch runtime.GOOS {
			case "windows":
				args = append(args, windowsStackFlag(ctx, b))
			case "darwin":
				args = append(args, "-Clink-arg="+macStackFlag(b.Stack))
			}
			dir, err := b.compileWith(ctx, file, b.Source.UTF8(), nil, args...)
			return built{Launch: runner.Launch{Command: process.Command{
				Args: []string{filepath.Join(dir, executable())}, Stack: b.Stack, Env: []string{"RUST_BACKTRACE=0"},
			}}}, err
		},
	}
}

// windowsStackFlag differs between Rust's two Windows linkers.
func windowsStackFlag(ctx context.Context, b *builder) string {
	if lines, _ := ask(ctx, b.tool.Path, "-vV"); strings.Contains(strings.Join(lines, " "), "windows-msvc") {
		return fmt.Sprintf("-Clink-arg=/STACK:%d", b.Stack)
	}
	return fmt.Sprintf("-Clink-arg=-Wl,--stack,%d", b.Stack)
}

var rustPanic = text.Pattern(`panicked at (?:'(.*)', .*|.*\n(.*))`)

func rustCrash(stderr, file string) runner.Crash {
	if match := rustPanic().FindStringSubmatch(stderr); match != nil {
		message := match[1] + match[2]
		return runner.Crash{Kind: withoutNumbers(message), Message: "panic: " + message, Line: firstLineIn(match[0], file)}
	}
	if strings.Contains(stderr, "has overflowed its stack") {
		return runner.Crash{Kind: "stack overflow", Message: "stack overflow"}
	}
	return runner.Crash{OutOfMemory: strings.Contains(stderr, "memory allocation of ")}
}
