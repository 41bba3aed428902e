package trace

import (
	"cmp"
	"slices"
)

// Memory is the variables as they are after some steps. The zero value is that before the first.
type Memory struct {
	// calls are in the order of their depths, so that a return costs no more in a deep recursion.
	calls []call
	depth int
}

// call has the variables of one depth by their names. Each has a value or an owner.
type call struct {
	depth  int
	values map[string]*Value
	owners map[string]Variable
}

// Take applies a step.
func (m *Memory) Take(step Step) {
	if step.Depth < m.depth {
		firstEnded, _ := m.find(step.Depth + 1)
		m.calls = m.calls[:firstEnded]
	}
	m.depth = step.Depth
	for _, w := range step.Writes {
		m.apply(w)
	}
}

// find returns the index that the call of a depth has, or would have.
func (m *Memory) find(depth int) (index int, exists bool) {
	return slices.BinarySearchFunc(m.calls, depth, func(c call, depth int) int { return cmp.Compare(c.depth, depth) })
}

// callAt is empty if nothing has been written at a depth.
func (m *Memory) callAt(depth int) call {
	if index, exists := m.find(depth); exists {
		return m.calls[index]
	}
	return call{}
}

func (m *Memory) apply(w Write) {
	index, exists := m.find(w.Depth)
	if !exists {
		m.calls = slices.Insert(m.calls, index, call{w.Depth, map[string]*Value{}, map[string]Variable{}})
	}
	c := m.calls[index]
	if len(w.At) > 0 {
		applyInside(c.values[w.Name], w)
		return
	}
	delete(c.values, w.Name)
	delete(c.owners, w.Name)
	switch w.Operation {
	case Set:
		c.values[w.Name] = new(w.Value.Clone())
	case Share:
		c.owners[w.Name] = w.Owner
	default:
	}
}

// applyInside ignores a place that does not exist, since the program itself wrote the trace.
func applyInside(list *Value, w Write) {
	last := w.At[len(w.At)-1]
	for _, index := range w.At[:len(w.At)-1] {
		if list == nil || index >= len(list.Items) {
			return
		}
		list = &list.Items[index]
	}
	switch {
	case list == nil || last > len(list.Items):
	case w.Operation == Insert:
		list.Items = slices.Insert(list.Items, last, w.Value.Clone())
	case last == len(list.Items):
	case w.Operation == Remove:
		list.Items = slices.Delete(list.Items, last, last+1)
	default:
		list.Items[last] = w.Value.Clone()
	}
}

// Value returns what a variable holds, which the next step may change.
func (m *Memory) Value(v Variable) (value Value, exists bool) {
	if owner, isShared := m.callAt(v.Depth).owners[v.Name]; isShared {
		v = owner
	}
	if held := m.callAt(v.Depth).values[v.Name]; held != nil {
		return *held, true
	}
	return value, false
}
