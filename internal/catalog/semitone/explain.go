package semitone

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/semitone"
)

type stepJSON struct {
	First string `json:"first"`
	Move  int    `json:"move"`
	By    int    `json:"semitones"`
	From  string `json:"from"`
	To    string `json:"to"`
	White bool   `json:"white"`
	Fits  bool   `json:"fits"`
}

func explain(in []byte, request problem.Request) (*scene.Scene, error) {
	moves, err := parse(in)
	if err != nil {
		return nil, err
	}
	s := &scene.Scene{Opening: text.T("흰 건반 일곱 개에서 차례로 악보를 연주해 봅니다.", "The score is played from each of the seven white keys in turn.")}
	s.Intro = []text.Text{s.Opening}
	picture := newKeyboard(s)

	var fits []semitone.Fit
	var notes []string
	for step := range semitone.Steps(moves) {
		if step.Index == 0 {
			notes = []string{step.First.String()}
		}
		notes = append(notes, step.To.String())
		move := int(moves[step.Index])
		frame := picture.play(step, move)
		frame.Caption = caption(step, move)
		frame.Step = stepJSON{step.First.String(), step.Index + 1, move, step.From.String(), step.To.String(), step.To.White(), step.Fits}
		if step.Fits || !step.To.White() {
			line := verdictLine(step, move, notes, request.All)
			frame.Lines = []text.Text{line}
			s.Chapters = append(s.Chapters, scene.Chapter{Outcome: outcome(step, move), Frames: step.Index + 1})
			if disputed(step, request.Output) {
				s.Brief = append(s.Brief, line)
			}
		}
		if step.Fits {
			fits = append(fits, semitone.Fit{First: step.First, Last: step.To})
		}
		s.Frames = append(s.Frames, frame)
	}

	s.Answer = string(answer(fits))
	s.Conclusion = []text.Text{text.T("흰 건반만 밟는 시작음 %d개를 A부터 차례로 출력합니다.", "%d of the 7 starts stay on white keys. They are printed in order from A.", len(fits))}
	if len(fits) == 0 {
		s.Conclusion[0] = text.T("어디서 시작해도 검은 건반을 밟으므로 아무것도 출력하지 않습니다.", "Every start meets a black key, so nothing is printed.")
	}
	s.Brief = append(s.Brief[:min(3, len(s.Brief))], s.Conclusion...)
	return s, nil
}

// disputed reports whether a program's output is wrong about the step's start.
func disputed(last semitone.Step, output []byte) bool {
	for line := range bytes.Lines(output) {
		if notes := strings.Fields(string(line)); len(notes) == 2 && notes[0] == last.First.String() {
			return !last.Fits || notes[1] != last.To.String()
		}
	}
	return last.Fits
}

func caption(step semitone.Step, move int) text.Text {
	landing := text.T("흰 건반입니다.", "a white key.")
	if step.Fits {
		landing = text.T("끝까지 흰 건반만 밟았습니다.", "white to the end of the score.")
	} else if !step.To.White() {
		landing = text.T("검은 건반이므로 탈락입니다.", "a black key, so this start is out.")
	}
	return text.T("%v에서 시작, %s번째 이동(%+d): %v에서 %v. %s", "From %v, move %s (%+d): %v to %v, %s", step.First, scene.StepInChapter, move, step.From, step.To, landing)
}

// outcome names the move that rules a start out, if one does.
func outcome(last semitone.Step, move int) text.Text {
	if last.Fits {
		return text.T("%v: 성공, %v에서 끝", "%v: fits, and ends on %v", last.First, last.To)
	}
	return text.T("%v: %d번째 이동(%+d)이 %v", "%v: move %d (%+d) hits %v", last.First, last.Index+1, move, last.To)
}

func verdictLine(last semitone.Step, move int, notes []string, all bool) text.Text {
	if head, tail, omitted := scene.Abridge(notes, 4); omitted > 0 && !all {
		notes = slices.Concat(head, []string{fmt.Sprintf("(+%d)", omitted)}, tail)
	}
	played := fmt.Sprintf("%-26s", strings.Join(notes, " "))
	if last.Fits {
		return text.T("  %s  모두 흰 건반: %v %v", "  %s  all white: %v %v", played, last.First, last.To)
	}
	return text.T("  %s  %d번째 이동(%+d)이 검은 건반", "  %s  move %d (%+d) lands on a black key", played, last.Index+1, move)
}
