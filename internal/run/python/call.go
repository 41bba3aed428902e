package python

import (
	"context"
	_ "embed"
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

var (
	//go:embed hosts/call.py
	caller string
	//go:embed hosts/banrye_nodes.py
	callerOfNodes string
)

func declarations(file *source.File) (all []program.Declaration) {
	ts, class, methodIndent := file.Tokens(), "", ""
	for at, t := range ts {
		if !t.BeginsLine || !t.Is("def", "class") {
			continue
		}
		switch indent, name := file.Indent(t), ts.At(at+1).Text; {
		case indent == "" && t.Is("class"):
			class, methodIndent = name, ""
		case indent == "":
			class, all = "", append(all, program.Declaration{Name: name, Line: t.Line})
		case class != "" && t.Is("def") && (methodIndent == "" || len(indent) <= len(methodIndent)):
			methodIndent, all = indent, append(all, program.Declaration{Name: name, Class: class, Line: t.Line})
		}
	}
	return all
}

// withCall adds the call at the end of a function's file. The sites import that file, so
// what stands under if __name__ == "__main__" does not run.
func withCall(file *source.File, d program.Declaration) *source.File {
	if d.Name == "" {
		return file
	}
	var edits []source.Edit
	ts := file.Tokens()
	for i, t := range ts {
		if t.Is("__name__") && !ts.At(i-1).Is(".") {
			edits = append(edits, t.ReplacedBy(`"solution"`))
		}
	}
	callee := d.Name
	if d.Class != "" {
		callee = d.Class + "()." + d.Name
	}
	end := len(file.Text())
	call := fmt.Sprintf("\n__import__('banrye_call').call(lambda: %s, %q, %q, %s, __import__('builtins').globals())\n", callee, d.InPlace, program.NodeTypes(d), noneIsEmpty(d))
	return file.Edited(append(edits, source.Edit{Start: end, End: end, Text: call})...)
}

// noneIsEmpty says, in Python, whether None in a result is written as []. It is not where a hint promises a single value.
func noneIsEmpty(d program.Declaration) string {
	if d.UsesNodes && (d.Result == "" || d.Result.Nodes() != "" || d.Result.IsList() || d.Result.IsNothing()) {
		return "True"
	}
	return "False"
}

// callerSetUp is what runs as Python starts, and so only once in a warm host.
func callerSetUp(d program.Declaration) string {
	setUp := "import banrye_call\n"
	if d.IsLeetCodes() {
		setUp += "banrye_call.imply_imports()\n"
	}
	if d.UsesNodes {
		setUp += "banrye_call.imply_nodes()\n"
	}
	return setUp
}

// requirePackages keeps a package that the sites have, and this machine lacks, from looking like the program's crash.
func requirePackages(ctx context.Context, b *program.Builder) error {
	for _, name := range []string{"sortedcontainers", "numpy", "pandas"} {
		if !slices.Contains(importedNames(b.Source), name) {
			continue
		}
		if installed, err := isInstalled(ctx, b, name); err != nil {
			return err
		} else if !installed {
			return text.Error("%s: %s 패키지가 필요한데 설치되어 있지 않습니다. 설치 방법: %s -m pip install %[2]s",
				"%s needs the package %s, which is not installed. To install it: %s -m pip install %[2]s", b.Source.Path(), name, text.Quoted(b.Tool.Path))
		}
	}
	if name := program.UsesUndeclared(b.Source, "SortedList", "SortedDict", "SortedSet"); name != "" && !slices.Contains(importedNames(b.Source), "sortedcontainers") {
		return text.Error("%s: 여기서는 from sortedcontainers import %s 줄이 필요합니다", "%s: here it needs the line from sortedcontainers import %s", b.Source.Path(), name)
	}
	return nil
}
