// Package python is Python and PyPy: how they are run, watched and changed.
package python

import (
	"context"
	"runtime"
	"strings"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

// Language is CPython. Its faster implementation is PyPy.
var Language = implementation("Python", program.Costs{Warm: 4, Cold: 40, Build: 100}, pyPy, program.Toolchain{
	Commands: commands(), Identify: identify,
	Install: program.Install{Windows: "winget install Python.Python.3.13", MacOS: "brew install python", Debian: "sudo apt install python3"},
	Places: program.Places{Windows: []string{
		"SystemRoot", "LOCALAPPDATA/Programs/Python/Launcher", "LOCALAPPDATA/Programs/Python/Python*", "ProgramFiles/Python*",
	}},
})

var pyPy = implementation("PyPy", program.Costs{Warm: 5, Cold: 120, Build: 300}, nil, program.Toolchain{
	Commands: []string{"pypy3", "pypy"}, Identify: identify,
	Install: program.Install{Windows: "https://pypy.org/download.html", MacOS: "brew install pypy3", Debian: "sudo apt install pypy3"},
})

func implementation(name string, costs program.Costs, faster *program.Language, toolchain program.Toolchain) *program.Language {
	return &program.Language{
		Name: name, Extensions: []string{".py"}, Costs: costs, Faster: faster, Toolchain: toolchain, Build: build, Difference: difference, Declarations: declarations,
		Signs:          []string{`(?m)^\s*def\s+\S+\(`, `(?m)^(import\s+[\w, ]+\s*$|from\s+\w+\s+import\b)`, `\binput\(\)`, `(?m)^\s*print\(.*\)\s*$`, `(?m)^\s*(for|if|while)\b.*:\s*$`},
		RunsFromTheTop: true,
		Syntax: source.Syntax{
			LineComment: "#", Quotes: []string{`"""`, `'''`, `"`, `'`}, Operators: []string{"**=", "//=", "**", "//", ":="},
			Keywords: strings.Fields("if elif else for while break continue return try except finally raise class def lambda and or not in is pass global nonlocal import from as with assert del yield"),
		},
		Warm:    true,
		Dialect: dialect, Probes: program.Probes{Exit: "(__import__('os')._exit(1))"}, Advice: advice, Tracing: &program.Tracing{},
	}
}

// commands has the py launcher first on Windows, where python3 may be the Store's stub.
func commands() []string {
	if runtime.GOOS == "windows" {
		return []string{"py", "python", "python3"}
	}
	return []string{"python3", "python"}
}

// identify looks past a launcher or a version manager's shim, which would
// otherwise be paid for on every case.
func identify(ctx context.Context, path string) (program.Tool, bool) {
	lines, ok := program.Ask(ctx, path, "-c", "import sys; assert sys.version_info >= (3, 6); print(sys.executable); print(sys.version.split()[0])")
	if !ok || len(lines) < 2 {
		return program.Tool{}, false
	}
	return program.Tool{Path: lines[0], Version: "Python " + lines[1]}, true
}
