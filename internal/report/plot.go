package report

import (
	"math"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
)

// GrowthView is the times of a program and of the reference, each as a size and seconds.
type GrowthView struct {
	Sentence  text.Text    `json:"sentence"`
	Size      string       `json:"size"`
	Program   [][2]float64 `json:"program"`
	Reference [][2]float64 `json:"reference,omitempty"`
}

func growthView(g *cause.Growth) *GrowthView {
	if g == nil {
		return nil
	}
	pointsOf := func(c cause.Curve) (points [][2]float64) {
		for _, p := range c.Points {
			if p.Size > 0 && p.Time > 0 { // the scales are logarithmic
				points = append(points, [2]float64{float64(p.Size), p.Time.Seconds()})
			}
		}
		return points
	}
	return &GrowthView{growthSentence(g), strings.Join(g.Sizes, ", "), pointsOf(g.Program), pointsOf(g.Reference)}
}

// logAxis maps some whole powers of ten to a stretch of the picture.
type logAxis struct {
	least, most int // exponents
	from, to    float64
}

func axisFor(points [][2]float64, coordinate int, from, to float64) logAxis {
	least, most := math.Inf(1), math.Inf(-1)
	for _, p := range points {
		least, most = min(least, math.Log10(p[coordinate])), max(most, math.Log10(p[coordinate]))
	}
	return logAxis{int(math.Floor(least)), int(math.Floor(most)) + 1, from, to}
}

func (a logAxis) at(value float64) float64 {
	return a.from + (a.to-a.from)*(math.Log10(value)-float64(a.least))/float64(a.most-a.least)
}

// plotOf has logarithmic scales, so that a curve's slope is its exponent. The curves differ in their marks, not only in colour.
func plotOf(g GrowthView) drawing {
	const width, height, left, right, top, bottom = 380.0, 210.0, 62.0, 350.0, 12.0, 168.0
	d := drawing{Width: width, Height: height}
	all := slices.Concat(g.Program, g.Reference)
	if len(all) == 0 {
		return d
	}
	sizes, times := axisFor(all, 0, left, right), axisFor(all, 1, bottom, top)
	for exponent := sizes.least; exponent <= sizes.most; exponent++ {
		x := sizes.at(math.Pow10(exponent))
		d.add(scene.New("path", "grid", "d", scene.Path("M", x, top, "V", bottom)), scene.Label("faint", x, bottom+12, 11, text.Grouped(int64(math.Pow10(exponent)))))
	}
	for exponent := times.least; exponent <= times.most; exponent++ {
		y := times.at(math.Pow10(exponent))
		d.add(scene.New("path", "grid", "d", scene.Path("M", left, y, "H", right)), scene.Label("faint", left-30, y, 11, scene.Path(math.Pow10(exponent+3))+" ms"))
	}
	d.add(scene.Label("faint", (left+right)/2, bottom+32, 12, g.Size))

	curve := func(class, mark string, points [][2]float64) {
		var line, marks []any
		for _, p := range points {
			line, marks = append(line, sizes.at(p[0]), times.at(p[1])), append(marks, "M", sizes.at(p[0]), times.at(p[1]), mark)
		}
		d.add(scene.New("polyline", "curve "+class, "points", scene.Path(line...)), scene.New("path", "marks "+class, "d", scene.Path(marks...)))
	}
	curve("reference", "m-3.5 -3.5h7v7h-7z", g.Reference)
	curve("program", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", g.Program)
	return d
}
