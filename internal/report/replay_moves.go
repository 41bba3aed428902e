package report

import "github.com/banrye/banrye/internal/base/text"

// move is a way to step through a replay. web/replay.js knows it by its ID, and takes the keys from its buttons.
type move struct {
	ID      string
	Name    text.Text
	Buttons [2]moveButton
}

type moveButton struct {
	Direction  int
	Keys, Sign string
	Name       text.Text
}

func replayMoves() []move {
	pair := func(back, on moveButton) [2]moveButton {
		back.Direction, on.Direction = -1, 1
		return [2]moveButton{back, on}
	}
	button := func(keys, sign, ko, en string) moveButton {
		return moveButton{Keys: keys, Sign: sign, Name: text.T(ko, en)}
	}
	return []move{
		{"line", text.T("한 줄", "Line"), pair(button("ArrowLeft", "←", "이전 줄", "Previous line"), button("ArrowRight", "→", "다음 줄", "Next line"))},
		{"turn", text.T("반복", "Turn"), pair(button("Shift+ArrowLeft", "↺", "이전 반복", "Previous turn"), button("Shift+ArrowRight", "↻", "다음 반복", "Next turn"))},
		{"over", text.T("호출 넘기", "Over call"), pair(button("ArrowUp", "↑", "호출을 넘어 이전 줄", "Back over a call"), button("ArrowDown", "↓", "호출을 넘어 다음 줄", "On over a call"))},
		{"out", text.T("호출 밖", "Out of call"), pair(button("Shift+ArrowUp", "↰", "호출하기 전으로", "Back to the call"), button("Shift+ArrowDown", "↲", "호출이 끝난 뒤로", "On to the return"))},
		{"end", text.T("처음, 끝", "Ends"), pair(button("Home", "⇤", "처음으로", "To the start"), button("End", "⇥", "끝으로", "To the end"))},
	}
}
