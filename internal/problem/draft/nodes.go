package draft

import (
	"regexp"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/problem/statement"
)

// An example writes a linked list or a tree as it does any list, so only the story and the names tell them.
var kindsOfNodes = []struct {
	kind        problem.Nodes
	story, name func() *regexp.Regexp
}{
	{problem.ListNode, text.Pattern(`(?i)linked[- ]?list|연결 ?리스트`), text.Pattern(`^(?:head\w?|l\d|list\d|lists)$`)},
	{problem.TreeNode, text.Pattern(`(?i)binary (?:\w+ )?tree|\bBSTs?\b|root of (?:a|the) tree|이진 (?:\S+ )?트리`), text.Pattern(`^(?:root\w?|\w+Root|trees?|t\d|p|q)$`)},
}

// nodesOf returns a type for each parameter. A reference's signature is surer than the statement's words.
func nodesOf(s statement.Statement) []problem.Nodes {
	if len(s.Nodes) == len(s.Parameters) {
		return s.Nodes
	}
	nodes := make([]problem.Nodes, len(s.Parameters))
	if s.MayBeLeetCodes() {
		for i := range nodes {
			nodes[i] = guessedNodes(s, i)
		}
	}
	return nodes
}

// guessedNodes goes by a parameter's name, the story and the examples. It is empty for a plain value.
func guessedNodes(s statement.Statement, parameter int) problem.Nodes {
	for _, k := range kindsOfNodes {
		if !k.name().MatchString(s.Parameters[parameter]) || !k.story().MatchString(s.Story) {
			continue
		}
		for _, of := range []problem.Nodes{k.kind, k.kind.InLists(1)} {
			if examplesFit(s, parameter, of) {
				return of
			}
		}
	}
	return ""
}

func examplesFit(s statement.Statement, parameter int, of problem.Nodes) bool {
	return !slices.ContainsFunc(s.Samples, func(sample statement.Sample) bool {
		arguments, _ := function.Parse([]byte(sample.Input)) // the statement's reader wrote it
		_, fits := function.AsWritten(arguments[parameter], of)
		return !fits
	})
}
