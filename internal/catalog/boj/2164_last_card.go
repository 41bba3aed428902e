package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type cardPile struct {
	count int
	log   *state.Log
}

var cardMoved = state.Of("남은 카드", "the cards that are left").At("%d번째로 카드를 버리고 다음 카드를 옮긴 뒤", "round %d, after one card has gone and the next has moved")

// lastCard keeps the pile in a queue, the top card first. It costs O(N).
func (p cardPile) lastCard() int {
	pile := lists.Range(1, p.count)
	for len(pile) > 1 {
		moved := pile[1]
		pile = append(pile[2:], moved)
		state.List(p.log, cardMoved, pile, p.count-len(pile))
	}
	return pile[0]
}

func readCardPile(in format.Input) cardPile { return cardPile{in.Int("N", 1, 500_000), in.States()} }

var _ = add(facts{Number: 2164, Title: "카드2", Seconds: 2, MB: 128, NoExtraTime: true}, readCardPile, cardPile.lastCard,
	trap.SlowBeyond(trap.Within("N", 1, 5000)),
	trap.Built("2의 거듭제곱과 그 이웃", "powers of two and their neighbours", buildPileNearPowerOfTwo),
)

func buildPileNearPowerOfTwo(d trap.Dice) []any {
	power := 1 << d.SlowSize(1, 13, 18)
	return []any{power + d.Between(-1, 1)}
}
