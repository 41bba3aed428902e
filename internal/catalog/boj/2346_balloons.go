package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type balloonCircle struct {
	notes     []int
	remaining []int // the balloons' numbers, from 1
	at        int   // a place in remaining
	burst     []int
	log       *state.Log
}

var (
	balloonsLeft   = state.Of("남은 풍선", "the balloons that are left")
	balloonsBurst  = state.Of("터진 풍선", "the balloons that have burst")
	balloonsTurned = state.Of("다음에 터질 풍선부터 본 남은 풍선", "the balloons that are left, from the next to burst")
	balloonChosen  = balloonsTurned.At("%d번째로 터뜨릴 풍선까지 이동한 뒤", "after the move to burst number %d")
	balloonGone    = state.At("%d번째로 풍선을 터뜨린 뒤", "after burst number %d")
)

// burstOrder keeps the remaining balloons in a list, and moves around it by a remainder. It costs O(N²).
func (c *balloonCircle) burstOrder() []int {
	c.burstOne()
	for len(c.remaining) > 0 {
		c.followLastNote()
		c.burstOne()
	}
	return c.burst
}

func (c *balloonCircle) burstOne() {
	if c.log.IsOpen() {
		state.List(c.log, balloonChosen, slices.Concat(c.remaining[c.at:], c.remaining[:c.at]), len(c.burst)+1)
	}
	c.burst = append(c.burst, c.remaining[c.at])
	c.remaining = slices.Delete(c.remaining, c.at, c.at+1)
	state.List(c.log, balloonsBurst.In(balloonGone), c.burst, len(c.burst))
	state.List(c.log, balloonsLeft.In(balloonGone), c.remaining, len(c.burst))
}

func (c *balloonCircle) followLastNote() {
	steps := c.notes[c.burst[len(c.burst)-1]-1]
	if steps > 0 {
		steps-- // the balloon on the right has already taken the burst one's place
	}
	count := len(c.remaining)
	c.at = ((c.at+steps)%count + count) % count
}

func readBalloonCircle(in format.Input) *balloonCircle {
	count := in.Int("N", 1, 1000)
	in.EndLine()
	notes := in.Ints("note", count, -count, count)
	in.Promise(!slices.Contains(notes, 0), "0이 적힌 종이는 없습니다", "no note may be 0")
	return &balloonCircle{notes: notes, remaining: lists.Range(1, count), log: in.States()}
}

var _ = add(facts{Number: 2346, Title: "풍선 터뜨리기", Seconds: 2, MB: 4}, readBalloonCircle, (*balloonCircle).burstOrder,
	trap.Ordinary("양쪽으로 가는 이동", "moves in both directions", buildBalloonMoves),
	trap.Built("한쪽으로 멀리 가는 이동", "long moves in one direction", buildLongBalloonMoves),
)

func buildBalloonMoves(d trap.Dice) []any {
	count := d.Size(1, 1000)
	farthest := trap.Pick(d, count, count, min(count, 2))
	return []any{count, lists.Make(count, func(int) int { return trap.Pick(d, -1, 1) * d.Between(1, farthest) })}
}

func buildLongBalloonMoves(d trap.Dice) []any {
	count, direction := d.Size(2, 1000), trap.Pick(d, -1, 1)
	return []any{count, lists.Make(count, func(int) int { return direction * d.Between(count-1, count) })}
}
