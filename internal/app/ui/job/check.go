package job

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/languages"
)

func runCheck(c child, request store.Request) error {
	options, err := optionsOf(request.Options)
	if err != nil {
		return err
	}
	request, options.PyPy, err = withCodeAndName(request)
	if err != nil {
		return err
	}
	listing, err := Find(c.store.Problems, request.Problem)
	if err != nil {
		return err
	}
	references, _ := c.store.References() // the page has said what is wrong with them, and shows none
	request.Reference, request.ReferenceFor = references[listing.Name], listing.Name
	entry, err := c.store.History.Begin(request, listing.Name)
	if err != nil {
		return err
	}
	defer c.store.History.End(entry)
	options.Source, options.Replay = cmp.Or(request.File, c.store.History.CodePath(entry)), true
	codeDir := filepath.Dir(c.store.History.CodePath(entry))
	entry.ProblemVersion = VersionOf(listing)
	words := wording{hiddenDirs: []string{codeDir, filepath.Dir(codeDir)}, problem: listing}
	return words.ofError(checkEntry(c, listing, entry, options, words))
}

// checkEntry saves each part of the result in the history, and tells the page.
func checkEntry(c child, listing library.Listing, entry store.Entry, options front.Options, words wording) error {
	history, ctx := c.store.History, c.processes.Ctx
	reference, err := pastedReference(history, entry)
	if err != nil {
		return err
	}
	p, err := c.processes.Open(listing, c.processes.NewWorkspace(), library.Options{Reference: reference})
	if err != nil {
		return err
	}
	options = front.WithFirst(ctx, listing, p, history.LastCounterexample(listing.Name), options)

	var notSaved error
	_, err = front.Check(ctx, c.processes, p, options, func(part front.Part, r report.Check) {
		if r.Interrupted { // what was known before is in the history, and half a search is no pass
			notSaved = context.Canceled
			return
		}
		view, contents := report.ViewOf(ctx, r, c.lang)
		view.NextStep = cmp.Or(stepForADraft(r, listing), view.NextStep)
		words.applyTo(&view)
		entry.IsUnfinished = part != front.Conclusion
		notSaved = history.Save(entry, view, contents)
		if notSaved == nil {
			c.send(Message{Check: entry.ID})
		}
	})
	return cmp.Or(err, notSaved)
}

// pastedReference returns "" unless the user has given one for the problem.
func pastedReference(history store.History, entry store.Entry) (path string, err error) {
	code := entry.Request.Reference
	if strings.TrimSpace(code) == "" {
		return "", nil
	}
	name, _, err := languages.FileNameFor("correct", LanguageOf("", code))
	if err != nil {
		return "", text.Error("맞는 풀이가 어떤 언어인지 알 수 없습니다", "the language of the right solution cannot be told")
	}
	return history.KeepReference(entry, name)
}
