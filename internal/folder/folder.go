// Package folder loads a problem from a folder: a problem.star, programs in the
// layout of testcase.ac, or both. Its programs are built when first needed, and
// run with the user's rights.
package folder

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/script"
	"github.com/banrye/banrye/internal/text"
)

const (
	defaultSeconds = 2
	defaultMB      = 256
)

// Options add to what a folder holds.
type Options struct {
	Reference string   // a solution to trust in place of the folder's first
	Include   []string // folders with headers such as testlib.h
	// Building is told when a program's build begins and ends. It may be nil.
	Building func(name string, done bool)
}

type folder struct {
	Options
	contents
	dir         string
	placeholder string // the example solution, if it is no longer trusted
	problem     *problem.Problem
	workspace   *program.Workspace
	helpers     map[string]*helper
}

// Open loads a problem folder. It builds and runs nothing.
func Open(dir string, workspace *program.Workspace, options Options) (*problem.Problem, error) {
	c, err := listContents(dir)
	if err != nil {
		return nil, err
	}
	if c.script == "" && c.metadata == nil && len(c.solutions)+len(c.generators)+len(c.singlegen)+len(c.validators)+len(c.fixed) == 0 {
		return nil, text.Error("%s: 문제 폴더가 아닙니다(problem.star, correct*, generator*가 없음). 새로 만들려면: banrye new DIR",
			"%s is not a problem folder: it has no problem.star, correct* or generator*. To start one: banrye new DIR", dir)
	}
	c.metadata = cmp.Or(c.metadata, &metadata{})
	s, placeholder := &script.Script{}, ""
	if c.script != "" {
		source, err := problem.ReadCaseFile(c.script)
		if err != nil {
			return nil, err
		}
		if s, err = script.Load(c.script, input.Decoded(source)); err != nil {
			return nil, err
		}
		placeholder = c.dropPlaceholder(input.Decoded(source), options.Reference != "")
	}
	f := &folder{placeholder: placeholder, Options: options, contents: c, dir: dir, workspace: workspace}
	return f.assemble(s)
}

func (f *folder) assemble(s *script.Script) (*problem.Problem, error) {
	absolute, err := filepath.Abs(f.dir)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(absolute)
	seconds := cmp.Or(s.TimeLimit, max(0, f.metadata.TimeLimitMs)/1000)
	megabytes := cmp.Or(s.MemoryLimit, max(0, f.metadata.MemoryLimitMb))
	p := &problem.Problem{
		Name: name, Title: text.Plain(cmp.Or(s.Title, f.metadata.Title, name)), Link: f.metadata.Link,
		Limits: problem.Limits{
			Time:     time.Duration(cmp.Or(seconds, defaultSeconds) * float64(time.Second)),
			MemoryMB: max(1, int(cmp.Or(megabytes, defaultMB))),
			Assumed:  seconds == 0 || megabytes == 0,
		},
		Rules: f.describe(), Format: s.Format,
		Validate: f.validate, Solve: f.solve, Reference: f.answer, Prepare: f.prepare, Corroborate: f.corroborate, Strains: f.strains,
	}
	f.problem = p
	f.listHelpers()
	if len(f.validators) > 0 {
		p.Filter = f.filter
	}
	if len(f.checkers) > 0 {
		p.Accepts = f.accepts
	} else if s.Tolerance > 0 {
		p.Accepts = func(_ context.Context, _, output, answer []byte) (bool, error) {
			return problem.CloseTokens(output, answer, s.Tolerance), nil
		}
	}
	p.Families = f.families()
	if len(f.fixed) > 0 {
		// An unreadable one is reported by check, which needs it.
		raw, _ := problem.ReadCaseFile(f.fixed[0])
		p.Example = problem.Trimmed(input.Decoded(raw))
		p.ExampleAnswer, _ = problem.ReadAnswer(problem.AnswerPath(f.fixed[0]))
	}
	return p, nil
}

// describe stands in for a statement, which a folder does not have.
func (f *folder) describe() (lines []text.Text) {
	add := func(role text.Text, paths ...string) {
		var names []string
		for _, path := range paths {
			if path != "" {
				names = append(names, filepath.Base(path))
			}
		}
		if len(names) > 0 {
			lines = append(lines, text.T("%s: %s", "%s: %s", role, strings.Join(names, ", ")))
		}
	}
	add(text.T("입력 형식", "Input format"), f.script)
	add(text.T("풀이", "Solutions"), f.solutions...)
	add(text.T("생성기", "Generators"), append(f.generators, f.singlegen...)...)
	add(text.T("입력 검증기", "Validator"), f.validators...)
	add(text.T("출력 채점기", "Checker"), f.checkers...)
	add(text.T("고정 입력", "Fixed inputs"), f.fixed...)
	if lines == nil {
		return nil
	}
	return []text.Text{text.Join(lines, "\n")}
}

func (f *folder) admit(ctx context.Context, in io.Reader) ([]byte, error) {
	raw, err := problem.ReadCase(in, "input")
	if err != nil {
		return nil, err
	}
	return f.problem.Admit(ctx, raw)
}

func (f *folder) validate(ctx context.Context, in io.Reader) error {
	if f.problem.Format == nil && f.problem.Filter == nil {
		return text.Error("%s: problem.star도 validator도 없어서 입력을 검증할 수 없습니다", "%s has no problem.star and no validator, so it cannot tell what is valid", f.dir)
	}
	_, err := f.admit(ctx, in)
	return err
}

func (f *folder) solve(ctx context.Context, in io.Reader) ([]byte, error) {
	if _, err := f.reference(ctx); err != nil {
		return nil, err
	}
	admitted, err := f.admit(ctx, in)
	if err != nil {
		return nil, err
	}
	return f.answer(ctx, admitted)
}
