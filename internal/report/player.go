package report

import (
	"encoding/json"
	"html/template"
	"slices"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
)

// A page holds the scene that was asked for, and others of its series up to these limits.
const mostPlayedScenes, mostPlayedBytes = 100, 6 << 20

// player is what player.html shows.
type player struct {
	Scenes  []playedScene
	LeftOut int
	Answer  string
}

type playedScene struct {
	Name    text.Text
	IsShown bool
	*scene.Scene
	Picture template.HTML
	Script  template.JS // a scriptJSON
}

// scriptJSON has each distinct frame once, and the order in which they are played.
type scriptJSON struct {
	Frames   []json.RawMessage `json:"frames"`
	Order    []int             `json:"order"`
	Chapters []int             `json:"chapters"` // the last step of each
	Grid     *scene.Grid       `json:"grid"`
}

// frameJSON has short names because a page may hold tens of thousands.
type frameJSON struct {
	Caption  [2]string   `json:"t"`
	Changes  [][3]string `json:"c,omitempty"`
	Stroke   string      `json:"s,omitempty"`
	NewTrail bool        `json:"n,omitempty"`
	Cell     []int       `json:"p,omitempty"`
}

// playerOf returns nil for no scene.
func playerOf(s *scene.Scene) (*player, error) {
	if s == nil {
		return nil, nil
	}
	shown, err := play(s)
	shown.IsShown = true
	p := &player{Scenes: []playedScene{shown}, Answer: s.Answer}
	if s.Series == nil || err != nil {
		return p, err
	}
	p.Scenes[0].Name = s.Series.Name(s.Series.Shown)
	size := 0
	for i := 0; i < s.Series.Count && len(p.Scenes) < mostPlayedScenes && size < mostPlayedBytes; i++ {
		if i == s.Series.Shown {
			continue
		}
		other, err := s.Series.Scene(i)
		if err != nil {
			return nil, err
		}
		played, err := play(other)
		if err != nil {
			return nil, err
		}
		played.Name, size = s.Series.Name(i), size+len(played.Picture)+len(played.Script)
		p.Scenes = slices.Insert(p.Scenes, i, played)
	}
	p.LeftOut = s.Series.Count - len(p.Scenes)
	return p, nil
}

func play(s *scene.Scene) (playedScene, error) {
	script := scriptJSON{Grid: s.Grid, Chapters: []int{}}
	places := map[string]int{}
	for _, frame := range slices.Concat([]scene.Frame{{Caption: s.Opening}}, s.Frames) {
		out := frameJSON{Caption: [2]string{frame.Caption.KO, frame.Caption.EN}, Stroke: frame.Stroke, NewTrail: frame.NewTrail, Cell: frame.Cell}
		for _, change := range frame.Changes {
			out.Changes = append(out.Changes, [3]string{change.ID, change.What, change.Value})
		}
		encoded, err := json.Marshal(out)
		if err != nil {
			return playedScene{}, err
		}
		if _, isKnown := places[string(encoded)]; !isKnown {
			places[string(encoded)], script.Frames = len(script.Frames), append(script.Frames, encoded)
		}
		script.Order = append(script.Order, places[string(encoded)])
	}
	last := 0
	for _, chapter := range s.Chapters {
		last += chapter.Frames
		script.Chapters = append(script.Chapters, last)
	}
	encoded, err := json.Marshal(script) // which escapes all that could end a script element
	picture := picture{isForPage: true}
	picture.layers(s, "")
	return playedScene{Scene: s, Picture: template.HTML(picture.String()), Script: template.JS(encoded)}, err
}
