package mend

import (
	"context"
	"maps"
	"slices"

	"github.com/banrye/banrye/internal/cause/known"
	"github.com/banrye/banrye/internal/cause/mutate"
	"github.com/banrye/banrye/internal/run/program"
)

// sharedBuilds has one build of alternatives at a time. A long program needs several for all its changes.
type sharedBuilds struct {
	first   *program.Pending[*program.Alternatives] // nil once it has been waited for
	current *program.Alternatives                   // nil if a build failed
	refused map[int]bool
}

// beginSharedBuilds starts on the first, which has the changes that are tried first.
func beginSharedBuilds(ctx context.Context, s search) *sharedBuilds {
	return &sharedBuilds{refused: map[int]bool{}, first: program.Later(s.Workspace, func(context.Context) (*program.Alternatives, error) {
		return buildShared(ctx, s, nil, aimed(s, sharingIndices(s), nil))
	})}
}

func sharingIndices(s search) []int {
	return indicesOf(s, func(c mutate.Change) bool { return s.points.Fit(c.ToTry()) })
}

func alternativesOf(s search) (all []program.Alternative) {
	for _, change := range s.changes {
		all = append(all, change.ToTry())
	}
	return all
}

// buildShared always adds the changes that remove code, since any other is compared with those.
func buildShared(ctx context.Context, s search, base, wanted []int) (*program.Alternatives, error) {
	always := slices.Concat(base, indicesOf(s, mutate.Change.Removes))
	wanted = slices.DeleteFunc(slices.Clone(wanted), func(index int) bool { return s.changes[index].Removes() })
	built, err := program.BuildAlternatives(ctx, s.Workspace, s.Recipe, s.points, alternativesOf(s), slices.Concat(always, wanted))
	s.Log.Debug("built changes together", "refused", len(built.Refused), "error", err != nil)
	return built, err
}

// with returns a build that has some changes, and the first of the wanted ones that any build can have. ok is
// false if there is none, or the program as it is fails no case in such a build.
func (b *sharedBuilds) with(ctx context.Context, s search, base, wanted []int) (_ *program.Alternatives, ok bool) {
	if b.first != nil {
		built, err := b.first.Wait(ctx)
		b.first = nil
		b.use(ctx, s, built, err)
	}
	wanted = slices.DeleteFunc(slices.Clone(wanted), func(index int) bool { return b.refused[index] })
	lacks := func(index int) bool { return !b.current.Has(index) }
	if b.current != nil && (slices.ContainsFunc(base, lacks) || len(wanted) > 0 && lacks(wanted[0])) {
		b.current.Close()
		built, err := buildShared(ctx, s, base, wanted)
		b.use(ctx, s, built, err)
	}
	return b.current, b.current != nil && !slices.ContainsFunc(base, lacks)
}

func (b *sharedBuilds) use(ctx context.Context, s search, built *program.Alternatives, err error) {
	b.current = nil
	if err != nil {
		return
	}
	maps.Copy(b.refused, built.Refused)
	unchanged, _ := built.Runner()
	passes := func(kase known.Case) bool { return isRight(ctx, s, unchanged, kase) }
	if passes(s.cases.Failing[0]) { // what a program with undefined behaviour fails depends on its build
		failing := slices.DeleteFunc(slices.Clone(s.cases.Failing), passes)
		if len(failing) == 0 {
			return
		}
		s.cases.Failing = failing
	}
	b.current = built
}
