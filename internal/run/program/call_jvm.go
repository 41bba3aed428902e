package program

import (
	"archive/zip"
	"context"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

var (
	//go:embed hosts/BanryeCall.java
	jvmCaller string
	// javaPair stands in for javafx.util.Pair, which LeetCode has.
	//go:embed hosts/Pair.java.txt
	javaPair string
)

const jvmCallerClass = "BanryeCall"

func compileJVMCaller(b *builder) *Pending[string] {
	if b.Function == "" {
		return nil
	}
	return compileOwnJava(b, map[string]string{jvmCallerClass + ".java": jvmCaller})
}

var packageStatement = text.Pattern(`\A\s*package\s+([\w$.]+)[ \t]*;?`)

// withImpliedImports puts them on the first line, or on the package's, so that no line moves.
func withImpliedImports(file *source.File, d declaration, l *Language) *source.File {
	if d.name == "" || !d.isLeetCodes(l) {
		return file
	}
	imports := "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
	if l.Name == "Kotlin" {
		imports = "import java.util.*; import kotlin.math.*; "
	}
	before := packageStatement().FindString(file.Code())
	if before != "" && !strings.HasSuffix(before, ";") {
		imports = "; " + imports
	}
	edits := []source.Edit{{Start: len(before), End: len(before), Text: imports}}
	if end := len(file.Text()); l.Name == "Java" && usesUndeclared(file, "Pair") != "" {
		edits = append(edits, source.Edit{Start: end, End: end, Text: javaPair})
		if at := strings.Index(file.Code(), javaFXPair); at >= 0 {
			edits = append(edits, source.Edit{Start: at, End: at + len(javaFXPair)})
		}
	}
	return file.Edited(edits...)
}

const javaFXPair = "import javafx.util.Pair;"

// launchJVMCaller adds the caller to a folder of classes or to a jar. file is the source as it was compiled.
func launchJVMCaller(ctx context.Context, b *builder, file *source.File, classPath string, caller, host *Pending[string]) (built, error) {
	d, err := findDeclaration(file, b.Language, b.Function) // again, since its class may have been renamed
	if err != nil {
		return built{}, err
	}
	owner := d.class
	if owner == "" { // Kotlin names the class of a file's own functions after the file
		owner = map[string]string{"Java": "BanryeMain", "Kotlin": "BanryeMainKt"}[b.Language.Name]
	}
	if match := packageStatement().FindStringSubmatch(file.Code()); match != nil {
		owner = match[1] + "." + owner
	}
	callerDir, err := caller.Wait(ctx)
	if err != nil {
		return built{}, err
	}
	class, err := os.ReadFile(filepath.Join(callerDir, jvmCallerClass+".class"))
	if err == nil && filepath.Ext(classPath) == ".jar" {
		classPath, err = jarWithCaller(classPath, class)
	} else if err == nil {
		err = os.WriteFile(filepath.Join(classPath, jvmCallerClass+".class"), class, 0o600)
	}
	return launchJVM(b, classPath, jvmCallerClass, host, "-Dbanrye.class="+owner, "-Dbanrye.method="+d.name), err
}

func jarWithCaller(jar string, class []byte) (path string, err error) {
	original, err := zip.OpenReader(jar)
	if err != nil {
		return "", err
	}
	defer original.Close()
	file, err := os.CreateTemp(filepath.Dir(jar), "*.jar")
	if err != nil {
		return "", err
	}
	together := zip.NewWriter(file)
	entry, err := together.Create(jvmCallerClass + ".class")
	if err == nil {
		_, err = entry.Write(class)
	}
	for _, entry := range original.File {
		err = errors.Join(err, together.Copy(entry))
	}
	return file.Name(), errors.Join(err, together.Close(), file.Close())
}
