package java

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/jvm"
	"github.com/banrye/banrye/internal/run/program"
)

var (
	//go:embed hosts/Tracer.java
	tracerClass string
	//go:embed hosts/Snapshot.java
	snapshotClass string
)

var tracing = &program.Tracing{At: "banrye.Tracer.at(%d, %t)", Watch: watch, Call: aroundCall, Further: beforeExits}

// tracerFiles returns the tracer's compiled classes by their paths, if the build needs them. They are the same for every program, so the cache has them.
func tracerFiles(ctx context.Context, b *program.Builder) (map[string]string, error) {
	if b.Variant != program.Traced {
		return nil, nil
	}
	sources := map[string]string{"Tracer.java": tracerClass, "Snapshot.java": snapshotClass}
	dir, err := jvm.Compile(ctx, b, sources, nil)
	if err != nil {
		return nil, err
	}
	classes := map[string]string{}
	for name, content := range program.FilesIn(os.DirFS(filepath.Join(dir, "banrye")), ".") {
		classes["banrye/"+name] = content
	}
	return classes, nil
}

func watch(_ *outline.Outline, v outline.Variable, scope source.Span) string {
	return fmt.Sprintf(`banrye.Tracer.watch("%s", %[1]s, %d, %d)`, v.Name, scope.From, scope.To)
}

func aroundCall(o *outline.Outline, f *outline.Function, body source.Span, place int) (start int, before, after string) {
	ts := o.Tokens
	start = body.From - 1
	if ts[body.From].Is("this", "super") && ts[body.From+1].Is("(") { // which must stay first
		start = ts.Find(body, ";")
	}
	before = fmt.Sprintf(" int banrye_depth%d = banrye.Tracer.enter(%[1]d, %s); try {", place, classAround(ts, ts.All(), place))
	if f != nil && !ts.Contains(f.Result, "static") {
		before += " " + watch(o, outline.Variable{Name: "this"}, f.Span) + ";"
	}
	return start, before, fmt.Sprintf("} finally { banrye.Tracer.leave(banrye_depth%d); } ", place)
}

// classAround is an expression for the innermost class with a name that holds a token.
func classAround(ts source.Tokens, within source.Span, token int) string {
	for at := within.From; at < token; at = ts.After(at) {
		open := ts.Find(source.Span{From: at, To: within.To}, "{")
		if !namesAClass(ts, at) || open == within.To || !ts.Inside(open).Has(token) {
			continue
		}
		if inner := classAround(ts, ts.Inside(open), token); inner != "null" {
			return inner
		}
		return ts[at].Text + ".class"
	}
	return "null"
}

// beforeExits has the tracer write what it holds, since no finally runs after System.exit.
func beforeExits(o *outline.Outline) (edits []source.Edit) {
	ts := o.Tokens
	for i, t := range ts {
		if t.Is("exit") && ts.At(i-2).Is("System") && ts.At(i+1).Is("(") {
			start, end := o.Offsets(ts.Inside(i + 1))
			edits = append(edits, source.Edit{Start: start, End: start, Text: "banrye.Tracer.exiting("}, source.Edit{Start: end, End: end, Text: ")"})
		}
	}
	return edits
}
