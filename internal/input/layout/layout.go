// Package layout infers from the text of some inputs how they are laid out: which lines repeat,
// and which integers say how often. A draft is written from a layout, and an input that has
// no format is shrunk along one.
package layout

import (
	"slices"
	"strconv"

	"github.com/banrye/banrye/internal/base/text"
)

// Line is the tokens of one line.
type Line = []string

// Layout is one way to read the inputs. The cheapest is the plainest.
type Layout struct {
	Items []*Item
	Cost  float64
}

// Slot is one value of a layout, which an input may have many times. Layouts are built by
// extending others, so they share slots and items, and neither ever changes.
type Slot struct {
	isWholeLine bool
}

// Size is a number of lines or values: a slot's value times Factor, plus Offset. With no slot it is Offset.
type Size struct {
	Of             *Slot
	Factor, Offset int64
}

// Kind is what an item is.
type Kind int

// The kinds.
const (
	Record   Kind = iota // a line with a value for each slot, and then perhaps a list
	Word                 // a line with one token of Count characters
	Commands             // a line whose first word says which record follows
	Repeated             // the body, Count times
	Until                // the body, up to a sentinel or the end
)

// Item is some lines of an input.
type Item struct {
	Kind  Kind
	Slots []*Slot
	// List is the slot of a record's last Count values.
	List  *Slot
	Count Size
	// Variants are the records after each keyword, which is Slots[0].
	Keywords []string
	Variants [][]*Slot
	Body     []*Item
	Sentinel string
}

// IsWholeLine reports whether the item is a line of any tokens, which are one value together.
func (it *Item) IsWholeLine() bool { return len(it.Slots) == 1 && it.Slots[0].isWholeLine }

// SlotsOf lists the slots of some items, in the order in which they are read.
func SlotsOf(items []*Item) (slots []*Slot) {
	for _, it := range items {
		slots = slices.Concat(slots, it.Slots, slices.Concat(it.Variants...), SlotsOf(it.Body))
		if it.List != nil {
			slots = append(slots, it.List)
		}
	}
	return slots
}

// Integer parses a token. It is false of 007, which is a string of digits.
func Integer(token string) (n int64, is bool) {
	n, err := strconv.ParseInt(token, 10, 64)
	return n, err == nil && strconv.FormatInt(n, 10) == token
}

var number = text.Pattern(`^-?\d+(?:\.\d+)?$`)

// IsNumber reports whether a token is an integer or a decimal, of any length.
func IsNumber(token string) bool { return number().MatchString(token) }
