package statement

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

const mostSamples = 50

var (
	ellipsis  = text.Pattern(`(?m)^\s*(?:…|\(?(?:이하 |중간 )?생략\)?)`)
	finalDots = text.Pattern(`\n(?:\. ?\. ?\.|…)\s*$`)
	endOfGrid = text.Pattern(`\n[^\s\d]{3}\n\.\.\.\s*$`)
	remark    = text.Pattern(`(?m)(?:^|[ \t]+)//.*\pL.*$|(?:^|[ \t]+)//[ \t].*$`)
	codeFence = text.Pattern("(?m)^```.*\n?")
)

func samplesIn(sections []section, statement string) (samples []Sample, explanations []string, trouble error) {
	for i, part := range sections {
		var sample Sample
		switch content := blockOf(part.lines); {
		case part.role == bothSamples:
			blocks := strings.Split(content, "\n\n")
			if len(blocks) != 2 {
				trouble = text.Error("예제의 입력이 어디서 끝나는지 알 수 없습니다. 입력과 출력 사이에 빈 줄을 하나만 넣어 주세요",
					"nothing shows where a sample's input ends. Put one empty line between it and its output")
				continue
			}
			sample = Sample{blocks[0], blocks[1]}
		case part.role == sampleInput && i+1 < len(sections) && sections[i+1].role == sampleOutput:
			sample = Sample{content, blockOf(sections[i+1].lines)}
		case part.role == sampleInput:
			sample.Input = content
		default:
			continue
		}
		if strings.HasPrefix(sample.Output, "#1") { // SWEA explains its samples in comments
			sample = Sample{remark().ReplaceAllString(sample.Input, ""), remark().ReplaceAllString(sample.Output, "")}
		}
		if isCut(sample) {
			trouble = text.Error("예제가 중간에 생략되어 있습니다. 그 자리에 예제 파일의 내용을 끝까지 붙여 넣어 주세요", "a sample is cut short. Paste the whole of its files in its place")
			continue
		}
		answer, explanation := splitExplanation(sample.Output, statement)
		more := withSample(samples, Sample{sample.Input, answer})
		if len(more) > len(samples) && explanation != "" {
			explanations = append(explanations, explanation)
		}
		samples = more
		if len(samples) == mostSamples {
			break
		}
	}
	return samples, explanations, trouble
}

// isCut tells dots that stand for more from a grid's row of dots by the rows above, and by the answer.
func isCut(s Sample) bool {
	endsInDots := func(block string) bool { return finalDots().MatchString(block) }
	isGrid := endOfGrid().MatchString(s.Input)
	isAnswerCut := strings.HasPrefix(s.Output, "#1") && endsInDots(s.Output)
	return ellipsis().MatchString(s.Input) || isAnswerCut || endsInDots(s.Input) && !isGrid && !strings.Contains(strings.TrimRight(s.Input, ". \n"), ".")
}

func blockOf(lines []string) string {
	block := codeFence().ReplaceAllString(strings.Join(lines, "\n"), "")
	return strings.Trim(string(problem.Trimmed([]byte(block))), "\n")
}

// withSample leaves out one that is empty or is there already.
func withSample(samples []Sample, s Sample) []Sample {
	s = Sample{string(problem.Trimmed([]byte(s.Input))), string(problem.Trimmed([]byte(s.Output)))}
	if s.Input == "" || len(samples) == mostSamples || slices.ContainsFunc(samples, func(other Sample) bool { return other.Input == s.Input }) {
		return samples
	}
	return append(samples, s)
}

// SamplesBeside reads the input.txt and output.txt, or input1.txt and so on, that BaekjoonHub can save beside a README.
func SamplesBeside(path string) (samples []Sample, err error) {
	if !strings.EqualFold(filepath.Base(path), "README.md") {
		return nil, nil
	}
	read := func(name string) (string, error) {
		content, err := problem.ReadCaseFile(filepath.Join(filepath.Dir(path), name))
		if errors.Is(err, os.ErrNotExist) {
			return "", nil
		}
		return text.WithPlainSpaces(string(content)), err
	}
	for _, number := range strings.Split(",1,2,3,4,5,6,7,8,9", ",") {
		in, inErr := read("input" + number + ".txt")
		out, outErr := read("output" + number + ".txt")
		if err := cmp.Or(inErr, outErr); err != nil {
			return nil, err
		}
		samples = withSample(samples, Sample{in, out})
	}
	return samples, nil
}
