package program

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// How much code is added. A Java method may have 64 KB of bytecode, which is shorter than its source.
const (
	mostBytesInFunction = 85_000
	mostBytesInFile     = 200_000
	bytesOfASwitch      = 30
)

// withRoom splits some alternatives, by their indices, into those that one build has room for and the others.
func withRoom(p *SwitchPoints, all []Alternative, wanted []int) (taken map[int][]part, left []int) {
	taken = map[int][]part{}
	inFile, inFunction, written := 0, map[source.Span]int{}, map[part]bool{}
	for _, index := range wanted {
		// Far down the list, an alternative that has room would only keep likelier ones waiting.
		if len(left) > len(taken)/2 {
			left = append(left, index)
			continue
		}
		parts, hasRoom := p.partsOf(all[index]), true
		for _, one := range parts {
			size := len(one.code) + bytesOfASwitch
			hasRoom = hasRoom && inFile+size <= mostBytesInFile && inFunction[p.all[one.point].function]+size <= mostBytesInFunction
		}
		if !hasRoom {
			left = append(left, index)
			continue
		}
		for _, one := range parts {
			if size := len(one.code) + bytesOfASwitch; !written[one] {
				written[one], inFile = true, inFile+size
				inFunction[p.all[one.point].function] += size
			}
		}
		if len(parts) > 0 {
			taken[index] = parts
		}
	}
	return taken, left
}

// FitOneBuild reports whether one build has room for all of some alternatives.
func FitOneBuild(p *SwitchPoints, all []Alternative, wanted []int) bool {
	if p.outline.Dynamic {
		return true
	}
	_, left := withRoom(p, all, wanted)
	return len(left) == 0
}

// pick is what switches a part on: its point, and its number there. 0 is the original.
type pick struct{ point, number int }

// choice is one thing that a switch can run, with the alternatives that need it.
type choice struct {
	code  string
	users []int
}

// blame is what must go if a line of a source with switches has an error.
type blame struct {
	alternatives []int
	points       []int
	// isOriginal is true of the user's own code. An error there, such as a missing return or too much code,
	// can only be put down to its function's alternatives as a whole.
	isOriginal bool
}

// switchedSource is a source with switches in it.
type switchedSource struct {
	*SwitchPoints
	text   strings.Builder
	parts  map[int][]part
	picks  map[int][]pick
	blames []blame // for each line
}

// writeSwitches writes some alternatives' parts. Every site that is not refused gets a switch, if only to count its visits.
func writeSwitches(p *SwitchPoints, parts map[int][]part, refusedPoints map[int]bool) *switchedSource {
	o := p.outline
	s := &switchedSource{SwitchPoints: p, parts: parts, picks: map[int][]pick{}, blames: []blame{{}}}
	choices, inFunction := make([][]choice, len(p.all)), map[source.Span][]int{}
	for _, index := range slices.Sorted(maps.Keys(parts)) {
		for _, one := range parts[index] {
			at := slices.IndexFunc(choices[one.point], func(c choice) bool { return c.code == one.code })
			if at < 0 {
				at, choices[one.point] = len(choices[one.point]), append(choices[one.point], choice{code: one.code})
			}
			choices[one.point][at].users = append(choices[one.point][at].users, index)
			s.picks[index] = append(s.picks[index], pick{one.point, at + 1})
			inFunction[p.all[one.point].function] = append(inFunction[p.all[one.point].function], index)
		}
	}
	var used []int
	for at, one := range p.all {
		if len(choices[at]) == 0 && at < len(o.Sites) && !refusedPoints[at] {
			choices[at] = []choice{{code: o.Text(one.site.Span)}}
		}
		if len(choices[at]) > 0 {
			used = append(used, at)
		}
	}
	slices.SortFunc(used, func(a, b int) int { return cmp.Or(p.all[a].start-p.all[b].start, int(p.all[a].kind-p.all[b].kind)) })

	var prepared []source.Edit
	if p.probes.Prepare != nil {
		prepared = p.probes.Prepare(o)
	}
	copied := 0
	for _, at := range used {
		s.copyOriginal(copied, p.all[at].start, prepared, inFunction)
		s.writeSwitch(at, choices[at])
		copied = p.all[at].end
	}
	s.copyOriginal(copied, len(o.File.Text()), prepared, inFunction)
	return s
}

// write adds code, and notes who is to blame for each line that it ends.
func (s *switchedSource) write(code string, blamed blame) {
	s.text.WriteString(code)
	for range strings.Count(code, "\n") {
		s.blames = append(s.blames, blamed)
	}
}

// copyOriginal copies what is between two switches.
func (s *switchedSource) copyOriginal(start, end int, edits []source.Edit, inFunction map[source.Span][]int) {
	o := s.outline
	for line := range strings.Lines(o.File.Text()[start:end]) {
		last, _ := slices.BinarySearchFunc(o.Tokens, start+len(line), func(t source.Token, offset int) int { return t.Start - offset })
		function := o.FunctionAt(last - 1)
		s.write(o.File.EditedPart(start, start+len(line), edits), blame{alternatives: inFunction[function.Span], isOriginal: true})
		start += len(line)
	}
}

