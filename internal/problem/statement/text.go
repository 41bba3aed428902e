package statement

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/function"
)

var (
	titleInREADME    = text.Pattern(`^#+ *(?:\[[^\]]*\] *)?(.*?)(?: - \d+)? *$`)
	notATitle        = text.Pattern(`^(?:\d+번|제출|맞힌 사람|숏코딩|재채점 결과|채점 현황|내 제출|질문 게시판|강의)$`)
	interactive      = text.Pattern(`(?i)(?:this|problem) is an interactive|인터랙티브 문제`)
	methodOfSolution = text.Pattern(`class Solution[^(]*?(\w+)\(`)
)

func readText(content string) Statement {
	marked, pasted := splitAtPastedSamples(content)
	plain, s := withoutMenus(withoutMarkup(marked) + pasted)
	sections := sectionsOf(plain, s.Judge)
	proseOf := func(roles ...role) string {
		var prose strings.Builder
		for _, part := range sections {
			if slices.Contains(roles, part.role) {
				prose.WriteString(strings.Join(part.lines, "\n") + "\n")
			}
		}
		return prose.String()
	}
	s.Story, s.Input = plainFormulas(proseOf(story)), plainFormulas(proseOf(inputFormat))
	s.Limits, s.Output = plainFormulas(proseOf(limits)), plainFormulas(proseOf(outputFormat))
	if s.Judge == "" { // no page was recognised
		s.Title = titleIn(sections[0].lines)
	}
	s = withLimits(withSource(s, content), strings.Join(sections[0].lines, "\n"), proseOf(story, limits, other))
	s.IsInteractive = s.IsInteractive || interactive().MatchString(s.Story)
	s.Samples, s.Explanations, s.SampleTrouble = samplesIn(sections, proseOf(outputFormat, story))
	if pasted != "" && !speaksOfMarkup().MatchString(s.Title+proseOf(story, inputFormat, outputFormat)) {
		s.Samples = samplesWithoutMarkup(s.Samples)
	}
	s.Examples = examplesOf(sections, s.Judge)
	if s.MayBeLeetCodes() && namedArguments().MatchString(s.Examples) { // whose labels may stand on lines of their own, as headings do
		s.Samples, s.Explanations, s.SampleTrouble = nil, nil, nil
	}
	switch {
	case len(s.Samples) > 0:
	case function.IsTooDeep([]byte(s.Examples)):
		s.SampleTrouble = function.TooDeep.AsError()
	default:
		s = withExamples(s)
		s.Function = text.FirstGroup(methodOfSolution(), plain)
	}
	return s
}

func titleIn(lines []string) string {
	const longestTitle = 120
	for _, line := range lines {
		line = strings.Trim(line, " \t/")
		if line == "" || notATitle().MatchString(line) {
			continue
		}
		if strings.HasPrefix(line, "#") {
			return text.FirstGroup(titleInREADME(), line)
		}
		if len(line) > longestTitle || strings.HasSuffix(line, ".") || strings.Contains(line, "\t") {
			break
		}
		return line
	}
	return ""
}
