package pinball

import (
	"fmt"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/rules/pinballrules"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/pinball"
)

type rules = pinballrules.Rules

func misreadings() []problem.Misreading {
	all := []problem.Misreading{
		misreading("wormhole-scores", rules{WormholeScores: true},
			"웜홀을 지날 때도 점수를 얻는", "a wormhole scored a point"),
		misreading("wormhole-ignored", rules{WormholeIgnored: true},
			"웜홀이 공을 옮기지 않는", "a wormhole did not move the ball"),
		misreading("wormhole-reverses", rules{WormholeReverses: true},
			"웜홀을 지나면 방향이 반대로 바뀌는", "a wormhole reversed the ball's direction"),
		misreading("wall-scores-nothing", rules{WallIsFree: true},
			"벽에 부딪혀도 점수가 없는", "the wall scored nothing"),
		misreading("square-scores-nothing", rules{SquareIsFree: true},
			"5번 블록에 부딪혀도 점수가 없는", "block 5 scored nothing"),
		misreading("ends-in-start-direction", rules{EndsInSameHeading: true},
			"출발할 때와 같은 방향으로 돌아와야만 게임이 끝나는", "the game ended only when the ball came back in its starting direction"),
		misreading("black-hole-scores", rules{BlackHoleScores: true},
			"블랙홀에 빠질 때도 점수를 얻는", "a black hole scored a point"),
		misreading("black-hole-ignored", rules{BlackHoleIgnored: true},
			"블랙홀에서 게임이 끝나지 않는", "a black hole did not end the game"),
		misreading("skips-wall-starts", rules{NoStartsFacingWall: true},
			"가장자리에서 벽을 향해 출발할 수 없는", "a ball on the edge could not start towards the wall"),
		mislabelled("missing-case-number", func(_, score int) string { return fmt.Sprintln(score) },
			text.T("점수는 맞지만 줄 앞에 \"#판번호\"가 없습니다.", "The scores are right, but each line must begin with \"#t\", the board's number.")),
		mislabelled("case-number-from-zero", func(index, score int) string { return fmt.Sprintf("#%d %d\n", index, score) },
			text.T("점수는 맞지만 판 번호를 0부터 셉니다. 번호는 #1부터입니다.", "The scores are right, but the boards are numbered from 0. The first is #1.")),
	}
	for a := range int8(pinball.BottomRight) {
		for b := a + 1; b < int8(pinball.BottomRight); b++ {
			swapped := text.T("%d번과 %d번 삼각형이 서로 바뀐", "triangles %d and %d were swapped", a+1, b+1)
			all = append(all, misreading(fmt.Sprintf("swapped-triangles-%d-%d", a+1, b+1), rules{Swapped: [2]int8{a + 1, b + 1}}, swapped.KO, swapped.EN))
		}
	}
	return all
}

func misreading(id string, wrong rules, ko, en string) problem.Misreading {
	return problem.Misreading{
		Hint: text.Note{ID: id, Text: text.T("프로그램이 "+ko+" 것처럼 동작합니다.", "Your program behaves as if "+en+".")},
		Answer: func(in []byte) (out []byte, ok bool) {
			boards, err := parse(in)
			for i, board := range boards {
				// Every start is played, which a large board could keep up for minutes.
				if len(board) > 3*tinySide {
					return nil, false
				}
				best, ended := pinballrules.NewTable(wrong, board).Best()
				if !ended {
					return nil, false
				}
				out = appendScore(out, i+1, best)
			}
			return out, err == nil
		},
	}
}

// mislabelled is a misreading of the output format alone.
func mislabelled(id string, line func(index, score int) string, hint text.Text) problem.Misreading {
	return problem.Misreading{
		Hint: text.Note{ID: id, Text: hint},
		Answer: func(in []byte) (out []byte, ok bool) {
			boards, err := parse(in)
			for i, board := range boards {
				best, _ := pinball.Solve(board) // parse has checked the board
				out = append(out, line(i, best.Score)...)
			}
			return out, err == nil
		},
	}
}
