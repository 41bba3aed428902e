package statement

import (
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/site"
)

type role int

const (
	story role = iota
	inputFormat
	outputFormat
	limits
	sampleInput
	sampleOutput
	bothSamples // Kattis has them side by side
	examples    // of a function
	other
)

type section struct {
	role  role
	start int // the offset of its heading
	lines []string
	// awaitsOutput says that its heading calls it a sample's input, and that one for the sample's output follows.
	awaitsOutput bool
	// isHeadedAsSample says that its heading is such as "Sample Input", and not the bare "Input" that LeetCode has too.
	isHeadedAsSample bool
}

// The headings, without letter case, spaces, digits, signs or the word of a Copy button.
var headings = []struct {
	role    role
	pattern func() *regexp.Regexp
}{
	{story, text.Pattern(`^(?:문제(?:설명)?|problem(?:statement|description)?|description|問題文)$`)},
	{inputFormat, text.Pattern(`^(?:입력(?:형식|설명|조건)?|input(?:format|specification)?|入力)$`)},
	{outputFormat, text.Pattern(`^(?:출력(?:형식|설명|조건)?|output(?:format|specification)?|出力)$`)},
	{limits, text.Pattern(`^(?:[제재][한약](?:사항|조건)?|constraints?|limits?|制約)$`)},
	{bothSamples, text.Pattern(`^sampleinputsampleoutput$`)},
	{sampleInput, text.Pattern(`^(?:(?:예제|예시)입력|입력(?:예제|예시|예)|(?:sample|example)input|inputexample|入力例)$`)},
	{sampleOutput, text.Pattern(`^(?:(?:예제|예시)출력|출력(?:예제|예시|예)|(?:sample|example)output|outputexample|outputforsampleinput|出力例)$`)},
	{examples, text.Pattern(`^(?:입출력예제?시?|예제입출력|예제|examples?|samples?)$`)},
	{other, text.Pattern(`^(?:힌트|노트|출처|알고리즘분류|분류|서브태스크|성능요약|제출일자|구분|채점결과|입출력예(?:에대한)?설명|예제(?:에대한)?설명|테스트케이스구성안내|` +
		`notes?|hints?|explanation|source|scoring|subtasks?)$`)},
}

var (
	notLetters = text.Pattern(`[^\pL]+|(?:copy|복사)\W*$`)
	// A value after a colon, as in "Output: 3", makes no heading.
	hasValue = text.Pattern(`:.*[^\s*]`)
	// SWEA offers each part of a sample as a file, and BaekjoonHub ends with a credit.
	downloadName = text.Pattern(`(?i)^\s*\w*(?:in|out)put\.txt\s*$`)
	credit       = text.Pattern(`^\s*> 출처: `)
	hangul       = text.Pattern(`\p{Hangul}`)
	copyButton   = text.Pattern(`^\s*(?:Copy|COPY|복사)\s*$`)
)

func roleOf(line string) (r role, isHeading bool) {
	const longestHeading = 80
	if len(line) > longestHeading || hasValue().MatchString(line) {
		return 0, false
	}
	letters := notLetters().ReplaceAllString(strings.ToLower(text.Normalised(line)), "")
	for _, h := range headings {
		if h.pattern().MatchString(letters) {
			return h.role, true
		}
	}
	return 0, false
}

// sectionsOf cuts a text at its headings. The first section is what comes before any. judge is empty unless its page was recognised.
func sectionsOf(content, judge string) []section {
	sections, next := []section{{role: story}}, 0
	inSamples, isPastStatement, layout := false, false, judge
	for line := range strings.SplitSeq(content, "\n") {
		start, last := next, &sections[len(sections)-1]
		next += len(line) + 1
		isEmpty := len(last.lines) == 0
		hasDownloads := last.role != sampleInput && last.role != sampleOutput || layout == site.SWEA || layout == "" && !last.awaitsOutput
		r, isHeading := roleOf(line)
		switch {
		case last.role == sampleOutput && !isEmpty && isAfterSamples(line, layout):
			r, isHeading, isPastStatement = other, true, true
		case hasDownloads && downloadName().MatchString(line), credit().MatchString(line), isEmpty && (strings.TrimSpace(line) == "" || copyButton().MatchString(line)):
			continue
		case isPastStatement && r != sampleInput && r != sampleOutput: // a page's editor has an input and an output too
			isHeading = false
		case last.role == sampleOutput && judge == site.Baekjoon && !hangul().MatchString(line): // that page's headings are Korean
			isHeading = false
		}
		if !isHeading || isSamplesOwnLine(*last, r) {
			last.lines = append(last.lines, line)
			continue
		}
		isHeadedAsSample := r == sampleInput || r == sampleOutput
		awaitsOutput := r == sampleInput && isOutputNext(content[start+len(line):])
		if layout == "" && strings.Contains(line, "예제 입력") {
			layout = site.Baekjoon
		}
		// SWEA and Codeforces head their samples as they do the formats.
		if r == inputFormat && (inSamples || endsInExampleHeading(last.lines)) {
			r = sampleInput
		} else if last.role == sampleInput && r == outputFormat {
			r = sampleOutput
		}
		inSamples = inSamples || r == outputFormat || r == examples || r == sampleInput
		sections = append(sections, section{role: r, start: start, awaitsOutput: awaitsOutput, isHeadedAsSample: isHeadedAsSample})
	}
	return sections
}

// isSamplesOwnLine reports whether a line that reads like the heading of a role is a part of the sample that it stands in.
func isSamplesOwnLine(in section, r role) bool {
	if in.role == sampleInput {
		return r != sampleOutput && (in.awaitsOutput || r != outputFormat && r != other)
	}
	return in.role == sampleOutput && r == story
}

// isOutputNext reports whether the first heading of a sample in a text is that of an output.
func isOutputNext(rest string) bool {
	for line := range strings.Lines(rest) {
		if r, _ := roleOf(line); r == sampleInput || r == sampleOutput {
			return r == sampleOutput
		}
	}
	return false
}

// endsInExampleHeading looks for Programmers' heading above a sample. Anywhere else that word heads a part of the story.
func endsInExampleHeading(lines []string) bool {
	for _, line := range slices.Backward(lines) {
		if words := strings.Trim(line, "# \t"); words != "" {
			return words == "예시"
		}
	}
	return false
}
