package program

import (
	"archive/zip"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

func kotlin() *Language {
	return &Language{
		Allowance: Allowance{2, time.Second, 2, 16},
		Signs:     []string{`\bfun\s+\w+\(`, `\bval\s+[\w(][\w ,:)]*=`, `\.toInt\(\)`, `:\s*(Int|Long|String)(Array)?\b`, `\breadln\(|\)!!`},
		Name:      "Kotlin", Extensions: []string{".kt"}, Warm: true, callsFunctions: true, build: buildKotlin, crash: jvmCrash,
		Syntax: java().Syntax,
		Toolchain: toolchain{[]string{"kotlinc"}, identifyKotlin,
			install{"https://kotlinlang.org/docs/command-line.html", "brew install kotlin", "sudo snap install --classic kotlin"}, places{}},
	}
}

// identifyKotlin reads the version from disk, because asking kotlinc takes seconds.
func identifyKotlin(ctx context.Context, path string) (tool, bool) {
	jdk, err := FindTool(ctx, java())
	if err != nil {
		return tool{}, false
	}
	resolved, _ := filepath.EvalSymlinks(path)
	info, err := os.Stat(resolved)
	if err != nil {
		return tool{}, false
	}
	version := "of " + info.ModTime().UTC().Format("2006-01-02 15:04")
	if build, err := os.ReadFile(filepath.Join(resolved, "..", "..", "build.txt")); err == nil {
		version = strings.TrimSpace(string(build))
	}
	return tool{path, jdk.runtime, "kotlinc " + version}, true
}

var (
	kotlinPackage = text.Pattern(`(?m)^[ \t]*package[ \t]+[^;\n]*`)
	manifestMain  = text.Pattern(`Main-Class: (\S+)`)
)

func buildKotlin(ctx context.Context, b *builder) (built, error) {
	host, caller := compileJVMHost(b), compileJVMCaller(b)
	file := b.private("BanryeMain.kt")
	renamed := b.Source
	// The package is part of the main class's name, which must be plain ASCII.
	if at := kotlinPackage().FindStringIndex(b.Source.Code()); at != nil && strings.ContainsFunc(b.Source.Text()[at[0]:at[1]], func(r rune) bool { return r > '~' || r == '`' }) {
		renamed = renamed.Edited(source.Edit{Start: at[0], End: at[1], Text: "package banrye"})
	}
	renamed = withImpliedImports(renamed, b.declaration, b.Language)
	// Through the environment, because kotlinc.bat splits arguments at "=".
	env := append(jvmEnvironment(), "JAVA_OPTS=-Xmx1g -XX:TieredStopAtLevel=1 "+strings.Join(jvmFlags, " "))
	dir, err := b.compileWith(ctx, file, renamed.UTF8(), env, "-nowarn", "-include-runtime", "-d", "program.jar", file)
	if err != nil {
		return built{}, err
	}
	jar := filepath.Join(dir, "program.jar")
	if b.Function != "" {
		return launchJVMCaller(ctx, b, renamed, jar, caller, host)
	}
	archive, err := zip.OpenReader(jar)
	if err != nil {
		return built{}, err
	}
	defer archive.Close()
	manifest, _ := fs.ReadFile(archive, "META-INF/MANIFEST.MF") // without one there is no main either
	match := manifestMain().FindStringSubmatch(strings.ReplaceAll(string(manifest), "\r\n ", ""))
	if match == nil {
		return built{}, &CompileError{Output: text.T("%s: main 함수가 하나 있어야 합니다\n", "%s: there must be one main function\n", b.Source.Name())}
	}
	return launchJVM(b, jar, match[1], host), nil
}
