//go:build unix

package process

import (
	"fmt"
	"os/exec"
	"testing"
)

func TestAShellSetsEachChildsStackInAnyOrder(t *testing.T) {
	for _, kilobytes := range []int64{32 << 10, 1 << 10, 8 << 10} {
		cmd := exec.Command("sh", "-c", `ulimit -s; echo "$0"`, "a 'b' $c")
		setStackInShell(cmd, kilobytes<<10)
		if got, err := cmd.Output(); err != nil || string(got) != fmt.Sprint(kilobytes, "\na 'b' $c\n") {
			t.Errorf("%q, %v", got, err)
		}
	}
}
