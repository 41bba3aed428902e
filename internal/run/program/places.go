package program

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// places are the folders in which installers and IDEs put a toolchain without adding it to the
// PATH, the likeliest first. Each is an environment variable, or / for the root, and a pattern below it.
type places struct{ windows, macos, linux []string }

var (
	// An IDE's own runtime comes last: it has javac, but the user did not choose it.
	jdkPlaces = places{
		windows: []string{
			"JAVA_HOME/bin", "USERPROFILE/.jdks/*/bin", "ProgramFiles/Java/*/bin", "ProgramFiles/Eclipse */*/bin", "ProgramFiles/Zulu/*/bin",
			"ProgramFiles/Microsoft/*/bin", "ProgramFiles/Amazon Corretto/*/bin",
			"USERPROFILE/.p2/pool/" + eclipseRuntime, "USERPROFILE/eclipse/*/eclipse/" + eclipseRuntime, "USERPROFILE/eclipse/" + eclipseRuntime,
			"SystemDrive/eclipse/" + eclipseRuntime, "ProgramFiles/JetBrains/*/jbr/bin", "LOCALAPPDATA/Programs/IntelliJ*/jbr/bin",
			"LOCALAPPDATA/JetBrains/Toolbox/apps/*/ch-0/*/jbr/bin",
		},
		macos: []string{
			"JAVA_HOME/bin", "HOME/Library/Java/JavaVirtualMachines/*/Contents/Home/bin", "HOME/.sdkman/candidates/java/current/bin",
			"HOME/.p2/pool/" + eclipseRuntime, "/Applications/IntelliJ*.app/Contents/jbr/Contents/Home/bin",
			"HOME/Applications/IntelliJ*.app/Contents/jbr/Contents/Home/bin",
		},
		linux: []string{
			"JAVA_HOME/bin", "HOME/.jdks/*/bin", "HOME/.sdkman/candidates/java/current/bin",
			"HOME/.p2/pool/" + eclipseRuntime, "HOME/eclipse/" + eclipseRuntime, "HOME/.local/share/JetBrains/Toolbox/apps/*/jbr/bin",
		},
	}
	pythonPlaces = places{windows: []string{
		"SystemRoot", "LOCALAPPDATA/Programs/Python/Launcher", "LOCALAPPDATA/Programs/Python/Python*", "ProgramFiles/Python*",
	}}
	// The usual Dev-C++ has GCC 4.9, which refuses most references, and so comes last.
	minGWPlaces = places{windows: []string{
		"LOCALAPPDATA/Microsoft/WinGet/Packages/BrechtSanders.WinLibs*/mingw64/bin",
		"SystemDrive/msys64/ucrt64/bin", "SystemDrive/msys64/mingw64/bin", "SystemDrive/msys64/clang64/bin",
		"ProgramFiles/JetBrains/CLion*/bin/mingw/bin", "LOCALAPPDATA/Programs/CLion*/bin/mingw/bin", "LOCALAPPDATA/JetBrains/Toolbox/apps/CLion/ch-0/*/bin/mingw/bin",
		"ProgramFiles/CodeBlocks/MinGW/bin", "ProgramFiles(x86)/CodeBlocks/MinGW/bin", "ProgramFiles(x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
		"SystemDrive/mingw64/bin", "SystemDrive/MinGW/bin", "ProgramFiles(x86)/Dev-Cpp/MinGW64/bin",
	}}
)

const eclipseRuntime = "plugins/org.eclipse.justj.openjdk.hotspot.jre.full*/jre/bin"

// on returns those that exist, as a system has them. Of one pattern's, the newest version is first.
func (p places) on(system string) (dirs []string) {
	patterns := map[string][]string{"windows": p.windows, "darwin": p.macos, "linux": p.linux}[system]
	for _, place := range patterns {
		variable, pattern, _ := strings.Cut(place, "/")
		base := os.Getenv(variable)
		if variable != "" && base == "" {
			continue
		}
		base += string(filepath.Separator) // C: alone is that drive's working folder
		matches, _ := fs.Glob(os.DirFS(base), cmp.Or(pattern, "."))
		slices.SortStableFunc(matches, func(a, b string) int { return slices.Compare(versionIn(b), versionIn(a)) })
		for _, match := range matches {
			dirs = append(dirs, filepath.Join(base, match))
		}
	}
	return dirs
}

var number = text.Pattern(`\d+`)

func versionIn(name string) (numbers []int) {
	for _, digits := range number().FindAllString(name, -1) {
		n, _ := strconv.Atoi(digits) // one too long for an int is the largest
		numbers = append(numbers, n)
	}
	return numbers
}
