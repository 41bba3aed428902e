// Package fake is a problem and a runner for tests in which a process adds nothing.
package fake

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/builtin"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/runner"
)

// Runner is a program written as a Go function.
type Runner func(request runner.Request) runner.Outcome

// Run implements runner.Runner.
func (r Runner) Run(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	return r(request), ctx.Err()
}

// Close implements runner.Runner.
func (Runner) Close() {}

// Prints is a run that printed a line and ended normally.
func Prints(values ...any) (outcome runner.Outcome) {
	outcome.Stdout = fmt.Appendln(nil, values...)
	return outcome
}

// Sum is the problem "print the sum of N numbers", with N up to 50 and numbers up to 99.
func Sum() *problem.Problem {
	format := func(r *input.Reader) { readList(r) }
	generator := input.NewGenerator(format)
	var families []problem.Family
	for size, name := range []string{input.Small: "small", input.Medium: "medium", input.Max: "max"} {
		draw := func(ctx context.Context, rng *rand.Rand) (problem.Case, error) {
			drawn, err := generator.Draw(ctx, rng, input.Design{Size: input.Size(size)})
			return problem.Case{Input: drawn.Text}, err
		}
		families = append(families, problem.Family{Name: text.Plain(name), Size: input.Size(size), Draw: draw})
	}
	solve := func(_ context.Context, in io.Reader) ([]byte, error) {
		raw, err := io.ReadAll(in)
		return Prints(Total(raw)).Stdout, err
	}
	return &problem.Problem{
		Facts:   problem.Facts{Name: "sum", Example: []byte("2\n1 2\n"), Limits: problem.Limits{Time: time.Second, MemoryMB: 64}},
		Cases:   builtin.Cases{Statement: format, Fair: format, Drawn: families},
		Answers: builtin.Solver(solve),
	}
}

func readList(r *input.Reader) []int64 {
	n := r.Int("N", 1, 50)
	r.EndLine()
	return r.Ints(input.Int("A", 0, 99), n, input.Order{})
}

// List returns the numbers of an input of Sum, and panics if it is not valid.
func List(in []byte) (list []int64) {
	if err := input.ReadBytes(func(r *input.Reader) { list = readList(r) }, in); err != nil {
		panic(err)
	}
	return list
}

// Total is the right answer to an input of Sum.
func Total(in []byte) (total int64) {
	for _, a := range List(in) {
		total += a
	}
	return total
}

// WarningIDs returns the IDs of a log's warnings, with spaces between them.
func WarningIDs(log *event.Log) string {
	var ids []string
	for _, warning := range log.Warnings() {
		ids = append(ids, warning.Note().ID)
	}
	return strings.Join(ids, " ")
}
