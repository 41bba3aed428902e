package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const vacuumDirty, vacuumWall, vacuumCleaned = 0, 1, 2

type robotVacuum struct {
	room       grid.Grid[int]
	at, facing grid.Cell
	log        *state.Log
}

var (
	vacuumRoom         = state.Of("방", "the room")
	vacuumCleanCells   = state.Of("청소한 칸", "the cleaned cells")
	vacuumCount        = state.Of("청소한 칸의 수", "the count of cleaned cells")
	vacuumRobot        = state.Of("로봇", "the robot")
	vacuumMoved        = state.At("%d번째 이동 뒤", "after move %d")
	vacuumCleanedFirst = state.At("첫 칸을 청소한 뒤", "after the first cell has been cleaned")
	vacuumCleanedNext  = state.At("%d번째 이동 뒤, 그 칸까지 청소했을 때", "after move %d, once that cell is clean")
)

// cellsCleaned follows the robot until it backs into a wall. It backs at most across the room
// between two cells that it cleans, so this costs O(N·M·(N+M)).
func (v *robotVacuum) cellsCleaned() int {
	v.noteRobot(state.Start)
	state.Grid(v.log, vacuumRoom.AtStart(), v.room)
	v.clean()
	v.noteRoom(vacuumCleanedFirst)
	for move := 1; v.advance() || v.backUp(); move++ {
		v.noteRobot(vacuumMoved, move)
		v.clean()
		v.noteRoom(vacuumCleanedNext, move)
	}
	return len(grid.Find(v.room, vacuumCleaned))
}

func (v *robotVacuum) clean() { v.room.Set(v.at, vacuumCleaned) }

// advance turns before it looks, so the cell straight ahead comes last. Four turns in vain leave the robot as it was.
func (v *robotVacuum) advance() (hasMoved bool) {
	for range 4 {
		v.facing = v.facing.Anticlockwise()
		if ahead := v.at.Plus(v.facing); v.room.At(ahead) == vacuumDirty {
			v.at = ahead
			return true
		}
	}
	return false
}

func (v *robotVacuum) backUp() (hasMoved bool) {
	behind := v.at.Plus(v.facing.Reversed())
	if v.room.At(behind) == vacuumWall {
		return false
	}
	v.at = behind
	return true
}

func (v *robotVacuum) noteRobot(now state.Moment, when ...int) {
	state.Heading(v.log, vacuumRobot.In(now), v.facing, when...)
	state.Position(v.log, vacuumRobot.In(now), v.at, when...)
}

func (v *robotVacuum) noteRoom(now state.Moment, when ...int) {
	if !v.log.IsOpen() {
		return
	}
	cleaned := grid.Find(v.room, vacuumCleaned)
	state.Grid(v.log, vacuumRoom.In(now), v.room, when...)
	state.Marks(v.log, vacuumCleanCells.In(now), v.room, cleaned, when...)
	state.Number(v.log, vacuumCount.In(now), len(cleaned), when...)
}

func readRobotVacuum(in format.Input) *robotVacuum {
	rows, cols := in.Int("N", 3, 50), in.Int("M", 3, 50)
	in.EndLine()
	start := grid.Cell{Row: in.Int("r", 1, rows-2), Col: in.Int("c", 1, cols-2)}
	facing := grid.Sides[in.Int("d", 0, 3)]
	room := in.Grid("cell", rows, cols, vacuumDirty, vacuumWall, format.Border(vacuumWall))
	in.Promise(room.At(start) == vacuumDirty, "로봇이 있는 칸은 0이어야 합니다", "the robot's cell must be 0")
	return &robotVacuum{room, start, facing, in.States()}
}

var _ = add(facts{Number: 14503, Title: "로봇 청소기", Seconds: 2, MB: 512}, readRobotVacuum, (*robotVacuum).cellsCleaned,
	trap.Ordinary("군데군데 벽이 있는 방", "rooms with scattered walls", buildVacuumRoom(3, 5)),
	trap.Built("벽이 거의 없는 방", "rooms with hardly any walls", buildVacuumRoom(5, 30)),
)

func buildVacuumRoom(leastSize, wallOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols := d.SlowSize(leastSize, 25, 50), d.SlowSize(leastSize, 25, 50)
		room := grid.Filled(rows, cols, vacuumWall)
		for row := 1; row < rows-1; row++ {
			for col := 1; col < cols-1; col++ {
				if !d.OneIn(wallOneIn) {
					room[row][col] = vacuumDirty
				}
			}
		}
		row, col := d.Between(1, rows-2), d.Between(1, cols-2)
		room[row][col] = vacuumDirty
		return []any{[]int{rows, cols}, []int{row, col, d.IntN(4)}, room}
	}
}
