package validator

import (
	"context"
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/input"
)

// structure turns a run's records into the tree that the shrinker edits, and back. A validator's
// loops cannot be seen, so a site that comes again is taken to begin a loop's next item.
type structure struct {
	layout *layout
	plan   plan
	fields map[fieldKey]*input.Field
	sites  map[*input.Field]siteID // of values and of strings
	lines  map[*input.Field]bool
}

type fieldKey struct {
	site   siteID
	kind   input.Kind
	lo, hi int64
	label  string
}

func newStructure(l *layout, p plan) *structure {
	return &structure{l, p, map[fieldKey]*input.Field{}, map[*input.Field]siteID{}, map[*input.Field]bool{}}
}

func (s *structure) field(key fieldKey, complete func(*input.Field)) *input.Field {
	f := s.fields[key]
	if f == nil {
		f = &input.Field{Name: fmt.Sprint(key.site, key.label), Kind: key.kind, Lo: key.lo, Hi: key.hi}
		complete(f)
		s.fields[key] = f
	}
	return f
}

// item is a value or a line, with the site that it begins with.
type item struct {
	site siteID
	node input.Node
}

func (s *structure) recording(r report) input.Recording {
	lineField := s.field(fieldKey{kind: input.Group, label: "line"}, func(f *input.Field) { s.lines[f] = true })
	var lines, values []item
	for _, rec := range r.records {
		if rec.site != lineEnd {
			values = append(values, item{rec.site, s.value(rec, r)})
		} else if len(values) > 0 { // an empty line comes back by itself
			lines, values = append(lines, item{values[0].site, input.Node{Field: lineField, Items: s.nest(values, "[]")}}), values[:0]
		}
	}
	if len(values) > 0 {
		lines = append(lines, item{values[0].site, input.Node{Field: lineField, Items: s.nest(values, "[]")}})
	}
	return input.Recording{Root: &input.Node{Field: s.group(), Items: s.nest(lines, " lines")}, Text: r.text}
}

func (s *structure) group() *input.Field {
	return s.field(fieldKey{kind: input.Group}, func(*input.Field) {})
}

func (s *structure) value(rec record, r report) input.Node {
	seen := r.site(rec.site)
	isValue := func(f *input.Field) { s.sites[f] = rec.site }
	if rec.start < 0 {
		return input.Node{Value: rec.value, Field: s.field(fieldKey{rec.site, input.Real, rec.lo, rec.hi, ""}, func(f *input.Field) {
			isValue(f)
			f.Digits = int(-rec.start)
		})}
	}
	if !seen.isString {
		return input.Node{Field: s.field(fieldKey{rec.site, input.Integer, rec.lo, rec.hi, ""}, isValue), Value: rec.value}
	}

	word, alphabet := r.text[rec.start:rec.start+rec.value], seen.alphabet
	for _, c := range word {
		if strings.IndexByte(alphabet, c) < 0 {
			alphabet += string([]byte{c})
		}
	}
	chars := s.field(fieldKey{rec.site, input.Char, 0, int64(len(alphabet)) - 1, " " + alphabet}, func(f *input.Field) {
		for i := range len(alphabet) {
			f.Symbols = append(f.Symbols, alphabet[i:i+1])
		}
	})
	kind := input.OpenList
	if tie := s.plan.rule(rec.site).lengthOf; rec.lo == rec.hi || tie != nil && *tie != rec.site {
		kind = input.List
	}
	n := input.Node{Field: s.field(fieldKey{rec.site, kind, rec.lo, rec.hi, " chars"}, isValue), Items: make([]input.Node, len(word))}
	for i, c := range word {
		n.Items[i] = input.Node{Field: chars, Value: int64(strings.IndexByte(alphabet, c))}
	}
	return n
}

