package input

// Edit is a change to a recording. The recording itself is never modified.
type Edit struct {
	Set  map[*Node]int64
	Drop map[*Node]bool
	// Probe goes on past a failed Require, to see the edit's whole effect.
	Probe bool
}

// Value returns n's value after the edit.
func (e Edit) Value(n *Node) int64 {
	if v, set := e.Set[n]; set {
		return v
	}
	return n.Value
}

// Kept returns n's items after the edit.
func (e Edit) Kept(n *Node) []*Node {
	kept := make([]*Node, 0, len(n.Items))
	for i := range n.Items {
		if !e.Drop[&n.Items[i]] {
			kept = append(kept, &n.Items[i])
		}
	}
	return kept
}

// DroppedValues returns the values under the nodes that the edit drops.
func (e Edit) DroppedValues() map[*Node]bool {
	dropped := map[*Node]bool{}
	for item := range e.Drop {
		for _, n := range item.Values() {
			dropped[n] = true
		}
	}
	return dropped
}

// Replayed is what became of an edit. Shortened and Narrowed point into the old
// recording, and are how the shrinker learns what an integer governs.
type Replayed struct {
	Recording
	Valid     bool
	Shortened []*Node // lists that lost items from their end
	Narrowed  []*Node // integers whose upper bound fell
}

// Replay builds the input that results from an edit.
type Replay func(old *Node, edit Edit) Replayed

// Replay runs the format again over old values. Lists are cut to their counts,
// values are clamped to their bounds, and whatever is missing is the simplest.
func (format Format) Replay(old *Node, edit Edit) Replayed {
	// An edit that lengthens an input is of no use, so it gets little room to.
	out := newTreeRecorder(2*countValues(old) + 1000)
	from := &replaying{edit: edit, out: out, stack: [][]*Node{edit.Kept(old)}}
	r := &Reader{from: from, out: out, lenient: edit.Probe}
	err := r.run(format)
	return Replayed{out.recording(), err == nil && !r.failed, from.shortened, from.narrowed}
}

func countValues(n *Node) (count int) {
	if n.Field.IsValue() {
		return 1
	}
	for i := range n.Items {
		count += countValues(&n.Items[i])
	}
	return count
}
