package program

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

func golang() *Language {
	return &Language{
		Allowance: Allowance{1, 2 * time.Second, 1, 512},
		Signs:     []string{`(?m)^package\s+main\s*$`, `(?m)^func\s`, `\bfmt\.\w`, `:=`},
		Name:      "Go", Extensions: []string{".go"}, crash: goCrash,
		Syntax:    cSyntaxWith("`"),
		Toolchain: toolchain{[]string{"go"}, byVersion("version"), install{"winget install GoLang.Go", "brew install go", "sudo apt install golang"}, places{}},
		build: func(ctx context.Context, b *builder) (built, error) {
			file := b.private("banrye_main.go")
			env := []string{"GOTOOLCHAIN=local", "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
			dir, err := b.compileWith(ctx, file, b.Source.UTF8(), env, "build", "-buildmode=exe", "-trimpath", "-o", executable(), file)
			return built{Launch: runner.Launch{Command: process.Command{Args: []string{filepath.Join(dir, executable())}}}}, err
		},
	}
}

var goPanic = text.Pattern(`(?m)^(?:panic|fatal error): (?:runtime error: )?(.*)`)

func goCrash(stderr, file string) runner.Crash {
	match, rest := lastMatch(goPanic(), stderr)
	if match == nil {
		return runner.Crash{}
	}
	return runner.Crash{Kind: withoutNumbers(match[1]), Message: "panic: " + match[1], Line: firstLineIn(rest, file), OutOfMemory: strings.Contains(match[1], "out of memory")}
}
