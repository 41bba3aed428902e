package input

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/text"
)

// chunk is how many rows a bulk read holds at once.
const chunk = 1024

// Rows reads count lines with a value for each column, and hands them to sink
// a chunk at a time, row after row. It is Repeat at the speed of solve.
func (r *Reader) Rows(count int64, columns []*Field, sink func(values []int64)) {
	if r.out != nil {
		row := make([]int64, len(columns))
		r.Repeat(count, func(int64) {
			for i, f := range columns {
				row[i] = r.Value(f)
			}
			sink(row)
		})
		return
	}
	values := make([]int64, int(min(count, chunk))*len(columns))
	for ; count > 0; count -= chunk {
		values = values[:int(min(count, chunk))*len(columns)]
		r.scan.fill(values, columns)
		sink(values)
	}
}

// Repeat reads count items, each of which ends its line. While drawing, an item
// that fails a Require is drawn again.
func (r *Reader) Repeat(count int64, item func(index int64)) {
	r.EndLine()
	list := &Field{Kind: List}
	r.replay.enter(list, count)
	r.items(list, count, item)
}

// items reads the items of a list that the replay has already entered.
func (r *Reader) items(list *Field, count int64, item func(int64)) {
	if r.scan == nil {
		r.out.expect(count)
	}
	r.out.open(list)
	for i := range count {
		if r.draw == nil || i > 0 {
			r.item(i, item)
			continue
		}
		// The first item tells whether all of them will fit.
		before := r.out.values
		r.item(i, item)
		r.out.expect(int64(r.out.values-before) * (count - 1))
	}
	r.out.close()
	r.replay.leave()
}

func (r *Reader) item(index int64, item func(int64)) {
	r.replay.enter(group, 0)
	r.out.open(group)
	if r.draw != nil && !r.lenient {
		r.drawItem(func() { item(index) })
	} else {
		item(index)
	}
	r.EndLine()
	r.out.close()
	r.replay.leave()
}

func (r *Reader) drawItem(item func()) {
	length, values, taken := len(r.out.text), r.out.values, len(r.taken)
	wasRetrying := r.draw.retrying
	defer func() { r.draw.retrying = wasRetrying }()
	for attempt := 1; ; attempt++ {
		if err := r.draw.ctx.Err(); err != nil {
			Abort(err)
		}
		err := catch(item)
		if err == nil {
			return
		}
		r.draw.effort += r.out.values - values + 1
		if _, refused := errors.AsType[*Error](err); !refused || attempt == itemAttempts || r.draw.effort > maxEffort {
			Abort(err)
		}
		r.out.text, r.out.values, r.failed = r.out.text[:length], values, false
		r.giveBack(taken)
		r.draw.retrying = true
	}
}

// Until reads lo to hi items and then a line that is the sentinel, or the end of
// the input if the sentinel is empty.
func (r *Reader) Until(name, sentinel string, lo, hi int64, item func(index int64)) {
	r.EndLine()
	list := &Field{Name: name, Kind: OpenList, Lo: lo, Hi: hi}
	r.needRange(list)
	tokens := strings.Fields(sentinel)
	if r.scan != nil {
		r.scanUntil(list, tokens, item)
	} else {
		r.items(list, r.openLength(list), func(i int64) {
			start := len(r.out.text)
			item(i)
			first, _, _ := bytes.Cut(r.out.text[start:], []byte{'\n'})
			if len(tokens) > 0 && slices.Equal(strings.Fields(string(first)), tokens) {
				r.RefuseAt(0, text.T("%s의 항목이 끝 표시와 같습니다", "an item of %s equals the sentinel", name))
			}
		})
	}
	r.out.write(sentinel)
	r.EndLine()
}

func (r *Reader) scanUntil(list *Field, sentinel []string, item func(int64)) {
	r.out.open(list)
	var count int64
	for ; ; count++ {
		if !r.scan.more() {
			if len(sentinel) > 0 {
				r.scan.refuse(text.T("끝 표시 \"%s\"", "the last line \"%s\"", strings.Join(sentinel, " ")), "", false)
			}
			break
		}
		if len(sentinel) > 0 && r.scan.skipLine(sentinel) {
			break
		}
		if count == list.Hi {
			Abort(&Error{r.scan.line(), text.T("%s: %d개보다 많습니다", "%s: more than %d items", list.Name, list.Hi)})
		}
		r.item(count, item)
	}
	r.out.close()
	r.Require(count >= list.Lo, text.T("%s: %d개 이상이어야 하는데 %d개입니다", "%s: expected at least %d items, found %d", list.Name, list.Lo, count))
}

// openLength enters an open list and decides its length, when not reading.
func (r *Reader) openLength(list *Field) int64 {
	if r.draw != nil {
		return r.draw.length(list)
	}
	return list.Clamp(r.replay.enter(list, list.Hi))
}

// Order is what Ints asks of its values beyond their range.
type Order struct{ Sorted, Distinct bool }

// Ints reads count values and ends the line.
func (r *Reader) Ints(f *Field, count int64, order Order) []int64 {
	list := &Field{Name: f.Name, Kind: List}
	var pool *Pool
	if order.Distinct {
		pool = NewPool([2]int64{f.Lo, f.Hi})
	}
	var planned []int64
	if r.scan == nil {
		planned = r.planInts(list, f, count, order, pool)
	}
	r.out.open(list)
	var values []int64
	for i := range count {
		var v int64
		if r.scan == nil {
			v = planned[i]
		} else if v = r.propose(f); pool != nil {
			r.claim(pool, Key{v}, []*Field{f})
		}
		if order.Sorted && i > 0 && v < values[i-1] {
			r.reject(text.T("%s: 오름차순이어야 하는데 %d 다음에 %d 값이 있습니다", "%s must be sorted, but %d is followed by %d", f.Name, values[i-1], v))
		}
		values = append(values, r.out.put(f, v))
	}
	r.out.close()
	r.out.write("\n") // an empty list still has its line
	return values
}

func (r *Reader) planInts(list, f *Field, count int64, order Order, pool *Pool) []int64 {
	r.out.expect(count)
	r.replay.enter(list, count)
	values := make([]int64, count)
	for i := range values {
		if pool == nil {
			values[i] = r.propose(f)
		} else {
			values[i] = r.freeKey(pool, []*Field{f})[0]
		}
	}
	r.replay.leave()
	if order.Sorted {
		slices.Sort(values)
	} else if r.draw != nil {
		r.draw.arrange(values)
	}
	return values
}
