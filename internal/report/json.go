package report

import (
	"bytes"
	"encoding/json"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/scene"
	"github.com/banrye/banrye/internal/text"
)

// These types are a contract with scripts: add to them, and rename nothing.
type (
	resultJSON struct {
		Problem        string              `json:"problem"`
		Verdict        check.Verdict       `json:"verdict"`
		Seed           uint64              `json:"seed"`
		Cases          int                 `json:"cases"`
		SearchSeconds  float64             `json:"search_seconds"`
		LargestInput   int                 `json:"largest_input_bytes"`
		Reference      string              `json:"reference,omitempty"`
		Counterexample *counterexampleJSON `json:"counterexample,omitempty"`
		CompilerOutput string              `json:"compiler_output,omitempty"`
		Line           int                 `json:"line,omitempty"`
		Saved          string              `json:"saved,omitempty"`
		Hints          []noteJSON          `json:"hints"`
		Warnings       []noteJSON          `json:"warnings"`
	}
	counterexampleJSON struct {
		Input    string `json:"input"`
		Expected string `json:"expected"`
		Actual   string `json:"actual"`
		Stderr   string `json:"stderr"`
		Crash    string `json:"crash,omitempty"`
		Line     int    `json:"line,omitempty"`
	}
	noteJSON struct {
		ID   string `json:"id"`
		Text string `json:"text"`
	}
	explanationJSON struct {
		Problem string `json:"problem"`
		Answer  string `json:"answer"`
		Steps   []any  `json:"steps"`
	}
)

// ResultJSON is the report of a check for scripts.
func ResultJSON(r *check.Result, lang text.Lang, saved string) ([]byte, error) {
	out := resultJSON{
		Problem: r.Problem.Name, Verdict: r.Verdict, Seed: r.Seed, Cases: r.Cases,
		SearchSeconds: float64(r.SearchTime.Microseconds()) / 1e6, LargestInput: r.Largest, Reference: r.Reference,
		Saved: saved, Hints: notesJSON(r.Hints, lang), Warnings: notesJSON(r.Warnings, lang),
	}
	if c := r.Counterexample; c != nil {
		out.Counterexample = &counterexampleJSON{string(c.Input), string(c.Expected), string(c.Actual), string(c.Stderr), c.Crash, c.Line}
	}
	if r.Compile != nil {
		out.CompilerOutput, out.Line = r.Compile.Output.In(lang), r.Compile.Line
	}
	return encode(out)
}

func notesJSON(notes []problem.Note, lang text.Lang) []noteJSON {
	out := []noteJSON{}
	for _, note := range notes {
		out = append(out, noteJSON{note.ID, note.Text.In(lang)})
	}
	return out
}

// ExplanationJSON is a scene's answer and steps for scripts.
func ExplanationJSON(p *problem.Problem, s *scene.Scene) ([]byte, error) {
	out := explanationJSON{p.Name, s.Answer, []any{}}
	for _, frame := range s.Frames {
		out.Steps = append(out.Steps, frame.Step)
	}
	return encode(out)
}

func encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}
