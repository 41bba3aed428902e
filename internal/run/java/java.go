// Package java is Java: how it is built, watched and changed.
package java

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/jvm"
	"github.com/banrye/banrye/internal/run/program"
)

// Language is Java.
var Language = &program.Language{
	Name: "Java", Extensions: []string{".java"}, Build: build, Warm: true, Toolchain: jvm.JDK,
	Costs: program.Costs{Warm: 2, Cold: 120, Build: 1000},
	Signs: []string{`\bimport\s+java\.[\w.*]+;`, `\bstatic\s+void\s+main\b`, `\bSystem\.(out|in)\b`, `\bpublic\s+[\w<\[]`, `\bnew\s+[A-Z]\w*(<.*>)?\(.*;`, `\w\[\]\s+\w`},
	Syntax: source.Syntax{
		LineComment: "//", BlockComments: true, Quotes: []string{`"""`, `"`, `'`},
		Keywords: strings.Fields("if else for while do break continue return switch case default try catch throw class enum new instanceof"),
	},
	Declarations: program.DeclarationsInBraces(program.FollowsAType), Dialect: dialect, Advice: advice, Tracing: tracing,
	Probes: program.Probes{
		LineMark: "BanryeSampler.at(%d)", Pick: "BanryeSwitch.pick(%d)", Picked: "BanryeSwitch.pick(%d)",
		Discard: "BanryeSwitch.ignore", Step: "(double) (%s)", Prepare: firstValues,
	},
}

var (
	//go:embed hosts/BanryeSampler.java
	samplerClass string
	//go:embed hosts/BanryeSwitch.java
	switchClass string
	// pairClass stands in for javafx.util.Pair, which LeetCode has.
	//go:embed hosts/Pair.java.txt
	pairClass string
	//go:embed hosts/ListNode.java.txt
	listNodeClass string
	//go:embed hosts/TreeNode.java.txt
	treeNodeClass string
)

func build(ctx context.Context, b *program.Builder) (program.Built, error) {
	launcher := jvm.NewLauncher(b)
	nodeClasses := map[problem.Nodes]string{problem.ListNode: listNodeClass, problem.TreeNode: treeNodeClass}
	renamed, ascii := withASCIINames(b, jvm.WithNodeClasses(b, withImpliedImports(b), nodeClasses))
	publicClass, mainClass := classesOf(renamed)
	file := b.Private(publicClass + ".java")
	// The class that a variant's added code calls goes at the end of the file, and so into its package.
	content := renamed.UTF8() + map[program.Variant]string{program.Profiled: "\n" + samplerClass, program.Switched: "\n" + switchClass}[b.Variant]
	tracer, err := tracerFiles(ctx, b)
	if err != nil {
		return program.Built{}, err
	}
	compile := func(others map[string]string) (dir string, err error) {
		files := map[string]string{file: content}
		for name, other := range others {
			files[name] = cmp.Or(files[name], other)
		}
		return jvm.Compile(ctx, b, files, tracer)
	}
	dir, err := compile(nil)
	var others map[string]string
	if _, refused := errors.AsType[*program.CompileError](err); refused {
		// Only now, because a learner's own Stack.java would hide java.util's.
		others = program.Siblings(b.Recipe, classFiles)
	}
	if len(others) > 0 {
		if together, failure := compile(others); failure == nil {
			dir, err = together, nil
		}
	}
	switch {
	case err != nil:
		return program.Built{}, cmp.Or(program.NeedsNewer(err, b, "Java", features), err)
	case b.Function != "":
		return launcher.Call(ctx, dir, jvm.Qualified(renamed, cmp.Or(ascii[b.Called.Class], b.Called.Class, unnamedClass)))
	case mainClass == "":
		return program.Built{}, &program.CompileError{Output: text.T("%s: main 메서드가 없습니다. public static void main(String[] args)가 필요합니다\n",
			"%s: there is no main method. It needs public static void main(String[] args)\n", b.Source.Name())}
	}
	result := launcher.Main(dir, mainClass)
	result.Siblings = slices.Collect(maps.Keys(others))
	return result, nil
}

func withImpliedImports(b *program.Builder) *source.File {
	const javaFXPair = "import javafx.util.Pair;"
	file := b.Source
	if !jvm.ImpliesImports(b) {
		return file
	}
	edits := []source.Edit{jvm.ImportsOf(file, "java.util", "java.util.function", "java.util.stream", "java.math")}
	if end := len(file.Text()); program.UsesUndeclared(file, "Pair") != "" {
		edits = append(edits, source.Edit{Start: end, End: end, Text: pairClass})
		if at := strings.Index(file.Code(), javaFXPair); at >= 0 {
			edits = append(edits, source.Edit{Start: at, End: at + len(javaFXPair)})
		}
	}
	return file.Edited(edits...)
}
