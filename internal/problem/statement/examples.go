package statement

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/problem/site"
)

var (
	// Its groups are the input, all that follows "Output:", and the output alone.
	leetCodeExample = text.Pattern(`(?s)\A(.*?)Output:\s*((.*?)\s*(?:Explanation|\n\n|\z).*)`)
	argumentName    = text.Pattern(`(?m)(?:^|,)\s*([A-Za-z_]\w*) *=`)
	// Markdown's marks for code and bold are plain characters inside a string.
	stringOrMarkdown = text.Pattern(`("(?:[^"\\\n]|\\.)*")|\*\*|\x60`)
	groupedNumber    = text.Pattern(`^-?\d{1,3}(?:,\d{3})+$`)
	bareString       = text.Pattern(`^\d*[A-Za-z][ -~]*$`)
	identifier       = text.Pattern(`^[A-Za-z_]\w*$`)
)

// namedArguments finds an example's input, as its group, if that opens with a name and an equals sign.
// A program's input may open with n = 3 as well, so a single letter needs more evidence.
var namedArguments = text.Pattern(`Input:[\s*\x60]*(` + text.AnyOf(
	`[A-Za-z_]\w+ ?=.*`,                   // nums = 3
	`[a-z] = [\["].*`,                     // s = "abc"
	`[a-z] = \d+, \w+ =.*`,                // n = 3, k = 2
	`[a-z] = \d+\s+(?:Output|[a-z]\w* =)`, // n = 3, alone on its line
) + `)`)

// examplesOf joins the examples again where "Input:" and "Output:" were taken for headings. What is headed
// as a sample is a whole program's, whatever it looks like, unless the judge has only functions.
func examplesOf(sections []section, judge string) string {
	labels := map[role]string{examples: "", sampleInput: "Input: ", sampleOutput: "Output: ", outputFormat: "Output: "}
	var all strings.Builder
	for _, part := range sections {
		label, isExample := labels[part.role]
		switch {
		case !isExample, part.isHeadedAsSample && judge != site.LeetCode:
		case part.role == outputFormat && all.Len() == 0: // before any example, it is a format
		default:
			all.WriteString(label + strings.Join(part.lines, "\n") + "\n")
		}
	}
	return all.String()
}

// withExamples adds a function's examples to a statement that has its story.
func withExamples(s Statement) Statement {
	var showsKeptItems bool
	s.Parameters, s.Samples, showsKeptItems = examplesIn(s.Examples)
	if given := namedArguments().FindStringSubmatch(s.Examples); given != nil && len(s.Samples) == 0 {
		s.SampleTrouble = text.Error(`예제의 인자는 3, true, "abc", [1,2] 같은 JSON 값이어야 합니다 (입력: %s)`,
			`an example's arguments must be JSON values such as 3, true, "abc" or [1,2], found %s`, text.Excerpt(given[1], 60))
	}
	return withInPlace(s, showsKeptItems)
}

// examplesIn reads Programmers' table of a function's examples, or LeetCode's list.
func examplesIn(content string) (parameters []string, samples []Sample, showsKeptItems bool) {
	content = stringOrMarkdown().ReplaceAllString(strings.NewReplacer("“", `"`, "”", `"`).Replace(content), "$1")
	add := func(arguments, result string) {
		in, err := function.Parse([]byte(arguments))
		out, _ := function.Parse([]byte(result)) // a sample can do without its answer
		if len(out) > 1 {
			out = nil
		}
		if err == nil && len(in) == len(parameters) {
			samples = withSample(samples, Sample{string(function.Case(in)), string(function.Case(out))})
		}
	}
	for _, whole := range strings.Split(content, "Input:")[1:] {
		example := leetCodeExample().FindStringSubmatch(whole)
		if example == nil {
			continue
		}
		if len(samples) == 0 { // all of them must have as many arguments as the first
			parameters = nil
			for _, name := range argumentName().FindAllStringSubmatch(example[1], -1) {
				parameters = append(parameters, name[1])
			}
		}
		kept := keptItems(example[2])
		showsKeptItems = showsKeptItems || kept != ""
		add(example[1], cmp.Or(kept, example[3]))
	}
	for line := range strings.Lines(content) {
		cells := cellsOf(line)
		switch last := len(cells) - 1; {
		case last == 0 && len(samples) > 0: // the table is over, and another may explain it
			return parameters, samples, showsKeptItems
		case last < 1:
		case parameters == nil && !slices.ContainsFunc(cells, func(cell string) bool { return !identifier().MatchString(cell) }):
			parameters = cells[:last]
		case last == len(parameters):
			values := valuesOf(cells)
			add(strings.Join(values[:last], "\n"), values[last])
		}
	}
	if len(samples) == 0 {
		return nil, nil, false
	}
	return parameters, samples, showsKeptItems
}

// cellsOf splits a table's row as a browser copies it, or as Markdown has it.
func cellsOf(line string) (cells []string) {
	separator := "\t"
	if strings.HasPrefix(line, "|") {
		separator = "|"
	}
	for cell := range strings.SplitSeq(line, separator) {
		if trimmed := strings.TrimSpace(cell); trimmed != "" {
			cells = append(cells, trimmed)
		}
	}
	return cells
}

// valuesOf writes a row as JSON, where a statement has commas in a number or no quotes around a string.
func valuesOf(cells []string) (values []string) {
	for _, cell := range cells {
		switch {
		case groupedNumber().MatchString(cell):
			cell = strings.ReplaceAll(cell, ",", "")
		case json.Valid([]byte(strings.ToLower(cell))):
		case bareString().MatchString(cell):
			cell = strconv.Quote(cell)
		}
		values = append(values, cell)
	}
	return values
}
