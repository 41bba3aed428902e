package folder

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/validator"
)

// describeInput goes by the script, or else by the validator, and runs neither.
func describeInput(c contents) problem.Description {
	if c.script != "" {
		script, _ := problem.ReadFile(c.script) // Open has read it
		functions := regexp.MustCompile(`(?ms)^def .*`).Find(problem.Trimmed(input.Decoded(script)))
		return problem.Description{File: ScriptName, Script: functions}
	}
	for _, path := range c.validators {
		if file := validator.Source(path); file != nil {
			return problem.Description{File: filepath.Base(path), Values: validator.Reads(file)}
		}
	}
	return problem.Description{}
}

// describeFiles stands in for a statement, which a folder does not have.
func describeFiles(c contents) (lines []text.Text) {
	add := func(role text.Text, paths ...string) {
		var names []string
		for _, path := range paths {
			if path != "" {
				names = append(names, filepath.Base(path))
			}
		}
		if len(names) > 0 {
			lines = append(lines, text.T("%s: %s", "%s: %s", role, strings.Join(names, ", ")))
		}
	}
	add(text.T("풀이", "Solutions"), c.solutions...)
	add(text.T("생성기", "Generators"), slices.Concat(c.generators, c.singlegen)...)
	add(text.T("입력 검증기", "Validator"), c.validators...)
	add(text.T("출력 채점기", "Checker"), c.checkers...)
	add(text.T("고정 입력", "Fixed inputs"), c.fixed...)
	if len(c.solutions) == 0 {
		lines = append(lines, text.T("기준 풀이가 없습니다. 그래도 예제, 런타임 에러, 시간과 메모리, 실행마다 달라지는 답은 검사할 수 있습니다.",
			"It has no reference solution. A check can still try the samples, and look for crashes, time, memory and answers that vary."))
	}
	return []text.Text{text.Join(lines, "\n")}
}
