package python

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// hosted returns a function that runs a program warm. The program runs its input as code, beside a module of its own.
func hosted(t *testing.T, language *program.Language) func(code string, limit time.Duration) runner.Outcome {
	t.Helper()
	testkit.Need(t, language.Toolchain.Commands[0])
	t.Setenv("BANRYE_CACHE", t.TempDir())
	dir := testkit.Folder(t, "main.py", "import os, sys, math, own\nexec(sys.stdin.read())\n", "own.py", "seen = []\n")
	file, err := source.Read(filepath.Join(dir, "main.py"), language.Syntax)
	if err != nil {
		t.Fatal(err)
	}
	w := &program.Workspace{}
	t.Cleanup(w.Close)
	p, err := program.Build(t.Context(), w, program.Recipe{Source: file, Language: language, IsCopy: true}, event.Discard{})
	if err != nil {
		t.Fatal(err)
	}
	return func(code string, limit time.Duration) runner.Outcome {
		outcome, err := p.Run(t.Context(), runner.Request{Input: []byte(code), Time: limit, Wait: time.Minute, MaxOutput: 1 << 20})
		if err != nil || !outcome.Warm {
			t.Fatalf("%s: %+v, %v", code, outcome, err)
		}
		return outcome
	}
}

func TestNoRunSeesWhatAnEarlierOneChanged(t *testing.T) {
	const looks = "print(len(own.seen), hasattr(math, 'x'), math.pi, sys.getrecursionlimit(), len(sys.path), 'kept' in globals(), len(''))"
	for _, language := range []*program.Language{Language, pyPy} {
		t.Run(language.Name, func(t *testing.T) {
			run := hosted(t, language)
			before := run(looks, time.Minute).Stdout
			run("own.seen.append(1); math.x = math.pi = kept = 1; sys.setrecursionlimit(9999); sys.path.append(''); __builtins__.len = id; sys.stdout = None", time.Minute)
			if after := run(looks, time.Minute).Stdout; string(after) != string(before) || !strings.HasPrefix(string(after), "0 False 3.14") {
				t.Errorf("%q became %q", before, after)
			}
		})
	}
}

func TestTheHostOutlivesARunThatIsOutOfTimeOrExits(t *testing.T) {
	run := hosted(t, Language)
	host := string(run("print(os.getpid())", time.Minute).Stdout)
	if endless := run("while True: pass", 20*time.Millisecond); endless.Breach != process.TimeBreach {
		t.Errorf("%+v", endless)
	}
	if exits := run("print(1); os._exit(7)", time.Minute); exits.Exit != 7 || len(exits.Stdout) > 0 {
		t.Errorf("%+v", exits)
	}
	if now := string(run("print(os.getpid())", time.Minute).Stdout); now != host {
		t.Errorf("the host %s became %s", host, now)
	}
}
