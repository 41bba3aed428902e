package pinball

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/pinball"
)

type stepJSON struct {
	Case      int    `json:"case"`
	Event     string `json:"event"`
	Row       int    `json:"row"`
	Col       int    `json:"col"`
	Direction string `json:"direction"`
	Score     int    `json:"score"`
}

var eventNames = [...]string{
	pinball.HitBlock: "block", pinball.HitWall: "wall", pinball.Teleported: "wormhole",
	pinball.Swallowed: "black_hole", pinball.Returned: "returned",
}

func explain(in []byte, request problem.Request) (*scene.Scene, error) {
	boards, err := parse(in)
	if err != nil {
		return nil, err
	}
	var answer []byte
	results := make([]pinball.Result, len(boards))
	for i, board := range boards {
		results[i], err = pinball.Solve(board)
		if err != nil {
			return nil, err
		}
		answer = appendScore(answer, i+1, results[i].Score)
	}
	index, err := chosenBoard(request, answer, len(boards))
	if err != nil {
		return nil, err
	}

	explainBoard := func(i int, start *pinball.Ball) (*scene.Scene, error) {
		g := game{board: boards[i], number: i + 1, best: results[i].Score}
		if start == nil && results[i].HasStart {
			start = &results[i].Start
		}
		return g.scene(start, string(answer), request.All)
	}
	var start *pinball.Ball
	if option, given := request.Options["start"]; given {
		ball, err := chosenStart(option, boards[index])
		if err != nil {
			return nil, err
		}
		start = &ball
	}
	s, err := explainBoard(index, start)
	if err != nil || len(boards) == 1 {
		return s, err
	}
	s.Series = &scene.Series{
		Count: len(boards), Shown: index,
		Name: func(i int) text.Text {
			return text.T("%d번째 판 (%d x %[2]d)", "Board %d (%d x %[2]d)", i+1, len(boards[i]))
		},
		Scene: func(i int) (*scene.Scene, error) { return explainBoard(i, nil) },
	}
	return s, nil
}

// chosenBoard is the one asked for, or else the first on which a program's output is wrong.
func chosenBoard(request problem.Request, answer []byte, boards int) (int, error) {
	if option, given := request.Options["case"]; given {
		number, err := strconv.Atoi(option)
		if err != nil || number < 1 || number > boards {
			return 0, text.Error("--case %s: 판 번호는 1부터 %d까지입니다", "--case %s: the boards are numbered 1 to %d", option, boards)
		}
		return number - 1, nil
	}
	got := bytes.Fields(request.Output)
	for i, want := range bytes.Fields(answer) {
		if i >= len(got) || !bytes.Equal(got[i], want) {
			return i / 2, nil
		}
	}
	return 0, nil
}

func chosenStart(option string, board pinball.Board) (pinball.Ball, error) {
	parts := append(strings.Split(strings.ToLower(strings.ReplaceAll(option, " ", "")), ","), "", "")
	row, _ := strconv.Atoi(parts[0])
	col, _ := strconv.Atoi(parts[1])
	direction := slices.Index([]string{"up", "down", "left", "right"}, parts[2])
	switch {
	case len(parts) != 5 || direction < 0:
		return pinball.Ball{}, text.Error("--start %s: 2,3,left처럼 행, 열, 방향(up, down, left, right)을 적어 주세요",
			"--start %s: give a row, a column and up, down, left or right, as in 2,3,left", option)
	case min(row, col) < 1 || max(row, col) > len(board):
		return pinball.Ball{}, text.Error("--start %s: 행과 열은 1부터 %d까지입니다", "--start %s: rows and columns run from 1 to %d", option, len(board))
	case board[row-1][col-1] != pinball.Empty:
		return pinball.Ball{}, text.Error("--start %s: 빈 칸에서만 출발할 수 있는데 이 칸은 %d입니다",
			"--start %s: the ball starts on an empty cell, and this one holds %d", option, board[row-1][col-1])
	}
	return pinball.Ball{Row: row - 1, Col: col - 1, Direction: pinball.Direction(direction)}, nil
}

// game is one start on one board, played to its end.
type game struct {
	board        pinball.Board
	number, best int
	start        pinball.Ball
	steps        []pinball.Step
}

