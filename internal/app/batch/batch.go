// Package batch checks several solutions, one after another. Those of one problem share its programs
// and, where it has no reference, vote on its answers.
package batch

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/languages"
)

// Batch is some solutions to check.
type Batch struct {
	Sources []string
	// Problem is that of all of them. If it is nil, each tells its own.
	Problem *library.Candidate
	Folder  library.Options
	Options front.Options
	Lang    text.Lang // of the results
	// Results has those of earlier runs, and is nil if none are to be used or kept.
	Results *Results

	Processes *front.Processes
	Observer  Observer
}

// Observer is told of each source in turn. A batch keeps no result, so its memory does not grow.
type Observer interface {
	// Begin says which source the work that follows is for.
	Begin(source string)
	// Show gets the parts of a report, as front.Check gives them.
	Show(front.Part, report.Check)
	// Checked and NotChecked end a source. problem is empty if that could not be told.
	Checked(report.Checked)
	NotChecked(source, problem string, cause error)
}

// group is the solutions of one problem.
type group struct {
	listing library.Listing
	sources []string
	why     map[string]text.Text // what points to the problem, by source
	// hashes stands for the sources as they were before the first was checked.
	hashes string
}

// Run checks every source. Its only error is an interruption.
func (b Batch) Run(ctx context.Context) error {
	for _, g := range b.groups(ctx) {
		b.checkGroup(ctx, g)
	}
	return ctx.Err()
}

func (b Batch) groups(ctx context.Context) (groups []*group) {
	byName := map[string]*group{}
	for _, source := range b.Sources {
		taken, err := b.problemOf(ctx, source)
		if ctx.Err() != nil {
			return nil
		}
		if err != nil {
			b.Observer.NotChecked(source, "", err)
			continue
		}
		if byName[taken.Name] == nil {
			byName[taken.Name] = &group{listing: taken.Listing, why: map[string]text.Text{}}
			groups = append(groups, byName[taken.Name])
		}
		g := byName[taken.Name]
		g.sources, g.why[source] = append(g.sources, source), taken.Why
	}
	return groups
}

func (b Batch) problemOf(ctx context.Context, source string) (library.Candidate, error) {
	if b.Problem != nil {
		return *b.Problem, nil
	}
	file, err := languages.Read(source)
	if err != nil {
		return library.Candidate{}, err
	}
	return library.Tell(file, func(l library.Listing) bool {
		return b.Results.resembles(ctx, b.Results.key(ctx, l, source), func() bool {
			b.Observer.Begin(source)
			return front.Resembles(b.Processes, l, b.Folder, b.optionsFor(source).Options)
		})
	})
}

func (b Batch) optionsFor(source string) front.Options {
	options := b.Options
	options.Source = source
	return options
}

func (b Batch) checkGroup(ctx context.Context, g *group) {
	workspace := b.Processes.NewWorkspace()
	defer b.Processes.Release(workspace)
	open := sync.OnceValues(func() (*problem.Problem, error) { return b.Processes.Open(g.listing, workspace, b.Folder) })
	b.Options.Panel = check.NewPanel(workspace, g.sources)
	g.hashes = hashOf(g.sources...)
	for _, source := range g.sources {
		checked, err := b.checkSource(ctx, g, source, open)
		switch {
		case ctx.Err() != nil:
			return
		case err != nil:
			b.Observer.NotChecked(source, g.listing.Name, err)
		default:
			b.Observer.Checked(checked)
		}
	}
}

func (b Batch) checkSource(ctx context.Context, g *group, source string, open func() (*problem.Problem, error)) (report.Checked, error) {
	began := time.Now()
	key := b.Results.key(ctx, g.listing, source)
	if earlier, has := b.Results.earlier(key, g); has {
		return earlier, nil
	}
	b.Observer.Begin(source)
	p, err := open()
	if err != nil {
		return report.Checked{}, err
	}
	r, err := front.Check(ctx, b.Processes, p, b.optionsFor(source), b.Observer.Show)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return report.Checked{}, err
	}
	r.ProblemFrom = g.why[source]
	checked := report.CheckedOf(r, b.Lang)
	if key == b.Results.key(ctx, g.listing, source) { // or else a file was saved meanwhile
		b.Results.keep(key, g, r, checked, began)
	}
	return checked, nil
}
