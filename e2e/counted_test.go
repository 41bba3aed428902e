package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

func TestTheJobsChangeNeitherTheCounterexampleNorTheFix(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	dir, source := sums(t), file(t, "a.py", replaced(t, pythonSum, "i = 0", "i = 1"))
	summary := func(jobs string) string {
		r := check(t, dir, source, "--jobs", jobs, withCause).is(t, wrong)
		if len(r.Fix.Lines) == 0 {
			t.Fatalf("%+v", r)
		}
		return fmt.Sprint(r.Cases, r.Counterexample, r.Suspects[0], r.Fix)
	}
	if one, many := summary("1"), summary("5"); one != many {
		t.Errorf("%s\nbut with one job\n%s", many, one)
	}
}

func TestTheReportSaysWhatTheDeadlineLeft(t *testing.T) {
	t.Parallel()
	args := []string{"check", sums(t), file(t, "a.py", replaced(t, pythonSum, "total = 0", "total = 1")), "--deadline", "1ns"}
	contains(t, banrye(t, "", args...).stdout, "The deadline struck: tried ", " changes", "add --deadline 1m")

	var r struct {
		Deadline struct {
			Cut []struct {
				Work           string
				Tried, Planned int
			}
		}
	}
	if err := json.Unmarshal([]byte(banrye(t, "", append(args, "--json")...).stdout), &r); err != nil {
		t.Fatal(err)
	}
	for _, cut := range r.Deadline.Cut {
		if cut.Work == "changes" && cut.Tried == 1 && cut.Planned > 20 {
			return
		}
	}
	t.Errorf("%+v", r)
}

func TestVerboseLogsEachDecisionBesideTheSameReport(t *testing.T) {
	t.Parallel()
	args := []string{"check", sums(t), file(t, "a.py", "print('\\x1b[2J')"), "--no-spoilers", "--deadline", "1h"}
	plain, verbose := banrye(t, "", args...), banrye(t, "", append(args, "--verbose")...)
	contains(t, verbose.stderr, `msg="found a failure"`, "msg=shrunk", `msg="confirmed in a fresh process"`, "msg=report", "answer=reference", "msg=verdict")
	if verbose.stdout != plain.stdout || verbose.status != 1 || plain.stderr != "" || strings.Contains(verbose.stderr, "\x1b") {
		t.Errorf("%+v\nbut without it\n%+v", verbose, plain)
	}
}
