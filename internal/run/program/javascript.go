package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

func javascript() *Language {
	return &Language{
		Allowance: Allowance{3, 2 * time.Second, 2, 32},
		Signs:     []string{`\brequire\(`, `\bconsole\.log\b`, `\bfunction\b[\s\w]*\(`, `\b(const|let)\s+[\w\[\], ]*[\w\]]\s*=\s*(\[|require|input)|\b(const|let)\s+\w+\s*=`, `[=!]==`, `\)\s*=>`},
		Name:      "JavaScript", Extensions: []string{".js", ".mjs", ".cjs"}, crash: nodeCrash, callsFunctions: true,
		Syntax:    cSyntaxWith("`"),
		Toolchain: toolchain{[]string{"node", "nodejs"}, byVersion("--version"), install{"winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"}, places{}},
		build:     buildJavaScript,
	}
}

var (
	moduleSyntax = text.Pattern(`(?m)^\s*(?:import\b[^(]|export\b)`)
	nodeError    = text.Pattern(`(?m)^(?:Uncaught )?(\w*Error)\b.*`)
)

func buildJavaScript(ctx context.Context, b *builder) (built, error) {
	file, err := checkJavaScript(ctx, b)
	if err != nil {
		return built{}, err
	}
	scripts := siblings(b.Source, b.Language.Syntax, requiredFiles)
	others := slices.Collect(maps.Keys(scripts))
	scripts[file] = b.Source.Text()
	node := []string{b.tool.Path}
	if b.Function != "" {
		call, err := javaScriptCall(b.Source, b.declaration)
		if err != nil {
			return built{}, err
		}
		scripts[file], scripts[javaScriptCallerFile] = b.Source.Text()+call, javaScriptCaller
		node = append(node, "--require", "./"+javaScriptCallerFile)
	}
	stack := nodeStack(min(b.Stack, process.LargestStack()/8*7), runtime.GOOS, b.tool.Version)
	return built{siblings: others, Launch: runner.Launch{
		Scripts:     scripts,
		MemoryGuard: int64(b.MemoryMB+64)<<20 + stack, // Node itself takes most of those 64 MB
		Command: process.Command{
			Args:  append(node, fmt.Sprint("--stack-size=", stack>>10), fmt.Sprint("--max-old-space-size=", b.MemoryMB), file),
			Stack: max(2*stack, usualStack),
			// Loading certificates triples the time to start, and the judge has neither setting.
			Env: []string{"NODE_EXTRA_CA_CERTS=", "NODE_OPTIONS="},
		},
	}}, nil
}

// checkJavaScript returns the private name under which the source has no syntax error. As
// in Node itself, a .js file is a module only if it cannot be a plain script.
func checkJavaScript(ctx context.Context, b *builder) (file string, first error) {
	endings := []string{strings.ToLower(filepath.Ext(b.Source.Name()))}
	if endings[0] == ".js" {
		endings = []string{".cjs", ".mjs"}
		if moduleSyntax().MatchString(b.Source.Code()) {
			slices.Reverse(endings)
		}
	}
	for _, ending := range endings {
		file = b.private("banrye_main" + ending)
		_, err := b.compileWith(ctx, file, b.Source.Text(), nil, "--check", file)
		if _, refused := errors.AsType[*CompileError](err); !refused {
			return file, err
		}
		first = cmp.Or(first, err)
	}
	return "", first
}

// nodeStack is the stack that V8 is told of. The real one must be somewhat larger, and
// on Windows that is fixed: 8 MB from Node 19 on, and 1 MB before.
func nodeStack(wanted int64, system, version string) int64 {
	const judgesStack = 64 << 20
	var major int
	_, _ = fmt.Sscanf(version, "v%d", &major) // an unknown version counts as old
	switch {
	case system != "windows":
		return min(wanted, judgesStack)
	case major >= 19:
		return min(wanted, 7680<<10)
	}
	return min(wanted, 960<<10)
}

// requiredFiles lists what a file may mean by require("./name") and import from "./name".
func requiredFiles(file *source.File, at string) (names []string) {
	code := newTokenList(file)
	for i, token := range code.tokens {
		imports := code.text(i-1) == "from" || code.text(i-1) == "import" || code.text(i-2) == "require" || code.text(i-2) == "import"
		if token.Kind == source.String && imports && strings.HasPrefix(token.Text, ".") {
			name := path.Join(path.Dir(at), token.Text)
			names = append(names, name, name+".js", name+".json", name+"/index.js")
		}
	}
	return names
}

func nodeCrash(stderr, file string) runner.Crash {
	match, rest := lastMatch(nodeError(), stderr)
	if match == nil {
		return runner.Crash{OutOfMemory: strings.Contains(stderr, "heap out of memory")}
	}
	return runner.Crash{Kind: match[1], Message: match[0], Line: firstLineIn(rest+stderr, file)}
}
