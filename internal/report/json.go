package report

import (
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/mend"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// These types are a contract with scripts: add to them, and rename nothing.
type (
	resultJSON struct {
		Problem        string              `json:"problem"`
		ProblemFrom    string              `json:"problem_from,omitempty"`
		Verdict        judge.Verdict       `json:"verdict"`
		Doubt          *doubtJSON          `json:"doubt,omitempty"`
		Seen           judge.Verdict       `json:"seen,omitempty"`
		Seed           uint64              `json:"seed"`
		Cases          int                 `json:"cases"`
		SearchSeconds  float64             `json:"search_seconds"`
		LargestInput   int                 `json:"largest_input_bytes"`
		Reference      string              `json:"reference,omitempty"`
		Counterexample *counterexampleJSON `json:"counterexample,omitempty"`
		Votes          []voteJSON          `json:"votes,omitempty"`
		CompilerOutput string              `json:"compiler_output,omitempty"`
		Line           int                 `json:"line,omitempty"`
		Sizes          []sizeJSON          `json:"sizes,omitempty"`
		SlowestSeconds float64             `json:"slowest_seconds,omitempty"`
		LimitSeconds   float64             `json:"time_limit_seconds,omitempty"`
		LeftOut        *leftOutJSON        `json:"left_out,omitempty"`
		Deadline       *deadlineJSON       `json:"deadline,omitempty"`
		Divergence     *divergenceJSON     `json:"divergence,omitempty"`
		Patterns       []noteJSON          `json:"patterns,omitempty"`
		Suspects       []suspectJSON       `json:"suspects,omitempty"`
		Fix            *fixJSON            `json:"fix,omitempty"`
		Growth         *growthJSON         `json:"growth,omitempty"`
		Saved          string              `json:"saved,omitempty"`
		Hints          []noteJSON          `json:"hints"`
		Warnings       []noteJSON          `json:"warnings"`
	}
	doubtJSON struct {
		noteJSON
		Step string `json:"step"`
	}
	counterexampleJSON struct {
		Input    string `json:"input"`
		Expected string `json:"expected"`
		Actual   string `json:"actual"`
		Stderr   string `json:"stderr"`
		Printed  string `json:"printed,omitempty"`
		Crash    string `json:"crash,omitempty"`
		Line     int    `json:"line,omitempty"`
		// Test is the first that fails, of several. Parameters name the lines of the input.
		Test       int      `json:"test,omitempty"`
		Parameters []string `json:"parameters,omitempty"`
	}
	noteJSON struct {
		ID       string `json:"id"`
		Text     string `json:"text"`
		Line     int    `json:"line,omitempty"`
		LastLine int    `json:"last_line,omitempty"`
		Input    string `json:"input,omitempty"`
	}
	suspectJSON struct {
		Line       int           `json:"line"`
		LastLine   int           `json:"last_line,omitempty"`
		Why        string        `json:"why"`
		Change     []fixLineJSON `json:"change,omitempty"`
		StillFails string        `json:"still_fails,omitempty"`
	}
	fixJSON struct {
		Lines []fixLineJSON `json:"lines"`
		Cases int           `json:"cases"`
	}
	fixLineJSON struct {
		Number int    `json:"line"`
		Before string `json:"before"`
		After  string `json:"after"`
	}
	growthJSON struct {
		Size              string  `json:"size"`
		Exponent          float64 `json:"exponent"`
		ReferenceExponent float64 `json:"reference_exponent,omitempty"`
	}
	sizeJSON struct {
		Name    string `json:"name"`
		Largest int64  `json:"largest"`
		Bound   int64  `json:"bound"`
	}
	leftOutJSON struct {
		Small  int `json:"small"`
		Larger int `json:"larger"`
	}
	deadlineJSON struct {
		Text string    `json:"text"`
		Cut  []cutJSON `json:"cut"`
	}
	cutJSON struct {
		Work    string `json:"work"`
		Tried   int    `json:"tried"`
		Planned int    `json:"planned"`
	}
	explanationJSON struct {
		Problem string `json:"problem"`
		Answer  string `json:"answer"`
		Steps   []any  `json:"steps"`
	}
)

// ResultJSON is the report of a check for scripts, as a value to encode.
func ResultJSON(r Check, lang text.Lang) any { return resultAsJSON(r, lang) }

func resultAsJSON(r Check, lang text.Lang) resultJSON {
	out := resultJSON{
		Problem: r.Problem.Name, ProblemFrom: r.ProblemFrom.In(lang), Verdict: r.Verdict(), Seed: r.Plan.Seed, Cases: r.Coverage.Cases,
		SearchSeconds: float64(r.Coverage.Time.Microseconds()) / 1e6, LargestInput: r.Coverage.Largest, Reference: r.reference(),
		Votes: votesJSON(r), Saved: r.Saved, Hints: notesJSON(notesOf(r.Hints), lang), Warnings: notesJSON(r.warnings(r.Warnings), lang),
	}
	if why, step := doubtOf(r); !why.IsZero() {
		out.Seen, out.Doubt = r.Seen, &doubtJSON{noteJSON{ID: string(r.Doubt.Reason), Text: why.In(lang), Line: r.Doubt.Line}, step.In(lang)}
		if r.Doubt.Case != nil {
			out.Doubt.Input = string(r.Doubt.Case.Input)
		}
	}
	for i, hint := range r.Hints {
		out.Hints[i].Line, out.Hints[i].LastLine = hint.Line, endOfBlock(hint.Line, hint.LastLine)
		if hint.Case != nil {
			out.Hints[i].Input = string(hint.Case.Input)
		}
	}
	out.Suspects, out.Fix, out.Growth = causeJSON(r, lang)
	out.Divergence = divergenceAsJSON(r.Divergence, lang)
	for _, p := range r.Patterns {
		out.Patterns = append(out.Patterns, noteJSON{ID: p.ID, Text: p.Text.In(lang), Line: p.Line})
	}
	if r.Seen == judge.Passed {
		out.SlowestSeconds, out.LimitSeconds = r.Coverage.Slowest.Seconds(), r.Coverage.SlowestLimit.Seconds()
		for _, e := range r.boundedExtents() {
			out.Sizes = append(out.Sizes, sizeJSON(e))
		}
	}
	if left := leftOut(r); !left.IsZero() {
		out.LeftOut = &leftOutJSON{r.Coverage.LeftOut.Small, r.Coverage.LeftOut.Larger}
		if r.Plan.Cases == 0 && r.Doubt.Reason != check.NotAllTried { // a script that asks for so many cases expects no warning about that
			out.Warnings = append(out.Warnings, noteJSON{ID: "not-all-tried", Text: left.In(lang)})
		}
	}
	if len(r.Cuts) > 0 {
		out.Deadline = &deadlineJSON{Text: deadlineSentence(r).In(lang)}
		for _, cut := range r.Cuts {
			out.Deadline.Cut = append(out.Deadline.Cut, cutJSON{cut.Work.EN, cut.Tried, cut.Planned})
		}
	}
	if c := r.Failure; c != nil {
		test, _ := r.FailingTest()
		out.Counterexample = &counterexampleJSON{
			Input: string(c.Input), Expected: string(c.Answer), Actual: string(c.Stdout), Stderr: string(c.Stderr), Printed: string(c.Printed[:min(len(c.Printed), 1<<20)]),
			Crash: r.Crash.Message, Line: r.Crash.Line, Test: test.Number, Parameters: r.Problem.Parameters,
		}
		if r.NoSpoilers { // a traceback has the line
			out.Counterexample.Stderr = ""
		}
	}
	if r.Compile != nil {
		out.CompilerOutput, out.Line = r.Compile.Shown(lang), r.Compile.Line
	}
	return out
}

func causeJSON(r Check, lang text.Lang) (suspects []suspectJSON, fix *fixJSON, growth *growthJSON) {
	for _, s := range r.Suspects {
		out := suspectJSON{Line: s.Line, LastLine: endOfBlock(s.Line, s.LastLine), Why: s.Why.In(lang), Change: linesJSON(s.Change)}
		if s.StillFails != nil {
			out.StillFails = string(s.StillFails.Input)
		}
		suspects = append(suspects, out)
	}
	if r.Fix != nil {
		fix = &fixJSON{linesJSON(r.Fix.Lines), r.Fix.Cases}
	}
	if g := r.Growth; g != nil {
		growth = &growthJSON{strings.Join(g.Sizes, ", "), g.Program.Exponent, g.Reference.Exponent}
	}
	return suspects, fix, growth
}

func linesJSON(lines []mend.Line) (out []fixLineJSON) {
	for _, line := range lines {
		out = append(out, fixLineJSON(line))
	}
	return out
}

func notesJSON(notes []text.Note, lang text.Lang) []noteJSON {
	out := []noteJSON{}
	for _, note := range notes {
		out = append(out, noteJSON{ID: note.ID, Text: note.Text.In(lang)})
	}
	return out
}

// ExplanationJSON is a scene's answer and steps for scripts, as a value to encode.
func ExplanationJSON(p *problem.Problem, s *scene.Scene) any {
	out := explanationJSON{p.Name, s.Answer, []any{}}
	for _, frame := range s.Frames {
		out.Steps = append(out.Steps, frame.Step)
	}
	return out
}
