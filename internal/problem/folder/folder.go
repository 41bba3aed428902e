// Package folder loads a problem from a folder: a problem.star, programs in the
// layout of testcase.ac, or both. Its programs are built when first needed, and
// run with the user's rights.
package folder

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/semaphore"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/script"
	"github.com/banrye/banrye/internal/run/program"
)

// Options add to what a folder holds.
type Options struct {
	Reference  string            // a solution to trust in place of the folder's first
	Include    []string          // folders with headers such as testlib.h
	Supervisor script.Supervisor // of the folder's problem.star; by default it panics where it must abandon one
	Events     event.Watcher     // is told when a program is being compiled; may be nil

	Label string // such as boj/11053, for a problem of a collection
	// FindTestlib returns folders with a testlib.h, for a program that has none near it. It may be nil.
	FindTestlib func() []string
}

// Open loads a problem folder. It builds and runs nothing.
func Open(dir string, workspace *program.Workspace, options Options) (*problem.Problem, error) {
	c, err := listContents(dir)
	if err != nil {
		return nil, err
	}
	if c.isEmpty() {
		return nil, text.T("%s: 문제 폴더가 아닙니다(problem.star, correct*, generator*가 없음). 새로 만들려면: banrye new DIR",
			"%s is not a problem folder: it has no problem.star, correct* or generator*. To start one: banrye new DIR", dir).
			OrOnThePage("%s: 문제 폴더가 아닙니다. 새 문제는 \"내 문제\"에서 만드세요", "%s is not a problem folder. Start one under \"Your own problem\"", dir).AsError()
	}
	if _, err := os.Stat(options.Reference); options.Reference != "" && err != nil {
		return nil, err
	}
	c.metadata, c.name = cmp.Or(c.metadata, &metadata{}), cmp.Or(options.Label, dir)
	s := &script.Script{}
	if options.Supervisor.Ctx == nil {
		options.Supervisor = script.Supervisor{Ctx: context.Background(), Abandon: func(err error) { panic(err) }}
	}
	if c.script != "" {
		source, err := problem.ReadFile(c.script)
		if err != nil {
			return nil, err
		}
		s, err = script.Load(c.script, input.Decoded(source), options.Supervisor)
		if err != nil {
			return nil, err
		}
		c = withoutPlaceholder(c, input.Decoded(source), options.Reference != "")
	}
	if s.Interactive || c.metadata.Interactive || c.interactor != "" {
		return nil, text.Error("%s: 인터랙티브 문제는 검사할 수 없습니다. 프로그램이 채점기와 주고받아야 하는데, banrye는 입력을 한 번에 주기만 합니다",
			"%s is an interactive problem, which cannot be checked: the program has to talk with the judge, and banrye only gives it a finished input", c.name)
	}
	facts, err := factsOf(c, s, options.Label)
	if err != nil {
		return nil, err
	}
	programs := helpers{
		workspace: workspace, limits: facts.Limits, function: s.Function, inPlace: s.InPlace, nodes: s.Nodes, namedFiles: facts.NamedFiles, codes: c.metadata.Codes, include: options.Include, findTestlib: options.FindTestlib,
		events: cmp.Or[event.Watcher](options.Events, event.Discard{}), compilers: semaphore.NewWeighted(int64(runtime.NumCPU() + 1)),
	}
	inputs, guide := newCases(c, s, programs), problem.Guide{}
	if s.Format != nil && s.Arguments == nil {
		guide.Split = func(in []byte) [][]byte { return splitTests(s.Format, in) }
	}
	if inputs.drawing != nil {
		facts.AssumedBounds = inputs.drawing.assumed
	}
	return &problem.Problem{Facts: facts, Cases: inputs, Answers: newAnswers(c, options.Reference, programs, inputs), Guide: guide}, nil
}

// Files returns the paths of the files that make up the problem in a folder.
func Files(dir string) []string {
	c, _ := listContents(dir) // Open reports what is wrong
	paths := slices.Concat([]string{filepath.Join(dir, ScriptName), filepath.Join(dir, MetadataName)}, c.solutions, c.generators, c.singlegen, c.validators, c.checkers, c.headers, c.fixed)
	for _, path := range c.fixed {
		paths = append(paths, problem.AnswerPath(path))
	}
	for _, path := range c.singlegen {
		paths = append(paths, path+".out")
	}
	return paths
}

func factsOf(c contents, s *script.Script, label string) (problem.Facts, error) {
	absolute, err := filepath.Abs(c.dir)
	if err != nil {
		return problem.Facts{}, err
	}
	name := cmp.Or(label, filepath.Base(absolute))
	judge, number, hasJudge := strings.Cut(label, "/")
	if !hasJudge {
		judge, number = "", label
	}
	several := s.SeveralAnswers || c.metadata.IsSpecialJudge != nil && *c.metadata.IsSpecialJudge
	facts := problem.Facts{
		Name: name, Site: judge, Number: number, Title: text.Plain(cmp.Or(s.Title, c.metadata.Title, name)), Link: c.metadata.Link,
		Rules: describeFiles(c), SeveralAnswers: several, MayOnlyAllowError: several && !s.SeveralAnswers, OneAnswer: !several && c.metadata.IsSpecialJudge != nil,
		Matching: s.Matching, SettingsFile: c.script, Function: s.Function, IsDraft: s.Draft || c.metadata.Draft,
		NamedFiles: s.NamedFiles, InPlace: s.InPlace, Nodes: s.Nodes,
		Limits: limitsOf(s.Settings, c.metadata, judge),
	}
	if len(s.Ignored)+len(c.metadata.ignored) > 0 {
		facts.Warnings = append(facts.Warnings, unknownSettings{s.Ignored, c.metadata.ignored})
	}
	if len(c.fixed) > 0 {
		// An unreadable one is reported by check, which needs it.
		example := exampleAmong(c.fixed)
		raw, _ := problem.ReadCaseFile(example)
		facts.Example = problem.Trimmed(raw)
		facts.ExampleAnswer, _ = problem.ReadAnswer(problem.AnswerPath(example))
	}
	return facts, nil
}

// exampleAmong takes the statement's own first sample, or else the smallest input.
func exampleAmong(fixed []string) string {
	if isSample(fixed[0]) {
		return fixed[0]
	}
	size := func(path string) int64 {
		info, err := os.Stat(path)
		if err != nil {
			return 0
		}
		return info.Size()
	}
	return slices.MinFunc(fixed, func(a, b string) int { return cmp.Compare(size(a), size(b)) })
}
