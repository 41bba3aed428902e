package program

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/process"
)

func golang() *language {
	return &language{
		name: "Go", extensions: []string{".go"}, crash: goCrash,
		syntax:    syntax{"//", true, []string{`"`, `'`, "`"}},
		allowance: Allowance{timeFactor: 1, extraTime: 2 * time.Second, memoryFactor: 2, extraMB: 16},
		toolchain: toolchain{[]string{"go"}, byVersion("version"), install{"winget install GoLang.Go", "brew install go", "sudo apt install golang"}},
		build: func(ctx context.Context, b *builder) (launch, error) {
			file := b.private("banrye_main.go")
			env := []string{"GOTOOLCHAIN=local", "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
			dir, err := b.compileWith(ctx, file, b.source.utf8Text(), env, "build", "-buildmode=exe", "-trimpath", "-o", executable(), file)
			return launch{command: process.Command{Args: []string{filepath.Join(dir, executable())}}}, err
		},
	}
}

var goPanic = pattern(`(?m)^(?:panic|fatal error): (?:runtime error: )?(.*)`)

func goCrash(stderr, file string) Crash {
	match, rest := lastMatch(goPanic(), stderr)
	if match == nil {
		return Crash{}
	}
	return Crash{withoutNumbers(match[1]), "panic: " + match[1], firstLineIn(rest, file), strings.Contains(match[1], "out of memory")}
}
