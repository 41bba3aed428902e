package cause

import (
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/run/program"
)

// trapOn returns the trap on a line, or the zero one.
func trapOn(o *outline.Outline, advice program.Advice, line int) program.Trap {
	if name := copiedParameter(o, advice.CopiedType, line); name != "" {
		return program.Trap{Advice: text.T("호출할 때마다 매개변수 %s 전체가 복사됩니다. 참조(&)로 받으세요.", "Each call copies all of the parameter %s. Take it by reference, with &.", name)}
	}
	for _, t := range advice.Traps {
		for _, match := range regexp.MustCompile(t.Code).FindAllStringSubmatch(o.File.CodeLine(line), -1) {
			isDeclaredSo := func(v outline.Variable) bool {
				return v.Name == match[1] && regexp.MustCompile(t.Declared).MatchString(v.Type+" "+o.File.CodeLine(o.Line(v.At)))
			}
			if len(match) == 1 || slices.ContainsFunc(o.Variables, isDeclaredSo) {
				return t
			}
		}
	}
	return program.Trap{}
}

// copiedParameter names a container that a function called on a line takes by value.
func copiedParameter(o *outline.Outline, copiedType string, line int) string {
	for _, v := range o.Variables {
		if copiedType == "" || !v.IsParameter || v.IsReference || !regexp.MustCompile(copiedType).MatchString(v.Type) {
			continue
		}
		if strings.Contains(o.File.CodeLine(line), o.Tokens[o.FunctionAt(v.At).Name].Text+"(") {
			return v.Name
		}
	}
	return ""
}
