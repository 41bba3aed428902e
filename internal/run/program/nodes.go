package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
)

// withNodes adds what a caller must know of linked lists and trees. A type that the source names comes before the problem's.
func withNodes(d Declaration, file *source.File, ofProblem []problem.Nodes) Declaration {
	s := SignatureOf(file, d)
	d.Result, d.Nodes = s.Result, make([]problem.Nodes, max(len(ofProblem), len(s.Parameters)))
	copy(d.Nodes, ofProblem)
	for i, t := range s.Parameters {
		d.Nodes[i] = cmp.Or(t.Nodes(), d.Nodes[i])
	}
	takesNodes := slices.ContainsFunc(d.Nodes, func(of problem.Nodes) bool { return of != "" })
	d.UsesNodes = takesNodes || d.Result.Nodes() != "" || UsesUndeclared(file, string(problem.ListNode), string(problem.TreeNode)) != ""
	return d
}

// NodeTypes is the argument for a caller that cannot see types: that of each argument, with commas between them.
func NodeTypes(d Declaration) string {
	var types []string
	for _, of := range d.Nodes {
		types = append(types, string(of))
	}
	return strings.Join(types, ",")
}

// answersWithTrees goes by the types, which a function that crashes has too.
func answersWithTrees(d Declaration) bool {
	if len(d.Nodes) > 0 && (d.InPlace == problem.InPlaceAll || d.Result.IsNothing()) {
		return d.Nodes[0].Kind() == problem.TreeNode
	}
	return d.Result.Nodes().Kind() == problem.TreeNode
}

// NodesIn returns those of LeetCode's classes that some files use, and those among them that no file defines.
func NodesIn(files ...*source.File) (used, missing []problem.Nodes) {
	for _, kind := range []problem.Nodes{problem.ListNode, problem.TreeNode} {
		isUsed, isDefined := false, false
		for _, file := range files {
			ts := file.Tokens()
			for at, t := range ts {
				if t.Is(string(kind)) {
					isUsed, isDefined = true, isDefined || definesClass(ts, at)
				}
			}
		}
		if isUsed {
			used = append(used, kind)
		}
		if isUsed && !isDefined {
			missing = append(missing, kind)
		}
	}
	return used, missing
}

// definesClass looks at both sides of a name, since in C++ a mere use may follow the word struct.
func definesClass(ts source.Tokens, name int) bool {
	before, after := ts.At(name-1), ts.At(name+1)
	endsTypedef := before.Is("}") && after.Is(";", ",")
	return endsTypedef || before.Is("class", "struct") && after.Is("{", ":", "<", "(", "final", "extends", "implements")
}
