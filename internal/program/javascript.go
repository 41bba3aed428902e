package program

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/process"
)

func javascript() *language {
	return &language{
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, crash: nodeCrash,
		syntax:    syntax{"//", true, []string{`"`, `'`, "`"}},
		allowance: Allowance{timeFactor: 3, extraTime: 2 * time.Second, memoryFactor: 2, extraMB: 32},
		toolchain: toolchain{[]string{"node", "nodejs"}, byVersion("--version"), install{"winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"}},
		build:     buildJavaScript,
	}
}

var (
	importStatement = pattern(`(?m)^import\b[^(]`)
	nodeError       = pattern(`(?m)^(?:Uncaught )?(\w*Error)\b.*`)
)

func buildJavaScript(ctx context.Context, b *builder) (launch, error) {
	file := "banrye_main.cjs"
	if importStatement().Match(b.source.code) {
		file = "banrye_main.mjs"
	}
	file = b.private(file)
	stack := min(b.options.Stack, 32<<20)
	if runtime.GOOS == "windows" { // where node.exe's own stack is fixed
		stack = min(stack, 960<<10)
	}
	_, err := b.compileWith(ctx, file, b.source.text, nil, "--check", file)
	return launch{
		script: file, scriptText: b.source.text,
		memoryGuard: int64(b.memoryMB+64) << 20, // Node itself takes most of that
		command: process.Command{
			Args:  []string{b.tool.path, fmt.Sprint("--stack-size=", stack>>10), fmt.Sprint("--max-old-space-size=", b.memoryMB), file},
			Stack: max(2*stack, usualStack),
		},
	}, err
}

func nodeCrash(stderr, file string) Crash {
	match, rest := lastMatch(nodeError(), stderr)
	if match == nil {
		return Crash{OutOfMemory: strings.Contains(stderr, "heap out of memory")}
	}
	return Crash{Kind: match[1], Message: match[0], Line: firstLineIn(rest+stderr, file)}
}
