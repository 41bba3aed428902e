package program

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// Alternative is the edits that make one changed copy of a source.
type Alternative []source.Edit

// Alternatives is one build that can run as any of many changed copies. A dynamic dialect compiles the
// copy as it starts. The others have each copy's code behind switches, and are not optimised.
// So its runs only search. It is closed with its workspace, if not before.
type Alternatives struct {
	// Refused has the index of each alternative that was wanted, and that no build can have.
	Refused map[int]bool

	program *Program
	points  *SwitchPoints
	all     []Alternative
	picks   map[int][]pick // by the index of each alternative that is behind switches
	// withoutSwitch are the points at which the compiler took none.
	withoutSwitch map[int]bool
}

// mostCompilations bounds the tries, after each of which the alternatives with errors are left out.
const mostCompilations = 6

// BuildAlternatives builds a source with as many of the wanted alternatives as fit and compile.
// Where there are too many, the earlier ones are kept.
func BuildAlternatives(ctx context.Context, w *Workspace, recipe Recipe, points *SwitchPoints, all []Alternative, wanted []int) (a *Alternatives, err error) {
	o := points.outline
	a, recipe.Variant, recipe.Cold = &Alternatives{Refused: map[int]bool{}, points: points, all: all, withoutSwitch: map[int]bool{}}, Switched, false
	if o.Dynamic {
		a.program, err = Build(ctx, w, recipe, event.Discard{})
		return a, err
	}
	parts, left := withRoom(points, all, wanted)
	for range mostCompilations {
		written := writeSwitches(points, parts, a.withoutSwitch)
		recipe.Source, a.picks = source.New(o.File.Path(), written.text.String(), recipe.Language.Syntax), written.picks
		a.program, err = Build(ctx, w, recipe, event.Discard{})
		failure, isRefused := errors.AsType[*CompileError](err)
		if !isRefused {
			break
		}
		refused := written.refusalIn(failure.Output.EN, wanted)
		if len(refused.alternatives)+len(refused.points)+len(refused.tooMuch) == 0 {
			break
		}
		maps.DeleteFunc(parts, func(index int, _ []part) bool { return refused.alternatives[index] || refused.tooMuch[index] })
		maps.Copy(a.withoutSwitch, refused.points)
		left = slices.AppendSeq(left, maps.Keys(refused.tooMuch))
	}
	for _, index := range wanted {
		a.Refused[index] = !a.Has(index)
	}
	for _, index := range left {
		delete(a.Refused, index)
	}
	maps.DeleteFunc(a.Refused, func(_ int, isRefused bool) bool { return !isRefused })
	return a, err
}

// Has reports whether an alternative is in the build.
func (a *Alternatives) Has(index int) bool { return a.points.outline.Dynamic || a.picks[index] != nil }

// Close ends the build's processes. No run may be under way.
func (a *Alternatives) Close() { a.program.Close() }

// Runner runs the source with some alternatives at once, or with none. ok is false if one is
// not in the build, or two are in each other's way.
func (a *Alternatives) Runner(indices ...int) (r runner.Runner, ok bool) {
	return a.runnerWith(nil, nil, indices)
}

// runnerWith takes some edits for a dynamic dialect, and some picks for the others.
func (a *Alternatives) runnerWith(edits []source.Edit, picks []pick, indices []int) (r runner.Runner, ok bool) {
	for _, index := range indices {
		if !a.Has(index) {
			return nil, false
		}
		edits, picks = append(edits, a.all[index]...), append(picks, a.picks[index]...)
	}
	if source.Overlap(edits) {
		return nil, false
	}
	if o := a.points.outline; o.Dynamic {
		return chosen{program: a.program, scripts: a.program.scriptsFor(withFilesRedirected(o.File.Edited(edits...)))}, true
	}
	var choice strings.Builder
	for i, p := range picks {
		if slices.ContainsFunc(picks[:i], func(other pick) bool { return other.point == p.point }) {
			return nil, false
		}
		fmt.Fprintf(&choice, " %d %d", p.point, p.number)
	}
	return chosen{program: a.program, picks: choice.String()}, true
}

// Reaches reports whether the program, with some alternatives, may come to a site of its outline in a run. It has
// the site end the program with the status 1, so a run that ends in another way has not been there.
func (a *Alternatives) Reaches(ctx context.Context, site int, request runner.Request, indices ...int) bool {
	o := a.points.outline
	probe, ok := a.runnerWith([]source.Edit{o.Replace(o.Sites[site].Span, a.points.probes.Exit)}, []pick{{site, -1}}, indices)
	if !ok || a.withoutSwitch[site] {
		return true
	}
	outcome, err := probe.Run(ctx, request)
	hasThrown := strings.HasSuffix(outcome.Crash.Kind, "Error") || strings.HasSuffix(outcome.Crash.Kind, "Exception")
	return err != nil || !outcome.OK() && outcome.Signal == "" && !hasThrown || outcome.Breach != process.NoBreach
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
	request.Cold, request.EndsItself = false, true
	return c.program.Run(ctx, request)
}

func (chosen) Close() {}
