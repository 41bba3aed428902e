package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

// cubeVector is a place or a direction in space. The middle of the cube is at 0.
type cubeVector struct{ right, up, front int }

type cubeFace struct {
	outwards cubeVector
	colour   byte
}

var cubeFaces = [...]cubeFace{
	'U': {cubeVector{up: 1}, 'w'}, 'D': {cubeVector{up: -1}, 'y'},
	'F': {cubeVector{front: 1}, 'r'}, 'B': {cubeVector{front: -1}, 'o'},
	'L': {cubeVector{right: -1}, 'g'}, 'R': {cubeVector{right: 1}, 'b'},
}

// cubeSticker is on one of the small cubes, and faces one way.
type cubeSticker struct {
	place cubeVector
	cubeFace
}

type rubiksCube []cubeSticker

type cubeTests struct {
	moves [][]string
	log   *state.Log
}

// tops keeps each sticker's place in space, so that one rotation serves all twelve moves. A move costs O(1).
func (t cubeTests) tops() (tops []grid.Grid[byte]) {
	for test, moves := range t.moves {
		cube := solvedCube()
		for i, move := range moves {
			cube.turn(move)
			noteCube(t.log, cube, move, test+1, i+1)
		}
		tops = append(tops, cube.top())
	}
	return tops
}

func solvedCube() (cube rubiksCube) {
	for at := range lists.Sequences([]int{-1, 0, 1}, 3) {
		for _, name := range "UDFBLR" {
			if place, face := (cubeVector{at[0], at[1], at[2]}), cubeFaces[name]; place.along(face.outwards) == 1 {
				cube = append(cube, cubeSticker{place, face})
			}
		}
	}
	return cube
}

// turn makes an anticlockwise move as a clockwise one that is seen from the opposite side.
func (c rubiksCube) turn(move string) {
	outwards := cubeFaces[move[0]].outwards
	axis := outwards
	if move[1] == '-' {
		axis = cubeVector{-axis.right, -axis.up, -axis.front}
	}
	for i := range c {
		if sticker := &c[i]; sticker.place.along(outwards) == 1 {
			sticker.place = sticker.place.clockwise(axis)
			sticker.outwards = sticker.outwards.clockwise(axis)
		}
	}
}

func (c rubiksCube) top() grid.Grid[byte] {
	top := grid.New[byte](3, 3)
	for _, sticker := range c {
		if sticker.outwards.up == 1 {
			top[sticker.place.front+1][sticker.place.right+1] = sticker.colour
		}
	}
	return top
}

// along is the dot product.
func (v cubeVector) along(axis cubeVector) int {
	return v.right*axis.right + v.up*axis.up + v.front*axis.front
}

// clockwise is a quarter turn as seen from the axis's tip. The part along the axis stays, and the cross product turns the rest.
func (v cubeVector) clockwise(axis cubeVector) cubeVector {
	along := v.along(axis)
	return cubeVector{
		right: along*axis.right + v.up*axis.front - v.front*axis.up,
		up:    along*axis.up + v.front*axis.right - v.right*axis.front,
		front: along*axis.front + v.right*axis.up - v.up*axis.right,
	}
}

var cubeMoves = []string{"U+", "U-", "D+", "D-", "F+", "F-", "B+", "B-", "L+", "L-", "R+", "R-"}

func readCubeTests(in format.Input) cubeTests {
	move := in.Among("move", cubeMoves)
	moves := format.List(in, in.Int("T", 1, 100), func(int) []string {
		count := in.Int("n", 1, 1000)
		in.EndLine()
		return lists.Make(count, func(int) string { return cubeMoves[move()] })
	})
	return cubeTests{moves, in.States()}
}

var _ = add(facts{Number: 5373, Title: "큐빙", Seconds: 1, MB: 128}, readCubeTests, cubeTests.tops,
	trap.Ordinary("마구 섞은 큐브", "cubes that are scrambled at random", buildCubeTests),
)

// buildCubeTests has enough moves for a mistake on another face to come to the top.
func buildCubeTests(d trap.Dice) []any {
	count := d.SlowSize(1, 3, 100)
	lines := []any{count}
	for range count {
		moves := lists.Make(min(1000, d.Size(1, 1000)*d.Between(1, 3)), func(int) any { return trap.Pick(d, cubeMoves...) })
		lines = append(lines, len(moves), moves)
	}
	return lines
}
