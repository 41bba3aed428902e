package library

import (
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/site"
)

func words(p *problem.Problem) []string {
	return []string{p.Name, text.Folded(p.Title.KO), text.Folded(p.Title.EN)}
}

func names(p *problem.Problem) []string {
	return append(words(p), p.Number, p.Label(), p.Site+p.Number)
}

// BuiltIn returns the built-in problem with a name, number, title or judge's URL, or nil.
func BuiltIn(name string) *problem.Problem {
	for _, p := range catalog.All() {
		if slices.Contains(names(p), text.Folded(name)) || linksTo(name, p) {
			return p
		}
	}
	return nil
}

func linksTo(link string, p *problem.Problem) bool {
	linked, _ := site.OfLink(link)
	return linked.Label() == p.Label() || site.PlainLink(link) == site.PlainLink(p.Link)
}
