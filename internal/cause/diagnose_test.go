package cause

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit/fake"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// failing is the result of a check that ended with a program's failure on "2 / 3 4".
func failing(t *testing.T, r fake.Runner) *check.Result {
	t.Helper()
	p := fake.Sum()
	c, _ := languages.Of("main.c", false)
	j := judge.Judge{Runner: r, Oracle: p.Answers, Limits: judge.LimitsFor(p.Limits, c, judge.Overrides{})}
	trial, err := j.TryInFull(t.Context(), problem.Case{Input: []byte("2\n3 4\n")})
	if err != nil || !trial.Failed() {
		t.Fatal(trial, err)
	}
	s := check.NewSubject(p, check.Plan{}, j, nil)
	s.ReferenceTested, s.Workspace = true, &program.Workspace{}
	t.Cleanup(s.Workspace.Close)
	return &check.Result{
		Subject: s, Seen: trial.Verdict, Coverage: check.Coverage{Right: 1},
		Failure: &check.Failure{Trial: trial, Found: trial.Case, ProbeLimit: time.Second},
	}
}

// expect takes the IDs of the hints and then those of the warnings.
func expect(t *testing.T, result *check.Result, want string) {
	t.Helper()
	d := Deepen(t.Context(), Run(t.Context(), result, event.Discard{}), Record(result, false), event.Discard{})
	var ids []string
	for _, found := range slices.Concat(d.Hints, d.Warnings) {
		ids = append(ids, found.ID)
	}
	if got := strings.Join(ids, " "); got != want {
		t.Errorf("found %q, want %q", got, want)
	}
}

func crashes(crash runner.Crash) fake.Runner {
	return func(runner.Request) runner.Outcome {
		outcome := runner.Outcome{Crash: crash}
		outcome.Exit = 1
		return outcome
	}
}

func offByOne(r runner.Request) runner.Outcome { return fake.Prints(fake.Total(r.Input) + 1) }

func TestWithNoEvidenceNothingIsSaid(t *testing.T) { expect(t, failing(t, offByOne), "") }

func TestAFlakyProgramGetsOnlyHintsThatRestOnItsCrash(t *testing.T) {
	for want, program := range map[string]fake.Runner{
		"stack-overflow": crashes(runner.Crash{Kind: "RecursionError", StackOverflow: true}),
		"":               func(r runner.Request) runner.Outcome { return fake.Prints("total:", fake.Total(r.Input)) },
	} {
		result := failing(t, program)
		result.Failure.Flaky = true
		expect(t, result, want)
	}
}

func TestARemainderIsNamedOnlyWhereItIsTheIndex(t *testing.T) {
	for code, want := range map[string]string{
		"at = (at - s) % n;\ncells[at] = c;":           "negative-remainder",
		"\ncells[(at - s) % n] = c;":                   "negative-remainder",
		"at = ((at - s) % n + n) % n;\ncells[at] = c;": "",
		"at = (at - s) % n;\ncells[other] = c;":        "",
		"// at = (at - s) % n;\ncells[at] = c;":        "",
	} {
		result := failing(t, crashes(runner.Crash{Kind: "Index", Message: "Index -1 out of bounds", Line: 2}))
		result.Recipe.Source = source.New("Main.java", code, source.Syntax{LineComment: "//"})
		result.Recipe.Language = &program.Language{}
		expect(t, result, want)
	}
}

func TestAMisreadingMustPredictFurtherOutputs(t *testing.T) {
	first := func(in []byte) runner.Outcome { return fake.Prints(fake.List(in)[0]) }
	guide := problem.Guide{
		Misreadings: []problem.Misreading{{Hint: text.Note{ID: "first-only"}, Answer: func(in []byte) ([]byte, bool) { return first(in).Stdout, true }}},
	}
	for want, program := range map[string]fake.Runner{
		"first-only": func(r runner.Request) runner.Outcome { return first(r.Input) },
		"":           func(runner.Request) runner.Outcome { return fake.Prints(3) },
	} {
		result := failing(t, program)
		result.Problem.Guide = guide
		expect(t, result, want)
	}
}

func TestDebugOutputLooksUnlikeAnyAnswer(t *testing.T) {
	expect(t, failing(t, func(r runner.Request) runner.Outcome { return fake.Prints("total:", fake.Total(r.Input)) }), "debug-output")
}

func TestAProgramThatIsNeverRightIsAskedAboutOnlyWhereTheAnswersAreBacked(t *testing.T) {
	result := failing(t, offByOne)
	result.Coverage.Right = 0
	expect(t, result, "fails-everything")
	result.ReferenceTested = false
	expect(t, result, "")
}
