package job

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/draft"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
	"github.com/banrye/banrye/internal/report"
)

var theStatement = text.T("지문", "the statement")

func draftProblem(c child, raw []byte) error {
	s, err := statement.Read(bytes.NewReader(raw), theStatement.In(c.lang))
	if err != nil {
		return err
	}
	drafting := front.Draft
	if len(s.Parameters) > 0 { // a function cannot do without a script, which the user can finish on the page
		drafting = front.DraftToFinish
	}
	d, files, err := drafting(c.processes, s, theStatement, c.lang)
	if err != nil {
		return err
	}
	if !json.Valid(raw) { // which has the samples, and no statement
		files = append(files, folder.File{Name: store.StatementName, Content: string(raw)})
	}
	name, err := c.store.Problems.Create(s.Title, files)
	if err != nil {
		return err
	}
	done := Message{Drafted: name}
	if d.HasSeveralAnswers {
		done.Notes = append(done.Notes, draft.NeedsChecker)
	}
	c.send(done)
	return nil
}

// preview sends a few different inputs, and says which samples the format refuses. It runs no solution.
func preview(c child, name string) error {
	listing, err := Find(c.store.Problems, name)
	if err != nil {
		return err
	}
	return wording{problem: listing}.ofError(previewFolder(c, listing))
}

func previewFolder(c child, listing library.Listing) error {
	p, err := c.processes.Open(listing, c.processes.NewWorkspace(), library.Options{})
	if err != nil {
		return err
	}
	_, gaps, err := p.Cases.Prepare(c.processes.Ctx)
	if err != nil {
		return err
	}
	done := Message{Notes: slices.Concat(notesOf(p.Warnings), notesOf(gaps))}
	wording{problem: listing}.applyTo(&done)
	inputs, err := smallInputs(c, problem.FamiliesOf(p.Cases, input.Small))
	if err != nil {
		return err
	}
	if len(inputs) == 0 {
		done.Notes = append(done.Notes, text.T("입력을 만들 수 없어서 예제만 검사합니다. def input(r): 함수로 형식을 적어 주세요.",
			"No input can be drawn, so only the samples are checked. Describe the format as def input(r):"))
	}
	html, err := report.InputsHTML(inputs)
	done.Inputs = string(html)
	c.send(done)
	return err
}

func smallInputs(c child, families []problem.Family) (inputs [][]byte, err error) {
	const wanted, attempts = 3, 30
	for i := 0; i < attempts && len(inputs) < wanted && len(families) > 0; i++ {
		kase, err := families[i%len(families)].Generate(c.processes.Ctx, 1, i)
		if _, isSkip := errors.AsType[*problem.Skip](err); err != nil && !isSkip {
			return nil, err
		}
		if err == nil && !slices.ContainsFunc(inputs, func(in []byte) bool { return bytes.Equal(in, kase.Input) }) {
			inputs = append(inputs, kase.Input)
		}
	}
	return inputs, nil
}
