package cause

import (
	"cmp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/runner"
	"github.com/banrye/banrye/internal/run/trace"
)

// origin is where a plain variable's value was worked out.
type origin struct {
	name, value string
	// line worked it out, and step gave it to this variable.
	line, step int
}

var indexInMessage = text.Pattern(`(?i)\bindex:? (-?\d+)`)

// suspectBehindCrash names the line that worked out the value on which a run went wrong. It is zero if that is not known.
func suspectBehindCrash(crash runner.Crash, replay *trace.Trace, o *outline.Outline) Suspect {
	index := ""
	if match := indexInMessage().FindStringSubmatch(crash.Message); match != nil {
		index = match[1]
	}
	var found origin
	values := origins{o, map[string]origin{}, map[int][]string{}}
	for i, step := range replay.Steps {
		if step.Line == crash.Line {
			used := values.usedOn(step.Line)
			if at := slices.IndexFunc(used, func(v origin) bool { return v.value == index }); at >= 0 {
				found = used[at]
				if strings.HasPrefix(index, "-") { // C++ goes on after such an index
					break
				}
			} else if len(used) > 0 && i == len(replay.Steps)-1 {
				found = used[0]
			}
		}
		values.take(replay.Steps, i)
	}
	if found.line == 0 || found.line == crash.Line {
		return Suspect{}
	}
	suspect := Suspect{Line: found.line, IsNew: true, Why: text.T("%[3]d번째 줄은 %[1]s 값이 %[2]s일 때 잘못됩니다. 그 값은 %[4]d번째 줄에서 나옵니다.",
		"Line %[3]d goes wrong when %[1]s is %[2]s. That value comes from line %[4]d.", found.name, text.Excerpt(found.value, 40), crash.Line, found.line)}
	// A check of the value, if there is one, stands between the two.
	const mostLines = 12
	if found.line < crash.Line && crash.Line-found.line <= mostLines {
		suspect.LastLine = crash.Line - 1
	}
	return suspect
}

// origins follows the plain variables through a run.
type origins struct {
	*outline.Outline
	byName map[string]origin
	onLine map[int][]string // the variables that each line names
}

// usedOn returns those of the variables that a line names, and of their fields, the newest first.
func (o origins) usedOn(line int) (used []origin) {
	if _, isKnown := o.onLine[line]; !isKnown {
		o.onLine[line] = o.VariablesOn(line)
	}
	for name, value := range o.byName {
		if slices.Contains(o.onLine[line], trace.RootOf(name)) {
			used = append(used, value)
		}
	}
	slices.SortFunc(used, func(a, b origin) int { return cmp.Or(b.step-a.step, strings.Compare(a.name, b.name)) })
	return used
}

// take notes a step's writes. A parameter or a plain copy keeps the line of its original.
func (o origins) take(steps []trace.Step, at int) {
	line, isCall := steps[at].Line, at > 0 && steps[at].Depth > steps[at-1].Depth
	if isCall {
		line = steps[at-1].Line
	}
	for _, w := range steps[at].Writes {
		if w.Operation != trace.Set || len(w.At) > 0 || w.Value.Kind != trace.Text {
			continue
		}
		own := origin{w.Name, w.Value.Text, line, at}
		if isCall || !strings.ContainsAny(o.File.CodeLine(line), "+-*/%<") {
			used := o.usedOn(line)
			if original := slices.IndexFunc(used, func(v origin) bool { return v.value == own.value && v.step < at }); original >= 0 {
				own.line = used[original].line
			}
		}
		o.byName[w.Name] = own
	}
}
