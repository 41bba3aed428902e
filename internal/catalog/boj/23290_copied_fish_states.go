package boj

import (
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
)

var (
	copiedFishCounts   = state.Of("칸마다 있는 물고기의 수", "the count of fish in each cell")
	copiedFishTotal    = state.Of("물고기의 수", "the count of all fish")
	copiedFishSmells   = state.Of("물고기의 냄새", "the smells")
	copyingSharkItself = state.Of("상어", "the shark")
	copiedFishMoved    = state.At("%d번째 연습, 물고기가 이동한 뒤", "practice %d, after the fish have moved")
	copiedFishHunted   = state.At("%d번째 연습, 상어가 이동한 뒤", "practice %d, after the shark has moved")
	copiedFishFaded    = state.At("%d번째 연습, 냄새가 옅어진 뒤", "practice %d, after the smells have faded")
	copiedFishAdded    = state.At("%d번째 연습, 복제가 끝난 뒤", "practice %d, after the copies have appeared")
)

func noteCopiedFish(s *copyingShark, now state.Moment, when ...int) {
	if s.log.IsOpen() {
		state.Grid(s.log, copiedFishCounts.In(now), grid.Make(4, 4, s.fishAt), when...)
		state.Number(s.log, copiedFishTotal.In(now), s.allFish(), when...)
	}
}

func noteSharkHunt(s *copyingShark, practice int) {
	state.Position(s.log, copyingSharkItself.In(copiedFishHunted), s.at, practice)
	noteCopiedFish(s, copiedFishHunted, practice)
	state.Grid(s.log, copiedFishSmells.In(copiedFishHunted), s.smells, practice)
}
