package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type fireball struct {
	at                     grid.Cell
	mass, speed, direction int
}

type fireballField struct {
	// landed has the fireballs of each cell between a move and the split, and is empty otherwise.
	landed    grid.Grid[[]fireball]
	fireballs []fireball
	commands  int
	log       *state.Log
}

var (
	fireballCounts     = state.Of("칸마다 있는 파이어볼의 수", "the count of fireballs in each cell")
	fireballCellMasses = state.Of("칸마다 있는 질량의 합", "the total mass in each cell")
	fireballMasses     = state.Of("파이어볼의 질량", "the fireballs' masses")
	fireballSpeeds     = state.Of("파이어볼의 속력", "the fireballs' speeds")
	fireballDirections = state.Of("파이어볼의 방향", "the fireballs' directions")
	fireballsMoved     = state.At("%d번째 명령, 파이어볼이 이동한 뒤", "command %d, after the fireballs have moved")
	fireballsSplit     = state.At("%d번째 명령, 파이어볼이 나뉜 뒤", "command %d, after the fireballs have split")
)

// massLeft plays each command: all fireballs move, and then those that share a cell split. It costs O(K·N²).
func (f *fireballField) massLeft() (mass int) {
	f.noteCells(state.Start)
	f.noteList(state.Start)
	for command := 1; command <= f.commands; command++ {
		f.move()
		f.noteCells(fireballsMoved, command)
		f.split()
		f.noteCells(fireballsSplit, command)
		f.noteList(fireballsSplit, command)
	}
	for _, ball := range f.fireballs {
		mass += ball.mass
	}
	return mass
}

func (f *fireballField) move() {
	for i := range f.fireballs {
		ball := &f.fireballs[i]
		ball.at = f.landed.Wrapped(ball.at.Plus(grid.Around[ball.direction].Times(ball.speed)))
		f.landed.Set(ball.at, append(f.landed.At(ball.at), *ball))
	}
}

func (f *fireballField) split() {
	f.fireballs = f.fireballs[:0]
	for cell, balls := range f.landed.All() {
		if len(balls) == 1 {
			f.fireballs = append(f.fireballs, balls[0])
		} else if len(balls) > 1 {
			f.fireballs = append(f.fireballs, splitFireballs(balls)...)
		}
		f.landed.Set(cell, balls[:0])
	}
}

// splitFireballs returns the four that come of some in one cell, or none if they would have no mass.
func splitFireballs(balls []fireball) []fireball {
	mass, speed, firstDirection := 0, 0, 0
	for _, ball := range balls {
		mass += ball.mass
		speed += ball.speed
		if ball.direction%2 != balls[0].direction%2 {
			firstDirection = 1
		}
	}
	if mass/5 == 0 {
		return nil
	}
	return lists.Make(4, func(i int) fireball { return fireball{balls[0].at, mass / 5, speed / len(balls), firstDirection + 2*i} })
}

func (f *fireballField) noteCells(now state.Moment, when ...int) {
	if !f.log.IsOpen() {
		return
	}
	counts, masses := grid.New[int](f.landed.Size()), grid.New[int](f.landed.Size())
	for _, ball := range f.fireballs {
		counts[ball.at.Row][ball.at.Col]++
		masses[ball.at.Row][ball.at.Col] += ball.mass
	}
	state.Grid(f.log, fireballCounts.In(now), counts, when...)
	state.Grid(f.log, fireballCellMasses.In(now), masses, when...)
}

// noteList has the fireballs row by row after a split, as most programs collect them.
func (f *fireballField) noteList(now state.Moment, when ...int) {
	state.ListOf(f.log, fireballMasses.In(now), f.fireballs, func(ball fireball) int { return ball.mass }, when...)
	state.ListOf(f.log, fireballSpeeds.In(now), f.fireballs, func(ball fireball) int { return ball.speed }, when...)
	state.ListOf(f.log, fireballDirections.In(now), f.fireballs, func(ball fireball) int { return ball.direction }, when...)
}

func readFireballField(in format.Input) *fireballField {
	size := in.Int("N", 4, 50)
	count, commands := in.Int("M", 0, size*size), in.Size("K", 1, 1000)
	place := in.Places("r", "c", grid.Cells(size, size), 1)
	fireballs := format.List(in, count, func(int) fireball {
		return fireball{place(), in.Int("m", 1, 1000), in.Int("s", 1, 1000), in.Int("d", 0, 7)}
	})
	return &fireballField{grid.New[[]fireball](size, size), fireballs, commands, in.States()}
}

var _ = add(facts{Number: 20056, Title: "마법사 상어와 파이어볼", Seconds: 1, MB: 512}, readFireballField, (*fireballField).massLeft,
	trap.Ordinary("질량과 속력이 제각각인 파이어볼", "fireballs of any mass and speed", buildFireballField(0, 50, 1000)),
	trap.Built("자주 부딪치는 무거운 파이어볼", "heavy fireballs that often meet", buildFireballField(6, 6, 1000)),
	trap.Built("합쳐지면 사라지는 가벼운 파이어볼", "light fireballs that vanish when they meet", buildFireballField(6, 6, 9)),
)

func buildFireballField(leastCount, mostSize, mostMass int) trap.Builder {
	return func(d trap.Dice) []any {
		size, mostSpeed := d.SlowSize(4, 12, mostSize), trap.Pick(d, 3, 20, 1000)
		places := d.Cells(size, size, d.Size(leastCount, size*size))
		fireballs := lists.Make(len(places), func(i int) []int {
			return []int{places[i].Row + 1, places[i].Col + 1, d.Between(1, mostMass), d.Between(1, mostSpeed), d.IntN(8)}
		})
		return []any{[]int{size, len(fireballs), d.SlowSize(1, 25, 1000)}, fireballs}
	}
}
