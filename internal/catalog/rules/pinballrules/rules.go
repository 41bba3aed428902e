// Package pinballrules rolls a ball one cell at a time, under the real rules or
// a misreading of them. Under wrong rules a game may never end, so every game
// has a step cap.
package pinballrules

// The directions, in the order of the statement's table.
const (
	Up = iota
	Down
	Left
	Right
)

// Turns is where a ball goes after a block, by block and by direction of travel.
var Turns = [6][4]int{
	1: {Down, Right, Up, Left},
	2: {Right, Up, Down, Left},
	3: {Left, Up, Right, Down},
	4: {Down, Left, Right, Up},
	5: {Down, Up, Right, Left},
}

const (
	blackHole     = -1
	square        = 5
	firstWormhole = 6
)

// Rules lists departures from the statement. The zero value is the statement.
type Rules struct {
	WormholeScores     bool
	WormholeIgnored    bool
	WormholeReverses   bool
	WallIsFree         bool // the wall scores nothing
	SquareIsFree       bool // block 5 scores nothing
	EndsInSameHeading  bool // the start cell ends the game only in the starting direction
	BlackHoleScores    bool
	BlackHoleIgnored   bool
	NoStartsFacingWall bool
	Swapped            [2]int8 // two blocks that act as each other
}

// Event is what happens to the ball.
type Event int

// The events.
const (
	Block Event = iota
	Wall
	Wormhole
	Swallowed
	Returned
)

// Ball is a place, counted from 0, and a direction of travel.
type Ball struct{ Row, Col, Direction int }

func (b Ball) ahead() Ball {
	b.Row += [4]int{Up: -1, Down: 1}[b.Direction]
	b.Col += [4]int{Left: -1, Right: 1}[b.Direction]
	return b
}

// Step is one event: the ball as it arrived and as it left, and the score so far.
type Step struct {
	Event         Event
	Before, After Ball
	Score         int
}

// Table is a valid board under some rules.
type Table[Cell ~int8] struct {
	rules Rules
	cells [][]Cell
	twins map[[2]int][2]int
}

// NewTable prepares a board for games.
func NewTable[Cell ~int8](rules Rules, cells [][]Cell) Table[Cell] {
	t := Table[Cell]{rules, cells, map[[2]int][2]int{}}
	first := map[Cell][2]int{}
	for row := range cells {
		for col, cell := range cells[row] {
			if cell < firstWormhole {
				continue
			}
			here := [2]int{row, col}
			if twin, found := first[cell]; found {
				t.twins[here], t.twins[twin] = twin, here
			}
			first[cell] = here
		}
	}
	return t
}

func (t Table[Cell]) inside(b Ball) bool {
	return b.Row >= 0 && b.Col >= 0 && b.Row < len(t.cells) && b.Col < len(t.cells)
}

// Play yields the events of one game. It reports whether the game came to its
// end, which under the statement's rules it always does.
func (t Table[Cell]) Play(start Ball, yield func(Step) bool) (ended bool) {
	ball, score := start, 0
	states := 4 * (len(t.cells) + 2) * (len(t.cells) + 2)
	for range states { // a longer game has repeated a state, and so never ends
		ball = ball.ahead()
		step, happened := t.meet(ball, start)
		if !happened {
			continue
		}
		score += step.Score
		step.Score, ball = score, step.After
		if !yield(step) {
			return false
		}
		if step.Event == Swallowed || step.Event == Returned {
			return true
		}
	}
	return false
}

// meet says what the ball's cell does to it. The step's score is this event's alone.
func (t Table[Cell]) meet(ball, start Ball) (step Step, happened bool) {
	rules := t.rules
	step = Step{Before: ball, After: ball}
	if !t.inside(ball) {
		step.Event, step.Score = Wall, point(!rules.WallIsFree)
		step.After.Direction = Turns[square][ball.Direction]
		return step, true
	}
	switch cell := int8(t.cells[ball.Row][ball.Col]); {
	case ball.Row == start.Row && ball.Col == start.Col:
		step.Event = Returned
		return step, !rules.EndsInSameHeading || ball.Direction == start.Direction
	case cell == blackHole:
		step.Event, step.Score = Swallowed, point(rules.BlackHoleScores)
		return step, !rules.BlackHoleIgnored
	case cell >= firstWormhole:
		twin := t.twins[[2]int{ball.Row, ball.Col}]
		step.Event, step.Score = Wormhole, point(rules.WormholeScores)
		step.After.Row, step.After.Col = twin[0], twin[1]
		if rules.WormholeReverses {
			step.After.Direction = Turns[square][ball.Direction]
		}
		return step, !rules.WormholeIgnored
	case cell > 0:
		step.Event, step.Score = Block, point(cell != square || !rules.SquareIsFree)
		if cell == rules.Swapped[0] || cell == rules.Swapped[1] {
			cell = rules.Swapped[0] + rules.Swapped[1] - cell
		}
		step.After.Direction = Turns[cell][ball.Direction]
		return step, true
	}
	return step, false
}

func point(scores bool) int {
	if scores {
		return 1
	}
	return 0
}

// Best plays every start, in O(N⁴) time at worst. ok is false if a game never ends.
func (t Table[Cell]) Best() (best int, ok bool) {
	note := func(s Step) bool { best = max(best, s.Score); return true }
	for row := range t.cells {
		for col, cell := range t.cells[row] {
			for direction := 0; cell == 0 && direction < 4; direction++ {
				start := Ball{row, col, direction}
				if t.rules.NoStartsFacingWall && !t.inside(start.ahead()) {
					continue
				}
				if !t.Play(start, note) {
					return 0, false
				}
			}
		}
	}
	return best, true
}
