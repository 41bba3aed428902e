// Package pinball solves SWEA 5650: the most hits that a ball can score on a
// board of blocks, wormholes and black holes, over every start.
//
// Playing each start separately costs O(N⁴) on a winding board, because the
// games repeat each other's paths. They need not. Motion is reversible: a ball
// sent backwards retraces its path and scores the same hits. So no two paths
// merge, and the (cell, direction) states fall into disjoint loops and paths
// from one black hole to another.
//
// The solver cuts those at every head-on bounce, which leaves walks that begin
// at a flat face or a black hole, and loops that only ever glance off slopes.
// It follows each once, and at every empty cell asks what a ball started there
// backwards would score. That ball retraces the walk so far:
//
//   - If the walk has crossed this cell before, the game ends at that crossing,
//     with the hits made in between.
//   - If not, and the walk began at a black hole, it ends there with all h hits.
//   - If not, and the walk began at a flat face, the ball bounces there and comes
//     back the same way: 2h + 1 hits.
//
// A loop is followed for two laps, so that in the second the first case always
// applies. Every start is some state reversed, so every score is seen, and each
// state is visited at most twice: O(N²) time and memory.
package pinball

import (
	"slices"
	"sync"

	"github.com/banrye/banrye/internal/catalog/rules/pinballrules"
)

// Result is the best game on a board.
type Result struct {
	Score int
	Start Ball // one of the starts that reach Score
	// HasStart is false on a board with no empty cell, which scores 0.
	HasStart bool
}

// Solve returns the best game on a board of side 1 to [MaxSize], in O(N²) time.
// It does not change the board, and may be called from several goroutines.
func Solve(board Board) (Result, error) {
	if err := board.check(); err != nil {
		return Result{}, err
	}
	t := tables.Get().(*table)
	defer tables.Put(t)
	t.load(board)
	t.walkFromEnds()
	t.walkLoops()
	return t.result(), nil
}

// tables saves a run of many boards from allocating for each.
var tables = sync.Pool{New: func() any { return new(table) }}

// A slot is a cell and the clock at the ball's last visit, in one word so that
// a step touches one cache line. The clock ticks once for each hit and each
// walk, fewer than 8 times a cell, so 28 bits hold it at MaxSize.
type slot uint32

const (
	tick      slot = 1 << 4
	cellBits  slot = tick - 1
	blackHole      = cellBits // the cell -1, in four bits
)

// table is a board inside a ring of square blocks, which act as the wall does.
type table struct {
	slots   []slot
	side    int // with the ring
	stride  [4]int
	twinSum [LastWormhole + 1]int // a wormhole's two places added up: less one, it is the other
	clock   slot

	best       slot // in ticks
	bestAt     int  // 0 while no empty cell is known
	bestToward Direction
}

func (t *table) load(board Board) {
	side := len(board) + 2
	*t = table{
		slots:  slices.Grow(t.slots[:0], side*side)[:side*side],
		side:   side,
		stride: [4]int{Up: -side, Down: side, Left: -1, Right: 1},
	}
	for i := range side {
		for _, at := range [...]int{i, i + (side-1)*side, i * side, i*side + side - 1} {
			t.slots[at] = slot(Square)
		}
	}
	for row, cells := range board {
		first := (row+1)*side + 1
		slots := t.slots[first : first+len(cells)]
		for col, cell := range cells {
			slots[col] = slot(cell) & cellBits
			if cell >= FirstWormhole {
				t.twinSum[cell] += first + col
			}
		}
	}
	// If no game scores, any empty cell is a best start.
	t.bestAt = max(0, slices.Index(t.slots, slot(Empty)))
}

func turn(block slot, d Direction) Direction { return Direction(pinballrules.Turns[block][d&3]) }

// obstacles yields the places inside the ring that are not empty.
func (t *table) obstacles(yield func(at int) bool) {
	for first := t.side + 1; first < len(t.slots)-t.side; first += t.side {
		for col, s := range t.slots[first : first+t.side-2] {
			if s&cellBits != slot(Empty) && !yield(first+col) {
				return
			}
		}
	}
}

// walkFromEnds follows the ball away from every flat face and black hole.
func (t *table) walkFromEnds() {
	last := t.side - 1
	for i := 1; i < last; i++ {
		t.walk(i, Down, fromFace)
		t.walk(i+last*t.side, Up, fromFace)
		t.walk(i*t.side, Right, fromFace)
		t.walk(i*t.side+last, Left, fromFace)
	}
	for at := range t.obstacles {
		cell := t.slots[at] & cellBits
		for d := Up; d <= Right; d++ {
			if cell == blackHole {
				t.walk(at, d, fromHole)
			} else if cell <= slot(Square) && turn(cell, d.opposite()) == d {
				t.walk(at, d, fromFace)
			}
		}
	}
}

// walkLoops follows what is left. A loop that scores passes a slope, and its
// scores are the same in both directions, so one direction is enough.
func (t *table) walkLoops() {
	for at := range t.obstacles {
		if cell := t.slots[at]; cell < slot(Square) { // a triangle with no clock yet
			away := Up
			if cell == slot(TopLeft) || cell == slot(TopRight) {
				away = Down
			}
			t.walk(at, away, onLoop)
		}
	}
}

// origin says what a ball scores if it retraces a walk of h hits to its
// beginning: h*factor + bounce.
type origin struct{ factor, bounce slot }

var (
	fromFace = origin{2, tick}
	fromHole = origin{1, 0}
	onLoop   = origin{0, 0} // the second lap gives the real score
)

func (t *table) walk(begin int, d Direction, from origin) {
	slots, at, laps := t.slots, begin, 0
	began := t.clock + tick
	clock := began
	for {
		// Between two obstacles the clock stands still, so first crossings share a score.
		firstCrossing := (clock-began)*from.factor + from.bounce
		stride := t.stride[d&3]
		for at += stride; slots[at]&cellBits == slot(Empty); at += stride {
			score := firstCrossing
			if last := slots[at]; last >= began {
				score = clock - last
			}
			if score > t.best {
				t.best, t.bestAt, t.bestToward = score, at, d.opposite()
			}
			slots[at] = clock
		}

		cell := slots[at] & cellBits
		if cell >= slot(FirstWormhole) && cell != blackHole {
			at = t.twinSum[cell] - at
			continue
		}
		if cell == blackHole || turn(cell, d) == d.opposite() {
			break
		}
		clock += tick
		slots[at], d = clock|cell, turn(cell, d)
		if at == begin && from == onLoop {
			laps++
			if laps == 2 {
				break
			}
		}
	}
	t.clock = clock
}

func (t *table) result() Result {
	if t.bestAt == 0 {
		return Result{}
	}
	start := Ball{t.bestAt/t.side - 1, t.bestAt%t.side - 1, t.bestToward}
	return Result{int(t.best / tick), start, true}
}
