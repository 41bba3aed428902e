package program

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

func java() *Language {
	return &Language{
		Allowance: Allowance{2, time.Second, 2, 16},
		Signs:     []string{`\bimport\s+java\.[\w.*]+;`, `\bstatic\s+void\s+main\b`, `\bSystem\.(out|in)\b`, `\bpublic\s+[\w<\[]`, `\bnew\s+[A-Z]\w*(<.*>)?\(.*;`, `\w\[\]\s+\w`},
		Name:      "Java", Extensions: []string{".java"}, Warm: true, callsFunctions: true, build: buildJava, crash: jvmCrash,
		Syntax: cSyntaxWith(`"""`), Dialect: outline.Java,
		Toolchain: toolchain{[]string{"javac"}, identifyJDK,
			install{"winget install EclipseAdoptium.Temurin.21.JDK", "brew install --cask temurin", "sudo apt install default-jdk"}, jdkPlaces},
	}
}

// identifyJDK takes the java beside javac: the one on the PATH is often an older JRE.
func identifyJDK(ctx context.Context, javac string) (tool, bool) {
	resolved, _ := filepath.EvalSymlinks(javac)
	// Most JDKs state their version in a file, which saves starting one.
	release, _ := os.ReadFile(filepath.Join(resolved, "..", "..", "release"))
	for _, name := range []string{filepath.Join(filepath.Dir(resolved), "java"), filepath.Join(filepath.Dir(javac), "java"), "java"} {
		if path, err := exec.LookPath(name); err == nil {
			if match := releaseVersion().FindSubmatch(release); match != nil {
				return tool{javac, path, "JDK " + string(match[1])}, true
			}
			lines, ok := ask(ctx, path, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-version")
			return tool{javac, path, append(lines, "")[0]}, ok
		}
	}
	return tool{}, false
}

func buildJava(ctx context.Context, b *builder) (built, error) {
	host, caller := compileJVMHost(b), compileJVMCaller(b)
	renamed, renames := withASCIINames(withImpliedImports(b.Source, b.declaration, b.Language))
	b.renames = renames
	publicClass, mainClass := javaClasses([]byte(renamed.Code()))
	file := b.private(publicClass + ".java")
	content := renamed.UTF8() + javaSupport(b.Variant)
	dir, err := b.compileWith(ctx, file, content, jvmEnvironment(), javacArgs(file)...)
	var others map[string]string
	if _, refused := errors.AsType[*CompileError](err); refused {
		// Only now, because a learner's own Stack.java would hide java.util's.
		others = siblings(b.Source, b.Language.Syntax, classFiles)
	}
	if len(others) > 0 {
		files, args := maps.Clone(others), javacArgs(append(slices.Sorted(maps.Keys(others)), file)...)
		files[file] = content
		together, failure := b.compile(files, []any{args}, func(dir string) error { return b.runTool(ctx, dir, jvmEnvironment(), args...) })
		if failure == nil {
			dir, err = together, nil
		}
	}
	if err != nil {
		return built{}, err
	}
	if b.Function != "" {
		return launchJVMCaller(ctx, b, renamed, dir, caller, host)
	}
	if mainClass == "" {
		return built{}, &CompileError{Output: text.T("%s: main 메서드가 없습니다. public static void main(String[] args)가 필요합니다\n",
			"%s: there is no main method. It needs public static void main(String[] args)\n", b.Source.Name())}
	}
	result := launchJVM(b, dir, mainClass, host)
	result.siblings = slices.Collect(maps.Keys(others))
	return result, nil
}

var (
	//go:embed hosts/BanryeSampler.java
	javaSampler string
	//go:embed hosts/BanryeSwitch.java
	javaSwitch string
)

// javaSupport is the class that a variant's added code calls. It goes at the end of the
// file, and so into the file's package.
func javaSupport(variant Variant) string {
	return map[Variant]string{Profiled: "\n" + javaSampler, switched: "\n" + javaSwitch}[variant]
}

// classFiles lists a file for each name that may be a class declared elsewhere.
func classFiles(file *source.File, _ string) (names []string) {
	declared, used, previous := map[string]bool{}, map[string]bool{}, ""
	for _, token := range file.Tokens() {
		if token.Kind == source.Word && token.Text[0] >= 'A' && token.Text[0] <= 'Z' {
			used[token.Text] = true
			declared[token.Text] = declared[token.Text] || slices.Contains(typeKeywords, previous)
		}
		previous = token.Text
	}
	for name := range used {
		if !declared[name] {
			names = append(names, name+".java")
		}
	}
	return names
}

var typeKeywords = []string{"class", "interface", "enum", "record"}

// withASCIINames renames classes and packages that are not ASCII, since they become
// file names and arguments that a locale may mangle, and any name that is not UTF-8.
// renames are pairs of a new name and the user's.
func withASCIINames(file *source.File) (renamed *source.File, renames []string) {
	tokens, ascii := file.Tokens(), map[string]string{}
	previous, inPackage := "", false
	for _, token := range tokens {
		if token.Kind == source.String {
			continue
		}
		name := token.Text
		inPackage = name == "package" || inPackage && name != ";"
		namesAFile := inPackage || slices.Contains(typeKeywords, previous)
		if ascii[name] == "" && strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) && (namesAFile || !utf8.ValidString(name)) {
			ascii[name] = fmt.Sprintf("banrye_%d_", len(ascii))
			renames = append(renames, ascii[name], strings.ToValidUTF8(name, "?"))
		}
		previous = name
	}
	var edits []source.Edit
	for _, token := range tokens {
		if name := ascii[token.Text]; name != "" && token.Kind == source.Word {
			edits = append(edits, token.ReplacedBy(name))
		}
	}
	return file.Edited(edits...), renames
}

var (
	releaseVersion = text.Pattern(`JAVA_VERSION="(.+)"`)
	javaPackage    = text.Pattern(`\bpackage\s+([\w$.\s]+);`)
	javaStructure  = text.Pattern(`(?:^|[^.\w])(public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+([\w$]+)|\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\s*(?:\[|\.|\w+\s*\[))|[{}]`)
)

// javaClasses finds the class that names the file, and the binary name of the one with main.
func javaClasses(code []byte) (publicClass, mainClass string) {
	var open, mains []string // the class of each open brace, or ""
	declared := ""
	// Spacing the braces keeps a declaration right after one from sharing its match.
	code = bytes.ReplaceAll(bytes.ReplaceAll(code, []byte("{"), []byte("{ ")), []byte("}"), []byte("} "))
	for _, match := range javaStructure().FindAllSubmatch(code, -1) {
		switch token := string(match[0]); {
		case token == "{":
			open, declared = append(open, declared), ""
		case token == "}":
			open = open[:max(0, len(open)-1)]
		case match[2] != nil:
			declared = string(match[2])
			if len(open) == 0 && match[1] != nil {
				publicClass = declared
			}
		case !slices.Contains(open, ""):
			mains = append(mains, strings.Join(open, "$"))
		}
	}
	if slices.Contains(mains, "") { // a main outside any class, as newer Java allows
		return "BanryeMain", "BanryeMain"
	}
	for _, preferred := range slices.Concat([]string{publicClass, "Main", "Solution"}, mains) {
		if slices.Contains(mains, preferred) {
			mainClass = preferred
			break
		}
	}
	if match := javaPackage().FindSubmatch(code); match != nil && mainClass != "" {
		mainClass = string(bytes.Join(bytes.Fields(match[1]), nil)) + "." + mainClass
	}
	if publicClass == "" {
		publicClass = "BanryeMain"
	}
	return publicClass, mainClass
}
