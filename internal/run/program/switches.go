package program

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// How much code is added. A Java method may have 64 KB of bytecode, which is shorter than its source.
const (
	mostBytesInFunction = 70_000
	mostBytesInFile     = 200_000
	bytesOfASwitch      = 30
)

// SiteOf returns the index of the site that holds all of an alternative's edits, or -1.
func SiteOf(o *outline.Outline, a Alternative) int {
	return slices.IndexFunc(o.Sites, func(site outline.Site) bool {
		start, end := o.Offsets(site.Span)
		return !slices.ContainsFunc(a, func(edit source.Edit) bool { return edit.Start < start || edit.End > end })
	})
}

// groupBySite lists for each site the indices of the alternatives that there is room for.
func groupBySite(o *outline.Outline, all []Alternative) (sites [][]int) {
	sites = make([][]int, len(o.Sites))
	inFile, inFunction := 0, map[source.Span]int{}
	for index, a := range all {
		site := SiteOf(o, a)
		if site < 0 {
			continue
		}
		size, function := len(o.Text(o.Sites[site].Span))+bytesOfASwitch, o.FunctionAt(o.Sites[site].From).Span
		if inFile+size <= mostBytesInFile && inFunction[function]+size <= mostBytesInFunction {
			sites[site], inFile = append(sites[site], index), inFile+size
			inFunction[function] += size
		}
	}
	return sites
}

// pick is what switches an alternative on: its site, and its number there. 0 is the original.
type pick struct{ site, number int }

// switchedSource is a source with switches in it.
type switchedSource struct {
	outline *outline.Outline
	probes  Probes
	text    strings.Builder
	picks   map[int]pick
	// blame has for each line the alternatives that must go if the line has an error.
	blame [][]int
}

func writeSwitches(o *outline.Outline, probes Probes, all []Alternative, sites [][]int) *switchedSource {
	s := &switchedSource{outline: o, probes: probes, picks: map[int]pick{}, blame: [][]int{nil}}
	inFunction := map[source.Span][]int{}
	for site, indices := range sites {
		function := o.FunctionAt(o.Sites[site].From).Span
		inFunction[function] = append(inFunction[function], indices...)
	}
	var prepared []source.Edit
	if probes.Prepare != nil {
		prepared = probes.Prepare(o)
	}
	copied := 0
	for site, indices := range sites {
		if len(indices) == 0 {
			continue
		}
		start, end := o.Offsets(o.Sites[site].Span)
		s.copyOriginal(copied, start, prepared, inFunction)
		s.writeSite(site, indices, all)
		copied = end
	}
	s.copyOriginal(copied, len(o.File.Text()), prepared, inFunction)
	return s
}

// write adds code, and notes who is to blame for each line that it ends.
func (s *switchedSource) write(code string, blamed []int) {
	s.text.WriteString(code)
	for range strings.Count(code, "\n") {
		s.blame = append(s.blame, blamed)
	}
}

// copyOriginal copies what is between two sites. An error there, such as a missing return or too
// much code, can only be put down to its function's alternatives as a whole.
func (s *switchedSource) copyOriginal(start, end int, edits []source.Edit, inFunction map[source.Span][]int) {
	o := s.outline
	for line := range strings.Lines(o.File.Text()[start:end]) {
		last, _ := slices.BinarySearchFunc(o.Tokens, start+len(line), func(t source.Token, offset int) int { return t.Start - offset })
		function := o.FunctionAt(last - 1)
		s.write(o.File.EditedPart(start, start+len(line), edits), inFunction[function.Span])
		start += len(line)
	}
}

// writeSite puts each alternative on a line of its own, and the original before them.
func (s *switchedSource) writeSite(site int, indices []int, all []Alternative) {
	o := s.outline
	form, step, picked := formOf(o.Sites[site], s.probes), fmt.Sprintf(s.probes.Pick, site), fmt.Sprintf(s.probes.Picked, site)
	start, end := o.Offsets(o.Sites[site].Span)
	s.write(form.open+fmt.Sprintf(form.test, step+" == 0")+fmt.Sprintf(form.each, o.Text(o.Sites[site].Span))+form.otherwise+"\n", indices)

	// The tests halve the range, because a long chain of them takes g++ seconds and gigabytes.
	var writeRange func(from, to int)
	writeRange = func(from, to int) {
		if to-from == 1 {
			s.picks[indices[from]] = pick{site, to}
			s.write(fmt.Sprintf(form.each, o.File.EditedPart(start, end, all[indices[from]]))+"\n", indices[from:to])
			return
		}
		middle := (from + to) / 2
		s.write(form.nest+fmt.Sprintf(form.test, fmt.Sprint(picked, " <= ", middle)), nil)
		writeRange(from, middle)
		s.write(form.otherwise, nil)
		writeRange(middle, to)
		s.write(form.close, nil)
	}
	writeRange(0, len(indices))
	s.write(form.close+"\n", indices)
}

// switchForm is how the alternatives of one kind of site are written. open begins the whole site and
// nest a choice within it. close ends either.
type switchForm struct {
	open, nest, close string
	test, otherwise   string // test is a format for a condition
	each              string // a format for one alternative's code
}

func formOf(site outline.Site, probes Probes) switchForm {
	form := switchForm{open: "(", nest: "(", close: ")", test: "%s ? ", otherwise: " : ", each: "(%s)"}
	switch {
	case site.Kind == outline.WholeStatement:
		form = switchForm{open: "{", nest: "{", close: "}", test: "if (%s) ", otherwise: " else ", each: "{ %s }"}
	case site.Kind == outline.Condition:
		form.each = "!!(%s)"
	case site.Kind == outline.Step:
		form.open, form.each = probes.Discard+"(", probes.Step
	case site.Type != "":
		form.each = "(" + site.Type + ") (%s)"
	}
	return form
}

// An error inside a template or a macro names the user's line in a note.
var namesErrorLine = text.Pattern(`error|required from here|requested here|in expansion of macro`)

// C lets a function be called that is declared nowhere, and then only the linker complains.
var undefinedFunction = text.Pattern("(?:undefined reference to [`']|\"_)(\\w+)['\"]")

// blamedFor returns the alternatives that a compiler's errors are about.
func (s *switchedSource) blamedFor(output string, all []Alternative) map[int]bool {
	blamed := map[int]bool{}
	for _, match := range undefinedFunction().FindAllStringSubmatch(output, 100) {
		for index := range s.picks {
			blamed[index] = blamed[index] || strings.Contains(all[index][0].Text, match[1])
		}
	}
	for message := range strings.Lines(output) {
		line := FirstLineIn(message, s.outline.File.Name())
		if line == 0 || line >= len(s.blame) || !namesErrorLine().MatchString(message) {
			continue
		}
		indices := slices.Sorted(slices.Values(s.blame[line]))
		if strings.Contains(message, "code too large") {
			indices = indices[len(indices)/2:]
		}
		for _, index := range indices {
			blamed[index] = true
		}
	}
	maps.DeleteFunc(blamed, func(_ int, is bool) bool { return !is })
	return blamed
}
