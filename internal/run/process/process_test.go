package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The test binary is also the program that the tests run, on every system.
var acts = map[string]func(){
	"echo": func() { _, _ = io.Copy(os.Stdout, os.Stdin); os.Exit(3) },
	"spin in a child": func() {
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), "ACT=spin")
		_ = child.Run()
	},
	"spin": func() {
		for {
			_ = time.Now()
		}
	},
	"nap":   func() { time.Sleep(1500 * time.Millisecond) },
	"sleep": func() { time.Sleep(time.Hour) },
	"flood": func() {
		for {
			fmt.Print(strings.Repeat("x", 1000))
		}
	},
	"fill": func() {
		kept := bytes.Repeat([]byte{1}, 200<<20)
		time.Sleep(time.Hour)
		fmt.Print(len(kept))
	},
	"complain": func() { fmt.Fprint(os.Stderr, "first", strings.Repeat(".", 1<<20), "last") },
	"leave a child": func() {
		child := exec.Command(os.Args[0])
		child.Env, child.Stdout = append(os.Environ(), "ACT=sleep"), os.Stdout
		if child.Start() != nil {
			os.Exit(1)
		}
	},
}

func TestMain(m *testing.M) {
	if name := os.Getenv("ACT"); name != "" {
		acts[name]()
		return
	}
	m.Run()
}

func act(name string) Command { return Command{Args: os.Args[:1], Env: []string{"ACT=" + name}} }

var roomy = Limits{Time: time.Minute, Output: 1 << 20}

func run(t *testing.T, name string, stdin *os.File, limits Limits) Result {
	t.Helper()
	result, err := Run(t.Context(), act(name), stdin, limits)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestARunHasItsInputOutputAndStatus(t *testing.T) {
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte("1 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	stdin, _ := os.Open(path)
	defer stdin.Close()
	if got := run(t, "echo", stdin, roomy); string(got.Stdout) != "1 2\n" || got.Exit != 3 || got.OK() || got.Breach != NoBreach {
		t.Errorf("%+v", got)
	}
}

func TestEachLimitStopsARun(t *testing.T) {
	for name, c := range map[string]struct {
		limits Limits
		want   Breach
	}{
		"sleep": {Limits{Time: 50 * time.Millisecond}, TimeBreach},
		"flood": {Limits{Time: time.Minute, Output: 5000}, OutputBreach},
		"fill":  {Limits{Time: time.Minute, Memory: 100 << 20}, MemoryBreach},
	} {
		if got := run(t, name, nil, c.limits); got.Breach != c.want || len(got.Stdout) > 5001 {
			t.Errorf("%s: breach %d with %d bytes", name, got.Breach, len(got.Stdout))
		}
	}
}

func TestBothEndsOfStandardErrorAreKept(t *testing.T) {
	got := string(run(t, "complain", nil, roomy).Stderr)
	if len(got) != 2*StderrKept || !strings.HasPrefix(got, "first") || !strings.HasSuffix(got, "last") {
		t.Errorf("%d bytes", len(got))
	}
}

func TestACancelledRunIsAnErrorAndNoResult(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := Run(ctx, act("sleep"), nil, roomy); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

// The pipe ends only when the last process that holds it is gone.
func TestStoppingAChildStopsItsDescendants(t *testing.T) {
	from, to, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer from.Close()
	child, err := Start(act("leave a child"), nil, to, nil)
	to.Close()
	if err != nil {
		t.Fatal(err)
	}
	<-child.exited
	child.Stop()
	_ = from.SetReadDeadline(time.Now().Add(time.Minute)) // Windows has none, and would hang instead
	if _, err := io.ReadAll(from); err != nil || !child.cmd.ProcessState.Success() {
		t.Error(err, child.cmd.ProcessState)
	}
}

func TestTimeIsThatOfTheCPU(t *testing.T) {
	if got := run(t, "nap", nil, Limits{Time: time.Second}); !got.OK() {
		t.Errorf("%+v", got)
	}
	child, err := Start(act("spin in a child"), nil, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer child.Stop()
	const limit = 200 * time.Millisecond
	if breach := child.Guard(t.Context(), Limits{Time: limit}, child.exited, func() int64 { return 0 }); breach != TimeBreach || child.group.cpu() < limit {
		t.Errorf("breach %d after %v", breach, child.group.cpu())
	}
}

func TestAWindowsStatusIsANumberOrAnException(t *testing.T) {
	for status, want := range map[uint32]string{3: "3 ", 0xFFFFFFFF: "-1 ", 0xC00000FD: "0 STACK_OVERFLOW", 0xE06D7363: "0 exception 0xE06D7363"} {
		if code, exception := windowsExit(status); fmt.Sprint(code, " ", exception) != want {
			t.Errorf("%#x: %d %q", status, code, exception)
		}
	}
}
