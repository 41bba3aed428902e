// Package check finds the smallest input on which a program is wrong: it
// searches, shrinks, confirms and diagnoses. It prints nothing and names no problem.
package check

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

// Options say what is checked, and for how long.
type Options struct {
	Source  string // a file, unless there is a Command
	Command string
	PyPy    bool
	Include []string

	Seed   uint64
	Budget time.Duration
	Cases  int // if positive, it ends the search in place of the budget
	Jobs   int
	Cold   bool

	TimeLimit time.Duration // these two replace the problem's, allowance and all
	MemoryMB  int

	Given     []Given // tried first
	OnlyGiven bool

	Progress func(Progress) // may be nil; is called from several goroutines
}

// Given is an input that the user supplied, as they saved it.
type Given struct {
	Name          string
	Input, Answer []byte
}

// checker is one check under way.
type checker struct {
	Options
	problem *problem.Problem
	program *program.Program
	// vouched is true if the reference is built in, or has matched a fixed answer.
	vouched          bool
	unfinishedShrink bool
	passedOnce       atomic.Bool

	mu     sync.Mutex
	result *Result
	recent []time.Duration // how long the latest small cases took
}

// Run checks a program. An error means that no verdict could be reached. When ctx
// ends, the result is the best so far.
func Run(ctx context.Context, workspace *program.Workspace, p *problem.Problem, options Options) (*Result, error) {
	c := &checker{Options: options, problem: p, vouched: p.Corroborate == nil}
	c.result = &Result{Problem: p, Program: options.Source + options.Command, Verdict: Passed, Seed: options.Seed}
	fixed, err := c.prepare(ctx, workspace)
	if c.result.Compile != nil {
		c.result.Verdict = CompileError
		return c.result, nil
	}
	if err == nil {
		err = c.examine(ctx, fixed)
	}
	if err != nil {
		return nil, err
	}
	if reason := c.program.NotWarm(); !reason.IsZero() {
		c.warn("runs-cold", text.T("케이스마다 새 프로세스로 실행해서 평소보다 적게 시도했습니다(%s).",
			"Each case ran in a fresh process, so fewer were tried than usual: %s.", reason))
	}
	return c.result, nil
}

// prepare builds the program and the problem's own programs side by side, and
// returns the cases that come before the search.
func (c *checker) prepare(ctx context.Context, workspace *program.Workspace) (fixed []problem.Case, err error) {
	c.report(Building, 0)
	builds, buildCtx := errgroup.WithContext(ctx)
	builds.Go(func() (err error) {
		c.program, err = c.build(buildCtx, workspace)
		c.result.Compile, _ = errors.AsType[*program.CompileError](err)
		return err
	})
	var prepared problem.Preparation
	if c.problem.Prepare != nil {
		builds.Go(func() (err error) {
			prepared, err = c.problem.Prepare(buildCtx)
			return err
		})
	}
	if err := builds.Wait(); err != nil {
		return nil, err
	}
	c.result.Reference = prepared.Reference
	for _, warning := range prepared.Warnings {
		c.warn(warning.ID, warning.Text)
	}

	for _, given := range c.Given {
		in, err := c.problem.Admit(ctx, given.Input)
		if problem.IsRefusal(err) {
			return nil, text.Error("%s: 올바른 입력이 아닙니다: %s", "%s is not a valid input: %s", given.Name, err)
		} else if err != nil {
			return nil, err
		}
		fixed = append(fixed, problem.Case{Input: in, Answer: given.Answer, Source: text.Plain(given.Name)})
	}
	given := len(fixed)
	fixed = append(fixed, prepared.Fixed...)
	if err := c.testReference(ctx, fixed); err != nil || !c.OnlyGiven {
		return fixed, err
	}
	return fixed[:given], nil
}

func (c *checker) build(ctx context.Context, workspace *program.Workspace) (*program.Program, error) {
	limits := c.problem.Limits
	if c.MemoryMB > 0 {
		limits.MemoryMB = c.MemoryMB
	}
	options := program.Options{
		Stack: limits.Stack(), PyPy: c.PyPy, Cold: c.Cold, Sanitize: true, Include: c.Include,
		MemoryMB: func(allowance program.Allowance) int {
			if c.MemoryMB > 0 || limits.OwnTimes != nil {
				return limits.MemoryMB
			}
			return allowance.MemoryMB(limits.MemoryMB)
		},
	}
	if c.Command != "" {
		return workspace.Command(c.Command, options)
	}
	return workspace.Build(ctx, c.Source, options)
}

// examine searches until a failure holds up or the search is over.
func (c *checker) examine(ctx context.Context, fixed []problem.Case) error {
	if err := c.probeFiles(ctx, fixed); err != nil {
		return err
	}
	s := newSearch(c, fixed)
	for range maxDoubted {
		failure, err := s.run(ctx)
		if err != nil {
			return err
		}
		if failure == nil {
			break
		}
		if failure, err = c.settle(ctx, failure); err != nil {
			return err
		}
		if failure != nil {
			return c.accuse(ctx, failure)
		}
	}
	return c.acquit(ctx, s)
}

// maxDoubted is how many failures may fail to repeat before the search gives up.
const maxDoubted = 4

func (c *checker) report(stage Stage, count int) {
	if c.Progress != nil {
		c.Progress(Progress{stage, count})
	}
}

// warn adds a warning, unless there is one with its ID.
func (c *checker) warn(id string, message text.Text) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.ContainsFunc(c.result.Warnings, func(n problem.Note) bool { return n.ID == id }) {
		c.result.Warnings = append(c.result.Warnings, problem.Note{ID: id, Text: message})
	}
}

func (c *checker) warned(id string) bool {
	return slices.ContainsFunc(c.result.Warnings, func(n problem.Note) bool { return n.ID == id })
}
