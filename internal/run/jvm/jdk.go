package jvm

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/program"
)

// JDK is the toolchain of Java, which also runs Kotlin's programs and compiles the host.
var JDK = program.Toolchain{
	Commands: []string{"javac"}, Identify: identifyJDK,
	Install: program.Install{Windows: "winget install EclipseAdoptium.Temurin.21.JDK", MacOS: "brew install --cask temurin", Debian: "sudo apt install default-jdk"},
	// An IDE's own runtime comes last: it has javac, but the user did not choose it.
	Places: program.Places{
		Windows: []string{
			"JAVA_HOME/bin", "USERPROFILE/.jdks/*/bin", "ProgramFiles/Java/*/bin", "ProgramFiles/Eclipse */*/bin", "ProgramFiles/Zulu/*/bin",
			"ProgramFiles/Microsoft/*/bin", "ProgramFiles/Amazon Corretto/*/bin",
			"USERPROFILE/.p2/pool/" + eclipseRuntime, "USERPROFILE/eclipse/*/eclipse/" + eclipseRuntime, "USERPROFILE/eclipse/" + eclipseRuntime,
			"SystemDrive/eclipse/" + eclipseRuntime, "ProgramFiles/JetBrains/*/jbr/bin", "LOCALAPPDATA/Programs/IntelliJ*/jbr/bin",
			"LOCALAPPDATA/JetBrains/Toolbox/apps/*/ch-0/*/jbr/bin",
		},
		MacOS: []string{
			"JAVA_HOME/bin", "HOME/Library/Java/JavaVirtualMachines/*/Contents/Home/bin", "HOME/.sdkman/candidates/java/current/bin",
			"HOME/.p2/pool/" + eclipseRuntime, "/Applications/IntelliJ*.app/Contents/jbr/Contents/Home/bin",
			"HOME/Applications/IntelliJ*.app/Contents/jbr/Contents/Home/bin",
		},
		Linux: []string{
			"JAVA_HOME/bin", "HOME/.jdks/*/bin", "HOME/.sdkman/candidates/java/current/bin",
			"HOME/.p2/pool/" + eclipseRuntime, "HOME/eclipse/" + eclipseRuntime, "HOME/.local/share/JetBrains/Toolbox/apps/*/jbr/bin",
		},
	},
}

const eclipseRuntime = "plugins/org.eclipse.justj.openjdk.hotspot.jre.full*/jre/bin"

var releaseVersion = text.Pattern(`JAVA_VERSION="(.+)"`)

// identifyJDK takes the java beside javac: the one on the PATH is often an older JRE.
func identifyJDK(ctx context.Context, javac string) (program.Tool, bool) {
	resolved, _ := filepath.EvalSymlinks(javac)
	// Most JDKs state their version in a file, which saves starting one.
	release, _ := os.ReadFile(filepath.Join(resolved, "..", "..", "release"))
	for _, name := range []string{filepath.Join(filepath.Dir(resolved), "java"), filepath.Join(filepath.Dir(javac), "java"), "java"} {
		if path, err := exec.LookPath(name); err == nil {
			if match := releaseVersion().FindSubmatch(release); match != nil {
				return program.Tool{Path: javac, Runtime: path, Version: "JDK " + string(match[1])}, true
			}
			lines, ok := program.Ask(ctx, path, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-version")
			lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "Picked up ") }) // about its environment
			return program.Tool{Path: javac, Runtime: path, Version: append(lines, "")[0]}, ok
		}
	}
	return program.Tool{}, false
}
