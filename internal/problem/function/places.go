package function

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/problem"
)

// A script reads values and returns arguments, and a given case has only the arguments. To go
// back, banrye learns from drawn cases where in the arguments the values of each name end up.

// place is some values in the arguments: those that its steps lead to, seen in one way.
type place struct {
	steps []step // the first picks the argument
	view  view
}

// step takes the items of a list, or the characters of a string, from one index up to another.
type step struct{ from, to int }

var everyItem = step{0, 1 << 30}

type view int

const (
	itself view = iota
	length
	lengthPlusOne // such as the vertices of a tree, of which only the edges are returned
	joined        // a list of characters as one word
	// A binary tree has only these.
	nodeCount
	nodeDepths
	nodeValues
)

var plainViews, treeViews = []view{itself, length, lengthPlusOne, joined}, []view{nodeCount, nodeValues, nodeDepths}

// candidatePlaces lists the places that some arguments have, the plainest first.
func candidatePlaces(arguments []Value, nodes []problem.Nodes) (places []place) {
	const longestRecord, mostPlaces = 6, 2000
	paths := [][]step{}
	for i := range arguments {
		paths = append(paths, []step{{i, i + 1}})
	}
	for at := 0; at < len(paths) && len(places) < mostPlaces; at++ {
		path, longest := paths[at], 0
		if of := nodes[path[0].from]; of.Kind() == problem.TreeNode && len(path) > of.Depth() {
			for _, v := range treeViews {
				places = append(places, place{path, v})
			}
			continue
		}
		for _, v := range plainViews {
			places = append(places, place{path, v})
		}
		for _, v := range follow(arguments, path) {
			if _, isString := v.(string); !isString || len(itemsOf(v)) > 1 {
				longest = max(longest, len(itemsOf(v)))
			}
		}
		if longest > 0 {
			paths = append(paths, append(slices.Clip(path), everyItem), append(slices.Clip(path), step{0, 2}))
		}
		for i := range min(longest, longestRecord) {
			paths = append(paths, append(slices.Clip(path), step{i, i + 1}))
		}
	}
	return places
}

func itemsOf(v Value) (items []Value) {
	if s, isString := v.(string); isString {
		for char := range strings.SplitSeq(s, "") {
			items = append(items, char)
		}
		return items
	}
	items, _ = v.([]Value)
	return items
}

func follow(arguments []Value, steps []step) []Value {
	reached := []Value{arguments}
	for _, s := range steps {
		var next []Value
		for _, v := range reached {
			items := itemsOf(v)
			next = append(next, items[min(s.from, len(items)):min(s.to, len(items))]...)
		}
		reached = next
	}
	return reached
}

// tokens returns what a script would have had to read for the values at a place.
func (p place) tokens(arguments []Value) (tokens []string) {
	for _, v := range follow(arguments, p.steps) {
		switch p.view {
		case length:
			tokens = append(tokens, strconv.Itoa(len(itemsOf(v))))
		case lengthPlusOne:
			tokens = append(tokens, strconv.Itoa(len(itemsOf(v))+1))
		case joined:
			var word strings.Builder
			for _, item := range itemsOf(v) {
				word.WriteString(tokenOf(item))
			}
			tokens = append(tokens, word.String())
		case nodeCount, nodeDepths, nodeValues:
			tokens = append(tokens, tokensOfTree(v, p.view)...)
		default:
			tokens = append(tokens, tokenOf(v))
		}
	}
	return tokens
}

func tokensOfTree(tree Value, seen view) (tokens []string) {
	nodes, _ := TreeOf(tree) // it was admitted or drawn
	if seen == nodeCount {
		return []string{strconv.Itoa(len(nodes))}
	}
	for _, n := range nodes {
		if seen == nodeDepths {
			tokens = append(tokens, strconv.Itoa(n.Depth))
		} else {
			tokens = append(tokens, tokenOf(n.Value))
		}
	}
	return tokens
}

func tokenOf(v Value) string {
	switch v := v.(type) {
	case string:
		return v
	case bool: // as Starlark writes it
		if v {
			return "True"
		}
		return "False"
	case json.Number:
		return plainNumber(v.String())
	}
	return string(Append(nil, v))
}

// plainNumber drops the zeros that end a real.
func plainNumber(token string) string {
	if _, err := strconv.ParseFloat(token, 64); err != nil || !strings.Contains(token, ".") || strings.ContainsAny(token, "eE") {
		return token
	}
	return strings.TrimSuffix(strings.TrimRight(token, "0"), ".")
}

// probe is a drawn case, with the tokens that were read for it by name.
type probe struct {
	Call
	tokens map[string][]string
}

// placeOf finds where a name's values are in every probe. Their order may differ, as after sorting.
func placeOf(name string, probes []probe, candidates []place) (p place, found bool) {
	inOrder := func(tokens []string) (plain []string) {
		for _, token := range tokens {
			plain = append(plain, plainNumber(token))
		}
		slices.Sort(plain)
		return plain
	}
	at := slices.IndexFunc(candidates, func(candidate place) bool {
		return !slices.ContainsFunc(probes, func(pr probe) bool {
			there := candidate.tokens(pr.Arguments)
			return len(there) != len(pr.tokens[name]) || !slices.Equal(inOrder(there), inOrder(pr.tokens[name]))
		})
	})
	if at < 0 {
		return p, false
	}
	return candidates[at], true
}
