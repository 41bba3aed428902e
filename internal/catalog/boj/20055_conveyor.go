package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type robotConveyor struct {
	durability    []int  // by position, from where robots get on
	hasRobot      []bool // for the upper half, at whose end robots get off
	worn, endWorn int    // how many cells have no durability left, and how many end the work
	log           *state.Log
}

var (
	beltDurability = state.Of("벨트의 내구도", "the belt's durability")
	beltRobots     = state.Of("벨트 위의 로봇", "the robots on the belt")
	beltWorn       = state.Of("내구도가 0인 칸의 수", "the count of worn-out cells")
	beltTurned     = state.At("%d단계, 벨트가 회전한 뒤", "step %d, after the belt has turned")
	beltWalked     = state.At("%d단계, 로봇들이 이동한 뒤", "step %d, after the robots have walked")
	beltLoaded     = state.At("%d단계, 새 로봇을 올릴 차례가 지난 뒤", "step %d, after a new robot's turn to get on")
)

// lastStep plays each step: the belt turns, the robots walk, and a new one gets on. A step costs O(N).
func (c *robotConveyor) lastStep() (step int) {
	state.List(c.log, beltDurability.AtStart(), c.durability)
	for c.worn < c.endWorn {
		step++
		c.turn()
		c.noteBelt(beltTurned, step)
		c.walk()
		c.noteBelt(beltWalked, step)
		c.load()
		c.noteBelt(beltLoaded, step)
		state.Number(c.log, beltWorn.In(beltLoaded), c.worn, step)
	}
	return step
}

func (c *robotConveyor) turn() {
	last := c.durability[len(c.durability)-1]
	copy(c.durability[1:], c.durability)
	copy(c.hasRobot[1:], c.hasRobot)
	c.durability[0], c.hasRobot[0] = last, false
	c.unload()
}

// walk begins with the robot in front, which got on first.
func (c *robotConveyor) walk() {
	for from := len(c.hasRobot) - 2; from >= 0; from-- {
		if c.hasRobot[from] && c.canEnter(from+1) {
			c.hasRobot[from] = false
			c.enter(from + 1)
		}
	}
	c.unload()
}

func (c *robotConveyor) load() {
	if c.canEnter(0) {
		c.enter(0)
	}
}

func (c *robotConveyor) unload() { c.hasRobot[len(c.hasRobot)-1] = false }

func (c *robotConveyor) canEnter(at int) bool { return !c.hasRobot[at] && c.durability[at] > 0 }

func (c *robotConveyor) enter(at int) {
	c.hasRobot[at] = true
	c.durability[at]--
	if c.durability[at] == 0 {
		c.worn++
	}
}

func (c *robotConveyor) noteBelt(now state.Moment, step int) {
	if c.log.IsOpen() {
		state.List(c.log, beltDurability.In(now), c.durability, step)
		state.List(c.log, beltRobots.In(now), c.hasRobot, step)
	}
}

func readRobotConveyor(in format.Input) *robotConveyor {
	length := in.Int("N", 2, 100)
	endWorn := in.Int("K", 1, 2*length)
	in.EndLine()
	return &robotConveyor{durability: in.Ints("A", 2*length, 1, 1000), hasRobot: make([]bool, length), endWorn: endWorn, log: in.States()}
}

var _ = add(facts{Number: 20055, Title: "컨베이어 벨트 위의 로봇", Seconds: 1, MB: 512}, readRobotConveyor, (*robotConveyor).lastStep,
	trap.Ordinary("내구도가 제각각인 벨트", "belts of uneven durability", buildRobotConveyor(1000)),
	trap.Built("금방 닳는 벨트", "belts that wear out soon", buildRobotConveyor(3)),
)

func buildRobotConveyor(strongest int) trap.Builder {
	return func(d trap.Dice) []any {
		length := d.SlowSize(2, 16, 100)
		most := min(strongest, d.SlowSize(5, 30, 1000))
		return []any{[]int{length, trap.Pick(d, d.Between(1, 2*length), d.Size(1, 2*length), 2*length)}, d.Ints(2*length, 1, most)}
	}
}
