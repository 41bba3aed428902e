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
	c := &cursor{edit: edit, stack: [][]*Node{edit.Kept(old)}}
	// An edit that lengthens an input is of no use, so it gets little room to.
	r := &Reader{replay: c, out: newTreeRecorder(2*countValues(old) + 1000), lenient: edit.Probe}
	err := r.run(format)
	return Replayed{r.out.recording(), err == nil && !r.failed, c.shortened, c.narrowed}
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

// cursor walks an old recording alongside the format. A nil cursor does nothing.
type cursor struct {
	edit                Edit
	stack               [][]*Node // what is left at each level
	shortened, narrowed []*Node
}

// next finds the next node of a field. Matching by name keeps the walk in step
// when an edit sends the format down another branch or shortens a plain loop.
func (c *cursor) next(f *Field) *Node {
	left := &c.stack[len(c.stack)-1]
	for i, n := range *left {
		if n.Field.Kind == f.Kind && n.Field.Name == f.Name {
			*left = (*left)[i+1:]
			return n
		}
	}
	return nil
}

// value returns the old value, which may be out of f's range.
func (c *cursor) value(f *Field) int64 {
	n := c.next(f)
	if n == nil {
		return f.Simplest()
	}
	if c.edit.Probe && f.Kind == Integer && f.Hi < n.Field.Hi {
		c.narrowed = append(c.narrowed, n)
	}
	return c.edit.Value(n)
}

// enter steps into a list that is to have at most limit items, and returns how many it had.
func (c *cursor) enter(f *Field, limit int64) int64 {
	if c == nil {
		return 0
	}
	var items []*Node
	if n := c.next(f); n != nil {
		if items = c.edit.Kept(n); f.Kind != Group && int64(len(items)) > limit {
			c.shortened = append(c.shortened, n)
		}
	}
	c.stack = append(c.stack, items)
	return int64(len(items))
}

func (c *cursor) leave() {
	if c != nil {
		c.stack = c.stack[:len(c.stack)-1]
	}
}
