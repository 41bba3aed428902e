package report

import (
	"fmt"
	"html"
	"html/template"
	"strings"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
)

// SVG is a still picture of a scene's end.
func SVG(s *scene.Scene, lang text.Lang) []byte {
	p := picture{changed: map[[2]string]string{}}
	var trail []string
	for _, frame := range s.Frames {
		for _, change := range frame.Changes {
			p.changed[[2]string{change.ID, change.What}] = change.Value
		}
		if frame.NewTrail {
			trail = nil
		}
		trail = append(trail, frame.Stroke)
	}
	scale := min(1, 900/s.Width) * max(1, 480/s.Width)
	fmt.Fprintf(&p, `<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="%s">`+"\n<title>%s</title>\n<style>%s</style>\n",
		scene.Path(s.Width*scale), scene.Path(s.Height*scale), viewBox(s), html.EscapeString(text.Join(s.Conclusion, " ").In(lang)), asset("picture.css"))
	p.shape(scene.New("rect", "paper", "width", s.Width, "height", s.Height, "rx", s.Width/40))
	p.layers(s, strings.Join(trail, ""))
	p.WriteString("</svg>\n")
	return []byte(p.String())
}

func viewBox(s *scene.Scene) string { return scene.Path(0, 0, s.Width, s.Height) }

// picture writes shapes as SVG, with the changes of some frames applied.
type picture struct {
	strings.Builder
	changed map[[2]string]string
	// isForPage writes data-id, since a page may have several pictures, and data-style,
	// since its security policy lets only a script set a style.
	isForPage bool
}

func (p *picture) layers(s *scene.Scene, trail string) {
	for _, shape := range s.Shapes {
		p.shape(shape)
	}
	p.shape(scene.New("path", "trail", "stroke-width", s.TrailWidth, "d", trail).Named("trail"))
	p.shape(scene.New("path", "trail latest", "stroke-width", s.TrailWidth, "pathLength", 1).Named("latest"))
	for _, shape := range s.Overlay {
		p.shape(shape)
	}
}

func (p *picture) shape(s scene.Shape) {
	current := func(what, original string) string {
		if value, changed := p.changed[[2]string{s.ID, what}]; changed {
			return value
		}
		return original
	}
	p.WriteString("<" + s.Tag)
	id, style := "id", "style"
	if p.isForPage {
		id, style = "data-id", "data-style"
	}
	named := []scene.Attr{{Name: id, Value: s.ID}, {Name: "class", Value: current("class", s.Class)}, {Name: style, Value: current("style", s.Style)}}
	for _, attr := range append(named, s.Attrs...) {
		if attr.Value != "" {
			fmt.Fprintf(p, ` %s="%s"`, attr.Name, html.EscapeString(attr.Value))
		}
	}
	p.WriteString(">" + html.EscapeString(current("text", s.Text)))
	for _, child := range s.Children {
		p.shape(child)
	}
	p.WriteString("</" + s.Tag + ">\n")
}

// drawing is a still picture on a page.
type drawing struct {
	Width, Height float64
	shapes        []scene.Shape
}

func (d *drawing) add(shapes ...scene.Shape) { d.shapes = append(d.shapes, shapes...) }

// SVG is for the templates. The element around it names the picture.
func (d drawing) SVG() template.HTML {
	p := picture{isForPage: true}
	p.shape(scene.Shape{Tag: "svg", Children: d.shapes, Attrs: []scene.Attr{
		{Name: "width", Value: scene.Path(d.Width)}, {Name: "viewBox", Value: scene.Path(0, 0, d.Width, d.Height)}, {Name: "role", Value: "img"},
	}})
	return template.HTML(p.String())
}
