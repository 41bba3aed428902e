package diverge

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
)

// inAnswer is the divergence of a program whose boards are right to the end, so that only its counting is wrong. It
// is nil unless one variable has the first number that is printed wrong.
func inAnswer(runs []*run, outcomes []outcome, answer string, o *outline.Outline) *Divergence {
	failing := runs[0]
	want, got := strings.Fields(answer), printedBy(failing)
	if !failing.isWhole || !isPlayedRight(outcomes, failing) || len(got) != len(want) {
		return nil
	}
	at := 0
	for at < len(got) && got[at].text == want[at] {
		at++
	}
	if at == len(got) {
		return nil
	}
	name, found := counterOf(len(got)-at, runs, o)
	if !found {
		return nil
	}
	h := failing.histories[0][name]
	_, changes := h.at(0, got[at].step)
	d := &Divergence{
		When: text.T("답을 출력할 때, 그 전까지는 달라진 것이 보이지 않는데", "when it is printed, with no difference seen before"), Thing: text.T("답", "the answer"),
		IsAnswer: true, Variable: h.variable, Step: h.places[0][changes-1].step, Expected: want[at], Actual: got[at].text,
		Right: Table{Rows: [][]string{{want[at]}}}, Wrong: Table{Rows: [][]string{{got[at].text}}},
	}
	d.WrittenAt, d.Line = d.Step, failing.steps[d.Step].Line
	seeds := []int{d.Line}
	if stores := slices.DeleteFunc(storesTo(name, o), func(line int) bool { return line == d.Line }); changes == 1 && len(stores) > 0 { // it still has its first value
		d.IsMissing, seeds = true, stores
	}
	implicate(d, seeds, dependenceOf(failing.steps[:got[at].step+1], lastRightStep(outcomes), o))
	return d
}

// isPlayedRight reports whether some thing went through all its states, and no board was seen to go wrong. One that
// only stays as it was read shows nothing, unless all do.
func isPlayedRight(outcomes []outcome, r *run) bool {
	isProven := false
	for _, o := range outcomes {
		h := o.holder
		isRightElsewhere := func(other outcome) bool { return other.holder.thing == h.thing && other.isComplete() }
		if h.thing.rank > 0 && h.isLive && !slices.ContainsFunc(outcomes, isRightElsewhere) {
			return false
		}
		hasMoved := o.hasHad(r, func(index int) bool { return !r.states[index].Phase.IsStart })
		hasEndedRight := o.isComplete() && len(o.lost) == 0
		isTrusted := h.isSure() || h.goesWithFailing() && h.keepsEnd()
		isProven = isProven || isTrusted && h.isLive && hasEndedRight && (hasMoved || len(o.hits) > 0 && r.isStill())
	}
	return isProven
}

// lastRightStep is the last that brought a board to one of its states.
func lastRightStep(outcomes []outcome) (step int) {
	for _, o := range outcomes {
		if o.holder.thing.rank > 0 && len(o.hits) > 0 {
			step = max(step, o.hits[len(o.hits)-1].step)
		}
	}
	return step
}

// word is a piece of the output, with the step that printed its end.
type word struct {
	text string
	step int
}

func printedBy(r *run) (words []word) {
	var open strings.Builder
	last := 0
	end := func() {
		if open.Len() > 0 {
			words = append(words, word{open.String(), last})
			open.Reset()
		}
	}
	for i, step := range r.steps {
		for _, letter := range step.Printed {
			if unicode.IsSpace(letter) {
				end()
			} else {
				open.WriteRune(letter)
				last = i
			}
		}
	}
	end()
	return words
}

// counterOf returns the variable that has a word of the output as it is printed, in the first run and nearly all others. The
// word is counted from the end. Of several variables, the one that is changed most often does the counting, and the others are its copies.
func counterOf(fromEnd int, runs []*run, o *outline.Outline) (name string, found bool) {
	outputs := make([][]word, len(runs))
	for i, r := range runs {
		outputs[i] = printedBy(r)
	}
	histories := runs[0].histories[0]
	printing := wordsOn(o, runs[0].steps[outputs[0][len(outputs[0])-fromEnd].step].Line)
	for _, function := range slices.Clone(printing) {
		for _, line := range returnsOf(function, o) {
			printing = append(printing, wordsOn(o, line)...)
		}
	}
	for _, other := range slices.Sorted(maps.Keys(histories)) {
		values, mismatches := valuesPrinted(other, fromEnd, runs, outputs)
		isCounter := mismatches <= values/3 && (values >= 3 || values > 0 && slices.Contains(printing, other))
		if isCounter && (!found || len(histories[other].changedAt) > len(histories[name].changedAt)) {
			name, found = other, true
		}
	}
	return name, found
}

// valuesPrinted counts the different words that a variable had as they were printed, and the runs in which it had another. There are none if the first is such a run.
func valuesPrinted(name string, fromEnd int, runs []*run, outputs [][]word) (values, mismatches int) {
	seen := map[string]bool{}
	for i, r := range runs {
		h := r.histories[0][name]
		if !r.isWhole || len(outputs[i]) < fromEnd {
			continue
		}
		printed, held := outputs[i][len(outputs[i])-fromEnd], noCell
		if h != nil {
			held, _ = h.at(0, printed.step)
		}
		switch {
		case held.text == printed.text:
			seen[held.text] = true
		case i == 0:
			return 0, 0
		default:
			mismatches++
		}
	}
	return len(seen), mismatches
}

// wordsOn returns the names on a line, with those inside its format strings.
func wordsOn(o *outline.Outline, line int) []string {
	return strings.FieldsFunc(o.File.Line(line), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
