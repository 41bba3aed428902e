package wheel

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/rules/wheelrules"
	"github.com/banrye/banrye/internal/problem"
)

func misreadings() []problem.Misreading {
	return []problem.Misreading{
		misreading("mirrored-wheel", wheelrules.Rules{Mirrored: true}, text.T(
			"프로그램이 바퀴를 반대 방향으로 돌리거나 읽는 것처럼 동작합니다. 바퀴가 시계 방향으로 돌면 화살표는 칸을 반시계 방향으로 지나갑니다.",
			"Your program behaves as if the wheel were turned or read the other way round. As it turns clockwise, the arrow passes its cells anticlockwise.")),
		misreading("repeated-letter", wheelrules.Rules{RepeatsAllowed: true}, text.T(
			"프로그램이 같은 글자가 바퀴에 두 번 나와도 되는 것처럼 동작합니다.",
			"Your program behaves as if a letter could appear twice.")),
		misreading("cell-overwritten", wheelrules.Rules{Overwrites: true}, text.T(
			"프로그램이 이미 글자가 있는 칸에 다른 글자를 덮어써도 되는 것처럼 동작합니다.",
			"Your program behaves as if a new letter could replace the one in its cell.")),
		misreading("revisit-refused", wheelrules.Rules{RevisitIsClash: true}, text.T(
			"프로그램이 같은 칸에서 같은 글자를 다시 보는 것도 모순인 것처럼 동작합니다.",
			"Your program behaves as if seeing the same letter in the same cell again were a contradiction.")),
		misreading("read-from-start", wheelrules.Rules{ReadFromStart: true}, text.T(
			"프로그램이 화살표의 처음 위치부터 출력합니다. 마지막으로 가리킨 칸부터 출력해야 합니다.",
			"Your program prints the wheel from where the arrow first stood. It should begin at the arrow's last cell.")),
	}
}

func misreading(id string, rules wheelrules.Rules, hint text.Text) problem.Misreading {
	return problem.Misreading{
		Hint: text.Note{ID: id, Text: hint},
		Answer: func(in []byte) ([]byte, bool) {
			size, spins, err := parse(in)
			w := wheelrules.New(rules, size)
			for _, spin := range spins {
				clash, _ := w.Spin(spin.Cells, byte(spin.Letter))
				if clash != wheelrules.None {
					return []byte("!\n"), true
				}
			}
			return []byte(w.Read() + "\n"), err == nil
		},
	}
}
