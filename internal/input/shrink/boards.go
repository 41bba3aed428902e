package shrink

import (
	"slices"

	"github.com/banrye/banrye/internal/input"
)

// mostPieces is the most cells that may differ from the simplest, for the passes that move them.
const mostPieces = 30

// eachBoard hands visit the rows of every grid that is small enough to move cells in, until
// an edit is accepted.
func eachBoard(r *run, visit func(rows [][]*input.Node, pieces []cell) bool) {
	var walk func(n *input.Node) bool
	walk = func(n *input.Node) bool {
		if rows := gridOf(n); rows != nil {
			pieces := piecesOf(rows)
			return len(pieces) <= mostPieces && visit(rows, pieces)
		}
		for i := range n.Items {
			if walk(&n.Items[i]) {
				return true
			}
		}
		return false
	}
	walk(r.best.Root)
}

// gridOf returns a list's items as rows, if they are equally long and all of one name.
func gridOf(list *input.Node) (rows [][]*input.Node) {
	if list.Field.Kind != input.List || len(list.Items) < 2 || len(list.Items) > 20 {
		return nil
	}
	for i := range list.Items {
		row := list.Items[i].Values()
		rows = append(rows, row)
		if len(row) < 2 || len(row) != len(rows[0]) || slices.ContainsFunc(row, func(n *input.Node) bool { return n.Field.Name != rows[0][0].Field.Name }) {
			return nil
		}
	}
	return rows
}

type cell struct{ row, col int }

func piecesOf(rows [][]*input.Node) (pieces []cell) {
	for i, row := range rows {
		for _, j := range complicated(row) {
			pieces = append(pieces, cell{i, j})
		}
	}
	return pieces
}

// movePieces puts one piece in the place of another, which leaves one fewer. Clearing either
// alone may lose the failure, where a piece is needed only to lead to the next.
func movePieces(r *run) {
	eachBoard(r, func(rows [][]*input.Node, pieces []cell) bool {
		for _, from := range pieces {
			for _, to := range pieces {
				moved, replaced := rows[from.row][from.col], rows[to.row][to.col]
				if from != to && r.trySet(map[*input.Node]int64{replaced: moved.Value, moved: moved.Field.Simplest()}) {
					return true
				}
			}
		}
		return false
	})
}

// slideBoards moves all pieces one cell, and clears those that fall off the edge.
func slideBoards(r *run) {
	eachBoard(r, func(rows [][]*input.Node, pieces []cell) bool {
		for _, step := range []cell{{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 1}} {
			set := map[*input.Node]int64{}
			for _, p := range pieces {
				set[rows[p.row][p.col]] = rows[p.row][p.col].Field.Simplest()
			}
			for _, p := range pieces {
				if row, col := p.row+step.row, p.col+step.col; row >= 0 && row < len(rows) && col >= 0 && col < len(rows[0]) {
					set[rows[row][col]] = rows[p.row][p.col].Value
				}
			}
			if r.trySet(set) {
				return true
			}
		}
		return false
	})
}

// cutAndKeepPieces removes a row, a column or both, and moves the pieces that stood there to
// the nearest free cells.
func cutAndKeepPieces(r *run) {
	eachDimension(r, func(current func() dimension) {
		d := current()
		if d.room == 0 || d.length() > 12 {
			return
		}
		seconds := 1
		if len(d.axes) > 1 {
			seconds = d.length()
		}
		for first := range d.length() {
			for second := range seconds {
				edit := d.cut(1, first, second)
				if rescuePieces(r, edit) && r.try(edit) {
					return
				}
			}
		}
	})
}

// rescuePieces adds the moves to an edit, and reports whether it needed any.
func rescuePieces(r *run, edit input.Edit) (moved bool) {
	dropped := edit.DroppedValues()
	eachBoard(r, func(rows [][]*input.Node, pieces []cell) bool {
		for _, p := range pieces {
			if !dropped[rows[p.row][p.col]] {
				continue
			}
			var nearest *input.Node
			best := 3 // further than that, it is another board
			for i, row := range rows {
				for j, n := range row {
					_, taken := edit.Set[n]
					if distance := max(i-p.row, p.row-i) + max(j-p.col, p.col-j); distance < best && !taken && !dropped[n] && n.Value == n.Field.Simplest() {
						nearest, best = n, distance
					}
				}
			}
			if nearest != nil {
				edit.Set[nearest], moved = rows[p.row][p.col].Value, true
			}
		}
		return false
	})
	return moved
}
