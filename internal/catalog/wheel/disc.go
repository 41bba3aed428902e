package wheel

import (
	"fmt"
	"math"
	"slices"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/wheel"
)

const (
	centreX, centreY = 220.0, 215.0
	outerRadius      = 175.0
	letterRadius     = 138.0
	innerRadius      = 95.0
)

// disc draws the wheel under its arrow. Its sectors are numbered clockwise from
// the one that starts at the top.
type disc struct {
	size    int
	notches int // how far the picture has turned
}

func newDisc(s *scene.Scene, size int) *disc {
	turning := scene.New("g", "moves").Named("disc")
	turning.Style = turnedBy(0)
	half := math.Pi / float64(size)
	sin, cos := math.Sincos(half)
	sector := scene.Path("M", -outerRadius*sin, -outerRadius*cos, "A", outerRadius, outerRadius, 0, 0, 1, outerRadius*sin, -outerRadius*cos,
		"L", innerRadius*sin, -innerRadius*cos, "A", innerRadius, innerRadius, 0, 0, 0, -innerRadius*sin, -innerRadius*cos, "Z")
	for i := range size {
		cell := scene.New("path", "cell", "d", sector, "transform", "rotate("+scene.Path(360*float64(i)/float64(size))+")")
		// A letter turns back as far as the wheel turns, and so stays upright.
		upright := scene.New("g", "moves")
		sin, cos := math.Sincos(2 * half * float64(i))
		upright.Style = scene.At(letterRadius*sin, -letterRadius*cos) + " rotate(calc(-1 * var(--turn)))"
		upright.Children = []scene.Shape{scene.Label("faint", 0, 0, min(40, 600/float64(size)), "?").Named(fmt.Sprint("letter", i))}
		turning.Children = append(turning.Children, cell.Named(fmt.Sprint("cell", i)), upright)
	}
	centred := scene.New("g", "", "transform", "translate("+scene.Path(centreX, centreY)+")")
	centred.Children = []scene.Shape{
		turning,
		scene.New("path", "guide", "d", "M -46 -56 A 72 72 0 0 1 46 -56 m -3 -12 l 3 12 -13 -1"),
		scene.Label("ink", 0, 0, 34, "").Named("spin"),
		scene.New("path", "ball", "d", scene.Path("M", -15, -outerRadius-30, "h 30 l -15 36 Z")),
	}
	s.Width, s.Height = 2*centreX, 440
	s.Shapes = []scene.Shape{centred, scene.Label("ink code", centreX, 418, 22, "").Named("reading")}
	return &disc{size: size}
}

func turnedBy(degrees float64) string {
	return "--turn:" + scene.Path(degrees) + "deg;transform:rotate(var(--turn))"
}

func (d *disc) turn(step wheel.Step) []scene.Change {
	// One lap is enough to show that there were laps.
	d.notches += step.Spin.Cells % d.size
	if step.Spin.Cells >= d.size {
		d.notches += d.size
	}
	top := (d.size - d.notches%d.size) % d.size
	reading, class := string(step.Cells), "cell active"
	if step.Clash != wheel.NoClash {
		reading, class = "!", "cell bad"
	}
	// On a taken cell its own letter stays, and the centre shows the one that disagrees.
	letter := step.Spin.Letter
	if step.Clash == wheel.CellTaken {
		letter = step.Cells[0]
	}
	changes := []scene.Change{
		{ID: "disc", What: "style", Value: turnedBy(360 * float64(d.notches) / float64(d.size))},
		{ID: "spin", What: "text", Value: fmt.Sprintf("%d %c", step.Spin.Cells, step.Spin.Letter)},
		{ID: "reading", What: "text", Value: reading},
		{ID: fmt.Sprint("cell", top), What: "class", Value: class},
		{ID: fmt.Sprint("letter", top), What: "text", Value: string(rune(letter))},
		{ID: fmt.Sprint("letter", top), What: "class", Value: "ink"},
	}
	if step.Clash == wheel.LetterTaken {
		other := (top + slices.Index(step.Cells, letter)) % d.size
		changes = append(changes, scene.Change{ID: fmt.Sprint("cell", other), What: "class", Value: class})
	}
	return changes
}
