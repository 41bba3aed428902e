package input

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// Kind is what a field holds.
type Kind uint8

// The kinds. The first four are values; the rest hold other nodes.
const (
	Integer  Kind = iota
	Real          // an integer scaled by 10^Digits
	Choice        // an index into Symbols, written as a token
	Char          // an index into Symbols, written inside a word
	Group         // one item's nodes
	List          // items whose number the format decides
	OpenList      // Lo to Hi items, whose number the input decides
)

// Field describes one value or list of a format.
type Field struct {
	Name    string
	Kind    Kind
	Lo, Hi  int64
	Symbols []string
	Digits  int
	// Label is what the user calls a value whose Name only tells it from others, as a validator's does. It may be empty.
	Label string
	// Width, if positive, pads an integer with zeros to so many digits.
	Width int
	// IsSize marks an integer that decides how much work an input is, though it counts nothing in it.
	IsSize bool
	// IsBare marks a choice that is no string among a function's arguments, such as true or false.
	IsBare bool
	// IsUnwritten marks a value that the user never sees, such as the depth by which a tree's shape is kept.
	IsUnwritten bool

	// A list may be the rows of a grid or the edges of a graph, which a page can draw.
	grid  *Grid
	graph *Graph
	order Order
	// count is the length of a list of integers, and nil for any other.
	count *int64
	// written is the text of a group whose values are the fields of one string.
	written string

	byByte   *[256]int16      // where each symbol is one byte: its index + 1
	bySymbol map[string]int64 // where there are too many to go through
}

// Int describes an integer from lo to hi.
func Int(name string, lo, hi int64) *Field { return &Field{Name: name, Lo: lo, Hi: hi} }

// OneOf describes a token that is one of the options; the first is the simplest.
func OneOf(name string, options []string) *Field {
	const few = 100
	f := &Field{Name: name, Kind: Choice, Hi: int64(len(options)) - 1, Symbols: options}
	if len(options) > few {
		f.bySymbol = make(map[string]int64, len(options))
		for at, option := range slices.Backward(options) {
			f.bySymbol[option] = int64(at)
		}
	}
	return f
}

// LengthOf is the name for the length of a word or a list.
func LengthOf(name string) string { return "len(" + name + ")" }

// Chars describes a character of an alphabet; the first is the simplest.
func Chars(name string, alphabet []string) *Field {
	f := OneOf(name, alphabet)
	f.Kind = Char
	if !slices.ContainsFunc(alphabet, func(char string) bool { return len(char) > 1 }) {
		f.byByte = new([256]int16)
		for at, char := range slices.Backward(alphabet) {
			f.byByte[char[0]] = int16(at + 1)
		}
	}
	return f
}

// Letters describes a token that is one capital letter, with A as 0. Lower case is forgiven.
func Letters(name string) *Field {
	f := OneOf(name, strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""))
	f.byByte = new([256]int16)
	for i := range int16(26) {
		f.byByte['A'+i], f.byByte['a'+i] = i+1, i+1
	}
	return f
}

// IsValue reports whether the field is a single value.
func (f *Field) IsValue() bool { return f.Kind <= Char }

// IsGrid reports whether the field's items are the rows of a grid.
func (f *Field) IsGrid() bool { return f.grid != nil }

// Clamp returns the value in range that is nearest to v.
func (f *Field) Clamp(v int64) int64 { return min(max(v, f.Lo), f.Hi) }

// Simplest is the value in range that is nearest to 0.
func (f *Field) Simplest() int64 { return f.Clamp(0) }

// Rank orders values by simplicity: 0, 1, -1, 2, -2 and so on.
func Rank(v int64) uint64 {
	switch {
	case v == math.MinInt64:
		return math.MaxUint64
	case v > 0:
		return uint64(v)*2 - 1
	}
	return uint64(-v) * 2
}

// Simple returns the field's n simplest values, in order.
func (f *Field) Simple(n int) []int64 {
	first := f.Simplest()
	values := []int64{first}
	for up, down := first, first; len(values) < n && (up < f.Hi || down > f.Lo); {
		if up < f.Hi {
			up++
			values = append(values, up)
		}
		if down > f.Lo && len(values) < n {
			down--
			values = append(values, down)
		}
	}
	return values
}