// nest gathers each loop among some items into a list, the outermost first.
func (s *structure) nest(items []item, label string) (nodes []input.Node) {
	last := map[siteID]int{}
	for i, it := range items {
		last[it.site] = i
	}
	for at := 0; at < len(items); {
		head := items[at].site
		if last[head] == at {
			nodes, at = append(nodes, items[at].node), at+1
			continue
		}
		// The last round has what the earlier ones had.
		inLoop, end := map[siteID]bool{}, at
		for ; end < len(items) && (end <= last[head] || inLoop[items[end].site]); end++ {
			inLoop[items[end].site] = true
		}
		nodes, at = append(nodes, s.loop(items[at:end], label)), end
	}
	return nodes
}

func (s *structure) loop(items []item, label string) input.Node {
	head, kind := items[0].site, input.List
	if len(s.plan.rule(head).counts) == 0 {
		kind = input.OpenList
	}
	list := input.Node{Field: s.field(fieldKey{site: head, kind: kind, hi: input.MaxRecorded, label: label}, func(*input.Field) {})}
	for start, end := 0, 1; start < len(items); start, end = end, end+1 {
		for end < len(items) && items[end].site != head {
			end++
		}
		round := items[start].node
		if end > start+1 {
			round = input.Node{Field: s.group(), Items: append([]input.Node{round}, s.nest(items[start+1:end], label)...)}
		}
		list.Items = append(list.Items, round)
	}
	return list
}

// replay implements input.Replay. An error of the run makes the candidate invalid.
func (s *structure) replay(ctx context.Context, run Run, old *input.Node, edit input.Edit) input.Replayed {
	var given []byte
	var origins []*input.Node
	s.flatten(old, edit, &given, &origins)
	p := s.plan.scaled(0)
	p.mode, p.lenient, p.limit = replaying, edit.Probe, int64(2*len(given)+1000)
	r, _ := execute(ctx, run, p, given)
	replayed := input.Replayed{Recording: s.recording(r), Valid: r.status == valid}
	if !edit.Probe {
		return replayed
	}

	used := map[*input.Node]bool{}
	for _, rec := range r.records {
		if rec.origin < 0 {
			continue
		}
		n := origins[rec.origin]
		used[n] = true
		if n.Field.Kind == input.Integer && rec.hi < n.Field.Hi {
			replayed.Narrowed = append(replayed.Narrowed, n)
		} else if !n.Field.IsValue() && rec.value < int64(len(edit.Kept(n))) {
			replayed.Shortened = append(replayed.Shortened, n)
		}
	}
	s.findShortened(old, edit, used, &replayed.Shortened)
	return replayed
}

// flatten writes the values that an edit leaves, as banrye_session.h reads them. origins gets
// the node of each.
func (s *structure) flatten(n *input.Node, edit input.Edit, given *[]byte, origins *[]*input.Node) {
	if site, isValue := s.sites[n.Field]; isValue {
		var word []byte
		for _, char := range edit.Kept(n) {
			word = char.Field.Append(word, char.Field.Clamp(edit.Value(char)))
		}
		*given, *origins = appendText(appendNumbers(*given, int64(site), edit.Value(n)), string(word)), append(*origins, n)
		return
	}
	for _, item := range edit.Kept(n) {
		s.flatten(item, edit, given, origins)
	}
	if s.lines[n.Field] {
		*given, *origins = appendText(appendNumbers(*given, int64(lineEnd), 0), ""), append(*origins, nil)
	}
}

// findShortened adds the lists whose last item went unused. It reports whether any value
// under n was used.
func (s *structure) findShortened(n *input.Node, edit input.Edit, used map[*input.Node]bool, shortened *[]*input.Node) (anyUsed bool) {
	if _, isValue := s.sites[n.Field]; isValue {
		return used[n]
	}
	lastUsed := false
	for _, item := range edit.Kept(n) {
		lastUsed = s.findShortened(item, edit, used, shortened)
		anyUsed = anyUsed || lastUsed
	}
	if n.Field.Kind != input.Group && anyUsed && !lastUsed {
		*shortened = append(*shortened, n)
	}
	return anyUsed
}
