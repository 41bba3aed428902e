package report

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report/replay"
	"github.com/banrye/banrye/internal/run/trace"
)

// These types are a contract with scripts: add to them, and rename nothing.
type (
	traceJSON struct {
		Problem       string          `json:"problem,omitempty"`
		Steps         []stepJSON      `json:"steps"`
		Skipped       int             `json:"skipped"`
		SkippedAt     int             `json:"skipped_at,omitempty"`
		Stopped       bool            `json:"stopped"`
		NeverRan      []int           `json:"never_ran"`
		Output        string          `json:"output"`
		OutputChanged bool            `json:"output_changed"`
		Expected      *string         `json:"expected,omitempty"`
		Crash         string          `json:"crash,omitempty"`
		Line          int             `json:"line,omitempty"`
		Divergence    *divergenceJSON `json:"divergence,omitempty"`
	}
	stepJSON struct {
		Line     int         `json:"line"`
		Function string      `json:"function"`
		Depth    int         `json:"depth"`
		Loops    int         `json:"loops,omitempty"`
		Turn     bool        `json:"turn,omitempty"`
		Writes   []writeJSON `json:"writes"`
		// What gives no value is kept out of the writes, for scripts that only read those.
		Shared  []shareJSON    `json:"shared,omitempty"`
		Ended   []variableJSON `json:"ended,omitempty"`
		Printed string         `json:"printed"`
	}
	variableJSON struct {
		Name  string `json:"variable"`
		Depth int    `json:"depth,omitempty"`
	}
	writeJSON struct {
		variableJSON
		At        []int  `json:"at,omitempty"`
		Value     string `json:"value"`
		Operation string `json:"operation,omitempty"`
	}
	shareJSON struct {
		variableJSON
		Owner variableJSON `json:"owner"`
	}
)

// TraceJSON is a recorded run for scripts, as a value to encode. p may be nil.
func TraceJSON(r cause.Traced, p *problem.Problem, lang text.Lang) any {
	t := r.Replay
	out := traceJSON{
		Steps: make([]stepJSON, len(t.Steps)), Skipped: t.Skipped, Stopped: t.WasStopped, NeverRan: append([]int{}, replay.NeverRun(t)...),
		Output: string(r.Output), OutputChanged: r.OutputChanged, Crash: r.Crash.Message, Line: r.Crash.Line, Divergence: divergenceAsJSON(r.Divergence, lang),
	}
	if p != nil {
		out.Problem = p.Name
	}
	if t.Skipped > 0 {
		out.SkippedAt = t.SkippedAt
	}
	if r.Expected != nil {
		out.Expected = new(string(r.Expected))
	}
	var memory trace.Memory
	for i, step := range t.Steps {
		out.Steps[i] = stepAsJSON(step, &memory)
	}
	return out
}

// stepAsJSON applies the step to the memory, which knows the items that are removed.
func stepAsJSON(step trace.Step, memory *trace.Memory) stepJSON {
	out := stepJSON{Line: step.Line, Function: step.Function, Depth: step.Depth, Loops: step.Loops, Turn: step.IsTurn, Writes: []writeJSON{}, Printed: step.Printed}
	memory.Take(trace.Step{Depth: step.Depth})
	for _, w := range step.Writes {
		switch variable := variableJSON(w.Variable); w.Operation {
		case trace.Set:
			out.Writes = append(out.Writes, writeJSON{variable, w.At, w.Value.String(), ""})
		case trace.Insert:
			out.Writes = append(out.Writes, writeJSON{variable, w.At, w.Value.String(), replay.OperationName(w.Operation)})
		case trace.Remove:
			out.Writes = append(out.Writes, writeJSON{variable, w.At, itemAt(memory, w).String(), replay.OperationName(w.Operation)})
		case trace.Share:
			out.Shared = append(out.Shared, shareJSON{variable, variableJSON(w.Owner)})
		case trace.Drop:
			out.Ended = append(out.Ended, variable)
		}
		memory.Take(trace.Step{Depth: step.Depth, Writes: []trace.Write{w}})
	}
	return out
}

func itemAt(memory *trace.Memory, w trace.Write) trace.Value {
	value, _ := memory.Value(w.Variable)
	for _, index := range w.At {
		if index >= len(value.Items) {
			return trace.Value{}
		}
		value = value.Items[index]
	}
	return value
}
