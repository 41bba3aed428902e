package input

import (
	"math"
	"strings"

	"github.com/banrye/banrye/internal/text"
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

type takenKey struct {
	pool *Pool
	key  Key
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

// Take reads a key that was not taken before, with a name for each of its parts.
func (r *Reader) Take(p *Pool, names []string) Key { return r.key(p, names, true) }

// Pick reads any key of the pool, taken or not.
func (r *Reader) Pick(p *Pool, names []string) Key {
	return r.key(&Pool{bounds: p.bounds, members: p.members, isIn: p.isIn, size: p.size, used: map[Key]bool{}}, names, false)
}

func (r *Reader) key(p *Pool, names []string, remember bool) (key Key) {
	fields := make([]*Field, len(names))
	for part, name := range names {
		fields[part] = Int(name, p.bounds[part][0], p.bounds[part][1])
	}
	if r.scan != nil {
		key = r.proposeKey(fields)
		r.claim(p, key, fields)
	} else if key = r.freeKey(p, fields); remember && r.draw != nil {
		r.taken = append(r.taken, takenKey{p, key})
	}
	for part, f := range fields {
		r.out.put(f, key[part])
	}
	return key
}

func (r *Reader) proposeKey(fields []*Field) (key Key) {
	for part, f := range fields {
		key[part] = r.propose(f)
	}
	return key
}

// claim takes a key that was read from a text.
func (r *Reader) claim(p *Pool, key Key, fields []*Field) {
	if p.has(key) && !p.used[key] {
		p.used[key] = true
		return
	}
	var parts []string
	for part, f := range fields {
		parts = append(parts, f.Name+" = "+f.show(key[part]))
	}
	if p.used[key] {
		r.reject(text.T("%s 값이 두 번 나옵니다", "%s appears twice", strings.Join(parts, ", ")))
	}
	r.reject(text.T("%s 위치는 허용된 칸이 아닙니다", "%s is not one of the allowed cells", strings.Join(parts, ", ")))
}

// freeKey takes the proposed key, or another if that one is not to be had.
func (r *Reader) freeKey(p *Pool, fields []*Field) Key {
	if p.Unused() == 0 {
		r.reject(text.T("%s: 더 고를 수 있는 값이 없습니다", "no unused value is left for %s", fields[0].Name))
	}
	key := r.proposeKey(fields)
	for misses := 0; !p.has(key) || p.used[key]; misses++ {
		switch {
		case r.draw == nil:
			key = p.at(p.first)
			p.first++
		case p.spare == nil && (misses < 8 || p.Unused() > p.size/2):
			key = p.at(r.draw.rng.Int64N(p.size))
		default:
			key = p.popSpare(r.draw)
		}
	}
	p.used[key] = true
	return key
}

func (p *Pool) popSpare(d *drawer) Key {
	if len(p.spare) == 0 {
		for index := range p.size {
			if key := p.at(index); !p.used[key] {
				p.spare = append(p.spare, key)
			}
		}
	}
	at, last := d.rng.IntN(len(p.spare)), len(p.spare)-1
	key := p.spare[at]
	p.spare[at], p.spare = p.spare[last], p.spare[:last]
	return key
}

// giveBack returns the keys of an item that is being drawn again.
func (r *Reader) giveBack(keep int) {
	for _, t := range r.taken[keep:] {
		delete(t.pool.used, t.key)
		if t.pool.spare != nil {
			t.pool.spare = append(t.pool.spare, t.key)
		}
	}
	r.taken = r.taken[:keep]
}
