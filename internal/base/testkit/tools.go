package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// All reports whether the long tests run too, as they do in CI.
func All() bool { return os.Getenv("BANRYE_TEST_ALL") != "" }

// Long skips a test unless all are to run.
func Long(t *testing.T) {
	t.Helper()
	if !All() {
		t.Skip("this runs with BANRYE_TEST_ALL=1")
	}
}

// Missing skips a test for want of something, except where all are to run.
func Missing(t *testing.T, what string) {
	t.Helper()
	if All() {
		t.Fatalf("%s is missing, and BANRYE_TEST_ALL is set", what)
	}
	t.Skipf("%s is not installed", what)
}

// Need is Missing for each command that is not on the PATH.
func Need(t *testing.T, commands ...string) {
	t.Helper()
	for _, command := range commands {
		if _, err := exec.LookPath(command); err != nil {
			Missing(t, command)
		}
	}
}

// NeedFor is Need for the compiler of a file, if it is a source. Kotlin's is so slow
// that its tests are long ones.
func NeedFor(t *testing.T, file string) {
	t.Helper()
	compilers := map[string]string{".java": "javac", ".kt": "kotlinc", ".py": "python3", ".js": "node", ".mjs": "node", ".c": "gcc", ".cpp": "g++", ".go": "go", ".rs": "rustc"}
	if filepath.Ext(file) == ".kt" {
		Long(t)
	}
	if compiler := compilers[filepath.Ext(file)]; compiler != "" {
		Need(t, compiler)
	}
}

// Folder writes files, given as name and content in turn, into a new folder.
func Folder(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		NeedFor(t, files[i])
		Write(t, filepath.Join(dir, files[i]), files[i+1])
	}
	return dir
}

// Write writes a file, and the folders above it.
func Write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}
