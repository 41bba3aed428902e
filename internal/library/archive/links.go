package archive

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// node is a folder, or has an entry.
type node struct {
	parent   *node
	children map[string]*node
	entry    *entry
}

func (n *node) child(name string) *node {
	if n.children == nil {
		n.children = map[string]*node{}
	}
	if n.children[name] == nil {
		n.children[name] = &node{parent: n}
	}
	return n.children[name]
}

// resolved follows links. It is nil for one that leads outside, nowhere or in a circle.
func (n *node) resolved(hopsLeft *int) *node {
	if n == nil || n.entry == nil || n.entry.target == "" {
		return n
	}
	*hopsLeft--
	if *hopsLeft < 0 || isAbsolute(n.entry.target) {
		return nil
	}
	at := n.parent
	for step := range strings.SplitSeq(n.entry.target, "/") {
		switch {
		case at == nil || step == "" || step == ".":
		case step == "..":
			at = at.parent
		default:
			at = at.children[step].resolved(hopsLeft)
		}
	}
	return at
}

// withoutLinks puts in each link's place the files that it leads to.
func withoutLinks(entries []entry) (files []File, err error) {
	root := &node{}
	for i, e := range entries {
		n := root
		for name := range strings.SplitSeq(e.Path, "/") {
			n = n.child(name)
		}
		n.entry = &entries[i]
	}

	var seen total
	var visit func(n *node, name string, above []*node) error
	visit = func(n *node, name string, above []*node) error {
		const maxHops = 40
		n = n.resolved(new(maxHops))
		if n == nil || slices.Contains(above, n) || len(name) > maxPathBytes {
			return seen.add(0)
		}
		if n.entry != nil {
			files = append(files, File{name, n.entry.Size, n.entry.Open})
			return seen.add(uint64(n.entry.Size))
		}
		for _, child := range slices.Sorted(maps.Keys(n.children)) {
			if err := visit(n.children[child], path.Join(name, child), append(above, n)); err != nil {
				return err
			}
		}
		return seen.add(0)
	}
	err = visit(root, "", nil)
	return files, err
}
