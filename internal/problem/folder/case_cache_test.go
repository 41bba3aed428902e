package folder

import (
	"path/filepath"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
)

func TestAnswersAreKeptUntilTheFolderChanges(t *testing.T) {
	t.Setenv("BANRYE_CACHE", t.TempDir())
	files := contents{script: filepath.Join(testkit.Folder(t, "problem.star", digit), "problem.star")}
	// answer is one check, in which the reference would say fresh.
	answer := func(fresh string) string {
		workspace := &program.Workspace{}
		defer workspace.Close()
		var c caseCache
		c.open(files, workspace)
		got, _, _ := c.answer("reference", []byte("1\n"), func() ([]byte, problem.Basis, error) { return []byte(fresh), problem.Reference, nil })
		return string(got)
	}
	got := answer("a") + answer("b")
	testkit.Write(t, files.script, digit+"\n")
	got += answer("c")
	if got != "aac" {
		t.Error(got)
	}
}
