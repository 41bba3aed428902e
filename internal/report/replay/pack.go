package replay

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/trace"
)

// packedRun is what web/recording.js reads. The page's history stores it, so add to it and rename nothing.
// A step is one item in each of the first five lists, which compresses far better than an object a step.
type packedRun struct {
	Lines     []int `json:"lines"`
	Functions []int `json:"functions"` // indices into FunctionNames
	Depths    []int `json:"depths"`
	Loops     []int `json:"loops"`
	Turns     []int `json:"turns"` // 1 where a turn begins

	FunctionNames []string         `json:"functionNames"`
	Variables     []packedVariable `json:"variables"`
	// A write is the steps since the write before it, an index into Variables, the operation, the indices, and
	// the value or the owner's index. A value is a text, or a list's kind followed by its items.
	Writes [][5]any `json:"writes"`
	// A piece of output is its step and its text.
	Printed   [][2]any `json:"printed"`
	Skipped   int      `json:"skipped"`
	SkippedAt int      `json:"skippedAt"`
}

type packedVariable struct {
	Name  string `json:"name"`
	Depth int    `json:"depth"`
	IsCut bool   `json:"isCut,omitempty"`
}

// OperationName is an operation as JSON has it.
func OperationName(o trace.Operation) string {
	return [...]string{trace.Set: "set", trace.Insert: "insert", trace.Remove: "remove", trace.Drop: "drop", trace.Share: "share"}[o]
}

func kindName(k trace.Kind) string {
	return [...]string{trace.Array: "array", trace.Queue: "queue", trace.Stack: "stack", trace.Heap: "heap", trace.Group: "group"}[k]
}

// numbering gives each distinct thing an index.
type numbering[T comparable] struct {
	indices map[T]int
	all     []T
}

func indexIn[T comparable](n *numbering[T], thing T) int {
	index, isKnown := n.indices[thing]
	if !isKnown {
		index = len(n.all)
		n.indices[thing], n.all = index, append(n.all, thing)
	}
	return index
}

// Pack returns a run as gzipped JSON.
func Pack(run Run) ([]byte, error) {
	out := packedRun{Variables: []packedVariable{}, Writes: [][5]any{}, Printed: [][2]any{}, Skipped: run.Skipped, SkippedAt: run.SkippedAt}
	functions, variables := &numbering[string]{indices: map[string]int{}}, &numbering[trace.Variable]{indices: map[trace.Variable]int{}}
	lastWriter := 0
	for i, step := range run.Steps {
		turn := 0
		if step.IsTurn {
			turn = 1
		}
		out.Lines, out.Functions = append(out.Lines, step.Line), append(out.Functions, indexIn(functions, step.Function))
		out.Depths, out.Loops, out.Turns = append(out.Depths, step.Depth), append(out.Loops, step.Loops), append(out.Turns, turn)
		for _, w := range step.Writes {
			value := packedValue(w.Value)
			if w.Operation == trace.Share {
				value = indexIn(variables, w.Owner)
			}
			out.Writes = append(out.Writes, [5]any{i - lastWriter, indexIn(variables, w.Variable), OperationName(w.Operation), append([]int{}, w.At...), value})
			lastWriter = i
		}
		if step.Printed != "" {
			out.Printed = append(out.Printed, [2]any{i, text.Visible(text.WithPlainLineEnds(step.Printed))})
		}
	}
	out.FunctionNames = functions.all
	for _, v := range variables.all {
		out.Variables = append(out.Variables, packedVariable{text.Visible(v.Name), v.Depth, run.IsCut[v]})
	}
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	err := cmp.Or(json.NewEncoder(compressor).Encode(out), compressor.Close())
	return packed.Bytes(), err
}

func packedValue(v trace.Value) any {
	if v.Kind == trace.Text {
		return text.Visible(v.Text)
	}
	list := append(make([]any, 0, 1+len(v.Items)), kindName(v.Kind))
	for _, item := range v.Items {
		list = append(list, packedValue(item))
	}
	return list
}
