package swea

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/define"
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type stemCulture struct {
	hours    int
	vitality grid.Grid[int] // 0 where no cell has ever been
	living   []stemCell
	log      *state.Log
}

type stemCell struct {
	place grid.Cell
	age   int
}

var (
	stemVitality = state.Of("세포의 생명력", "the vitality of the cells")
	stemLiving   = state.Of("살아 있는 세포의 수", "the count of living cells")
	stemSpread   = stemVitality.At("%d시간째, 세포가 번식한 뒤", "hour %d, after the cells have spread")
	stemDied     = stemLiving.At("%d시간이 지난 뒤", "after hour %d")
)

// livingCells plays each hour. A cell of vitality X spreads at the age of X+1, and dies at 2X. It costs O((N+K)·(M+K)).
func (c *stemCulture) livingCells() int {
	c.placeInDish()
	state.Grid(c.log, stemVitality.AtStart(), c.vitality)
	for hour := 1; hour <= c.hours; hour++ {
		c.growOlder()
		c.spread()
		state.Grid(c.log, stemSpread, c.vitality, hour)
		c.die()
		state.Number(c.log, stemDied, len(c.living), hour)
	}
	return len(c.living)
}

// placeInDish leaves room on every side for the quickest cells, which spread every second hour.
func (c *stemCulture) placeInDish() {
	rows, cols := c.vitality.Size()
	margin := c.hours / 2
	dish := grid.New[int](rows+2*margin, cols+2*margin)
	for cell, vitality := range c.vitality.All() {
		if place := cell.Plus(grid.DownRight.Times(margin)); vitality > 0 {
			dish.Set(place, vitality)
			c.living = append(c.living, stemCell{place: place})
		}
	}
	c.vitality = dish
}

func (c *stemCulture) growOlder() {
	for i := range c.living {
		c.living[i].age++
	}
}

// spread lets the strongest cells go first, so that they get the places that several reach at once.
func (c *stemCulture) spread() {
	var parents []grid.Cell
	for _, cell := range c.living {
		if cell.age == c.vitality.At(cell.place)+1 {
			parents = append(parents, cell.place)
		}
	}
	slices.SortFunc(parents, func(a, b grid.Cell) int { return c.vitality.At(b) - c.vitality.At(a) })
	for _, parent := range parents {
		for place := range c.vitality.Neighbours(parent) {
			if c.vitality.At(place) == 0 {
				c.vitality.Set(place, c.vitality.At(parent))
				c.living = append(c.living, stemCell{place: place})
			}
		}
	}
}

func (c *stemCulture) die() {
	c.living = slices.DeleteFunc(c.living, func(cell stemCell) bool { return cell.age == 2*c.vitality.At(cell.place) })
}

func readStemCulture(in format.Input) *stemCulture {
	rows, cols, hours := in.Int("N", 1, 50), in.Int("M", 1, 50), in.Size("K", 1, 300)
	vitality := in.Grid("X", rows, cols, 0, 10)
	in.Assume(grid.Sum(vitality) > 0, "세포가 하나 이상 있어야 합니다", "there must be at least one cell")
	return &stemCulture{hours: hours, vitality: vitality, log: in.States()}
}

var _ = add(facts{
	Number: 5653, Title: "줄기세포배양", ID: "AWXRJ8EKe48DFAUo",
	Seconds: limits{CPP: 5, Java: 5, Python: 25}, AreLimitsAssumed: true,
	Many: define.Tests{Count: 50},
}, readStemCulture, (*stemCulture).livingCells,
	trap.Ordinary("생명력이 제각각인 세포", "cells of any vitality", buildStemCulture(10)),
	trap.Built("빨리 퍼지며 자리를 다투는 세포", "cells that spread quickly and compete", buildStemCulture(3)),
)

func buildStemCulture(mostVitality int) trap.Builder {
	return func(d trap.Dice) []any {
		rows, cols, seededOneIn := d.SlowSize(1, 8, 50), d.SlowSize(1, 8, 50), d.Between(1, 4)
		vitality := grid.Make(rows, cols, func(grid.Cell) int {
			if d.OneIn(seededOneIn) {
				return d.Between(1, mostVitality)
			}
			return 0
		})
		hours := max(d.SlowSize(1, 25, 300), d.Between(1, 2*mostVitality+4))
		return []any{[]int{rows, cols, hours}, vitality}
	}
}
