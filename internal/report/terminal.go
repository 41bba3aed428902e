// Package report shows a check's result or a scene as text, JSON, SVG or a web
// page. It names no problem, and what a user's program wrote stays text.
package report

import (
	"fmt"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/banrye/banrye/internal/base/text"
)

// Terminal collects text for a person to read.
type Terminal struct {
	Lang   text.Lang
	Colour bool
	Width  int // columns; 0 to leave prose unwrapped

	out strings.Builder
}

// Style is a way to stress text. Nothing depends on one being seen.
type Style string

// The styles.
const (
	Normal Style = ""
	Bold   Style = "1"
	Dim    Style = "2"
	Red    Style = "1;31"
	Green  Style = "1;32"
	Yellow Style = "33"
	Cyan   Style = "36"
)

// String returns what was collected.
func (t *Terminal) String() string { return t.out.String() }

// Line adds lines as they are, but for control characters, which are escaped.
func (t *Terminal) Line(style Style, message text.Text) {
	for line := range strings.SplitSeq(text.Visible(message.In(t.Lang)), "\n") {
		if t.Colour && style != Normal && line != "" {
			line = fmt.Sprintf("\x1b[%sm%s\x1b[0m", style, line)
		}
		t.out.WriteString(line + "\n")
	}
}

// Blank adds an empty line.
func (t *Terminal) Blank() { t.out.WriteString("\n") }

// Prose adds sentences, wrapped to the width. A line that is indented already is
// taken for data and left alone.
func (t *Terminal) Prose(style Style, message text.Text) { t.hanging(style, message, "") }

// proseIfAny is Prose for a sentence that is zero where there is nothing to say.
func (t *Terminal) proseIfAny(style Style, message text.Text) {
	if !message.IsZero() {
		t.Prose(style, message)
	}
}

func (t *Terminal) hanging(style Style, message text.Text, indent string) {
	for paragraph := range strings.SplitSeq(message.In(t.Lang), "\n") {
		if t.Width == 0 || strings.HasPrefix(paragraph, " ") {
			t.Line(style, text.Plain(paragraph))
			continue
		}
		words := strings.Split(paragraph, " ")
		line := words[0]
		for _, word := range words[1:] {
			if displaywidth.String(line+" "+word) < t.Width {
				line += " " + word
				continue
			}
			t.Line(style, text.Plain(line))
			line = indent + word
		}
		t.Line(style, text.Plain(line))
	}
}

// Table adds rows with their columns aligned, counting Hangul as two columns wide.
func (t *Terminal) Table(indent string, rows [][]text.Text) {
	var widths []int
	for _, row := range rows {
		for col, cell := range row {
			if col == len(widths) {
				widths = append(widths, 0)
			}
			widths[col] = max(widths[col], displaywidth.String(cell.In(t.Lang)))
		}
	}
	for _, row := range rows {
		line := indent
		for col, cell := range row {
			line += cell.In(t.Lang) + strings.Repeat(" ", widths[col]+2-displaywidth.String(cell.In(t.Lang)))
		}
		t.Line(Normal, text.Plain(strings.TrimRight(line, " ")))
	}
}
