// Package script turns a problem.star, written in Starlark, into an input format.
package script

import (
	"errors"
	"math/big"
	"strings"
	"sync/atomic"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// Script is a loaded problem.star.
type Script struct {
	Settings
	Format input.Format // nil for an interactive problem
	// Arguments is there if the solution is a function. Format is then its Format.
	Arguments *function.Arguments
	// Nodes has a type for each argument, if any of them is a linked list or a tree.
	Nodes []problem.Nodes
}

// Load runs a script's top level. path names it in messages.
func Load(path string, source []byte, supervisor Supervisor) (*Script, error) {
	top, err := runTopLevel(path, source, supervisor)
	if err != nil {
		return nil, err
	}
	settings, err := top.settings()
	if err != nil || settings.Interactive {
		return &Script{Settings: settings}, err
	}
	// Beside input, a function called arguments is only a helper.
	if describe, has := top.describer("input"); has {
		read := reading(path, describe, false, supervisor)
		return &Script{Settings: settings, Format: func(r *input.Reader) { read(r) }}, nil
	}
	describe, has := top.describer("arguments")
	if !has {
		return nil, text.Error("%s: 입력을 설명하는 함수 def input(r): 가 필요합니다. 함수를 짜는 문제라면 def arguments(r): 입니다",
			"%s needs a function that describes the input: def input(r):, or def arguments(r): where the solution is a function", path)
	}
	settings.Function, err = top.functionName()
	if err != nil {
		return nil, err
	}
	read := reading(path, describe, true, supervisor)
	arguments := function.NewArguments(func(r *input.Reader) function.Call { return argumentsOf(path, read(r)) }, problem.SharesProcess(settings.Function))
	loaded := &Script{Settings: settings, Format: arguments.Format, Arguments: arguments}
	if mentionsNodes().Match(source) { // to find out costs some draws
		loaded.Nodes = arguments.Nodes()
	}
	return loaded, nil
}

// Admit holds an input, as someone saved it, to the script, and writes it as a program gets it.
func (s *Script) Admit(raw []byte) ([]byte, error) {
	if s.Arguments != nil {
		return s.Arguments.Admit(raw)
	}
	return input.Tidy(s.Format, raw)
}

// reading returns a function that runs one of the script's on a reader, and returns its result.
func reading(path string, describe *starlark.Function, isForArguments bool, supervisor Supervisor) func(*input.Reader) starlark.Value {
	r := vocabulary()
	var stopped atomic.Pointer[error] // once it has broken a limit, waiting for it again is of no use
	return func(reader *input.Reader) (result starlark.Value) {
		if err := stopped.Load(); err != nil {
			input.Abort(*err)
		}
		session := newSession(path, reader)
		session.isForArguments = isForArguments
		defer watch(session, supervisor)()
		err := input.Catch(func() { result = session.call(describe, r) })
		if err == nil {
			return result
		}
		if session.stopped.Load() != nil {
			stopped.Store(&err)
		}
		input.Abort(err)
		return nil
	}
}

func runTopLevel(path string, source []byte, supervisor Supervisor) (topLevel, error) {
	options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}
	file, err := options.Parse(path, source, 0)
	if err != nil {
		return topLevel{}, located(path, err)
	}
	if err := findSlip(file); err != nil {
		return topLevel{}, err
	}
	makePowersOfTenExact(file)
	boundGrowth(file)
	builtins := boundedBuiltins()
	builtins["sum"] = starlark.NewBuiltin("sum", sum)
	compiled, err := starlark.FileProgram(file, builtins.Has)
	if err != nil {
		return topLevel{}, located(path, err)
	}
	top := newTopLevel(file)
	session := newSession(path, nil)
	defer watch(session, supervisor)()
	top.globals, err = compiled.Init(session.thread, builtins)
	top.globals.Freeze() // the format runs on several goroutines at once
	return top, session.explained(err)
}

// largestExactFloat is the number up to which a float holds every integer.
const largestExactFloat = 1 << 53

// makePowersOfTenExact turns a literal such as 1e18 into the integer that is meant.
// As a float it cannot be told from 1e18 - 1.
func makePowersOfTenExact(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		literal, is := node.(*syntax.Literal)
		if !is || literal.Token != syntax.FLOAT || literal.Value.(float64) < 1 {
			return true
		}
		if !strings.ContainsAny(literal.Raw, "eE") && literal.Value.(float64) < largestExactFloat {
			return true
		}
		if exact, ok := new(big.Rat).SetString(literal.Raw); ok && exact.IsInt() {
			literal.Token, literal.Value = syntax.INT, exact.Num()
			if exact.Num().IsInt64() {
				literal.Value = exact.Num().Int64()
			}
		}
		return true
	})
}

// sum is the one function of Python's that formats miss.
func sum(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (total starlark.Value, err error) {
	var items starlark.Iterable
	if err := starlark.UnpackPositionalArgs("sum", args, kwargs, 1, &items); err != nil {
		return nil, err
	}
	total = starlark.MakeInt(0)
	for item := range starlark.Elements(items) {
		if truth, isBool := item.(starlark.Bool); isBool {
			item = starlark.MakeInt(map[starlark.Bool]int{true: 1}[truth])
		}
		total, err = starlark.Binary(syntax.PLUS, total, item)
		if err != nil {
			return nil, err
		}
	}
	return total, nil
}

// located gives a script's mistake its file and line.
func located(path string, err error) error { return locatedAs(path, err, text.Of(err)) }

func locatedAs(path string, err error, cause text.Text) error {
	var line int32
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range failure.CallStack {
			if frame.Pos.Filename() == path {
				line = frame.Pos.Line
			}
		}
	} else if failure, ok := errors.AsType[syntax.Error](err); ok {
		line, cause = failure.Pos.Line, text.Plain(failure.Msg)
	} else if failures, ok := errors.AsType[resolve.ErrorList](err); ok {
		line, cause = failures[0].Pos.Line, text.Plain(failures[0].Msg)
	}
	cause = advised(cause)
	if line == 0 {
		return text.ErrorIn(path, cause)
	}
	return text.Error("%s:%d: %s", "%s:%d: %s", path, line, cause)
}
