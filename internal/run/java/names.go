package java

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/jvm"
	"github.com/banrye/banrye/internal/run/program"
)

// unnamedClass names the file of a source that has no public class, and so the class of a main that is outside any.
const unnamedClass = "BanryeMain"

// namesAClass reports whether a token is the name in a class's declaration.
func namesAClass(ts source.Tokens, at int) bool {
	return ts[at].Kind == source.Name && ts.At(at-1).Is("class", "interface", "enum", "record") && !ts.At(at-2).Is(".")
}

// classFiles lists a file for each name that may be a class declared elsewhere.
func classFiles(file *source.File, _ string) (names []string) {
	ts, isDeclared := file.Tokens(), map[string]bool{}
	for at, t := range ts {
		if t.Kind == source.Name && isCapitalised(t.Text) {
			isDeclared[t.Text] = isDeclared[t.Text] || namesAClass(ts, at)
		}
	}
	for name := range isDeclared {
		if !isDeclared[name] {
			names = append(names, name+".java")
		}
	}
	return names
}

func isCapitalised(name string) bool { return name[0] >= 'A' && name[0] <= 'Z' }

// withASCIINames renames classes and packages that are not ASCII, since they become file names and
// arguments that a locale may mangle, and any name that is not UTF-8. ascii has the new names.
func withASCIINames(b *program.Builder, file *source.File) (renamed *source.File, ascii map[string]string) {
	ts, ownPackage := file.Tokens(), file.Package()
	ascii = map[string]string{}
	for at, t := range ts {
		isNew := t.Kind == source.Name && ascii[t.Text] == "" && strings.ContainsFunc(t.Text, func(r rune) bool { return r >= utf8.RuneSelf })
		if isNew && (t.End <= ownPackage.End || namesAClass(ts, at) || !utf8.ValidString(t.Text)) {
			ascii[t.Text] = fmt.Sprintf("banrye_%d_", len(ascii))
			b.Renames = append(b.Renames, ascii[t.Text], strings.ToValidUTF8(t.Text, "?"))
		}
	}
	var edits []source.Edit
	for _, t := range ts {
		if name := ascii[t.Text]; name != "" {
			edits = append(edits, t.ReplacedBy(name))
		}
	}
	return file.Edited(edits...), ascii
}

// classesOf finds the class that names a file, and the binary name of the one with main, or "".
func classesOf(file *source.File) (publicClass, mainClass string) {
	ts, publicClass := file.Tokens(), unnamedClass
	for at := ts.Find(ts.All(), "public"); at < len(ts) && !ts[at].Is("{", ";"); at = ts.After(at) {
		if namesAClass(ts, at) {
			publicClass = ts[at].Text
		}
	}
	mains := classesWithMain(ts, ts.All(), "")
	if slices.Contains(mains, "") { // a main outside any class, as newer Java allows
		return unnamedClass, unnamedClass
	}
	for _, preferred := range slices.Concat([]string{publicClass, "Main", "Solution"}, mains) {
		if slices.Contains(mains, preferred) {
			return publicClass, jvm.Qualified(file, preferred)
		}
	}
	return publicClass, ""
}

// classesWithMain searches the body of a class, and the classes in it.
func classesWithMain(ts source.Tokens, body source.Span, class string) (mains []string) {
	for at := body.From; at < body.To; at = ts.After(at) {
		if ts[at].Is("main") && ts.At(at-1).Is("void") && ts.At(at+1).Is("(") && areMainParameters(ts, ts.Inside(at+1)) {
			mains = append(mains, class)
		}
		if !namesAClass(ts, at) {
			continue
		}
		if open := ts.Find(source.Span{From: at, To: body.To}, "{"); open < body.To {
			mains = append(mains, classesWithMain(ts, ts.Inside(open), strings.TrimPrefix(class+"$", "$")+ts[at].Text)...)
		}
	}
	return mains
}

// areMainParameters reports whether a method's parameters are none, or an array of strings.
func areMainParameters(ts source.Tokens, parameters source.Span) bool {
	name := ts.Find(parameters, "String")
	return parameters.From == parameters.To || ts.Contains(source.Span{From: name, To: parameters.To}, "[", ".") && !ts.Contains(parameters, ",")
}
