package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type snakeGame struct {
	hasApple grid.Grid[bool]
	body     []grid.Cell // from the tail to the head
	heading  grid.Cell
	turns    map[int]string // by the second after which they come
	log      *state.Log
}

var (
	snakeBoard   = state.Of("사과와 뱀이 있는 보드", "the board with the apples and the snake")
	snakeApples  = state.Of("사과", "the apples")
	snakeBody    = state.Of("뱀이 있는 칸", "the snake's cells")
	snakeHead    = state.Of("뱀 머리", "the snake's head")
	snakeLength  = state.Of("뱀의 길이", "the snake's length")
	snakeCrawled = state.At("%d초, 뱀이 움직인 뒤", "second %d, after the snake has moved")
	snakeTurned  = state.At("%d초가 끝난 뒤", "at the end of second %d")
)

func newSnakeGame(size int) *snakeGame {
	return &snakeGame{grid.New[bool](size, size), []grid.Cell{{}}, grid.Right, map[int]string{}, nil}
}

// lastSecond plays each second: the snake crawls, and then it may turn. A second costs as much as the snake is long.
func (g *snakeGame) lastSecond() int {
	g.noteBoard(state.Start)
	second := 1
	for ; g.canGo(g.heading); second++ {
		g.crawl()
		state.Position(g.log, snakeHead.In(snakeCrawled), g.head(), second)
		state.Number(g.log, snakeLength.In(snakeCrawled), len(g.body), second)
		g.noteBoard(snakeCrawled, second)
		g.turn(second)
		state.Heading(g.log, snakeHead.In(snakeTurned), g.heading, second)
	}
	return second
}

// canGo counts the tail as in the way, since the head moves first.
func (g *snakeGame) canGo(step grid.Cell) bool {
	next := g.head().Plus(step)
	return g.hasApple.Has(next) && !slices.Contains(g.body, next)
}

func (g *snakeGame) head() grid.Cell { return g.body[len(g.body)-1] }

func (g *snakeGame) crawl() {
	g.body = append(g.body, g.head().Plus(g.heading))
	if g.hasApple.At(g.head()) {
		g.hasApple.Set(g.head(), false)
	} else {
		g.body = g.body[1:]
	}
}

func (g *snakeGame) turn(second int) {
	switch g.turns[second] {
	case "L":
		g.heading = g.heading.Anticlockwise()
	case "D":
		g.heading = g.heading.Clockwise()
	}
}

func (g *snakeGame) noteBoard(now state.Moment, when ...int) {
	if !g.log.IsOpen() {
		return
	}
	const apple, snake = 1, 2
	board := grid.New[int](g.hasApple.Size())
	for _, cell := range grid.Find(g.hasApple, true) {
		board.Set(cell, apple)
	}
	for _, cell := range g.body {
		board.Set(cell, snake)
	}
	state.Grid(g.log, snakeBoard.In(now), board, when...)
	state.Grid(g.log, snakeApples.In(now), g.hasApple, when...)
	state.Marks(g.log, snakeBody.In(now), board, g.body, when...)
}

func readSnakeGame(in format.Input) *snakeGame {
	size := in.Int("N", 2, 100)
	in.EndLine()
	game := newSnakeGame(size)
	game.log = in.States()
	format.List(in, in.Int("K", 0, 100), func(int) grid.Cell {
		apple := grid.Cell{Row: in.Int("row", 1, size) - 1, Col: in.Int("column", 1, size) - 1}
		in.Promise(apple != game.head(), "1행 1열에는 사과가 없어야 합니다", "no apple may be in row 1, column 1")
		in.Promise(!game.hasApple.At(apple), "사과의 위치는 모두 달라야 합니다", "the apples must be in different cells")
		game.hasApple.Set(apple, true)
		return apple
	})
	last := 0
	format.List(in, in.Int("L", 1, 100), func(int) int {
		second, side := in.Int("X", 1, 10_000), in.Choice("C", "D", "L")
		in.Promise(second > last, "X는 증가해야 합니다", "X must increase")
		last, game.turns[second] = second, side
		return second
	})
	return game
}

var _ = add(facts{Number: 3190, Title: "뱀", Seconds: 1, MB: 128}, readSnakeGame, (*snakeGame).lastSecond,
	trap.Ordinary("자주 방향을 바꾸는 뱀", "snakes that turn often", buildSnakeGame(2)),
	trap.Built("막힐 때까지 곧게 가는 뱀", "snakes that go straight until they are blocked", buildSnakeGame(200)),
)

func buildSnakeGame(turnOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		size := d.Size(2, 100)
		game := newSnakeGame(size)
		most := min(100, size*size-1)
		var apples [][]int
		for _, at := range d.Perm(size*size - 1)[:trap.Pick(d, d.Size(0, most), d.Between(0, most))] {
			row, col := (at+1)/size, (at+1)%size
			game.hasApple[row][col] = true
			apples = append(apples, []int{row + 1, col + 1})
		}
		turns := game.steer(d, min(100, d.Size(1, 100)+d.IntN(8)), turnOneIn)
		return []any{size, len(apples), apples, len(turns), turns}
	}
}

// steer chooses turns that mostly keep the snake alive. If it dies all the same, one more turn comes too late.
func (g *snakeGame) steer(d trap.Dice, count, turnOneIn int) (turns [][]any) {
	for second := 1; len(turns) < count; second++ {
		if !g.canGo(g.heading) {
			return append(turns, []any{d.Value(second, 10_000), trap.Pick(d, "D", "L")})
		}
		g.crawl()
		if g.canGo(g.heading) && !d.OneIn(turnOneIn) {
			continue
		}
		g.turns[second] = "L"
		if !g.canGo(g.heading.Anticlockwise()) || g.canGo(g.heading.Clockwise()) && d.OneIn(2) {
			g.turns[second] = "D"
		}
		if d.OneIn(2 * count) {
			g.turns[second] = trap.Pick(d, "D", "L")
		}
		g.turn(second)
		turns = append(turns, []any{second, g.turns[second]})
	}
	return turns
}
