package swea

import (
	"cmp"
	"slices"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type repairShop struct {
	reception, repair shopDesks
	arrivals          []int
	arrived           int
	log               *state.Log
}

// shopDesks is one stage of the shop. Customers count from 1, and desks from 0.
type shopDesks struct {
	durations  []int
	walletDesk int
	queue      []int
	serving    []int // 0 at a free desk
	doneAt     []int
	suspects   []int // the customers who have used the wallet's desk
}

var (
	shopReceptionDesks = state.Of("접수 창구의 고객", "the customers at the reception desks")
	shopReceptionQueue = state.Of("접수를 기다리는 고객", "the queue for reception")
	shopRepairDesks    = state.Of("정비 창구의 고객", "the customers at the repair desks")
	shopRepairQueue    = state.Of("정비를 기다리는 고객", "the queue for repairs")
	shopCalled         = state.At("시각 %d, 빈 창구가 고객을 받은 뒤", "time %d, after the free desks have called customers")
)

// sumOfSuspects plays each moment until all have reached a repair desk. It costs O(T·(N+M) + K²), where T is the last moment.
func (s *repairShop) sumOfSuspects() (sum int) {
	for now := 0; s.isAnyoneBeforeRepair(); now++ {
		s.arrive(now)
		s.finish(now)
		s.reception.call(now)
		s.repair.call(now)
		s.noteDesks(now)
	}
	for _, customer := range s.repair.suspects {
		if slices.Contains(s.reception.suspects, customer) {
			sum += customer
		}
	}
	return cmp.Or(sum, -1)
}

func (s *repairShop) isAnyoneBeforeRepair() bool {
	return s.arrived < len(s.arrivals) || slices.Max(s.reception.serving) > 0 || len(s.repair.queue) > 0
}

func (s *repairShop) arrive(now int) {
	for s.arrived < len(s.arrivals) && s.arrivals[s.arrived] == now {
		s.arrived++
		s.reception.queue = append(s.reception.queue, s.arrived)
	}
}

func (s *repairShop) finish(now int) {
	s.repair.release(now)
	s.repair.queue = append(s.repair.queue, s.reception.release(now)...)
}

func (s *repairShop) noteDesks(now int) {
	if s.log.IsOpen() {
		state.List(s.log, shopReceptionDesks.In(shopCalled), s.reception.serving, now)
		state.List(s.log, shopReceptionQueue.In(shopCalled), s.reception.queue, now)
		state.List(s.log, shopRepairDesks.In(shopCalled), s.repair.serving, now)
		state.List(s.log, shopRepairQueue.In(shopCalled), s.repair.queue, now)
	}
}

// release gives the customers who are done in the order of their desks, which is how they queue next.
func (d *shopDesks) release(now int) (done []int) {
	for desk, customer := range d.serving {
		if customer != 0 && d.doneAt[desk] == now {
			done = append(done, customer)
			d.serving[desk] = 0
		}
	}
	return done
}

func (d *shopDesks) call(now int) {
	for desk, duration := range d.durations {
		if d.serving[desk] != 0 || len(d.queue) == 0 {
			continue
		}
		d.serving[desk], d.queue = d.queue[0], d.queue[1:]
		d.doneAt[desk] = now + duration
		if desk == d.walletDesk {
			d.suspects = append(d.suspects, d.serving[desk])
		}
	}
}

func readRepairShop(in format.Input) *repairShop {
	receptions, repairs, customers := in.Int("N", 1, 9), in.Int("M", 1, 9), in.Int("K", 2, 1000)
	walletReception, walletRepair := in.Int("A", 1, receptions), in.Int("B", 1, repairs)
	in.EndLine()
	return &repairShop{
		reception: readShopDesks(in, "a", receptions, walletReception),
		repair:    readShopDesks(in, "b", repairs, walletRepair),
		arrivals:  in.Ints("t", customers, 0, 1000, format.Sorted),
		log:       in.States(),
	}
}

func readShopDesks(in format.Input, name string, count, walletDesk int) shopDesks {
	return shopDesks{durations: in.Ints(name, count, 1, 20), walletDesk: walletDesk - 1, serving: make([]int, count), doneAt: make([]int, count)}
}

var _ = add(facts{
	Number: 2477, Title: "차량 정비소", ID: "AV6c6bgaIuoDFAXy",
	Seconds: limits{CPP: 3, Java: 3, Python: 15}, AreLimitsAssumed: true,
	Many: define.Tests{Count: 50},
}, readRepairShop, (*repairShop).sumOfSuspects,
	trap.Ordinary("줄을 서는 고객", "customers who queue", buildRepairShop(20)),
	trap.Built("동시에 끝나는 접수", "receptions that end at once", buildRepairShop(3)),
)

func buildRepairShop(longest int) trap.Builder {
	return func(d trap.Dice) []any {
		receptions, repairs := d.Size(1, 9), d.Size(1, 9)
		customers := max(d.Size(2, 1000), d.Between(2, 2*(receptions+repairs)))
		span := d.Between(0, min(1000, customers*longest/receptions))
		start := 0
		if d.OneIn(20) {
			start = 1000 - span
		}
		arrivals := d.Ints(customers, start, start+span)
		slices.Sort(arrivals)
		head := []int{receptions, repairs, customers, d.Between(1, receptions), d.Between(1, repairs)}
		return []any{head, d.Ints(receptions, 1, longest), d.Ints(repairs, 1, longest), arrivals}
	}
}
