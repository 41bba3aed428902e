package program

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/banrye/banrye/internal/process"
)

func rust() *language {
	const rustup = "https://rustup.rs"
	return &language{
		name: "Rust", extensions: []string{".rs"}, syntax: cSyntax, allowance: noAllowance, crash: rustCrash,
		toolchain: toolchain{[]string{"rustc"}, byVersion("--version"), install{"winget install Rustlang.Rustup", rustup, rustup}},
		build: func(ctx context.Context, b *builder) (launch, error) {
			file := b.private("banrye_main.rs")
			args := []string{"--edition=2021", "-O", "-Awarnings", "-Cstrip=symbols", "--cfg=ONLINE_JUDGE", "-o", executable(), file}
			if runtime.GOOS == "windows" {
				args = append(args, windowsStackFlag(ctx, b))
			}
			dir, err := b.compileWith(ctx, file, b.source.utf8Text(), nil, args...)
			return launch{command: process.Command{
				Args: []string{filepath.Join(dir, executable())}, Stack: b.options.Stack, Env: []string{"RUST_BACKTRACE=0"},
			}}, err
		},
	}
}

// windowsStackFlag differs between Rust's two Windows linkers.
func windowsStackFlag(ctx context.Context, b *builder) string {
	if lines, _ := ask(ctx, b.tool.path, "-vV"); strings.Contains(strings.Join(lines, " "), "windows-msvc") {
		return fmt.Sprintf("-Clink-arg=/STACK:%d", b.options.Stack)
	}
	return fmt.Sprintf("-Clink-arg=-Wl,--stack,%d", b.options.Stack)
}

var rustPanic = pattern(`panicked at (?:'(.*)', .*|.*\n(.*))`)

func rustCrash(stderr, file string) Crash {
	if match := rustPanic().FindStringSubmatch(stderr); match != nil {
		message := match[1] + match[2]
		return Crash{Kind: withoutNumbers(message), Message: "panic: " + message, Line: firstLineIn(match[0], file)}
	}
	if strings.Contains(stderr, "has overflowed its stack") {
		return Crash{Kind: "stack overflow", Message: "stack overflow"}
	}
	return Crash{OutOfMemory: strings.Contains(stderr, "memory allocation of ")}
}
