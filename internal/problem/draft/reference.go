package draft

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/statement"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

// WithReference adds what the signature of a right solution tells, and LeetCode's statements lack. The path
// may be empty. A file that cannot be read tells nothing, and is reported when it is copied into the folder.
func WithReference(s statement.Statement, path string) statement.Statement {
	language, err := languages.Of(path, false)
	if err != nil || len(s.Parameters) == 0 || language.Declarations == nil {
		return s
	}
	file, err := source.Read(path, language.Syntax)
	if err != nil {
		return s
	}
	file = file.Submitted()
	entry, found := program.EntryOf(file, language, cmp.Or(s.Function, "solution"))
	if !found {
		return s
	}
	signature := program.SignatureOf(file, entry)
	s.Function = entry.Name
	if signature.Result.IsNothing() {
		s.InPlace = cmp.Or(s.InPlace, problem.InPlaceAll)
	} else if signature.Result.Nodes() != "" {
		s.InPlace = problem.NotInPlace
	}
	takesNodes := slices.ContainsFunc(signature.Parameters, func(t program.Type) bool { return t.Nodes() != "" })
	if takesNodes && len(signature.Parameters) == len(s.Parameters) {
		for _, t := range signature.Parameters {
			s.Nodes = append(s.Nodes, t.Nodes())
		}
	}
	return s
}
