// Package draft guesses a problem.star from a statement. The shape of the input comes from the
// samples, and its names and bounds from the text. Every guess has a comment, and a script is
// returned only if it accepts all the samples and can draw an input.
package draft

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem/script"
	"github.com/banrye/banrye/internal/problem/statement"
)

// Draft is what a statement gave.
type Draft struct {
	Script            string // empty if no shape fits
	HasSeveralAnswers bool
}

var severalAnswers = text.Pattern(`(?i)아무 ?거나|아무 것이나|그 ?중 하나를|하나만 출력|any (?:one )?of them|(?:print|output|return) any\b|(?:multiple|several) (?:\w+ )?(?:answers|solutions)`)

// otherResults is for a function, whose story has all that is said of its result. That often speaks
// of several answers only to say which one is wanted, so it must invite another.
var otherResults = text.Pattern(`(?i)` + text.AnyOf(
	`\breturn any\b`,
	`\bany (?:\w+ ){1,3}(?:is|will be|would be) (?:accepted|acceptable)`,
	`\balso (?:be )?(?:accepted|acceptable)`,
	`\balso (?:be )?an? (?:valid|correct|accepted) (?:answer|output|solution)`,
	`\banother (?:valid|correct|accepted) (?:answer|output|tree)`,
))

var realNumber = text.Pattern(`\d\.\d`)

// Of takes a statement that Require accepts. It writes its comments in a language.
func Of(s statement.Statement, lang text.Lang, supervisor script.Supervisor) Draft {
	d := Draft{HasSeveralAnswers: hasSeveralAnswers(s)}
	f := factsOf(s)
	write := func(script *scriptText, f facts) { writeArguments(script, s, f) }
	if len(s.Parameters) == 0 {
		r, fits := readingOf(s.Samples, f)
		if !fits {
			return d
		}
		write = func(script *scriptText, f facts) { writeInput(script, r, f) }
	}
	// Bounds that contradict each other leave nothing to draw, and then only the samples count.
	for _, known := range []facts{f, {byName: map[string]limits{}}} {
		written := newScript(lang)
		writeSettings(written, s, d.HasSeveralAnswers)
		write(written, known)
		if works(written.String(), s.Samples, supervisor) {
			d.Script = written.String()
			break
		}
	}
	return d
}

// Settings is the start of a draft's script: what the statement says besides the input's format.
func Settings(s statement.Statement, lang text.Lang) string {
	written := newScript(lang)
	writeSettings(written, s, hasSeveralAnswers(s))
	return written.String()
}

func hasSeveralAnswers(s statement.Statement) bool {
	// Where any order will do, the other answers are only those orders.
	if len(s.Parameters) > 0 && !anyOrder().MatchString(s.Story) && otherResults().MatchString(s.Story+s.Examples) {
		return true
	}
	// A special judge is also what allows an error in a real number.
	isReal := func(sample statement.Sample) bool { return realNumber().MatchString(sample.Output) }
	return severalAnswers().MatchString(s.Output+s.Limits) || s.IsSpecialJudge && !slices.ContainsFunc(s.Samples, isReal)
}

func works(source string, samples []statement.Sample, supervisor script.Supervisor) bool {
	loaded, err := script.Load("problem.star", []byte(source), supervisor)
	if err != nil {
		return false
	}
	for _, sample := range samples {
		if _, err := loaded.Admit([]byte(sample.Input)); err != nil {
			return false
		}
	}
	_, err = input.NewGenerator(loaded.Format).Draw(context.Background(), rand.New(rand.NewPCG(1, 1)), input.Design{Size: input.Small})
	return err == nil
}
