// Package check finds the smallest input on which a program is wrong: it searches,
// shrinks and confirms. Each stage takes values and returns values. It prints
// nothing and names no problem.
package check

import (
	"context"
	"errors"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// Options say what is checked, and for how long.
type Options struct {
	Source   string // a file, unless there is a Command
	Command  string
	PyPy     bool
	Include  []string
	Cold     bool
	Limits   judge.Overrides
	Matching problem.Matching // replaces the problem's, where it is set
	Given    []Given          // tried first
	Plan
}

// Plan says which cases are tried.
type Plan struct {
	Seed   uint64
	Budget time.Duration
	// UntilCovered goes on past the budget until the schedule's planned cases have run.
	UntilCovered bool
	Cases        int // if positive, it ends the search in place of the budget
	Jobs         int
	OnlyGiven    bool

	draws     int           // if positive, so many drawn cases take the place of Cases, with the repeats among them
	largeTime time.Duration // if positive, no further full-size case is drawn after it
	unproven  unprovenCases // narrowed once the validator turns out to allow too much
}

func (p Plan) allows(kase problem.Case) bool { return !kase.Unproven || p.unproven.include(kase.Input) }

// Result is everything that a check found. Its program can be run until the
// workspace closes.
type Result struct {
	Subject
	Program string // the source's path, or the command
	Verdict judge.Verdict
	Compile *program.CompileError // with the verdict CompileError, and then nothing was run
	Tally   Tally
	Failure *Failure // nil if the program passed

	// Agreeing are the other solutions that give the failure's answer.
	Agreeing []string
	// ReferenceTested is true if the answers are built in, or have matched a fixed one.
	ReferenceTested bool
}

// AnswersAreBacked reports whether anything beyond the reference's word supports its answers.
func (r *Result) AnswersAreBacked() bool { return r.ReferenceTested || len(r.Agreeing) > 0 }

// Failure is the smallest failing run that was found.
type Failure struct {
	*judge.Trial
	// Found is the case as the search met it, before it was shrunk.
	Found problem.Case
	// Flaky is true if the program has both passed and failed on one input.
	Flaky bool
	// ProbeLimit is enough time to see whether another small input fails alike.
	ProbeLimit time.Duration
}

// Run checks a program. An error means that no verdict could be reached. When ctx
// ends, the result is the best so far.
func Run(ctx context.Context, workspace *program.Workspace, p *problem.Problem, options Options, events event.Listener) (*Result, error) {
	events.Progress(event.Progress{Stage: event.Preparing})
	name := options.Source + options.Command
	subject, warnings, err := prepare(ctx, workspace, p, options, events)
	if failure, refused := errors.AsType[*program.CompileError](err); refused {
		return &Result{Subject: Subject{Problem: p, Plan: options.Plan}, Program: name, Verdict: judge.CompileError, Compile: failure}, nil
	} else if err != nil {
		return nil, err
	}
	// The warnings from here on say why no case could be run, if it comes to that.
	log := event.NewLog(events)
	for _, warning := range warnings {
		log.Warn(warning)
	}

	if subject.NoReference != nil {
		log.Warn(NoAnswers{subject.NoReference})
	}
	subject, tested, err := testReference(ctx, subject)
	if err != nil {
		return nil, err
	}
	if !options.UntilCovered && !options.OnlyGiven { // builds are outside a budget
		if err := awaitFamilies(ctx, p.Cases); err != nil {
			return nil, err
		}
	}
	end, err := findFailure(ctx, subject, log)
	if err != nil {
		return nil, err
	}
	result := &Result{Subject: end.subject, Program: name, Verdict: judge.Passed, Tally: end.tally, Failure: end.failure, ReferenceTested: tested}

	if end.failure == nil {
		if err := requireRightCase(ctx, subject, end.tally, log.Warnings()); err != nil {
			return nil, err
		}
		warnOfGaps(subject, end.tally, log)
		return result, requireAnAnswer(ctx, result)
	}
	result.Verdict = end.failure.Verdict
	result.Agreeing = end.agreeing
	if p.IsDraft {
		log.Warn(guessedFormat{p.SettingsFile})
	}
	if end.failure.Unanswered && subject.NoReference == nil {
		log.Warn(someAnswersUnchecked{end.tally})
	}
	if end.foundUnproven && !failsOnProvenCase(ctx, end.subject, end.failure) {
		log.Warn(onlyValidatorAllows{})
	}
	return result, requireAnAnswer(ctx, result)
}
