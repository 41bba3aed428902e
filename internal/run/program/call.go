package program

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/runner"
)

// A solution that is a function is built with its language's caller. The caller reads one JSON value
// from each line of standard input. At an empty line and at the end it calls the function, a method on a new
// object each time. It replies for the last call, on standard output among whatever the function prints.
// A reply is replyStart, then "result JSON" or "unfit CALL N", then replyEnd. CALL counts from 0, and N is
// the argument that does not fit its parameter, from 1, or 0 if there are too few or too many.
//
// Linked lists and trees are written as package function says. A caller that cannot see types replies "tree JSON" for a
// result with a tree. A result that does not end is cut to its first 20 values and "...". To find a cycle, each node is compared with one
// above it, which is replaced at every depth that is a power of two (Brent's method). Shared subtrees are no cycle, but a million nodes count as no end.
const replyStart, replyEnd = "\x02banrye ", "\x03"

// calling is a runner whose outcomes have a function's result for their output.
type calling struct {
	runner.Runner
	file        *source.File
	declaration Declaration
}

// roomForPrints keeps what a function prints, which is not its answer, from breaking the output limit.
const roomForPrints = 64 << 20

func (c calling) Run(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	request.MaxOutput += roomForPrints
	calls := function.Calls(request.Input)
	request.Time *= time.Duration(len(calls)) // a limit is that of one test
	outcome, err := c.Runner.Run(ctx, request)
	outcome.Elapsed /= time.Duration(len(calls))
	outcome.CPU /= time.Duration(len(calls))
	before, rest := outcome.Stdout, []byte(nil)
	if at := bytes.LastIndex(before, []byte(replyStart)); at >= 0 {
		before, rest = before[:at], before[at+len(replyStart):]
	}
	reply, after, _ := bytes.Cut(rest, []byte(replyEnd))
	outcome.Stdout, outcome.Printed = nil, slices.Concat(before, after)
	kind, content, _ := bytes.Cut(reply, []byte(" "))
	outcome.HasTrees = string(kind) == "tree" || answersWithTrees(c.declaration)
	switch string(kind) {
	case "result", "tree":
		outcome.Stdout = append(slices.Clip(content), '\n')
	case "unfit":
		var call, argument int
		_, _ = fmt.Sscan(string(content), &call, &argument) // our own caller wrote it
		return outcome, c.declaration.DoesNotFit(c.file, whyUnfit(calls[call], argument))
	}
	return outcome, err
}

func whyUnfit(in []byte, argument int) text.Text {
	arguments := slices.Collect(bytes.Lines(in))
	if argument == 0 {
		return text.T("문제가 넘기는 인자는 %s개입니다", "the problem passes %s", text.Count(len(arguments), "", "argument"))
	}
	return text.T("%d번째 인자 %s 값을 그 타입으로 받을 수 없습니다", "argument %d is %s, which its type cannot hold", argument, text.Excerpt(string(arguments[argument-1]), 60))
}
