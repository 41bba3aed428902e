package pinball

import (
	"fmt"
	"iter"

	"github.com/banrye/banrye/internal/catalog/rules/pinballrules"
)

// Event is what happens to the ball in a [Step].
type Event int

// The events. The last step of a game is Swallowed or Returned.
const (
	HitBlock   Event = iota // a block turns the ball and scores
	HitWall                 // the wall, one cell outside the board, turns the ball and scores
	Teleported              // a wormhole moves the ball to its twin
	Swallowed               // the ball falls into a black hole
	Returned                // the ball enters its start cell again
)

// Step is one event of a game.
type Step struct {
	Event         Event
	Before, After Ball // the ball as it arrives and as it leaves
	Score         int  // the hits so far, with this one
}

// Steps yields the events of the game from start, which must be an empty cell.
// A whole game takes O(N²) time.
func Steps(board Board, start Ball) (iter.Seq[Step], error) {
	if err := board.check(); err != nil {
		return nil, err
	}
	inside := start.Row >= 0 && start.Row < len(board) && start.Col >= 0 && start.Col < len(board)
	if !inside || board[start.Row][start.Col] != Empty || start.Direction > Right {
		return nil, fmt.Errorf("%w: no start at row %d, column %d, going %v", ErrInvalid, start.Row, start.Col, start.Direction)
	}
	public := func(b pinballrules.Ball) Ball { return Ball{b.Row, b.Col, Direction(b.Direction)} }
	return func(yield func(Step) bool) {
		ball := pinballrules.Ball{Row: start.Row, Col: start.Col, Direction: int(start.Direction)}
		pinballrules.NewTable(pinballrules.Rules{}, board).Play(ball, func(s pinballrules.Step) bool {
			return yield(Step{Event(s.Event), public(s.Before), public(s.After), s.Score})
		})
	}, nil
}
