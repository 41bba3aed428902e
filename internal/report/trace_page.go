package report

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/problem"
)

// TracePage is a self-contained page with a replay. p may be nil.
func TracePage(r cause.Traced, p *problem.Problem, lang text.Lang) ([]byte, error) {
	contents := Contents{}
	played, whyNone := replayView(r.Replay, r.Source, r.Crash, r.Divergence, contents)
	data := struct {
		Opening, Ending text.Text
		Panels          []linkedPanel
		Moment          moment
	}{
		Ending: endingSentence(r.Replay, r.Crash), Panels: []linkedPanel{embeddedPanel(InputPanel, inputLabel, r.Input)},
		Moment: momentOf(divergenceView(r.Divergence, r.Replay), played, whyNone, func(id string) string { return dataURL(contents[id]) }),
	}
	if r.OutputChanged {
		data.Opening = outputChanged
	}
	if r.Expected != nil {
		data.Panels = append(data.Panels, embeddedPanel(expectedPanel, expectedLabel, r.Expected))
	}
	data.Panels = append(data.Panels, embeddedPanel(ActualPanel, actualLabel, r.Output))
	body, err := execute("traced.html", data)
	if err != nil {
		return nil, err
	}
	if p == nil {
		return savedPage(text.Plain(r.Source.Name()), "", body, lang)
	}
	return savedPage(p.Title, r.Source.Name(), body, lang)
}
