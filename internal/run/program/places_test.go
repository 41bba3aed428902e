package program

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

func TestWindowsPlacesAreInOrderOfUseAndVersion(t *testing.T) {
	root := filepath.Join(t.TempDir(), "홍길동 [1]")
	for _, variable := range []string{"JAVA_HOME", "ProgramFiles", "SystemRoot"} {
		t.Setenv(variable, "")
	}
	for _, variable := range []string{"USERPROFILE", "LOCALAPPDATA", "SystemDrive", "ProgramFiles(x86)"} {
		t.Setenv(variable, root)
	}
	for _, c := range []struct {
		places
		want []string
	}{
		{jdkPlaces, []string{".jdks/corretto-17.0.9/bin", ".jdks/corretto-1.8.0/bin", ".p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.win32_21/jre/bin"}},
		{pythonPlaces, []string{"Programs/Python/Launcher", "Programs/Python/Python313", "Programs/Python/Python39"}},
		{minGWPlaces, []string{"msys64/ucrt64/bin", "Programs/CLion/bin/mingw/bin", "CodeBlocks/MinGW/bin", "Dev-Cpp/MinGW64/bin"}},
	} {
		for _, dir := range c.want {
			testkit.Write(t, filepath.Join(root, dir, "tool"), "")
		}
		got := filepath.ToSlash(strings.ReplaceAll(strings.Join(c.on("windows"), " "), root+string(filepath.Separator), ""))
		if got != strings.Join(c.want, " ") {
			t.Error(got)
		}
	}
}
