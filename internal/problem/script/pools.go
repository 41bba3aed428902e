package script

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// pool is an input.Pool as a Starlark value. Its len is how many keys are unused.
type pool struct{ *input.Pool }

func (pool) String() string         { return "<pool>" }
func (pool) Type() string           { return "pool" }
func (pool) Freeze()                {}
func (p pool) Truth() starlark.Bool { return p.Unused() > 0 }
func (pool) Hash() (uint32, error)  { return 0, errors.New("unhashable type: pool") }
func (p pool) Len() int             { return int(p.Unused()) }

// Iterate yields nothing. Starlark has len only for what it can iterate.
func (pool) Iterate() starlark.Iterator { return starlark.Tuple{}.Iterate() }

func newKeys(c call) starlark.Value {
	ranges := c.args
	if len(ranges) == 2 {
		if _, isRange := ranges[0].(starlark.Indexable); !isRange {
			ranges = starlark.Tuple{c.args}
		}
	}
	if len(ranges) < 1 || len(ranges) > len(input.Key{}) || len(c.kwargs) > 0 {
		c.mistake(text.T("r.keys(1, n)이나 r.keys((1, n), (1, m))처럼 쓰세요", "write r.keys(1, n) or r.keys((1, n), (1, m))"))
	}
	var bounds [][2]int64
	for _, r := range ranges {
		bounds = append(bounds, c.pair(r))
	}
	return pool{input.NewPool(bounds...)}
}

func newCells(c call) starlark.Value {
	var grid *starlark.List
	var wanted starlark.Value
	base := 1
	c.unpack("grid", &grid, "value", &wanted, "base?", &base)
	var members []input.Key
	cols := 0
	for i := range grid.Len() {
		row := cellsOf(grid.Index(i))
		if row == nil {
			c.mistake(text.T("r.grid나 r.char_grid가 돌려준 값을 넘기세요", "pass what r.grid or r.char_grid returned"))
		}
		cols = max(cols, row.Len())
		for j := range row.Len() {
			if same, _ := starlark.Equal(row.Index(j), wanted); same {
				members = append(members, input.Key{int64(base + i), int64(base + j)})
			}
		}
	}
	return pool{input.NewPoolOf(members, [2]int64{int64(base), int64(base + grid.Len() - 1)}, [2]int64{int64(base), int64(base + cols - 1)})}
}

// cellsOf splits a string into characters, where Starlark would index its bytes.
func cellsOf(row starlark.Value) starlark.Indexable {
	word, isString := starlark.AsString(row)
	if !isString {
		cells, _ := row.(starlark.Indexable)
		return cells
	}
	cells := starlark.Tuple{}
	for char := range strings.SplitSeq(word, "") {
		cells = append(cells, starlark.String(char))
	}
	return cells
}

func takeKey(c call) starlark.Value {
	var p pool
	var names []string
	for i, arg := range c.args {
		if name, isString := starlark.AsString(arg); isString && i > 0 {
			names = append(names, name)
		} else if i == 0 {
			p, _ = arg.(pool)
		}
	}
	if p.Pool == nil || len(names) != p.Parts() || len(c.args) != 1+len(names) || len(c.kwargs) > 0 {
		c.mistake(text.T("r.keys나 r.cells로 만든 풀과, 키의 각 부분에 붙일 이름이 필요합니다", "expected a pool from r.keys or r.cells, and a name for each part of its keys"))
	}
	read := c.reader.Take
	if c.name == "pick" {
		read = c.reader.Pick
	}
	key := read(p.Pool, names)
	c.values.Add(int64(len(names)))
	var parts starlark.Tuple
	for i := range names {
		parts = append(parts, starlark.MakeInt64(key[i]))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return parts
}
