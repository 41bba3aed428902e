// Package site knows the judges: what people call them, their problems' numbers, their addresses and their rules.
package site

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/base/text"
)

// The sites that other packages name.
const (
	Baekjoon    = "boj"
	SWEA        = "swea"
	Programmers = "programmers"
	LeetCode    = "leetcode"
)

// Problem is a problem's place on a judge.
type Problem struct{ Site, Number string }

// Label is such as boj/1000, or the number alone where the site is not known.
func (p Problem) Label() string { return strings.TrimPrefix(p.Site+"/"+p.Number, "/") }

type judge struct {
	name string
	// marks stand for it wherever they are in a name, and words only on their own.
	marks, words string
	digits       [2]int // the fewest and the most that a problem's number has
	link         string // its groups, joined, are the number
}

var judges = []judge{
	{Baekjoon, "baekjoon baekjun backjoon beakjoon backjun acmicpc 백준", "boj bj", [2]int{4, 5},
		`(?:acmicpc\.net/(?:problem|submit)/|acmicpc\.net/status\?\S*problem_id=|(?:boj\.kr|icpc\.me|noj\.am)/)(\d{4,5})\b`},
	{SWEA, "swea swexpert expertacademy", "sea d1 d2 d3 d4 d5 d6", [2]int{4, 5}, `swexpertacademy\.com/\S*?[/=](\d{4,5})(?:$|[/&])`},
	{Programmers, "programmers 프로그래머스", "pgs pg prgms kakao 카카오", [2]int{5, 6}, `programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)`},
	{LeetCode, "leetcode 리트코드", "lc", [2]int{1, 4}, `leetcode\.com/problems/([\w-]+)`},
	{"codeforces", "codeforce 코드포스", "cf", [2]int{}, `codeforces\.com/(?:problemset/problem|contest)/(\d+)/(?:problem/)?(\w+)`},
	{"atcoder", "atcoder", "", [2]int{}, `atcoder\.jp/contests/[\w-]+/tasks/(\w+)`},
	{"jungol", "jungol 정올", "jo", [2]int{4, 5}, `jungol\.co\.kr/problem/(\d+)`},
	{"codeup", "codeup 코드업", "", [2]int{4, 4}, `codeup\.kr/problem\.php\?id=(\d+)`},
	{"codetree", "codetree 코드트리", "", [2]int{}, ""},
	{"softeer", "softeer 소프티어", "", [2]int{4, 5}, ""},
	{"algospot", "algospot 알고스팟", "", [2]int{}, ""},
	{"goorm", "goorm", "", [2]int{}, ""},
	{"cses", "", "cses", [2]int{4, 4}, `cses\.fi/problemset/task/(\d+)`},
	{"usaco", "usaco", "", [2]int{}, `usaco\.org/\S*?cpid=(\d+)`},
	{"uva", "", "uva", [2]int{3, 5}, ""},
}

var links = sync.OnceValue(func() map[string]*regexp.Regexp {
	compiled := map[string]*regexp.Regexp{}
	for _, j := range judges {
		if j.link != "" {
			compiled[j.name] = regexp.MustCompile(`(?i)\b` + j.link)
		}
	}
	return compiled
})

// OfLink returns the problem that an address leads to, if its judge is known.
func OfLink(link string) (p Problem, found bool) {
	if !strings.Contains(link, ".") || !strings.Contains(link, "/") {
		return p, false
	}
	for _, j := range judges {
		if j.link == "" {
			continue
		}
		if match := links()[j.name].FindStringSubmatch(link); match != nil {
			return Problem{j.name, strings.Join(match[1:], "")}, true
		}
	}
	return p, false
}

// LinkKey is the same for two ways of writing an address.
func LinkKey(link string) string {
	link, _, _ = strings.Cut(link, "#")
	if _, after, has := strings.Cut(link, "://"); has {
		link = after
	}
	// SWEA shows one problem on several pages, with the state of a search in the address.
	if id := text.FirstGroup(sweaID(), link); id != "" {
		return id
	}
	return strings.TrimSuffix(strings.TrimPrefix(link, "www."), "/")
}

var sweaID = text.Pattern(`swexpertacademy\.com/\S*\b(contestProbId=[\w-]+)`)

// Named returns the judges that some words, in lower case, speak of.
func Named(words []string) (sites []string) {
	joined := strings.Join(words, "")
	for _, j := range judges {
		hasMark := slices.ContainsFunc(strings.Fields(j.marks), func(mark string) bool { return strings.Contains(joined, mark) })
		hasWord := slices.ContainsFunc(strings.Fields(j.words), func(word string) bool { return slices.Contains(words, word) })
		if hasMark || hasWord {
			sites = append(sites, j.name)
		}
	}
	return sites
}

// Fits reports whether a judge has numbers of that length. With no judge, four or five digits fit.
func Fits(site, number string) bool {
	digits := [2]int{4, 5}
	if at := slices.IndexFunc(judges, func(j judge) bool { return j.name == site }); at >= 0 {
		digits = judges[at].digits
	}
	return digits[0] <= len(number) && len(number) <= digits[1]
}
