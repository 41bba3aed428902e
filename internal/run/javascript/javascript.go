// Package javascript is how JavaScript is run.
package javascript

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

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// Language is JavaScript, as Node runs it.
var Language = &program.Language{
	Name: "JavaScript", Extensions: []string{".js", ".mjs", ".cjs"}, Build: build, Declarations: program.DeclarationsInBraces(declaresFunction),
	Signs:  []string{`\brequire\(`, `\bconsole\.log\b`, `\bfunction\b[\s\w]*\(`, `\b(const|let)\s+[\w\[\], ]*[\w\]]\s*=\s*(\[|require|input)|\b(const|let)\s+\w+\s*=`, `[=!]==`, `\)\s*=>`},
	Syntax: source.Syntax{LineComment: "//", BlockComments: true, Quotes: []string{"`", `"`, `'`}},
	Costs:  program.Costs{Cold: 120, Build: 150},

	RunsFromTheTop: true,
	Toolchain: program.Toolchain{
		Commands: []string{"node", "nodejs"}, Identify: identify,
		Install: program.Install{Windows: "winget install OpenJS.NodeJS.LTS", MacOS: "brew install node", Debian: "sudo apt install nodejs"},
	},
}

// identify looks past a launcher such as snap, which cannot start while its writes are confined.
func identify(ctx context.Context, path string) (program.Tool, bool) {
	if target, err := filepath.EvalSymlinks(path); err == nil && runtime.GOOS != "windows" && !strings.HasPrefix(filepath.Base(target), "node") {
		if lines, ok := program.Ask(ctx, path, "-p", "process.execPath"); ok && program.IsRegularFile(lines[0]) {
			path = lines[0]
		}
	}
	return program.ByVersion("--version")(ctx, path)
}

var (
	moduleSyntax = text.Pattern(`(?m)^\s*(?:import\b[^(]|export\b)`)
	nodeError    = text.Pattern(`(?m)^(?:Uncaught )?(\w*Error)\b.*`)
)

func build(ctx context.Context, b *program.Builder) (program.Built, error) {
	file, err := checkSyntax(ctx, b)
	if err != nil {
		return program.Built{}, err
	}
	scripts := program.Siblings(b.Recipe, requiredFiles)
	others := slices.Collect(maps.Keys(scripts))
	scripts[file] = b.Source.Text()
	node := []string{b.Tool.Path}
	if b.Function != "" {
		call, err := callLine(b.Source, b.Called)
		if err != nil {
			return program.Built{}, err
		}
		scripts[file], scripts[callerFile] = b.Source.Text()+call, caller
		node = append(node, "--require", "./"+callerFile)
	}
	stack := nodeStack(min(b.Stack, process.LargestStack()/8*7), runtime.GOOS, b.Tool.Version)
	return program.Built{Siblings: others, ReadCrash: readCrash, Launch: runner.Launch{
		Scripts:     scripts,
		MemoryGuard: int64(b.MemoryMB+64)<<20 + stack, // Node itself takes most of those 64 MB
		Command: process.Command{
			Args:  append(node, fmt.Sprint("--stack-size=", stack>>10), fmt.Sprint("--max-old-space-size=", b.MemoryMB), file),
			Stack: max(2*stack, program.UsualStack),
			// Loading certificates triples the time to start, and the judge has neither setting.
			Env: []string{"NODE_EXTRA_CA_CERTS=", "NODE_OPTIONS="},
		},
	}}, nil
}

// checkSyntax returns the private name under which the source has no syntax error. As
// in Node itself, a .js file is a module only if it cannot be a plain script.
func checkSyntax(ctx context.Context, b *program.Builder) (file string, first error) {
	endings := []string{strings.ToLower(filepath.Ext(b.Source.Name()))}
	if endings[0] == ".js" {
		endings = []string{".cjs", ".mjs"}
		if moduleSyntax().MatchString(b.Source.Code()) {
			slices.Reverse(endings)
		}
	}
	for _, ending := range endings {
		file = b.Private("banrye_main" + ending)
		_, err := b.Compile(ctx, map[string]string{file: b.Source.Text()}, nil, "--check", file)
		if _, refused := errors.AsType[*program.CompileError](err); !refused {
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
	ts := file.Tokens()
	for i, t := range ts {
		imports := ts.At(i-1).Is("from", "import") || ts.At(i-2).Is("require", "import")
		if imports && strings.HasPrefix(t.Content().Text, ".") {
			name := path.Join(path.Dir(at), t.Content().Text)
			names = append(names, name, name+".js", name+".json", name+"/index.js")
		}
	}
	return names
}

func readCrash(stderr, file string) runner.Crash {
	match, rest := program.LastMatch(nodeError(), stderr)
	if match == nil {
		return runner.Crash{OutOfMemory: strings.Contains(stderr, "heap out of memory")}
	}
	return runner.Crash{Kind: match[1], Message: match[0], Line: program.FirstLineIn(rest+stderr, file)}
}