// writeSwitch puts each choice on a line of its own, and the original before them.
func (s *switchedSource) writeSwitch(at int, choices []choice) {
	p, step, picked := s.all[at], fmt.Sprintf(s.probes.Pick, at), fmt.Sprintf(s.probes.Picked, at)
	form, whole := formOf(p.site, s.probes), blame{points: []int{at}}
	for _, c := range choices {
		whole.alternatives = append(whole.alternatives, c.users...)
	}
	opening, ending := "if ("+step+" != 0) {", "}"
	switch p.kind {
	case inGap:
	case beforeUnit:
		ending = "} else"
	case atSite:
		opening = form.open + fmt.Sprintf(form.test, step+" == 0") + fmt.Sprintf(form.each, s.outline.Text(p.site.Span)) + form.otherwise
		ending = form.close
	}

	// The tests halve the range, because a long chain of them takes g++ seconds and gigabytes.
	var writeRange func(from, to int)
	writeRange = func(from, to int) {
		if to-from == 1 {
			s.write(fmt.Sprintf(form.each, choices[from].code)+"\n", blame{alternatives: choices[from].users})
			return
		}
		middle := (from + to) / 2
		s.write(form.nest+fmt.Sprintf(form.test, fmt.Sprint(picked, " <= ", middle)), blame{})
		writeRange(from, middle)
		s.write(form.otherwise, blame{})
		writeRange(middle, to)
		s.write(form.close, blame{})
	}
	s.write(" "+opening+"\n", whole)
	writeRange(0, len(choices))
	s.write(ending+"\n", whole)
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

// GCC reports such a name only once in a function, however many alternatives have it.
var undeclaredName = text.Pattern(`(\w+)\W+ was not declared in this scope`)

// refusal is what a compiler's errors are about.
type refusal struct {
	alternatives, points map[int]bool
	// tooMuch are alternatives with no fault of their own, which another build can have.
	tooMuch map[int]bool
}

// refusalIn reads a compiler's output. wanted has the alternatives, the likeliest first.
func (s *switchedSource) refusalIn(output string, wanted []int) refusal {
	r := refusal{map[int]bool{}, map[int]bool{}, map[int]bool{}}
	note := func(in map[int]bool, indices []int) {
		for _, index := range indices {
			in[index] = true
		}
	}
	for _, match := range undefinedFunction().FindAllStringSubmatch(output, 100) {
		note(r.alternatives, s.withCode(wanted, match[1]))
	}
	for _, match := range undeclaredName().FindAllStringSubmatch(output, 100) {
		if !slices.ContainsFunc(s.outline.Variables, func(v outline.Variable) bool { return v.Name == match[1] }) {
			note(r.alternatives, s.withCode(wanted, match[1]))
		}
	}
	var inSwitches, inOriginal []blame
	for message := range strings.Lines(output) {
		line := FirstLineIn(message, s.outline.File.Name())
		if line == 0 || line >= len(s.blames) || !namesErrorLine().MatchString(message) {
			continue
		}
		switch blamed := s.blames[line]; {
		case strings.Contains(message, "code too large"):
			inOrder := slices.DeleteFunc(slices.Clone(wanted), func(index int) bool { return !slices.Contains(blamed.alternatives, index) })
			note(r.tooMuch, inOrder[len(inOrder)*2/3:])
		case blamed.isOriginal:
			inOriginal = append(inOriginal, blamed)
		case len(blamed.points) > 0:
			inSwitches = append(inSwitches, blamed)
		default:
			note(r.alternatives, blamed.alternatives)
		}
	}

	// One error often brings others with it. So a whole switch, or a whole function, is blamed only if nothing smaller is.
	for _, blamed := range inSwitches {
		if !slices.ContainsFunc(blamed.alternatives, func(index int) bool { return r.alternatives[index] }) {
			note(r.alternatives, blamed.alternatives)
			note(r.points, blamed.points)
		}
	}
	if len(r.alternatives)+len(r.points)+len(r.tooMuch) > 0 {
		return r
	}
	for _, blamed := range inOriginal {
		if breaking := s.withCode(blamed.alternatives, "break"); len(breaking) > 0 { // a way out of a loop that had none
			blamed.alternatives = breaking
		}
		note(r.alternatives, blamed.alternatives)
	}
	return r
}

// withCode returns those of some alternatives that have a word.
func (s *switchedSource) withCode(indices []int, word string) []int {
	whole := regexp.MustCompile(`\b` + regexp.QuoteMeta(word) + `\b`)
	return slices.DeleteFunc(slices.Clone(indices), func(index int) bool {
		return !slices.ContainsFunc(s.parts[index], func(one part) bool { return whole.MatchString(one.code) })
	})
}
