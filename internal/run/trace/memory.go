package trace

import (
	"maps"
	"slices"
)

// Memory is the variables as they are after some steps. The zero value is that before the first.
type Memory struct {
	values map[Variable]*Value
	owners map[Variable]Variable
	depth  int
}

// Take applies a step.
func (m *Memory) Take(step Step) {
	if m.values == nil {
		m.values, m.owners = map[Variable]*Value{}, map[Variable]Variable{}
	}
	if step.Depth < m.depth {
		maps.DeleteFunc(m.values, func(v Variable, _ *Value) bool { return v.Depth > step.Depth })
		maps.DeleteFunc(m.owners, func(v, _ Variable) bool { return v.Depth > step.Depth })
	}
	m.depth = step.Depth
	for _, w := range step.Writes {
		m.apply(w)
	}
}

func (m *Memory) apply(w Write) {
	if len(w.At) > 0 {
		applyInside(m.values[w.Variable], w)
		return
	}
	delete(m.values, w.Variable)
	delete(m.owners, w.Variable)
	switch w.Operation {
	case Set:
		value := w.Value.Clone()
		m.values[w.Variable] = &value
	case Share:
		m.owners[w.Variable] = w.Owner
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
	if owner, isShared := m.owners[v]; isShared {
		v = owner
	}
	if held := m.values[v]; held != nil {
		return *held, true
	}
	return value, false
}
