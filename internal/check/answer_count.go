package check

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/problem"
)

// commonShare is the share of all answer lines from which one counts as the common answer.
const commonShare = 0.75

// answerCount finds the commonest line among the answers of small cases.
type answerCount struct {
	lines  map[string]int
	total  int
	inputs map[string][]problem.Case // a few for each line
}

func (c *answerCount) add(kase problem.Case) {
	const mostLines, casesForEach = 100, 8
	if len(kase.Input) > changeableInput {
		return
	}
	if c.lines == nil {
		c.lines, c.inputs = map[string]int{}, map[string][]problem.Case{}
	}
	for _, line := range answerLines(kase.Answer) {
		c.total++
		if c.lines[line] == 0 && len(c.lines) == mostLines {
			continue
		}
		c.lines[line]++
		if len(c.inputs[line]) < casesForEach {
			c.inputs[line] = append(slices.Clip(c.inputs[line]), kase)
		}
	}
}

// common returns the line that nearly all answers are made of, if there is one.
func (c *answerCount) common() (line string, found bool) {
	const enough = 20
	for line, count := range c.lines {
		if c.total >= enough && float64(count) >= commonShare*float64(c.total) {
			return line, true
		}
	}
	return "", false
}

// answerLines has an empty line for an empty answer.
func answerLines(answer []byte) []string {
	return strings.Split(strings.TrimSuffix(string(problem.Trimmed(answer)), "\n"), "\n")
}
