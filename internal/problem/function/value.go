// Package function is for a problem whose solution is a function. Its case is one JSON value
// for each argument, each on a line, and its answer is one JSON value.
package function

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// Value is a json.Number, a bool, a string or a []Value, in which a tree has nil. A program's result may be any other JSON too.
type Value = any

// beforeArgument is what may stand between arguments, as in LeetCode's "nums = [1,2], k = 3".
var beforeArgument = text.Pattern(`\A[\s\p{Zs},]*(?:([\pL_]\w*)\s*=)?`)

// Parse reads the arguments of a case as someone saved it.
func Parse(raw []byte) (arguments []Value, err error) {
	arguments, _, err = parseWithNames(raw)
	return arguments, err
}

// ParseFor is Parse for a function whose parameters are known. An argument with a name must be in that parameter's place.
func ParseFor(raw []byte, parameters []string) ([]Value, error) {
	arguments, names, err := parseWithNames(raw)
	for i, name := range names[:min(len(names), len(parameters))] {
		if name != "" && name != parameters[i] {
			return nil, &input.Error{Cause: text.T("%d번째 인자는 %s인데 %s라고 적혀 있습니다", "argument %d is %s, and is written as %s", i+1, parameters[i], text.Excerpt(name, 30))}
		}
	}
	return arguments, err
}

func parseWithNames(raw []byte) (arguments []Value, names []string, err error) {
	all := input.Decoded(raw)
	if IsTooDeep(all) {
		return nil, nil, &input.Error{Cause: TooDeep}
	}
	for rest := all; ; {
		before := beforeArgument().FindSubmatch(rest)
		rest = rest[len(before[0]):]
		decoder := json.NewDecoder(bytes.NewReader(rest))
		decoder.UseNumber()
		var argument Value
		err := decoder.Decode(&argument)
		if errors.Is(err, io.EOF) {
			return arguments, names, nil
		}
		if err != nil || !isSupported(argument) {
			line := 1 + bytes.Count(all[:len(all)-len(rest)], []byte("\n"))
			return nil, nil, &input.Error{Line: line, Cause: text.T(`%d번째 인자는 3, true, "abc", [1,2] 같은 JSON 값이어야 합니다 (입력: %s)`,
				`argument %d must be a JSON value such as 3, true, "abc" or [1,2], found %s`, len(arguments)+1, text.Excerpt(string(rest), 30))}
		}
		arguments, names = append(arguments, argument), append(names, string(before[1]))
		rest = rest[decoder.InputOffset():]
	}
}

func isSupported(v Value) bool {
	switch v := v.(type) {
	case json.Number, bool, string:
		return true
	case []Value:
		for _, item := range v {
			if item != nil && !isSupported(item) { // a tree has null for a missing child
				return false
			}
		}
		return true
	}
	return false
}

// ParseResult reads an answer, which is one value and nothing else.
func ParseResult(raw []byte) (result Value, ok bool) {
	if IsTooDeep(raw) {
		return nil, false
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	err := decoder.Decode(&result)
	return result, err == nil && len(bytes.TrimSpace(raw[decoder.InputOffset():])) == 0
}

// Case writes arguments as a program gets them.
func Case(arguments []Value) (in []byte) {
	for _, argument := range arguments {
		in = append(Append(in, argument), '\n')
	}
	return in
}

// Named writes a case's arguments after the names of their parameters, as Parse reads them too. With no names it is the case.
func Named(in []byte, parameters []string) (named []byte) {
	if len(parameters) == 0 {
		return in
	}
	for i, argument := range bytes.SplitAfterN(in, []byte("\n"), len(parameters)) {
		named = append(append(named, parameters[i]+" = "...), argument...)
	}
	return named
}

// Append writes a value with no spaces.
func Append(out []byte, v Value) []byte {
	switch v := v.(type) {
	case json.Number:
		return append(out, v...)
	case bool:
		return strconv.AppendBool(out, v)
	case []Value:
		out = append(out, '[')
		for i, item := range v {
			if i > 0 {
				out = append(out, ',')
			}
			out = Append(out, item)
		}
		return append(out, ']')
	}
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // it came from JSON, or is a string
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}
