package cause

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

const firstCeiling = 16

// growingInputs makes inputs of one kind, each larger than the last, and keeps them.
type growingInputs struct {
	// upTo makes the one whose sizes are near a ceiling.
	upTo func(ceiling int) (kase problem.Case, ok bool)
	// countsValues is true if an input's size is the number of its values.
	countsValues bool
	made         []problem.Case
}

// atStep doubles the ceiling with each step. ok is false once the inputs stop growing.
func (g *growingInputs) atStep(step int) (kase problem.Case, ok bool) {
	if step == len(g.made) {
		kase, ok := g.upTo(firstCeiling << step)
		if !ok || step > 0 && sizeOf(kase) <= sizeOf(g.made[step-1]) {
			return kase, false
		}
		g.made = append(g.made, kase)
	}
	return g.made[step], true
}

// waysToGrow lists the inputs on which to time a program that is slow on a case, those most like that first. One that
// was not drawn, such as a generator's, may have a shape and a size that no draw reaches.
func waysToGrow(ctx context.Context, e evidence, slow problem.Case) []*growingInputs {
	drawn, cut := drawnInputs(ctx, e, slow.Design), cutInputs(ctx, e.Problem.Cases, slow.Input)
	if len(slow.Extents) > 0 {
		return []*growingInputs{drawn, cut}
	}
	return []*growingInputs{cut, drawn}
}

func drawnInputs(ctx context.Context, e evidence, design input.Design) *growingInputs {
	return &growingInputs{upTo: func(ceiling int) (problem.Case, bool) {
		design.Size, design.Ceiling = input.Max, int64(ceiling)
		kase, err := e.Problem.Cases.Draw(ctx, rand.New(rand.NewPCG(e.Plan.Seed, 0)), design)
		return kase, err == nil
	}}
}

// cutInputs keeps the start of each list of an input, for as long as the result is valid.
func cutInputs(ctx context.Context, cases problem.Cases, whole []byte) *growingInputs {
	read := sync.OnceValues(func() (problem.Structure, error) { return cases.Structure(ctx, whole) })
	return &growingInputs{countsValues: true, upTo: func(ceiling int) (problem.Case, bool) {
		structure, err := read()
		if err != nil || structure.Replay == nil {
			return problem.Case{}, false
		}
		root, edit := *structure.Root, input.Edit{Set: map[*input.Node]int64{}}
		cutLists(&root, ceiling, nil, edit)
		cut := structure.Replay(&root, edit)
		if !cut.Valid || structure.IsExact && cases.Confirm(ctx, cut.Text) != nil {
			return problem.Case{}, false
		}
		return problem.Case{Input: cut.Text, Extents: []input.Extent{{Name: "n", Largest: int64(len(cut.Root.Values()))}}}, true
	}}
}

// cutLists shortens each long list under a node, in a copy of the node's items. A list of N-1 to N+1 items may have
// been counted by an earlier integer N, so the edit lowers each of those to the ceiling. A replay then drops the items that are left over.
// It takes the integers that were read before the node, and returns them with the node's own. Those inside a list count nothing outside it.
func cutLists(n *input.Node, ceiling int, earlier []*input.Node, edit input.Edit) []*input.Node {
	if n.Field.Kind == input.Integer {
		return append(earlier, n)
	}
	isGroup, length := n.Field.Kind == input.Group, int64(len(n.Items))
	if !isGroup && len(n.Items) > ceiling+1 {
		n.Items = n.Items[:ceiling+1]
		for _, count := range earlier {
			if length-1 <= count.Value && count.Value <= length+1 {
				edit.Set[count] = int64(ceiling)
			}
		}
	}
	n.Items = slices.Clone(n.Items)
	for i := range n.Items {
		visible := cutLists(&n.Items[i], ceiling, earlier, edit)
		if isGroup {
			earlier = visible
		}
	}
	return earlier
}
