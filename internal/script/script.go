// Package script turns a problem.star, written in Starlark, into an input format.
package script

import (
	"errors"
	"math"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/text"
)

// Script is a loaded problem.star. Settings that it leaves out are zero.
type Script struct {
	Title       string
	TimeLimit   float64 // seconds
	MemoryLimit float64 // MB
	Tolerance   float64
	Format      input.Format
}

// Load runs a script's top level. path names it in messages.
func Load(path string, source []byte) (*Script, error) {
	var globals starlark.StringDict
	options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}
	err := newSession(path, nil).guard(func(thread *starlark.Thread) (err error) {
		globals, err = starlark.ExecFileOptions(options, thread, path, source, nil)
		return err
	})
	if err != nil {
		return nil, err
	}

	s := &Script{}
	if title, given := globals["title"]; given {
		var isString bool
		if s.Title, isString = starlark.AsString(title); !isString {
			return nil, text.Error("%s: title은 문자열이어야 합니다", "%s: title must be a string", path)
		}
	}
	for name, setting := range map[string]*float64{"time_limit": &s.TimeLimit, "memory_limit": &s.MemoryLimit, "tolerance": &s.Tolerance} {
		if value, given := globals[name]; given {
			var isNumber bool
			if *setting, isNumber = starlark.AsFloat(value); !isNumber || *setting < 0 || *setting > 1e6 || math.IsNaN(*setting) {
				return nil, text.Error("%s: %s 값은 0 이상 1,000,000 이하의 수여야 합니다", "%s: %s must be a number from 0 to 1,000,000", path, name)
			}
		}
	}
	describe, isFunction := globals["input"].(*starlark.Function)
	if !isFunction || describe.NumParams() != 1 {
		return nil, text.Error("%s: 입력을 설명하는 함수 def input(r): 가 필요합니다", "%s needs a function that describes the input: def input(r):", path)
	}
	r := vocabulary()
	s.Format = func(reader *input.Reader) {
		err := newSession(path, reader).guard(func(thread *starlark.Thread) error {
			_, err := starlark.Call(thread, describe, starlark.Tuple{r}, nil)
			return err
		})
		if err != nil {
			input.Abort(err)
		}
	}
	return s, nil
}

// located gives a script's mistake its file and line.
func located(path string, err error) error {
	var line int32
	cause := text.Of(err)
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range failure.CallStack {
			if frame.Pos.Filename() == path {
				line = frame.Pos.Line
			}
		}
	} else if failure, ok := errors.AsType[syntax.Error](err); ok {
		line, cause = failure.Pos.Line, text.Plain(failure.Msg)
		if strings.Contains(failure.Msg, "'**'") || strings.Contains(failure.Msg, "got **") {
			cause = text.T("Starlark에는 ** 연산자가 없습니다. 10**9 대신 1e9, 2**31 대신 1 << 31로 쓰세요",
				"Starlark has no ** operator. Write 1e9 for 10**9, and 1 << 31 for 2**31")
		}
	} else if failures, ok := errors.AsType[resolve.ErrorList](err); ok {
		line, cause = failures[0].Pos.Line, text.Plain(failures[0].Msg)
	}
	if line == 0 {
		return text.Error("%s: %s", "%s: %s", path, cause)
	}
	return text.Error("%s:%d: %s", "%s:%d: %s", path, line, cause)
}
