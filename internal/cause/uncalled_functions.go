package cause

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

// uncalledFunctions lists those of a Python or JavaScript file that nothing can call. In doubt, a function is called.
func uncalledFunctions(file *source.File, l *program.Language) []program.Declaration {
	return slices.DeleteFunc(l.Declarations(file), func(d program.Declaration) bool { return mayBeCalled(file, d) })
}

// mayBeCalled reports whether any code names a function, or a method's class. Its own body does not count,
// nor a block that never runs, nor a line that has only the name. A string with braces may be code, as f"{solve()}" is.
func mayBeCalled(file *source.File, d program.Declaration) bool {
	ts := file.Tokens()
	declared := slices.IndexFunc(ts, func(t source.Token) bool { return t.Line == d.Line && t.Is(d.Name) })
	for i := range declared {
		if ts[i].Is(d.Class) && ts.At(i-1).Is("class") {
			declared = i
			break
		}
	}
	if declared < 0 || needsNoName(file, declared) {
		return true
	}
	name, own, guarded := ts[declared].Text, blockFrom(file, declared), falselyGuarded(file)
	for i, t := range ts {
		isCallInString := t.Kind == source.Literal && strings.Contains(t.Text, "{") && strings.Contains(t.Text, name+"(")
		if (t.Is(name) || isCallInString) && !own.Has(i) && !guarded.Has(i) && strings.TrimSuffix(file.CodeLine(t.Line), ";") != name {
			return true
		}
	}
	return false
}

// needsNoName is true of a function with a decorator, and of one in an expression, as in !function main() {}().
func needsNoName(file *source.File, name int) bool {
	ts, start := file.Tokens(), name-1
	if ts.At(start - 1).Is("async") {
		start--
	}
	return ts.At(name-1).Is("function") && !ts[start].BeginsLine || strings.HasPrefix(file.CodeLine(ts[name].Line-1), "@")
}

// blockFrom goes from a token to the next line that is indented no further, or to the end of a brace on its line.
func blockFrom(file *source.File, first int) source.Span {
	ts := file.Tokens()
	end := first + 1
	for ; end < len(ts) && (!ts[end].BeginsLine || len(file.Indent(ts[end])) > len(file.Indent(ts[first]))); end++ {
		if ts[end].Is("{") && ts[end].Line == ts[first].Line {
			return source.Span{From: first, To: ts.After(end)}
		}
	}
	return source.Span{From: first, To: end}
}

var nameGuard = text.Pattern(`^if\s+__name__\s*==\s*["']([^"']*)["']\s*:`)

// falselyGuarded is the block of an if __name__ == "__main__" in which that text is misspelt, or the zero span.
func falselyGuarded(file *source.File) source.Span {
	for i, t := range file.Tokens() {
		if !t.BeginsLine || !t.Is("if") {
			continue
		}
		if match := nameGuard().FindStringSubmatch(file.Line(t.Line)); match != nil && match[1] != "__main__" {
			return blockFrom(file, i)
		}
	}
	return source.Span{}
}

var emptyParameters = text.Pattern(`^[^(>]*\(\s*\)`)

// canStartAProgram is true of a function that is called with no object and no argument.
func canStartAProgram(file *source.File, d program.Declaration) bool {
	return d.Class == "" && emptyParameters().MatchString(file.CodeLine(d.Line))
}
