package boj

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

// cubeSides have each face as it lies in the usual net, with the way that its rows and columns run.
var cubeSides = [...]struct {
	name         byte
	down, across cubeVector
	thing        state.Thing
}{
	{'U', cubeVector{front: 1}, cubeVector{right: 1}, state.OfLetters("윗면", "the top face")},
	{'D', cubeVector{front: -1}, cubeVector{right: 1}, state.OfLetters("아랫면", "the bottom face")},
	{'F', cubeVector{up: -1}, cubeVector{right: 1}, state.OfLetters("앞면", "the front face")},
	{'B', cubeVector{up: -1}, cubeVector{right: -1}, state.OfLetters("뒷면", "the back face")},
	{'L', cubeVector{up: -1}, cubeVector{front: 1}, state.OfLetters("왼쪽 면", "the left face")},
	{'R', cubeVector{up: -1}, cubeVector{front: -1}, state.OfLetters("오른쪽 면", "the right face")},
}

var cubeTurned = state.At("%d번째 큐브, %d번째 회전(%s) 뒤", "cube %d, after move %d (%s)")

func noteCube(log *state.Log, cube rubiksCube, move string, when ...int) {
	if !log.IsOpen() {
		return
	}
	for _, side := range cubeSides {
		face := grid.New[byte](3, 3)
		for _, sticker := range cube {
			if sticker.outwards == cubeFaces[side.name].outwards {
				face[sticker.place.along(side.down)+1][sticker.place.along(side.across)+1] = sticker.colour
			}
		}
		state.Grid(log, side.thing.In(cubeTurned.With(text.Plain(move))), face, when...)
	}
}
