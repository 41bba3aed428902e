// Package catalog lists the built-in problems and finds one by any of its names.
package catalog

import (
	"net/url"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/banrye/banrye/internal/catalog/pinball"
	"github.com/banrye/banrye/internal/catalog/semitone"
	"github.com/banrye/banrye/internal/catalog/wheel"
	"github.com/banrye/banrye/internal/problem"
)

// All returns the built-in problems.
func All() []*problem.Problem {
	return []*problem.Problem{
		semitone.Problem(),
		wheel.Problem(),
		pinball.Problem(),
	}
}

func names(p *problem.Problem) []string {
	return []string{p.Name, p.Number, p.Label(), p.Site + p.Number, squeezed(p.Title.KO), squeezed(p.Title.EN)}
}

func squeezed(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), "")) }

// Find returns the problem with a name, number, title or judge's URL, or nil.
func Find(name string) *problem.Problem {
	for _, p := range All() {
		if slices.Contains(names(p), squeezed(name)) || linksTo(name, p) {
			return p
		}
	}
	return nil
}

var siteHosts = map[string][]string{"boj": {"acmicpc.net", "boj.kr", "icpc.me"}, "swea": {"swexpertacademy.com"}}

func linksTo(link string, p *problem.Problem) bool {
	if !strings.Contains(link, "://") {
		link = "https://" + link
	}
	address, err := url.Parse(link)
	if err != nil || !slices.Contains(siteHosts[p.Site], strings.TrimPrefix(address.Hostname(), "www.")) {
		return false
	}
	parts := strings.FieldsFunc(address.Path+"/"+address.RawQuery, func(r rune) bool { return strings.ContainsRune("/=&", r) })
	return slices.Contains(parts, p.Number) || link == p.Link
}

// Nearest returns the problem whose name was probably meant, or nil.
func Nearest(name string) *problem.Problem {
	name = squeezed(name)
	var nearest *problem.Problem
	best := len([]rune(name))/3 + 2
	for _, p := range All() {
		for _, known := range names(p) {
			distance := levenshtein.ComputeDistance(name, known)
			if len(name) >= 3 && strings.Contains(known, name) {
				distance = 1
			}
			if distance < min(best, len([]rune(known))) {
				nearest, best = p, distance
			}
		}
	}
	return nearest
}
