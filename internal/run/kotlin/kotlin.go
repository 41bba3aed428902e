// Package kotlin is how Kotlin is built and run.
package kotlin

import (
	"archive/zip"
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/jvm"
	"github.com/banrye/banrye/internal/run/program"
)

// Language is Kotlin.
var Language = &program.Language{
	Name: "Kotlin", Extensions: []string{".kt"}, Build: build, Warm: true,
	Costs:        program.Costs{Warm: 2, Cold: 200, Build: 30_000},
	Signs:        []string{`\bfun\s+\w+\(`, `\bval\s+[\w(][\w ,:)]*=`, `\.toInt\(\)`, `:\s*(Int|Long|String)(Array)?\b`, `\breadln\(|\)!!`},
	Syntax:       source.Syntax{LineComment: "//", BlockComments: true, Quotes: []string{`"""`, `"`, `'`}, Operators: []string{".."}},
	Declarations: program.DeclarationsInBraces(func(ts source.Tokens, at int) bool { return ts.At(at - 1).Is("fun") }),
	Advice:       program.Advice{Recursion: jvm.RecursionAdvice},
	Toolchain: program.Toolchain{
		Commands: []string{"kotlinc"}, Identify: identify,
		Install: program.Install{Windows: "https://kotlinlang.org/docs/command-line.html", MacOS: "brew install kotlin", Debian: "sudo snap install --classic kotlin"},
	},
}

// identify reads the version from disk, because asking kotlinc takes seconds.
func identify(ctx context.Context, path string) (program.Tool, bool) {
	jdk, hasJDK := jvm.JDK.Find(ctx)
	resolved, _ := filepath.EvalSymlinks(path)
	info, err := os.Stat(resolved)
	if err != nil || !hasJDK {
		return program.Tool{}, false
	}
	version := "of " + info.ModTime().UTC().Format("2006-01-02 15:04")
	if build, err := os.ReadFile(filepath.Join(resolved, "..", "..", "build.txt")); err == nil {
		version = strings.TrimSpace(string(build))
	}
	return program.Tool{Path: path, Runtime: jdk.Runtime, Version: "kotlinc " + version}, true
}

var manifestMain = text.Pattern(`Main-Class: (\S+)`)

func build(ctx context.Context, b *program.Builder) (program.Built, error) {
	launcher, file, renamed := jvm.NewLauncher(b), b.Private("BanryeMain.kt"), b.Source
	// The package is part of the main class's name, which must be plain ASCII.
	if name := renamed.Package(); strings.ContainsFunc(name.Text, func(r rune) bool { return r > '~' || r == '`' }) {
		renamed = renamed.Edited(name.ReplacedBy("banrye"))
	}
	if jvm.ImpliesImports(b) {
		renamed = renamed.Edited(jvm.ImportsOf(renamed, "java.util", "kotlin.math"))
	}
	renamed = jvm.WithNodeClasses(b, renamed, nodeClasses)
	// Through the environment, because kotlinc.bat splits arguments at "=".
	env := append(jvm.Environment(), "JAVA_OPTS=-Xmx1g -XX:TieredStopAtLevel=1 "+strings.Join(jvm.Flags, " "))
	dir, err := b.Compile(ctx, map[string]string{file: renamed.UTF8()}, env, "-nowarn", "-include-runtime", "-d", "program.jar", file)
	if err != nil {
		return program.Built{}, err
	}
	jar := filepath.Join(dir, "program.jar")
	if b.Function != "" { // the class of a file's own functions is named after the file
		return launcher.Call(ctx, jar, jvm.Qualified(renamed, cmp.Or(b.Called.Class, "BanryeMainKt")))
	}
	archive, err := zip.OpenReader(jar)
	if err != nil {
		return program.Built{}, err
	}
	defer archive.Close()
	manifest, _ := fs.ReadFile(archive, "META-INF/MANIFEST.MF") // without one there is no main either
	match := manifestMain().FindStringSubmatch(strings.ReplaceAll(string(manifest), "\r\n ", ""))
	if match == nil {
		return program.Built{}, &program.CompileError{Output: text.T("%s: main 함수가 하나 있어야 합니다\n", "%s: there must be one main function\n", b.Source.Name())}
	}
	return launcher.Main(jar, match[1]), nil
}

var nodeClasses = map[problem.Nodes]string{
	problem.ListNode: "\nclass ListNode(var `val`: Int) { var next: ListNode? = null }\n",
	problem.TreeNode: "\nclass TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }\n",
}
