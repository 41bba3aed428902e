package draft

import (
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

// withPlainNodes rewords what LeetCode says of nodes as it would be said of lists.
func withPlainNodes(limits string, s statement.Statement) string {
	var names []string
	for i, of := range nodesOf(s) {
		if of != "" {
			names = append(names, s.Parameters[i])
		}
	}
	if len(names) == 0 {
		return limits
	}
	return withPlainValues(withPlainCounts(limits, names, s.Parameters), names)
}

var countOfNodes = text.Pattern(`(?i)(?:number of (?:the )?nodes?|length of the linked list|list will contain)\b(?P<counted>[^.\n\[]*?)` + text.AnyOf(
	`\[(?P<least>[^,\]]+), ?(?P<most>[^\]]+)\]`, // is in the range [1, 100]
	`(?:at most|not exceed) (?P<only_most>[\d^*]+)`,
	`\bis (?P<variable>[a-z]{1,2})\b\.`, // is n, whose bounds follow
))

// withPlainCounts makes a number of nodes the length of the parameters that its sentence names, or else of all that are made of nodes.
func withPlainCounts(limits string, names, parameters []string) string {
	for _, match := range countOfNodes().FindAllStringSubmatch(limits, mostBounds) {
		group := func(name string) string { return match[countOfNodes().SubexpIndex(name)] }
		words := strings.Fields(group("counted"))
		counted := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(words, name) })
		if len(counted) == 0 {
			counted = names
		}
		lengths := strings.Join(counted, ".length, ") + ".length"
		switch {
		case group("least") != "":
			limits = strings.Replace(limits, match[0], "\n"+group("least")+" ≤ "+lengths+" ≤ "+group("most")+"\n", 1)
		case group("only_most") != "":
			limits = strings.Replace(limits, match[0], "\n"+lengths+" ≤ "+group("only_most")+"\n", 1)
		case !slices.Contains(parameters, group("variable")):
			limits = regexp.MustCompile(`\b`+group("variable")+`\b`).ReplaceAllLiteralString(limits, lengths)
		}
	}
	return limits
}

var (
	valueOfNodes = text.Pattern(`(?i)` + text.AnyOf(
		`(?:node.s value|value of each node|values) [^.\n\[]*\[(?P<least>[^,\]]+?)(?:,| -) ?(?P<most>[^\]]+)\]`, // is in [0, 9], or [0 - 9]
		`(?:node\.val|node.s value) is (?:either )?(?P<least>\d) or (?P<most>\d)`,
	))
	anyNodeValue = text.Pattern(`\b[Nn]ode\.val\b`)
)

// withPlainValues makes a node's value an item of each parameter that is made of nodes.
func withPlainValues(limits string, names []string) string {
	limits = valueOfNodes().ReplaceAllString(limits, "\n$least ≤ Node.val ≤ $most\n$0")
	limits = anyNodeValue().ReplaceAllLiteralString(limits, strings.Join(names, "[i], ")+"[i]")
	return regexp.MustCompile(groupOf(names)+`\.val\b`).ReplaceAllString(limits, "$1[i]")
}
