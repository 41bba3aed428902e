package script

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem/function"
)

// argumentsOf turns what a script's arguments function returned into values.
func argumentsOf(path string, returned starlark.Value) function.Call {
	const maxDepth = 32 // a list may hold itself
	budget := 2 * input.MaxRecorded
	var convert func(v starlark.Value, depth int) function.Value
	convert = func(v starlark.Value, depth int) function.Value {
		budget--
		if budget < 0 || depth > maxDepth {
			input.Abort(input.ErrTooLarge)
		}
		switch v := v.(type) {
		case starlark.Int:
			return json.Number(v.String())
		case starlark.Bool:
			return bool(v)
		case starlark.String:
			budget -= len(v)
			return string(v)
		case starlark.Float:
			if !math.IsNaN(float64(v)) && !math.IsInf(float64(v), 0) {
				return realNumber(float64(v))
			}
		case *nodes:
			budget -= len(v.written)
			return v.written
		case starlark.Indexable:
			items := make([]function.Value, min(v.Len(), budget+1))
			for i := range items {
				items[i] = convert(v.Index(i), depth+1)
			}
			return items
		}
		input.Abort(text.Error("%s: 인자는 수, True/False, 문자열, 또는 그 리스트여야 하는데 %s 값이 있습니다",
			"%s: an argument must be a number, True or False, a string or a list of those, found %s", path, text.Excerpt(v.String(), 40)))
		return nil
	}
	if returned.Type() != "list" && returned.Type() != "tuple" {
		input.Abort(text.Error("%s: arguments(r)는 return [a, b]처럼 인자를 차례대로 담은 리스트를 돌려줘야 합니다",
			"%s: arguments(r) must return a list with the arguments in order, as in return [a, b]", path))
	}
	call := function.Call{Arguments: convert(returned, 0).([]function.Value)}
	for i := range call.Arguments {
		of, ok := nodesIn(returned.(starlark.Indexable).Index(i))
		if !ok {
			input.Abort(text.Error("%s: %d번째 인자에 연결 리스트나 트리가 다른 종류의 값과 섞여 있습니다", "%s: argument %d has a linked list or a tree beside a value of another kind", path, i+1))
		}
		call.Nodes = append(call.Nodes, of)
	}
	return call
}

// realNumber keeps a point in a whole real, so that Python gets a float.
func realNumber(f float64) json.Number {
	digits := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	return json.Number(digits)
}
