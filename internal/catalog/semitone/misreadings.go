package semitone

import (
	"bytes"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/rules/semitonerules"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/semitone"
)

func misreadings() []problem.Misreading {
	blackStarts := misreading("black-starts", semitonerules.Rules{BlackStarts: true}, text.T(
		"프로그램이 검은 건반에서도 시작할 수 있는 것처럼 동작합니다. 시작음은 흰 건반 일곱 개뿐입니다.",
		"Your program behaves as if a score could start on a black key. Only the seven white keys are starts."))
	blackStarts.Canonical = unnameBlackKeys
	return []problem.Misreading{
		blackStarts,
		misreading("last-note-only", semitonerules.Rules{LastNoteOnly: true}, text.T(
			"프로그램이 마지막 음만 흰 건반이면 되는 것처럼 동작합니다. 중간에 닿는 음도 모두 흰 건반이어야 합니다.",
			"Your program behaves as if only the last note had to be white. Every note on the way must be.")),
		misreading("ordered-from-c", semitonerules.Rules{OrderFromC: true}, text.T(
			"프로그램이 답을 C부터 출력합니다. 순서는 A부터 G까지입니다.",
			"Your program lists its answers from C. The order is A to G.")),
		misreading("moves-reversed", semitonerules.Rules{MovesReversed: true}, text.T(
			"프로그램이 양수일 때 낮은 음으로 가는 것처럼 동작합니다. 양수는 높은 음 쪽입니다.",
			"Your program behaves as if a positive move went down. It goes up.")),
		misreading("sign-ignored", semitonerules.Rules{SignIgnored: true}, text.T(
			"프로그램이 음수일 때도 높은 음으로 가는 것처럼 동작합니다.",
			"Your program behaves as if a negative move went up too.")),
	}
}

func misreading(id string, rules semitonerules.Rules, hint text.Text) problem.Misreading {
	return problem.Misreading{
		Hint: text.Note{ID: id, Text: hint},
		Answer: func(in []byte) ([]byte, bool) {
			moves, err := parse(in)
			var fits []semitone.Fit
			for step := range semitonerules.Play(rules, moves) {
				if step.Fits {
					fits = append(fits, semitone.Fit{First: semitone.Note(step.First), Last: semitone.Note(step.To)})
				}
			}
			return answer(fits), err == nil
		},
	}
}

// unnameBlackKeys hides what a program calls a black key ("A#", "_", "null", a
// space) and where that name sorts.
func unnameBlackKeys(output []byte) []byte {
	var lines [][]byte
	for line := range bytes.Lines(output) {
		notes := bytes.Fields(line)
		if len(notes) == 1 || len(notes) == 2 && (len(notes[0]) > 1 || notes[0][0] < 'A' || notes[0][0] > 'G') {
			notes = [][]byte{[]byte("#"), notes[len(notes)-1]}
		}
		lines = append(lines, bytes.Join(notes, []byte(" ")))
	}
	slices.SortFunc(lines, bytes.Compare)
	return bytes.Join(lines, []byte("\n"))
}
