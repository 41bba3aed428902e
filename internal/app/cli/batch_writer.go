package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/judge"
)

// batchWriter prints the results of several sources: a line of JSON for each, or the reports of those
// that did not pass and then a table. It implements batch.Observer.
type batchWriter struct {
	console   *console
	flags     checkFlags
	total     int
	onlyTable bool

	summary     report.Summary
	done        int
	current     *resultWriter
	isShown     bool            // the current source's report is being printed
	splitsShown map[string]bool // by their inputs
	votes       []string        // the commands that show each
	err         error           // the first
}

func (w *batchWriter) Begin(source string) {
	w.console.progress.subject.Store(new(fmt.Sprintf("[%d/%d] %s", w.done+1, w.total, filepath.Base(source))))
}

func (w *batchWriter) Show(part front.Part, r report.Check) {
	if w.onlyTable || r.Verdict() == judge.Passed {
		return
	}
	if w.current == nil {
		w.current, w.isShown = &resultWriter{console: w.console, flags: w.flags}, !w.repeatsASplit(r)
		if w.isShown {
			w.current.print(func(t *report.Terminal) { t.Line(report.Bold, text.Plain("== "+r.Program)) })
		}
	}
	if w.isShown {
		w.current.show(part, r)
	}
}

// repeatsASplit is true of the second side of a tie, whose report would be that of the first.
func (w *batchWriter) repeatsASplit(r report.Check) bool {
	if r.Doubt.Reason != check.Outvoted {
		return false
	}
	wasShown := w.splitsShown[string(r.Failure.Input)]
	w.splitsShown[string(r.Failure.Input)] = true
	return wasShown
}

func (w *batchWriter) Checked(c report.Checked) {
	if w.current != nil {
		c.Saved = w.current.saved
	}
	w.summary.Add(c)
	if command := commandFor(c.Voters()); command != "" && !slices.Contains(w.votes, command) {
		w.votes = append(w.votes, command)
	}
	w.end(c)
	if !c.Unchanged && w.onlyTable {
		w.console.progress.log(text.T("[%d/%d] %s: %s", "[%d/%d] %s: %s", w.done, w.total, c.Source, report.VerdictName(c.Verdict)))
	}
}

// commandFor is empty for no sources.
func commandFor(sources []string) (command string) {
	for _, source := range sources {
		command = cmp.Or(command, "banrye check") + " " + text.Quoted(source)
	}
	return command
}

func (w *batchWriter) NotChecked(source, problem string, cause error) {
	n := report.NotChecked{Source: source, Problem: problem, Error: text.Of(cause).In(w.console.lang())}
	if _, isUnplaced := errors.AsType[*library.Question](cause); isUnplaced && w.onlyTable {
		w.summary.Unplaced++
	} else {
		w.summary.AddNotChecked(n)
	}
	if !w.onlyTable && !w.flags.json {
		w.console.complain(cause)
	}
	w.end(n)
}

// end ends a source, of which scripts get a value.
func (w *batchWriter) end(value any) {
	if w.current != nil && w.isShown {
		w.current.print((*report.Terminal).Blank)
		w.err = cmp.Or(w.err, w.current.err)
	}
	if w.flags.json {
		w.err = cmp.Or(w.err, w.console.printJSONLine(value))
	}
	w.done, w.current = w.done+1, nil
}

// finish prints the table, and returns the first error of all.
func (w *batchWriter) finish() error {
	if w.flags.json || w.done == 0 {
		return w.err
	}
	t := w.console.terminal(os.Stdout)
	w.summary.Unreached = w.total - w.done
	w.summary.Print(t)
	if _, doubts, failures := w.summary.Counts(); w.onlyTable && doubts+failures > 0 {
		t.Prose(report.Normal, text.T("반례 전체와 원인, 고칠 방법을 보려면: banrye check 파일", "For a whole counterexample, its cause and a fix: banrye check FILE"))
	}
	if w.onlyTable && len(w.votes) > 0 {
		t.Prose(report.Normal, text.T("누가 어떤 답을 내는지 보려면:\n  %s", "For who answers what:\n  %s", strings.Join(w.votes, "\n  ")))
	}
	if w.summary.Unplaced > 0 {
		t.Prose(report.Normal, text.T("내장되지 않은 문제는 banrye collection add로 추가합니다. 빠진 파일과 이유는 --json에 나옵니다.",
			"For problems that are not built in: banrye collection add. --json lists each file that was left out, and why."))
	}
	return cmp.Or(w.err, w.console.print(t))
}
