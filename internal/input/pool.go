package input

import (
	"math"
	"math/rand/v2"

	"github.com/banrye/banrye/internal/base/text"
)

// Key is one to three integers that stand together, such as a cell's coordinates.
type Key [3]int64

// Pool is a set of keys that can be taken once each.
type Pool struct {
	bounds  [][2]int64
	members []Key // nil if every key within bounds is a member
	isIn    map[Key]bool
	size    int64 // saturates
	used    map[Key]bool
	spare   []Key // the unused keys, listed once random tries keep missing
	first   int64 // no key before this one is unused
}

// NewPool holds every key within the bounds, one pair for each part of the key.
func NewPool(bounds ...[2]int64) *Pool {
	size := 1.0
	for _, b := range bounds {
		if b[0] > b[1] {
			size = 0
		}
		size *= float64(uint64(b[1]-b[0])) + 1
	}
	return &Pool{bounds: bounds, size: int64(math.Min(size, 1<<52)), used: map[Key]bool{}}
}

// NewPoolOf holds just the given keys, which lie within the bounds.
func NewPoolOf(members []Key, bounds ...[2]int64) *Pool {
	p := NewPool(bounds...)
	p.members, p.size, p.isIn = members, int64(len(members)), map[Key]bool{}
	for _, key := range members {
		p.isIn[key] = true
	}
	return p
}

// Parts is how many integers a key has.
func (p *Pool) Parts() int { return len(p.bounds) }

// Unused is how many keys can still be taken.
func (p *Pool) Unused() int64 { return p.size - int64(len(p.used)) }

func (p *Pool) has(key Key) bool { return p.isIn == nil || p.isIn[key] }

func (p *Pool) at(index int64) (key Key) {
	if p.isIn != nil {
		return p.members[index]
	}
	for part := len(p.bounds) - 1; part >= 0; part-- {
		width := int64(min(uint64(p.bounds[part][1]-p.bounds[part][0]), 1<<52)) + 1
		key[part], index = p.bounds[part][0]+index%width, index/width
	}
	return key
}

func (p *Pool) isFree(key Key) bool { return p.has(key) && !p.used[key] }

// unspent returns a pool with the same keys, none of them taken.
func (p *Pool) unspent() *Pool {
	return &Pool{bounds: p.bounds, members: p.members, isIn: p.isIn, size: p.size, used: map[Key]bool{}}
}

// take takes the key that a source proposes, or else what other gives, until one is free.
func (p *Pool) take(from source, fields []*Field, other func(misses int) Key) Key {
	if p.Unused() == 0 {
		reject(0, text.T("%s: 더 고를 수 있는 값이 없습니다", "no unused value is left for %s", fields[0].Name))
	}
	key := keyByValues(from, fields)
	for misses := 0; !p.isFree(key); misses++ {
		key = other(misses)
	}
	p.used[key] = true
	return key
}

// nextInOrder returns the keys one after another.
func (p *Pool) nextInOrder() Key {
	p.first++
	return p.at(p.first - 1)
}

// random returns some key. Once tries keep missing, it returns only unused ones.
func (p *Pool) random(rng *rand.Rand, misses int) Key {
	if p.spare == nil && (misses < 8 || p.Unused() > p.size/2) {
		return p.at(rng.Int64N(p.size))
	}
	if len(p.spare) == 0 {
		for index := range p.size {
			if key := p.at(index); !p.used[key] {
				p.spare = append(p.spare, key)
			}
		}
	}
	at, last := rng.IntN(len(p.spare)), len(p.spare)-1
	key := p.spare[at]
	p.spare[at], p.spare = p.spare[last], p.spare[:last]
	return key
}

func (p *Pool) giveBack(key Key) {
	delete(p.used, key)
	if p.spare != nil {
		p.spare = append(p.spare, key)
	}
}

// keyByValues takes a key from a source as one plain value for each part.
func keyByValues(from source, fields []*Field) (key Key) {
	for part, f := range fields {
		key[part] = from.value(f)
	}
	return key
}
