package report

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
)

// Web has the folder web, with the styles and scripts that the HTML of this package needs.
//
//go:embed web
var Web embed.FS

// Styles and Scripts are the files in web that every page needs, in their order. An element's parts are defined before it.
var (
	Styles  = []string{"picture.css", "page.css", "replay.css"}
	Scripts = []string{"language.js", "panel.js", "player.js", "recording.js", "list.js", "variables.js", "printed.js", "choices.js", "replay.js"}
)

func asset(name string) string {
	content, _ := fs.ReadFile(Web, "web/"+name) // embedded, so present
	return string(content)
}

// BothLanguages are the template functions that write a message in Korean and in English. The page's style hides one.
func BothLanguages() template.FuncMap {
	both := func(t text.Text) template.HTML {
		return template.HTML(`<span lang="ko">` + template.HTMLEscapeString(t.KO) + `</span><span lang="en">` + template.HTMLEscapeString(t.EN) + `</span>`)
	}
	return template.FuncMap{"both": both, "t": func(ko, en string, args ...any) template.HTML { return both(text.T(ko, en, args...)) }}
}

// templates escape all but our own assets and pictures.
var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"verdictName": VerdictName, "drawFigure": drawFigure, "plotOf": plotOf, "replayMoves": replayMoves, "steps": stepCount,
		"bytes": func(n int) text.Text { return text.Count(n, "바이트", "byte") },
	}
	return template.Must(template.New("").Funcs(BothLanguages()).Funcs(functions).ParseFS(Web, "web/*.html"))
})

func execute(name string, data any) ([]byte, error) {
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}

// linkedPanel is a panel with the address of its whole text.
type linkedPanel struct {
	Panel
	Link template.URL
}

// ViewHTML is a view as a part of a page. s is its explanation or nil, and link gives the address of a panel's whole text, or of the recording.
func ViewHTML(v View, s *scene.Scene, link func(id string) string) ([]byte, error) {
	played, err := playerOf(s)
	if err != nil {
		return nil, err
	}
	data := struct {
		View
		Case, Others []linkedPanel
		Player       *player
		Moment       moment
		// Only a fix says more than the first state that is wrong.
		LeadsWithMoment bool
	}{View: v, Player: played, Moment: momentOf(v.Divergence, v.Replay, v.NoReplay, link), LeadsWithMoment: v.Divergence != nil && v.Fix == nil}
	for _, p := range v.Panels {
		linked := linkedPanel{p, template.URL(link(p.ID))}
		if p.IsPartOfCase() {
			data.Case = append(data.Case, linked)
		} else {
			data.Others = append(data.Others, linked)
		}
	}
	return execute("result.html", data)
}

// PlayerHTML is a scene as a part of a page.
func PlayerHTML(s *scene.Scene) ([]byte, error) {
	played, err := playerOf(s)
	if err != nil {
		return nil, err
	}
	return execute("player.html", played)
}

// InputsHTML is some inputs as a part of a page.
func InputsHTML(inputs [][]byte) ([]byte, error) {
	var panels []linkedPanel
	for i, in := range inputs {
		panels = append(panels, embeddedPanel(fmt.Sprint(InputPanel, i+1), text.T("%s %d", "%s %d", inputLabel, i+1), in))
	}
	return execute("panels.html", panels)
}

func embeddedPanel(id string, label text.Text, content []byte) linkedPanel {
	return linkedPanel{newPanel(id, label, content, nowhere), template.URL(dataURL(content))}
}

func dataURL(content []byte) string {
	return "data:text/plain;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(content)
}

// ResultPage is a self-contained page with a check's result and its replay.
func ResultPage(ctx context.Context, r Check, lang text.Lang) ([]byte, error) {
	v, contents := ViewOf(ctx, r, lang)
	body, err := ViewHTML(v, r.Explanation, func(id string) string { return dataURL(contents[id]) })
	if err != nil {
		return nil, err
	}
	return savedPage(v.Title, v.Program, body, lang)
}

// ExplanationPage is a self-contained page that plays a scene.
func ExplanationPage(p *problem.Problem, in []byte, s *scene.Scene, lang text.Lang) ([]byte, error) {
	played, err := PlayerHTML(s)
	if err != nil {
		return nil, err
	}
	given, err := execute("panels.html", []linkedPanel{embeddedPanel(InputPanel, inputLabel, in)})
	if err != nil {
		return nil, err
	}
	return savedPage(p.Title, p.Label(), append(played, given...), lang)
}

// savedPage allows its own style and scripts by their hashes, and nothing else.
func savedPage(title text.Text, subtitle string, body []byte, lang text.Lang) ([]byte, error) {
	hash := func(content string) string {
		sum := sha256.Sum256([]byte(content))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	// A browser hashes the text after it has made each line end a LF.
	inline := func(name string) string { return strings.ReplaceAll(asset(name), "\r\n", "\n") }
	style := ""
	for _, name := range Styles {
		style += inline(name)
	}
	var scripts []template.JS
	var hashes []string
	for _, name := range Scripts {
		scripts, hashes = append(scripts, template.JS(inline(name))), append(hashes, hash(inline(name)))
	}
	return execute("saved.html", map[string]any{
		"Lang": lang, "Title": title, "Subtitle": subtitle, "Body": template.HTML(body), "Style": template.CSS(style), "Scripts": scripts,
		"Policy": fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; img-src data:; connect-src data:; base-uri 'none'; form-action 'none'", hash(style), strings.Join(hashes, " ")),
	})
}
