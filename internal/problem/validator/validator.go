// Package validator makes an input format of a testlib validator. The validator is compiled
// against a header of our own, which can draw a value where it is asked to read one, read
// a given input, or replay an edited one. This package plans those runs.
package validator

import (
	"context"
	"embed"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
)

//go:embed headers
var headers embed.FS

// Headers returns the files that stand in for testlib.h, by name.
func Headers() map[string]string { return program.FilesIn(headers, "headers") }

// Run runs the validator that was built with Headers, and returns its standard output.
// The error is ErrTooCostly for a run that breaks a limit, and ErrExitStatus for one that fails.
type Run func(ctx context.Context, stdin []byte, limit time.Duration) ([]byte, error)

// ErrTooCostly is a run that broke a limit.
var ErrTooCostly = errors.New("the validator broke a limit")

// ErrExitStatus is a validator that refuses its input by the status with which it ends.
var ErrExitStatus = errors.New("the validator ended with an error status")

// ErrCannotDraw means that no input was found which the validator accepts.
var ErrCannotDraw = errors.New("no input was found that the validator accepts")

// Format is a validator as an input format. It is safe for concurrent use.
type Format struct {
	run      Run
	literals literals

	layout  memo[*layout]
	habits  memo[[]plan]
	largest memo[[]plan]
}

// New takes the validator's source for the words in it, which may be commands or sentinels.
func New(run Run, file *source.File) *Format { return &Format{run: run, literals: literalsOf(file)} }

func (f *Format) learnLayout(ctx context.Context) (*layout, error) {
	return f.layout.get(func() (*layout, error) { return findLayout(ctx, f.run, f.literals) })
}

func (f *Format) learnHabits(ctx context.Context, l *layout) ([]plan, error) {
	return f.habits.get(func() ([]plan, error) { return findHabits(ctx, f.run, l, f.literals) })
}

// Draw returns an input that the validator, as built with our header, accepts.
func (f *Format) Draw(ctx context.Context, rng *rand.Rand, design input.Design) (input.Drawn, error) {
	l, err := f.learnLayout(ctx)
	if err != nil {
		return input.Drawn{}, err
	}
	plans, err := f.learnHabits(ctx, l)
	if err == nil && design.Size == input.Max && len(plans) > 0 {
		plans, err = f.largest.get(func() ([]plan, error) { return findLargest(ctx, f.run, l, plans, f.literals) })
	}
	if err != nil {
		return input.Drawn{}, err
	}
	return draw(ctx, f.run, l, plans, rng, design)
}

// Accepts reports whether an input is valid. It refuses a few that testlib takes, such as
// reals with other numbers of decimals, so only the real validator can say no for certain.
func (f *Format) Accepts(ctx context.Context, in []byte) (bool, error) {
	r, err := execute(ctx, f.run, plan{mode: reading, limit: input.MaxRecorded}, in)
	return r.status == valid, err
}

// Structure reads an input, and returns it with the replay that the shrinker needs.
func (f *Format) Structure(ctx context.Context, in []byte) (input.Recording, input.Replay, error) {
	l, err := f.learnLayout(ctx)
	if errors.Is(err, ErrCannotDraw) {
		return input.Recording{}, nil, problem.ErrNoStructure
	} else if err != nil {
		return input.Recording{}, nil, err
	}
	plans, err := f.learnHabits(ctx, l)
	if err != nil {
		return input.Recording{}, nil, err
	}
	base := append(plans[:len(plans):len(plans)], l.plan)[0]
	r, err := execute(ctx, f.run, plan{mode: recording, limit: input.MaxRecorded}, in)
	if err == nil && r.status != valid {
		err = problem.ErrNoStructure
	}
	if err != nil {
		return input.Recording{}, nil, err
	}
	s := newStructure(l, base)
	return s.recording(r), func(old *input.Node, edit input.Edit) input.Replayed { return s.replay(ctx, f.run, old, edit) }, nil
}
