package ui

import (
	"net/http"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/languages"
)

const mostShown = 20

// listed is a problem as the page knows it.
type listed struct {
	Name         string    `json:"name"`
	Label        string    `json:"label"`
	Title        text.Text `json:"title"`
	Link         string    `json:"link"`
	HasReference bool      `json:"hasReference"`
	IsBuiltIn    bool      `json:"isBuiltIn"`
	IsOwn        bool      `json:"isOwn"`
	Why          text.Text `json:"why,omitzero"` // the code points to it
	// Only an explained problem has these.
	Rules   []text.Text `json:"rules,omitempty"`
	Example string      `json:"example,omitempty"`
}

func listedOf(l library.Listing) listed {
	out := listed{Name: l.Name, Label: l.Label, Title: l.Title, HasReference: l.HasReference, IsBuiltIn: l.IsBuiltIn(), IsOwn: store.IsOwn(l.Name)}
	if strings.HasPrefix(l.Link, "https://") || strings.HasPrefix(l.Link, "http://") { // a folder may name any scheme
		out.Link = l.Link
	}
	if l.IsExplained() {
		p := library.Explained(l.Name)
		out.Rules, out.Example = p.Rules, string(p.Example)
	}
	return out
}

func firstListed(listings []library.Listing) []listed {
	first := []listed{}
	for _, l := range listings[:min(mostShown, len(listings))] {
		first = append(first, listedOf(l))
	}
	return first
}

func searchProblems(s *server, w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, firstListed(job.Search(s.store.Problems, r.FormValue("words"))))
}

// describeProblem replies with the problem that a name leads to, or else with those that it may stand for.
func describeProblem(s *server, w http.ResponseWriter, r *http.Request) error {
	var described struct {
		Problem    *listed  `json:"problem,omitempty"`
		Version    string   `json:"version"`
		Candidates []listed `json:"candidates"`
	}
	name := r.FormValue("name")
	listing, err := job.Find(s.store.Problems, name)
	if err == nil {
		described.Problem, described.Version = new(listedOf(listing)), job.VersionOf(listing)
	}
	described.Candidates = firstListed(job.Candidates(s.store.Problems, name, err))
	return writeJSON(w, described)
}

// example is a faulty solution of a built-in problem, in the first of some languages that has one.
func example(_ *server, w http.ResponseWriter, r *http.Request) error {
	for _, language := range r.URL.Query()["language"] {
		name, _, _ := languages.FileNameFor("", language) // an unknown language has no example
		if code, has := catalog.Example(r.FormValue("problem"), filepath.Ext(name)); has {
			return writeJSON(w, code)
		}
	}
	return text.Error("이 문제에는 예시 풀이가 없습니다", "this problem has no example of a solution")
}

// explain plays the input in the request's body.
func explain(s *server, w http.ResponseWriter, r *http.Request) error {
	in, err := readBody(r, maxRequestBytes)
	if err != nil {
		return err
	}
	release, err := s.drafts.take()
	if err != nil {
		return err
	}
	defer release()
	p := library.Explained(r.URL.Query().Get("problem"))
	if p == nil {
		return text.Error("이 문제는 풀이 과정을 볼 수 없습니다", "this problem cannot be explained")
	}
	played, err := p.Guide.Explain(in, problem.Request{})
	if err != nil {
		return err
	}
	html, err := report.PlayerHTML(played)
	if err == nil {
		write(w, "text/html", html)
	}
	return err
}
