package draft

import (
	"regexp"
	"slices"
	"strings"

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
	for i, name := range s.Parameters {
		for _, k := range kindsOfNodes {
			for depth := range 2 {
				if of := k.kind.InLists(depth); nodes[i] == "" && s.MayBeLeetCodes() && k.name().MatchString(name) && k.story().MatchString(s.Story) && examplesFit(s, i, of) {
					nodes[i] = of
				}
			}
		}
	}
	return nodes
}

func examplesFit(s statement.Statement, parameter int, of problem.Nodes) bool {
	return !slices.ContainsFunc(s.Samples, func(sample statement.Sample) bool {
		arguments, _ := function.Parse([]byte(sample.Input)) // the statement's reader wrote it
		_, fits := function.AsWritten(arguments[parameter], of)
		return !fits
	})
}

var (
	// Its groups are what is counted, and then the two ends of a range, the most, or a name.
	countOfNodes = text.Pattern(`(?i)(?:number of (?:the )?nodes?|length of the linked list|list will contain)\b([^.\n\[]*?)` +
		`(?:\[([^,\]]+), ?([^\]]+)\]|(?:at most|not exceed) ([\d^*]+)|\bis ([a-z]{1,2})\b\.)`)
	valueOfNodes = text.Pattern(`(?i)(?:node.s value|value of each node|values) [^.\n\[]*\[([^,\]]+?)(?:,| -) ?([^\]]+)\]|(?:node\.val|node.s value) is (?:either )?(\d) or (\d)`)
	anyNodeValue = text.Pattern(`\b[Nn]ode\.val\b`)
)

// withPlainNodes rewords what LeetCode says of nodes as it would be said of lists.
func withPlainNodes(limits string, s statement.Statement) string {
	var names, values []string
	for i, of := range nodesOf(s) {
		if of != "" {
			names, values = append(names, s.Parameters[i]), append(values, s.Parameters[i]+"[i]")
		}
	}
	if len(names) == 0 {
		return limits
	}
	for _, match := range countOfNodes().FindAllStringSubmatch(limits, mostBounds) {
		counted := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(strings.Fields(match[1]), name) })
		if len(counted) == 0 {
			counted = names
		}
		lengths := strings.Join(counted, ".length, ") + ".length"
		switch variable := match[5]; {
		case match[2] != "":
			limits = strings.Replace(limits, match[0], "\n"+match[2]+" ≤ "+lengths+" ≤ "+match[3]+"\n", 1)
		case variable == "":
			limits = strings.Replace(limits, match[0], "\n"+lengths+" ≤ "+match[4]+"\n", 1)
		case !slices.Contains(s.Parameters, variable):
			limits = regexp.MustCompile(`\b`+variable+`\b`).ReplaceAllLiteralString(limits, lengths)
		}
	}
	limits = valueOfNodes().ReplaceAllString(limits, "\n$1$3 ≤ Node.val ≤ $2$4\n$0")
	limits = anyNodeValue().ReplaceAllLiteralString(limits, strings.Join(values, ", "))
	return regexp.MustCompile(groupOf(names)+`\.val\b`).ReplaceAllString(limits, "$1[i]")
}
