package boj

import (
	"slices"

	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

const freeSeat = 0

type classroom struct {
	seats   grid.Grid[int]
	order   []int
	friends map[int][]int // whom each student likes
	log     *state.Log
}

var (
	classroomSeated  = state.Of("교실의 자리", "the seats").At("%d번 학생이 앉은 뒤", "after student %d has sat down")
	classroomCounted = state.Of("만족도의 합", "the total satisfaction").At("%d행 %d열까지 더한 뒤", "after row %d, column %d has been added")
)

// satisfaction seats the students in their order, and only then counts the friends next to each. It costs O(N⁴).
func (c classroom) satisfaction() (total int) {
	for _, student := range c.order {
		c.seat(student)
		state.Grid(c.log, classroomSeated, c.seats, student)
	}
	points := [...]int{0, 1, 10, 100, 1000}
	for seat, student := range c.seats.All() {
		total += points[c.countAround(seat, c.friends[student]...)]
		state.Number(c.log, classroomCounted, total, seat.Row+1, seat.Col+1)
	}
	return total
}

// seat looks at the free seats row by row, so the first of the best is the one that wins a tie.
func (c classroom) seat(student int) {
	best, mostFriends, mostFree := grid.Cell{}, -1, -1
	for _, seat := range grid.Find(c.seats, freeSeat) {
		friends, free := c.countAround(seat, c.friends[student]...), c.countAround(seat, freeSeat)
		if friends > mostFriends || friends == mostFriends && free > mostFree {
			best, mostFriends, mostFree = seat, friends, free
		}
	}
	c.seats.Set(best, student)
}

func (c classroom) countAround(seat grid.Cell, wanted ...int) (count int) {
	for next := range c.seats.Neighbours(seat) {
		if slices.Contains(wanted, c.seats.At(next)) {
			count++
		}
	}
	return count
}

func readClassroom(in format.Input) classroom {
	size, friends := in.Int("N", 3, 20), map[int][]int{}
	order := format.List(in, size*size, func(int) int {
		student, liked := in.Int("student", 1, size*size), in.Ints("friend", 4, 1, size*size, format.Distinct)
		in.Promise(friends[student] == nil, "학생의 번호는 모두 달라야 합니다", "each student must come once")
		in.Promise(!slices.Contains(liked, student), "자기 자신을 좋아하는 학생은 없습니다", "no student may like themselves")
		friends[student] = liked
		return student
	})
	return classroom{grid.New[int](size, size), order, friends, in.States()}
}

var _ = add(facts{Number: 21608, Title: "상어 초등학교", Seconds: 1, MB: 1024, NoExtraTime: true}, readClassroom, classroom.satisfaction,
	trap.Ordinary("아무나 좋아하는 학생", "students who like anyone", buildClassroom(400)),
	trap.Built("끼리끼리 좋아하는 학생", "students who like each other in small groups", buildClassroom(3)),
)

// buildClassroom lets a student like only those whose numbers are within some distance, or the nearest four.
func buildClassroom(distance int) trap.Builder {
	return func(d trap.Dice) []any {
		size := d.SlowSize(3, 6, 20)
		var lines [][]int
		for _, at := range d.Perm(size * size) {
			student := at + 1
			near := lists.Range(max(1, min(student-distance, size*size-4)), min(size*size, max(student+distance, 5)))
			near = slices.DeleteFunc(near, func(other int) bool { return other == student })
			lines = append(lines, append([]int{student}, trap.Shuffled(d, near)[:4]...))
		}
		return []any{size, lines}
	}
}
