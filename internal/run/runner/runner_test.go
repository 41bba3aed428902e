package runner_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// The test binary is also a program that prints its input, and several hosts of it.
func TestMain(m *testing.M) {
	switch role := os.Getenv("ROLE"); role {
	case "":
		m.Run()
	case "program":
		if file, err := os.Open("../data/input.txt"); err == nil {
			fmt.Print("from the file: ")
			os.Stdin = file
		}
		_, _ = io.Copy(os.Stdout, os.Stdin)
	default:
		serve(role, os.Getenv("BANRYE_INPUT"), os.Getenv("BANRYE_OUTPUT"))
	}
}

func serve(role, inputPath, outputPath string) {
	fmt.Println("ready")
	diesAt := map[string]int{"dying": 1, "dying at its sixth": 6}[role]
	for requests, number := bufio.NewScanner(os.Stdin), 1; requests.Scan() && number != diesAt; number++ {
		in, _ := os.ReadFile(inputPath)
		if role == "naming" {
			in = fmt.Appendf(nil, "case %d: %s", number, requests.Text())
		}
		out, _ := os.OpenFile(outputPath, os.O_WRONLY|os.O_APPEND, 0)
		if _, err := os.Stat("input.txt"); role == "lying" || role == "lying without its file" && err != nil {
			in = []byte("something else")
		}
		fmt.Fprintf(out, "%s", in)
		out.Close()
		fmt.Println("0 true")
	}
}

func as(role string) process.Command {
	return process.Command{Args: os.Args[:1], Env: []string{"ROLE=" + role}}
}

func hostAs(role string) runner.Host {
	return runner.Host{Command: func(context.Context) (process.Command, error) { return as(role), nil }}
}

var launch = runner.Launch{
	Command:   as("program"),
	Interpret: func(result process.Result, _ string) runner.Outcome { return runner.Outcome{Result: result} },
}

func run(t *testing.T, r runner.Runner, request runner.Request) runner.Outcome {
	t.Helper()
	request.Time, request.MaxOutput = time.Minute, 1000
	outcome, err := r.Run(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestAHostIsUsedOnlyWhileItBehavesAsAFreshProcess(t *testing.T) {
	for role, want := range map[string]*runner.RunsCold{
		"honest": nil,
		"lying":  {Reason: runner.ResultsDiffer},
		"dying":  {Reason: runner.HostKeepsEnding},
		"broken": {Reason: runner.HostNotBuilt},
	} {
		t.Run(role, func(t *testing.T) {
			r := runner.Warm(t.TempDir(), launch, runner.Host{Command: func(context.Context) (process.Command, error) {
				return as(role), map[string]error{"broken": errors.New("no compiler")}[role]
			}})
			defer r.Close()
			var last runner.Outcome
			for _, in := range []string{"a long input", "short", "", "a", "b"} {
				last = run(t, r, runner.Request{Input: []byte(in)})
				if string(last.Stdout) != in {
					t.Errorf("%q became %q", in, last.Stdout)
				}
			}
			if got := last.HostGivenUp; !reflect.DeepEqual(got, want) || last.Warm != (want == nil) {
				t.Errorf("the warning is %v, and warm is %v", got, last.Warm)
			}
			if run(t, r, runner.Request{Cold: true}).Warm {
				t.Error("a cold request ran warm")
			}
		})
	}
}

func TestProgramsTakeTurnsInASharedHost(t *testing.T) {
	shared := runner.NewHosts(t.TempDir(), launch, nil)
	defer shared.Close()
	var outputs []string
	for _, name := range []string{"first", "second"} {
		host := hostAs("naming")
		host.Program, host.Shared, host.IsTrusted = name, shared, true
		r := runner.Warm(t.TempDir(), launch, host)
		outputs = append(outputs, string(run(t, r, runner.Request{}).Stdout))
		r.Close()
	}
	if !reflect.DeepEqual(outputs, []string{"case 1: 60001 first", "case 2: 60001 second"}) {
		t.Error(outputs)
	}
}

func TestAHostThatSeldomDiesIsKept(t *testing.T) {
	r := runner.Warm(t.TempDir(), launch, hostAs("dying at its sixth"))
	defer r.Close()
	for range 30 {
		if outcome := run(t, r, runner.Request{Input: []byte("a")}); string(outcome.Stdout) != "a" || outcome.HostGivenUp != nil {
			t.Fatalf("%+v", outcome)
		}
	}
}

func TestRunsWithoutTheInputFileDoNotCostThoseWithItTheirHost(t *testing.T) {
	withFile := launch
	withFile.Files = []runner.File{{Path: "input.txt", Role: runner.Read}}
	r := runner.Warm(t.TempDir(), withFile, hostAs("lying without its file"))
	defer r.Close()
	if without := run(t, r, runner.Request{Input: []byte("1")}); without.HostGivenUp == nil {
		t.Error("a host that gave another result was kept")
	}
	var with runner.Outcome
	for range 3 {
		with = run(t, r, runner.Request{Input: []byte("1"), WithFiles: true})
	}
	if !with.Warm || with.HostGivenUp != nil {
		t.Errorf("warm is %v, and the warning is %v", with.Warm, with.HostGivenUp)
	}
}

func TestANamedFileHoldsTheInputOnlyOnRequest(t *testing.T) {
	withFile := launch
	withFile.Files = []runner.File{{Path: "../data/input.txt", Role: runner.Read}}
	r := runner.Cold(t.TempDir(), withFile)
	defer r.Close()
	with := run(t, r, runner.Request{Input: []byte("1"), WithFiles: true})
	without := run(t, r, runner.Request{Input: []byte("2")})
	if string(with.Stdout) != "from the file: 1" || string(without.Stdout) != "2" {
		t.Errorf("%q and %q", with.Stdout, without.Stdout)
	}
}
