package program

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/runner"
)

// Alternative is the edits that make one changed copy of a source.
type Alternative []source.Edit

// Alternatives is one build that can run as any of many changed copies. A dynamic dialect compiles the
// copy as it starts. The others have each copy's code behind a switch, and are not optimised.
// So its runs only search. It is closed with its workspace.
type Alternatives struct {
	program *Program
	outline *outline.Outline
	probes  Probes
	all     []Alternative
	picks   map[int]pick // by the index of each alternative that is behind a switch
}

// FitsInAlternatives reports whether a change can share a build with others.
func FitsInAlternatives(o *outline.Outline, a Alternative) bool {
	return o.Dynamic || SiteOf(o, a) >= 0
}

// mostCompilations bounds the tries, after each of which the alternatives with errors are left out.
const mostCompilations = 5

// BuildAlternatives builds an outlined source with as many of some alternatives as fit and compile.
// Where there are too many, the earlier ones are kept.
func BuildAlternatives(ctx context.Context, w *Workspace, recipe Recipe, o *outline.Outline, all []Alternative) (a *Alternatives, err error) {
	a, recipe.Variant, recipe.Cold = &Alternatives{outline: o, probes: recipe.Language.Probes, all: all}, Switched, false
	if o.Dynamic {
		a.program, err = Build(ctx, w, recipe, event.Discard{})
		return a, err
	}
	sites := groupBySite(o, all)
	for range mostCompilations {
		written := writeSwitches(o, a.probes, all, sites)
		recipe.Source, a.picks = source.New(o.File.Path(), written.text.String(), recipe.Language.Syntax), written.picks
		a.program, err = Build(ctx, w, recipe, event.Discard{})
		failure, refused := errors.AsType[*CompileError](err)
		if !refused {
			break
		}
		refusedOnes := written.blamedFor(failure.Output.EN, all)
		if len(refusedOnes) == 0 {
			break
		}
		for site, indices := range sites {
			sites[site] = slices.DeleteFunc(indices, func(index int) bool { return refusedOnes[index] })
		}
	}
	return a, err
}

// Runner runs the source with some alternatives at once, or with none. ok is false if one is
// not in the build, or two are in each other's way.
func (a *Alternatives) Runner(indices ...int) (r runner.Runner, ok bool) {
	if a.outline.Dynamic {
		return a.editedRunner(indices)
	}
	var choice strings.Builder
	taken := map[int]bool{}
	for _, index := range indices {
		p, isBuilt := a.picks[index]
		if !isBuilt || taken[p.site] {
			return nil, false
		}
		taken[p.site] = true
		fmt.Fprintf(&choice, " %d %d", p.site, p.number)
	}
	return chosen{program: a.program, picks: choice.String()}, true
}

func (a *Alternatives) editedRunner(indices []int) (r runner.Runner, ok bool) {
	var edits []source.Edit
	for _, index := range indices {
		edits = append(edits, a.all[index]...)
	}
	if source.Overlap(edits) {
		return nil, false
	}
	return a.withEdits(edits...), true
}

func (a *Alternatives) withEdits(edits ...source.Edit) runner.Runner {
	return chosen{program: a.program, scripts: a.program.scriptsFor(withFilesRedirected(a.outline.File.Edited(edits...)))}
}

// Reaches reports whether the unchanged program may come to a site in a run. It has the site end
// the program with an error, so a run that ends well has not been there.
func (a *Alternatives) Reaches(ctx context.Context, site int, request runner.Request) bool {
	var probe runner.Runner = chosen{program: a.program, picks: fmt.Sprintf(" %d -1", site)}
	if a.outline.Dynamic {
		probe = a.withEdits(a.outline.Replace(a.outline.Sites[site].Span, a.probes.Exit))
	}
	outcome, err := probe.Run(ctx, request)
	return err != nil || !outcome.OK()
}

// chosen is a build of alternatives, with some of them switched on.
type chosen struct {
	program *Program
	picks   string
	scripts map[string]string
}

// Run has the program end itself when its time is over, which saves starting its host anew.
func (c chosen) Run(ctx context.Context, request runner.Request) (runner.Outcome, error) {
	request.Scripts = map[string]string{"banrye_choice": fmt.Sprint(request.Time.Milliseconds()+1, c.picks, "\n")}
	maps.Copy(request.Scripts, c.scripts)
	request.Cold, request.Time = false, 4*request.Time+300*time.Millisecond
	return c.program.Run(ctx, request)
}

func (chosen) Close() {}
