package semitone

import (
	"fmt"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/semitone"
)

// Three octaves from C hold both ends of the longest move.
const (
	keys       = 36
	keyWidth   = 30.0
	keyTop     = 70.0
	keyLength  = 140.0
	sideMargin = 5.0
)

// keyboard draws the piano, and under it a chip for each start.
type keyboard struct {
	centre [keys]float64
	at     int // the key that the marker is on
}

func noteOf(key int) semitone.Note { return semitone.Note((key + int(semitone.C)) % 12) }

func newKeyboard(s *scene.Scene) *keyboard {
	k := &keyboard{}
	var black []scene.Shape
	left := sideMargin
	for key := range keys {
		if !noteOf(key).White() {
			k.centre[key] = left
			black = append(black, scene.New("rect", "black-key", "x", left-9, "y", keyTop, "width", 18, "height", 86, "rx", 2))
			continue
		}
		k.centre[key] = left + keyWidth/2
		s.Shapes = append(s.Shapes,
			scene.New("rect", "white-key", "x", left, "y", keyTop, "width", keyWidth, "height", keyLength, "rx", 3),
			scene.Label("on-white", k.centre[key], keyTop+keyLength-14, 15, noteOf(key).String()))
		left += keyWidth
	}
	s.Shapes = append(s.Shapes, black...)
	s.Width, s.Height, s.TrailWidth = left+sideMargin, 308, 3

	for i, name := range "ABCDEFG" {
		x := sideMargin + float64(i)*3*keyWidth
		s.Shapes = append(s.Shapes,
			scene.New("rect", "cell", "x", x+4, "y", 232, "width", 3*keyWidth-8, "height", 48, "rx", 10).Named("chip"+string(name)),
			scene.Label("ink", x+1.5*keyWidth, 256, 22, string(name)).Named("fit"+string(name)),
			scene.Label("ink", x+1.5*keyWidth, 294, 14, "").Named("out"+string(name)))
	}
	marker := scene.New("circle", "hidden", "r", 9).Named("marker")
	marker.Style = k.markerAt(keys / 2)
	s.Overlay = []scene.Shape{marker, scene.Label("ink", s.Width/2, 16, 20, "").Named("move")}
	return k
}

func (k *keyboard) markerAt(key int) string {
	if noteOf(key).White() {
		return scene.At(k.centre[key], keyTop+102)
	}
	return scene.At(k.centre[key], keyTop+68)
}

func (k *keyboard) play(step semitone.Step, move int) scene.Frame {
	from := k.at
	if step.Index == 0 {
		from = 12 + (int(step.First)+12-int(semitone.C))%12
	}
	for from+move >= keys {
		from -= 12
	}
	for from+move < 0 {
		from += 12
	}
	k.at = from + move

	changes := []scene.Change{
		{ID: "marker", What: "style", Value: k.markerAt(k.at)},
		{ID: "move", What: "text", Value: fmt.Sprintf("%v %+d = %v", step.From, move, step.To)},
	}
	chip, label, marker := "cell active", step.First.String(), "ball moves"
	if step.Fits {
		chip, label = "cell good", fmt.Sprint(step.First, " ", step.To)
	} else if !step.To.White() {
		chip, label, marker = "cell bad", label+" ×", "ball stopped moves"
		changes = append(changes, scene.Change{ID: "out" + step.First.String(), What: "text", Value: fmt.Sprintf("#%d: %+d", step.Index+1, move)})
	}
	x1, x2 := k.centre[from], k.centre[k.at]
	frame := scene.Frame{
		NewTrail: true,
		Stroke:   scene.Path("M", x1, keyTop-3, "C", x1, 24, x2, 24, x2, keyTop-3, "m -6 -9 l 6 9 6 -9"),
		Changes:  changes,
	}
	if step.Index == 0 || chip != "cell active" {
		frame.Changes = append(frame.Changes,
			scene.Change{ID: "marker", What: "class", Value: marker},
			scene.Change{ID: "chip" + step.First.String(), What: "class", Value: chip},
			scene.Change{ID: "fit" + step.First.String(), What: "text", Value: label})
	}
	return frame
}
