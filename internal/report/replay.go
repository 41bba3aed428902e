package report

import (
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause/diverge"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/report/replay"
	"github.com/banrye/banrye/internal/run/runner"
	"github.com/banrye/banrye/internal/run/trace"
)

// Recording is the ID under which Contents has a replay's steps, gzipped.
const Recording = "recording"

// mostRecordingBytes bounds a saved page, and each check in the page's history.
const mostRecordingBytes = 4 << 20

// ReplayView is a replay without its steps.
type ReplayView struct {
	Code []ReplayLine `json:"code"`
	// Start is the step at which it opens.
	Start     int        `json:"start"`
	Skipped   int        `json:"skipped,omitempty"`
	SkippedAt int        `json:"skipped_at,omitempty"`
	Ending    text.Text  `json:"ending"`
	Wrong     *WrongCell `json:"wrong,omitempty"`
}

// ReplayLine is a line of the user's file.
type ReplayLine struct {
	Number int `json:"number"`
	// Indent is apart from Code, so that a line that is wrapped stays indented.
	Indent   string `json:"indent,omitempty"`
	Code     string `json:"code"`
	NeverRan bool   `json:"never_ran,omitempty"`
	IsBlamed bool   `json:"is_blamed,omitempty"` // by the divergence
}

// WrongCell is a divergence's, which a replay marks from the step From to its start.
type WrongCell struct {
	Name  string `json:"name"`
	Depth int    `json:"depth"`
	At    string `json:"at"` // indices, with commas between them
	From  int    `json:"from"`
}

// replayView adds the recording to contents. Where there can be no replay, it says why.
func replayView(t *trace.Trace, file *source.File, crash runner.Crash, d *diverge.Divergence, contents Contents) (_ *ReplayView, whyNone text.Text) {
	if len(t.Steps) == 0 {
		return nil, text.T("실행된 줄이 없습니다.", "No line ran.")
	}
	packed, err := replay.Pack(replay.Of(t, d))
	if err != nil {
		return nil, text.Of(err)
	}
	if len(packed) > mostRecordingBytes {
		return nil, text.T("실행 기록이 압축해도 %d MB를 넘습니다. 더 작은 입력을 써 보세요.", "Even compressed, the recording is larger than %d MB. Try a smaller input.", mostRecordingBytes>>20)
	}
	contents[Recording] = packed
	v := &ReplayView{Skipped: t.Skipped, SkippedAt: t.SkippedAt, Ending: endingSentence(t, crash)}
	for i, line := range strings.Split(strings.TrimRight(text.OfSaved([]byte(file.WholeText())), "\n"), "\n") {
		code := strings.TrimLeft(line, " \t")
		times, canRun := t.Lines[i+1]
		v.Code = append(v.Code, ReplayLine{i + 1, strings.TrimSuffix(line, code), text.Visible(code), canRun && times == 0, d != nil && blames(d, i+1)})
	}
	switch {
	case d != nil:
		v.Start, v.Wrong = d.Step, wrongCellOf(d)
	case crash.Line > 0: // which it is not without spoilers
		v.Start = len(t.Steps) - 1
	}
	return v, text.Text{}
}

func wrongCellOf(d *diverge.Divergence) *WrongCell {
	var indices []string
	for _, index := range d.At[:min(len(d.At), 2)] {
		indices = append(indices, fmt.Sprint(index))
	}
	cell := &WrongCell{d.Variable.Name, d.Variable.Depth, strings.Join(indices, ","), d.Step}
	if !d.IsMissing {
		cell.From = d.WrittenAt
	}
	return cell
}

func stepCount(n int) text.Text { return text.Count(n, "단계", "step") }

func endingSentence(t *trace.Trace, crash runner.Crash) text.Text {
	steps := stepCount(len(t.Steps) + t.Skipped)
	switch {
	case t.WasStopped:
		return text.T("%s 뒤에도 끝나지 않아 기록을 멈췄습니다.", "It had not ended after %s, and the recording was stopped.", steps)
	case crash.Message != "":
		return text.T("%s 뒤에 오류로 끝났습니다: %s", "It crashed after %s: %s", steps, text.Excerpt(crash.Message, 200))
	}
	return text.T("%s 만에 끝났습니다.", "It ended after %s.", steps)
}

// linkedReplay is a replay with the address of its recording.
type linkedReplay struct {
	*ReplayView
	Link string
}

// moment is what web/moment.html shows. Any of it may be absent.
type moment struct {
	Divergence *DivergenceView
	Replay     *linkedReplay
	NoReplay   text.Text
}

func momentOf(d *DivergenceView, v *ReplayView, whyNone text.Text, link func(id string) string) moment {
	m := moment{Divergence: d, NoReplay: whyNone}
	if v != nil {
		m.Replay = &linkedReplay{v, link(Recording)}
	}
	return m
}