// scene plays the game from a start, which is nil on a board that has none.
func (g game) scene(start *pinball.Ball, answer string, all bool) (*scene.Scene, error) {
	s := &scene.Scene{Answer: answer}
	drawBoard(s, g.board)
	if start == nil {
		s.Opening = text.T("%d번째 판에는 출발할 빈 칸이 없으므로 0점입니다.", "Board %d has no empty cell to start on, so it scores 0.", g.number)
		s.Conclusion, s.Brief = []text.Text{s.Opening}, []text.Text{s.Opening}
		return s, nil
	}
	steps, err := pinball.Steps(g.board, *start)
	if err != nil {
		return nil, err
	}
	g.start, g.steps = *start, slices.Collect(steps)
	g.tell(s, all)
	return s, nil
}

func (g game) tell(s *scene.Scene, all bool) {
	score := g.steps[len(g.steps)-1].Score
	s.Opening = text.T("%d번째 판: %s에서 %s 출발합니다.", "Board %d: the ball starts at %s, going %s.", g.number, at(g.start), towards(g.start.Direction))
	s.Intro = append([]text.Text{s.Opening, {}}, sketch(g, all)...)
	drawStart(s, g.start, len(g.board))

	previous := pinball.Step{Before: g.start, After: g.start}
	for _, step := range g.steps {
		what := g.describe(step)
		frame := roll(previous, step)
		frame.Caption = text.T("%s. 현재 %d점.", "%s. Score: %d.", what, step.Score)
		frame.Cell = []int{step.After.Row + 1, step.After.Col + 1}
		frame.Lines = []text.Text{text.T("  %4d점  %s", "  %4d  %s", step.Score, what)}
		frame.Step = stepJSON{g.number, eventNames[step.Event], step.After.Row + 1, step.After.Col + 1, step.After.Direction.String(), step.Score}
		s.Frames, previous = append(s.Frames, frame), step
	}

	s.Conclusion = []text.Text{text.T("%d점. 이 판에서 이보다 높은 점수를 내는 출발은 없습니다.", "That scores %d, and no start on this board scores more.", score)}
	if score < g.best {
		s.Conclusion[0] = text.T("이 출발은 %d점입니다. 이 판의 최고 점수는 %d점입니다.", "This start scores %d. The best on this board is %d.", score, g.best)
	}
	s.Brief = []text.Text{s.Opening}
	head, tail, omitted := scene.Abridge(s.Frames, 2)
	for i, frame := range slices.Concat(head, tail) {
		if i == len(head) {
			s.Brief = append(s.Brief, text.T("        ... %d단계 생략", "        ... %d more steps", omitted))
		}
		s.Brief = append(s.Brief, frame.Lines...)
	}
	s.Brief = append(s.Brief, s.Conclusion...)
}

func at(b pinball.Ball) text.Text {
	return text.T("%d행 %d열", "row %d, column %d", b.Row+1, b.Col+1)
}

func towards(d pinball.Direction) text.Text {
	return text.T([...]string{"위로", "아래로", "왼쪽으로", "오른쪽으로"}[d], d.String())
}

func (g game) describe(step pinball.Step) text.Text {
	here, next := step.Before, towards(step.After.Direction)
	switch step.Event {
	case pinball.HitWall:
		wall := [...]text.Text{text.T("위쪽", "top"), text.T("아래쪽", "bottom"), text.T("왼쪽", "left"), text.T("오른쪽", "right")}[here.Direction]
		return text.T("%s 벽에 맞고 %s 튕김", "The %s wall sends it back %s", wall, next)
	case pinball.HitBlock:
		return text.T("%[2]s의 %[1]d번 블록에 맞고 %[3]s 튕김", "Block %d at %s turns it %s", g.board[here.Row][here.Col], at(here), next)
	case pinball.Teleported:
		return text.T("%[2]s의 %[1]d번 웜홀에서 %[3]s로 이동", "Wormhole %d at %s moves it to %s", g.board[here.Row][here.Col], at(here), at(step.After))
	case pinball.Swallowed:
		return text.T("%s의 블랙홀에 빠져 게임 끝", "The black hole at %s ends the game", at(here))
	default:
		return text.T("출발 칸에 돌아와 게임 끝", "It enters its start cell again, which ends the game")
	}
}
