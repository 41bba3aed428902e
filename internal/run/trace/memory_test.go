package trace

import "testing"

func TestAReturnEndsOnlyTheVariablesOfDeeperCalls(t *testing.T) {
	const deepest = MostSteps / 2
	board := Variable{Name: "board"}
	var m Memory
	m.Take(Step{Writes: []Write{{Variable: board, Value: Value{Text: "shared"}}}})
	for depth := 1; depth <= deepest; depth++ {
		m.Take(Step{Depth: depth, Writes: []Write{{Variable: Variable{"n", depth}}, {Variable: Variable{"list", depth}, Operation: Share, Owner: board}}})
	}
	for depth := deepest - 1; depth > 0; depth-- {
		m.Take(Step{Depth: depth})
		for _, name := range []string{"n", "list"} {
			_, hasOwn := m.Value(Variable{name, depth})
			_, hasEnded := m.Value(Variable{name, depth + 1})
			if !hasOwn || hasEnded {
				t.Fatalf("%s exists at depth %d: %t, and one deeper: %t", name, depth, hasOwn, hasEnded)
			}
		}
	}
	if got, _ := m.Value(Variable{"list", 1}); got.Text != "shared" {
		t.Error(got)
	}
}
