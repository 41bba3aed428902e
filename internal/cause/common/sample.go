package common

import (
	"context"
	"strings"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
)

// sample is a case of one test, with its values by name.
type sample struct {
	problem.Case
	failed    bool
	structure problem.Structure

	size    int      // how many values it has
	columns []column // in reading order
	values  map[column][]*input.Node
	grids   map[string][]*input.Node
	words   map[string]int // how many there are of each name
	// lists has the list for each length that no text has. Such a length is a node outside the structure.
	lists map[*input.Node]*input.Node
}

// readSample returns nil for a case whose values are not known, or too many.
func readSample(ctx context.Context, s check.Subject, kase problem.Case) *sample {
	const longest = 16 << 10
	if len(kase.Input) > longest || judge.IsLarge(kase) || s.Problem.Function != "" && len(function.Calls(kase.Input)) > 1 {
		return nil
	}
	structure, err := s.Problem.Cases.Structure(ctx, kase.Input)
	if err != nil || structure.Replay == nil {
		return nil
	}
	return newSample(kase, structure)
}

func newSample(kase problem.Case, structure problem.Structure) *sample {
	s := &sample{
		Case: kase, structure: structure, values: map[column][]*input.Node{},
		grids: map[string][]*input.Node{}, words: map[string]int{}, lists: map[*input.Node]*input.Node{},
	}
	s.visit(structure.Root)
	for _, c := range s.columns {
		if all := s.values[c]; c.part == whole && s.grids[c.name] == nil {
			s.add(column{c.name, firstItem}, all[0])
			s.add(column{c.name, lastItem}, all[len(all)-1])
		}
	}
	return s
}

func (s *sample) visit(n *input.Node) {
	name := s.nameOf(n.Field)
	if n.Field.IsValue() {
		s.size++
	}
	switch {
	case name == "", n.Field.IsUnwritten:
	case n.Field.IsValue():
		s.add(column{name, whole}, n)
	case n.Field.IsGrid():
		s.addGrid(name, n)
	case n.Field.Kind == input.OpenList:
		length := &input.Node{Field: input.Int(input.LengthOf(name), n.Field.Lo, n.Field.Hi), Value: int64(len(n.Items))}
		s.lists[length] = n
		s.add(column{length.Field.Name, whole}, length)
	}
	if n.IsWord() {
		s.words[s.nameOf(n.Items[0].Field)]++
	}
	for i := range n.Items {
		s.visit(&n.Items[i])
	}
}

func (s *sample) nameOf(f *input.Field) string {
	if s.structure.IsExact {
		return f.Name
	}
	return f.Label
}

func (s *sample) addGrid(name string, grid *input.Node) {
	s.grids[name] = append(s.grids[name], grid)
	for p := firstRow; p <= border; p++ {
		for row, cells := range grid.Items {
			for col := range cells.Items {
				if p.inGrid(row, col, len(grid.Items), len(cells.Items)) {
					s.add(column{name, p}, &cells.Items[col])
				}
			}
		}
	}
}

func (s *sample) add(c column, n *input.Node) {
	if s.values[c] == nil {
		s.columns = append(s.columns, c)
	}
	s.values[c] = append(s.values[c], n)
}

// with returns the input that has some other values, or nil if the format refuses it. A length can only fall.
func (s *sample) with(values changes) *sample {
	if len(values) == 0 {
		return s
	}
	edit := input.Edit{Set: values, Drop: map[*input.Node]bool{}}
	for length, list := range s.lists {
		for i := edit.Value(length); i < length.Value; i++ {
			edit.Drop[&list.Items[i]] = true
		}
	}
	replayed := s.structure.Replay(s.structure.Root, edit)
	if !replayed.Valid {
		return nil
	}
	structure, kase := s.structure, problem.Case{Input: replayed.Text, Origin: problem.Validated}
	structure.Recording = replayed.Recording
	if structure.IsExact {
		kase.Origin = problem.Described
	}
	return newSample(kase, structure)
}

// answer is the right answer without its test's number, or "" unless that is one short token.
func (s *sample) answer() string {
	const longest = 24
	tokens := strings.Fields(string(s.Answer))
	if len(tokens) == 2 && tokens[0] == "#1" {
		tokens = tokens[1:]
	}
	if len(tokens) != 1 || len(tokens[0]) > longest {
		return ""
	}
	return tokens[0]
}
