// Package scene describes an explanation apart from how it is shown: a picture,
// and frames that each change it. Terminal text, JSON, SVG and the page's
// player are all drawn from one Scene, and none of them knows the problem.
package scene

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// Scene is the explanation of one input.
type Scene struct {
	Answer string // exactly what solve prints

	Intro      []text.Text // terminal lines before the frames
	Frames     []Frame
	Conclusion []text.Text // why the frames add up to the answer
	Brief      []text.Text // the whole explanation in a few lines

	Opening       text.Text // the caption before the first frame
	Width, Height float64
	Shapes        []Shape
	Overlay       []Shape // drawn above the trail
	TrailWidth    float64
	// Grid is set if the picture is a board, whose rows and columns a page can number.
	Grid *Grid
	// Chapters divide the frames, if the explanation is several tries.
	Chapters []Chapter
	// Series is set if the input has several tests, of which the scene shows one.
	Series *Series
}

// Grid is a square of cells. One cell's width is left free above it and to its left.
type Grid struct {
	Side     int     `json:"side"`
	CellSize float64 `json:"cellSize"`
	// IsNumbered is true if the scene's own shapes have the numbers.
	IsNumbered bool `json:"isNumbered"`
}

// Chapter is some frames in a row, with how they end.
type Chapter struct {
	Outcome text.Text
	Frames  int
}

// StepInChapter stands in a caption for the frame's number within its chapter. Frames
// that differ in nothing else are then equal, and a page holds them once.
const StepInChapter = "{step}"

// Series is the scenes of an input's tests, counted from 0.
type Series struct {
	Count, Shown int
	Name         func(index int) text.Text
	Scene        func(index int) (*Scene, error)
}

// Frame is one step.
type Frame struct {
	Caption text.Text
	Lines   []text.Text // for the terminal; a frame may have none
	Step    any         // for JSON
	Changes []Change
	// Stroke is SVG path data, beginning with a move, that this frame adds to the trail.
	Stroke string
	// NewTrail clears the trail before the stroke.
	NewTrail bool
	// Cell is the row and the column, from 1, where a frame on a grid ends.
	Cell []int
}

// Shape is an SVG element. Its class picks colours from the theme.
type Shape struct {
	Tag, ID, Class string
	Attrs          []Attr
	Style          string
	Text           string
	Children       []Shape
}

// Attr is an attribute of a shape.
type Attr struct{ Name, Value string }

// Change sets a shape's "class", "style" or "text".
type Change struct{ ID, What, Value string }

// New returns a shape from attribute names and values in turn.
func New(tag, class string, attrs ...any) Shape {
	s := Shape{Tag: tag, Class: class}
	for i := 0; i+1 < len(attrs); i += 2 {
		s.Attrs = append(s.Attrs, Attr{fmt.Sprint(attrs[i]), Path(attrs[i+1])})
	}
	return s
}

// Label returns text that is centred on a point.
func Label(class string, x, y, size float64, content string) Shape {
	s := New("text", class, "x", x, "y", y, "dy", "0.35em", "font-size", size)
	s.Text = content
	return s
}

// Named gives the shape an ID, so that frames can change it.
func (s Shape) Named(id string) Shape {
	s.ID = id
	return s
}

// Path joins commands and numbers with spaces, rounding to what can be seen.
func Path(parts ...any) string {
	words := make([]string, len(parts))
	for i, part := range parts {
		if number, isReal := part.(float64); isReal {
			words[i] = strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(number, 'f', 2, 64), "0"), ".")
		} else {
			words[i] = fmt.Sprint(part)
		}
	}
	return strings.Join(words, " ")
}

// At is the style that puts a shape's origin at a point.
func At(x, y float64) string { return "transform:translate(" + Path(x) + "px," + Path(y) + "px)" }

// Abridge keeps the first and last few of many items, and returns how many it
// left out between them.
func Abridge[T any](items []T, keep int) (head, tail []T, omitted int) {
	if len(items) <= 2*keep+1 {
		return items, nil, 0
	}
	return items[:keep], items[len(items)-keep:], len(items) - 2*keep
}
