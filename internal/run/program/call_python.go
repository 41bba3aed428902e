package program

import (
	"context"
	_ "embed"
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

//go:embed hosts/call.py
var pythonCaller string

// withPythonCall adds the call at the end of a function's file. The sites import that file, so
// what stands under if __name__ == "__main__" does not run.
func withPythonCall(file *source.File, d declaration) *source.File {
	if d.name == "" {
		return file
	}
	var edits []source.Edit
	code := newTokenList(file)
	for i, token := range code.tokens {
		if token.Kind == source.Word && token.Text == "__name__" && code.text(i-1) != "." {
			edits = append(edits, token.ReplacedBy(`"solution"`))
		}
	}
	callee := d.name
	if d.class != "" {
		callee = d.class + "()." + d.name
	}
	end := len(file.Text())
	return file.Edited(append(edits, source.Edit{Start: end, End: end, Text: fmt.Sprintf("\n__import__('banrye_call').call(%s)\n", callee)})...)
}

// pythonCallerSetUp is what runs as Python starts, and so only once in a warm host.
func pythonCallerSetUp(d declaration, l *Language) string {
	if d.isLeetCodes(l) {
		return "import banrye_call\nbanrye_call.imply_imports()\n"
	}
	return "import banrye_call\n"
}

// requirePythonPackages keeps a package that the sites have, and this machine lacks, from looking like the program's crash.
func requirePythonPackages(ctx context.Context, b *builder) error {
	for _, name := range []string{"sortedcontainers", "numpy", "pandas"} {
		if !slices.Contains(importedNames(b.Source), name) {
			continue
		}
		if installed, err := pythonHas(ctx, b, name); err != nil {
			return err
		} else if !installed {
			return text.Error("%s: %s 패키지가 필요한데 설치되어 있지 않습니다. 설치 방법: %s -m pip install %[2]s",
				"%s needs the package %s, which is not installed. To install it: %s -m pip install %[2]s", b.Source.Path(), name, text.Quoted(b.tool.Path))
		}
	}
	if name := usesUndeclared(b.Source, "SortedList", "SortedDict", "SortedSet"); name != "" && !slices.Contains(importedNames(b.Source), "sortedcontainers") {
		return text.Error("%s: 여기서는 from sortedcontainers import %s 줄이 필요합니다", "%s: here it needs the line from sortedcontainers import %s", b.Source.Path(), name)
	}
	return nil
}
