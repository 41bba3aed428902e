package report

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
)

// treeFigures returns the binary trees of a function's last call, and those of the answer and the result.
func treeFigures(r Check, in []byte) (figures []input.Figure) {
	if r.Problem.Function == "" || len(in) > drawnBytes {
		return nil
	}
	arguments, _ := function.Parse(function.LastCall(in)) // it has been admitted
	for i, of := range r.Problem.Nodes[:min(len(arguments), len(r.Problem.Nodes))] {
		caption := inputLabel
		if len(arguments) > 1 {
			caption = text.T("%d번째 인자", "Argument %d", i+1)
		}
		if of.Kind() == problem.TreeNode {
			figures = append(figures, figuresOfTrees(caption, function.Inside(arguments[i], of.Depth()), nil, "")...)
		}
	}
	if r.Failure == nil || !answersWithTrees(r) {
		return figures
	}
	expected, actual := treesIn(r.expected()), treesIn(r.Failure.Stdout)
	return slices.Concat(figures, figuresOfTrees(expectedLabel, expected, actual, "right"), figuresOfTrees(actualLabel, actual, expected, "wrong"))
}

// answersWithTrees also goes by the answer, since a function with no types may have returned nothing. Only a tree has a null.
func answersWithTrees(r Check) bool {
	return r.Failure.HasTrees || nullAfterNumber().Match(r.expected())
}

var nullAfterNumber = text.Pattern(`\d,null\b`)

// treesIn takes a result that is a tree or a list of those.
func treesIn(result []byte) []function.Value {
	v, ok := function.ParseResult(result)
	if !ok || len(result) > drawnBytes || function.IsEndless(result) {
		return nil
	}
	return function.Inside(v, max(0, len(result)-len(bytes.TrimLeft(result, "["))-1))
}

// figuresOfTrees marks where each tree differs from its counterpart, if there is just one of each.
func figuresOfTrees(caption text.Text, trees, counterparts []function.Value, mark string) (figures []input.Figure) {
	for i, tree := range trees[:min(len(trees), drawnFigures)] {
		nodes, _ := function.TreeOf(tree)
		if len(nodes) == 0 || len(nodes) > drawnVertices {
			continue
		}
		figure := input.Figure{Caption: caption}
		if len(trees) > 1 {
			figure.Caption = text.T("%s [%d]", "%s [%d]", caption, i)
		}
		var others map[string]string
		if len(trees) == 1 && len(counterparts) == 1 {
			others = valuesByPath(counterparts[0])
		}
		for at, n := range nodes {
			drawn := input.FigureNode{Label: text.Excerpt(labelOf(n), 12), Depth: n.Depth, Parent: n.Parent}
			if others != nil && others[pathTo(nodes, at)] != labelOf(n) {
				drawn.Mark = mark
			}
			figure.Tree = append(figure.Tree, drawn)
		}
		figures = append(figures, figure)
	}
	return figures
}

func labelOf(n function.Node) string { return string(function.Append(nil, n.Value)) }

// pathTo is such as root.left.right.
func pathTo(nodes []function.Node, at int) string {
	switch parent := nodes[at].Parent; {
	case at < parent:
		return pathTo(nodes, parent) + ".left"
	case at > parent:
		return pathTo(nodes, parent) + ".right"
	}
	return "root"
}

// valuesByPath is nil for what is no tree, or too large a one.
func valuesByPath(tree function.Value) map[string]string {
	const mostNodes = 200
	nodes, ok := function.TreeOf(tree)
	if !ok || len(nodes) > mostNodes {
		return nil
	}
	values := map[string]string{}
	for at, n := range nodes {
		values[pathTo(nodes, at)] = labelOf(n)
	}
	return values
}

// nodeSentence says what is wrong with a result that is made of nodes. It is zero where the words for any list will do.
func nodeSentence(r Check) text.Text {
	if function.IsEndless(r.Failure.Stdout) {
		return text.T("결과의 노드를 따라가면 끝이 나지 않습니다. 앞의 노드를 다시 가리키는 사이클이 있는지 보세요.",
			"The result's nodes do not end. Look for a cycle, in which one points back to an earlier one.")
	}
	expected, actual := treesIn(r.expected()), treesIn(r.Failure.Stdout)
	if !answersWithTrees(r) || len(expected) != 1 || len(actual) != 1 {
		return text.Text{}
	}
	want, got := valuesByPath(expected[0]), valuesByPath(actual[0])
	var paths []string
	for _, values := range []map[string]string{want, got} {
		for path := range values {
			if want[path] != got[path] {
				paths = append(paths, path)
			}
		}
	}
	if want == nil || got == nil || len(paths) == 0 {
		return text.Text{}
	}
	path := slices.MinFunc(paths, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return text.T("결과 트리의 %s: 정답은 %[3]s인데 %[2]s입니다.", "In the resulting tree, %s is %s, and should be %s.", path, cmp.Or(got[path], "null"), cmp.Or(want[path], "null"))
}

// drawTree gives each node a column of its own, so that an only child shows its side.
func drawTree(nodes []input.FigureNode) (d drawing) {
	const margin, levelGap = 8.0, 52.0
	longest := slices.MaxFunc(nodes, func(a, b input.FigureNode) int { return len(a.Label) - len(b.Label) })
	width := max(2*vertexRadius, 9*float64(len(longest.Label))+10)
	place := func(at int) (x, y float64) {
		return margin + width/2 + (width+4)*float64(at), margin + vertexRadius + levelGap*float64(nodes[at].Depth)
	}
	for at, n := range nodes {
		x, y := place(at)
		parentX, parentY := place(n.Parent)
		d.add(scene.New("path", "edge", "d", scene.Path("M", x, y, "L", parentX, parentY)))
		d.Width, d.Height = x+width/2+margin, max(d.Height, y+vertexRadius+margin)
	}
	for at, n := range nodes {
		x, y := place(at)
		class := strings.TrimSpace("vertex " + n.Mark)
		d.add(scene.New("rect", class, "x", x-width/2, "y", y-vertexRadius, "width", width, "height", 2*vertexRadius, "rx", vertexRadius), scene.Label("ink", x, y, 14, n.Label))
	}
	return d
}
