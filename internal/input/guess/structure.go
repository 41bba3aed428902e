package guess

import "github.com/banrye/banrye/internal/input"

// structure is one guess: a tree, and what its nodes depend on.
type structure struct {
	root  input.Node
	rules map[*input.Field]rule
}

// rule is what a guess knows about a field beyond the field itself.
type rule struct {
	endsLine, isWord bool
	// A list has factor*by + offset items; an integer is at most that.
	by             *input.Field
	factor, offset int64
}

func (s *structure) recording(text []byte) input.Recording {
	return input.Recording{Root: &s.root, Text: text}
}

// replay implements input.Replay. It keeps counts and lists in step, and leaves
// the rest of validity to the validator.
func (s *structure) replay(old *input.Node, edit input.Edit) input.Replayed {
	r := replayer{rules: s.rules, edit: edit, now: map[*input.Field]int64{}, lowered: map[*input.Field]bool{}}
	r.result.Valid = true
	root := r.node(old)
	r.result.Root = &root
	return r.result
}

type replayer struct {
	rules   map[*input.Field]rule
	edit    input.Edit
	now     map[*input.Field]int64 // the latest value, or length, of each field
	lowered map[*input.Field]bool
	midLine bool
	result  input.Replayed
}

func (r *replayer) startToken() {
	if r.midLine {
		r.result.Text = append(r.result.Text, ' ')
	}
	r.midLine = true
}

func (r *replayer) node(old *input.Node) input.Node {
	f, rule := old.Field, r.rules[old.Field]
	limit := r.now[rule.by]*rule.factor + rule.offset
	if f.IsValue() {
		v := f.Clamp(r.edit.Value(old))
		if rule.by != nil {
			v = min(v, limit)
			if r.lowered[rule.by] {
				r.result.Narrowed = append(r.result.Narrowed, old)
			}
		}
		if f.Kind != input.Char {
			r.startToken()
			r.now[f], r.lowered[f] = v, v < old.Value
		}
		r.result.Text = f.Append(r.result.Text, v)
		return input.Node{Field: f, Value: v}
	}

	items := r.edit.Kept(old)
	if rule.by != nil && limit != int64(len(items)) {
		if limit < 0 || limit > int64(len(items)) {
			r.result.Valid = false
		} else {
			items, r.result.Shortened = items[:limit], append(r.result.Shortened, old)
		}
	}
	if rule.isWord {
		r.startToken()
		r.now[f], r.lowered[f] = int64(len(items)), len(items) < len(old.Items)
	}
	n := input.Node{Field: f, Items: make([]input.Node, len(items))}
	for i, item := range items {
		n.Items[i] = r.node(item)
	}
	if rule.endsLine {
		r.result.Text, r.midLine = append(r.result.Text, '\n'), false
	}
	return n
}