// Append writes a value as it stands in an input.
func (f *Field) Append(out []byte, v int64) []byte {
	switch {
	case f.Symbols != nil:
		return append(out, f.Symbols[v]...)
	case f.Width > 0:
		return fmt.Appendf(out, "%0*d", f.Width, v)
	case f.Digits == 0:
		return strconv.AppendInt(out, v, 10)
	}
	digits, negative := strings.CutPrefix(strconv.FormatInt(v, 10), "-")
	if negative {
		out = append(out, '-')
	}
	digits = strings.Repeat("0", max(0, f.Digits+1-len(digits))) + digits
	point := len(digits) - f.Digits
	return append(append(append(out, digits[:point]...), '.'), digits[point:]...)
}

func (f *Field) show(v int64) string { return string(f.Append(nil, v)) }

// parse reads a token. ok is false if it is not of the field's kind and in range.
func (f *Field) parse(token string) (v int64, ok bool) {
	if f.byByte != nil && len(token) == 1 {
		return int64(f.byByte[token[0]] - 1), f.byByte[token[0]] > 0
	}
	if f.bySymbol != nil {
		v, ok = f.bySymbol[token]
		return v, ok
	}
	if f.Symbols != nil {
		at := slices.Index(f.Symbols, token)
		return int64(at), at >= 0
	}
	token = strings.Replace(token, "\u2212", "-", 1) // the minus sign of a web page
	if f.Kind == Real {
		whole, fraction, _ := strings.Cut(token, ".")
		fraction = strings.TrimRight(fraction, "0")
		if len(fraction) > f.Digits || !strings.ContainsAny(token, "0123456789") || strings.ContainsAny(fraction, "+-") {
			return 0, false
		}
		token = whole + fraction + strings.Repeat("0", f.Digits-len(fraction))
	}
	v, err := strconv.ParseInt(token, 10, 64)
	return v, err == nil && v >= f.Lo && v <= f.Hi
}

// EmptyRange is the message for a field whose Lo is above its Hi.
func (f *Field) EmptyRange() text.Text {
	return text.T("%s의 범위(%d 이상 %d 이하)가 비어 있습니다", "%s has the empty range %d to %d", f.Name, f.Lo, f.Hi)
}

// wanted says what the field accepts.
func (f *Field) wanted() text.Text {
	switch {
	case f.Kind == Choice && f.byByte != nil:
		return text.T("%s(A부터 Z까지의 글자 하나)", "%s (one letter, A to Z)", f.Name)
	case f.Kind == Char:
		return text.T("%s(%q 중의 문자)", "%s (characters from %q)", f.Name, text.Excerpt(strings.Join(f.Symbols, ""), 70))
	case f.Kind == Choice:
		return text.T("%s(%s 중 하나)", "%s (one of %s)", f.Name, text.Excerpt(strings.Join(f.Symbols, ", "), 70))
	case f.Kind == Real:
		return text.T("%s(%s 이상 %s 이하, 소수점 아래 %d자리까지)", "%s (a number from %s to %s with at most %d decimals)",
			f.Name, f.show(f.Lo), f.show(f.Hi), f.Digits)
	case f.Width > 0:
		return text.T("%s(%s 이상 %s 이하, %d자리)", "%s (%s to %s, in %d digits)", f.Name, f.show(f.Lo), f.show(f.Hi), f.Width)
	case f.Hi == math.MaxInt64:
		return text.T("%s(%d 이상의 64비트 정수)", "%s (a 64-bit integer, at least %d)", f.Name, f.Lo)
	}
	return text.T("%s(%d 이상 %d 이하의 정수)", "%s (an integer from %d to %d)", f.Name, f.Lo, f.Hi)
}

// wantedLength says how many characters a word with this list may have.
func (f *Field) wantedLength(name string) text.Text {
	if f.Lo == f.Hi {
		return text.T("%s(%d자)", "%s (%d characters)", name, f.Lo)
	}
	return text.T("%s(%d자 이상 %d자 이하)", "%s (%d to %d characters)", name, f.Lo, f.Hi)
}

// characters returns the values of a word's characters, up to the first that the field does not have.
func (f *Field) characters(word string) (values []int64, rest string) {
	values = make([]int64, 0, len(word))
	for ; f.byByte != nil && word != "" && f.byByte[word[0]] > 0; word = word[1:] {
		values = append(values, int64(f.byByte[word[0]]-1))
	}
	for char := range strings.SplitSeq(word, "") {
		v, has := f.parse(char)
		if !has {
			break
		}
		values, word = append(values, v), word[len(char):]
	}
	return values, word
}

// rangeName tells a word's length from its characters, which have one name.
func (f *Field) rangeName() string {
	if f.Kind == OpenList {
		return LengthOf(f.Name)
	}
	return f.Name
}
