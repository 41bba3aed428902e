package wheel

import (
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/wheel"
)

type stepJSON struct {
	Spin        int    `json:"spin"`
	Cells       int    `json:"cells"`
	Letter      string `json:"letter"`
	Wheel       string `json:"wheel"`
	Clash       string `json:"clash,omitempty"`
	Contradicts int    `json:"contradicts,omitempty"`
}

func explain(in []byte, _ problem.Request) (*scene.Scene, error) {
	size, spins, err := parse(in)
	if err != nil {
		return nil, err
	}
	steps, err := wheel.Steps(size, spins)
	if err != nil {
		return nil, err
	}
	s := &scene.Scene{
		Opening: text.T("%d칸짜리 바퀴가 고정된 화살표 밑에서 시계 방향으로 돕니다.", "A wheel of %d cells turns clockwise under a fixed arrow.", size),
	}
	s.Intro = []text.Text{s.Opening, text.T("각 줄은 돌린 뒤의 바퀴를 화살표 [ ]부터 시계 방향으로 읽은 것입니다.", "Each row is the wheel after a spin, clockwise from the arrow [ ].")}
	picture := newDisc(s, size)

	var last wheel.Step
	for last = range steps {
		frame := scene.Frame{Caption: caption(last, spins), Lines: []text.Text{row(last)}, Changes: picture.turn(last)}
		step := stepJSON{Spin: last.Index + 1, Cells: last.Spin.Cells, Letter: string(rune(last.Spin.Letter)), Wheel: string(last.Cells)}
		if last.Clash != wheel.NoClash {
			step.Clash = map[wheel.Clash]string{wheel.CellTaken: "cell_taken", wheel.LetterTaken: "letter_taken"}[last.Clash]
			step.Contradicts = last.Earlier + 1
		}
		frame.Step = step
		s.Frames = append(s.Frames, frame)
	}

	if last.Clash == wheel.NoClash {
		s.Answer = string(last.Cells) + "\n"
		s.Conclusion = []text.Text{text.T("화살표부터 시계 방향으로 읽으면 %s 입니다.", "Clockwise from the arrow, the wheel reads %s", string(last.Cells))}
	} else {
		s.Answer = "!\n"
		s.Conclusion = []text.Text{clash(last, spins), text.T("기록에 맞는 바퀴가 없습니다.", "No wheel fits the record.")}
	}
	for _, frame := range s.Frames[max(0, len(s.Frames)-3):] {
		s.Brief = append(s.Brief, frame.Lines...)
	}
	s.Brief = append(s.Brief, s.Conclusion[0])
	return s, nil
}

func row(step wheel.Step) text.Text {
	cells := fmt.Sprintf("[%c]%s", step.Cells[0], string(step.Cells[1:]))
	if len(step.Cells) <= 12 {
		cells = fmt.Sprintf("[%c] %s", step.Cells[0], strings.Join(strings.Split(string(step.Cells[1:]), ""), " "))
	}
	var remark text.Text
	if size := len(step.Cells); step.Clash != wheel.NoClash {
		remark = text.T("  모순", "  clash")
	} else if step.Spin.Cells >= size {
		remark = text.Plain(fmt.Sprintf("  (%d mod %d = %d)", step.Spin.Cells, size, step.Spin.Cells%size))
	}
	return text.T("  %3d번째: %3d칸 돌려 %c   %s%s", "  spin %3d: turn %3d, see %c   %s%s", step.Index+1, step.Spin.Cells, step.Spin.Letter, cells, remark)
}

func caption(step wheel.Step, spins []wheel.Spin) text.Text {
	turn := text.Count(step.Spin.Cells, "칸", "cell")
	if size := len(step.Cells); step.Spin.Cells > size {
		turn = text.T("%s(%s와 %d칸)", "%s (%s and %d more)", turn, text.Count(step.Spin.Cells/size, "바퀴", "full turn"), step.Spin.Cells%size)
	}
	said := text.T("%d번째 회전: 시계 방향으로 %s 돌리면 화살표가 가리키는 글자는 %c입니다.", "Spin %d: the wheel turns %s clockwise and the arrow shows %c.", step.Index+1, turn, step.Spin.Letter)
	if step.Clash != wheel.NoClash {
		return text.Join([]text.Text{said, clash(step, spins)}, " ")
	}
	return said
}

func clash(step wheel.Step, spins []wheel.Spin) text.Text {
	earlier, now := step.Earlier+1, step.Index+1
	if step.Clash == wheel.CellTaken {
		return text.T("%d번째와 %d번째 회전은 같은 칸에서 멈추는데 글자가 다릅니다(%c, %c).", "Spins %d and %d stop on the same cell, but show %c and %c.",
			earlier, now, spins[step.Earlier].Letter, step.Spin.Letter)
	}
	return text.T("%d번째와 %d번째 회전은 서로 다른 칸에서 멈추는데 글자가 둘 다 %c입니다.", "Spins %d and %d stop on different cells, but both show %c.", earlier, now, step.Spin.Letter)
}
