package folder

import (
	"github.com/banrye/banrye/internal/base/text"
)

// unknownSettings warns of the settings in a folder that have no effect.
type unknownSettings struct{ all []unknownSetting }

type unknownSetting struct {
	file        string
	line        int
	name, meant string    // meant is "" if no setting has a similar name
	badValue    text.Text // is set if the name is a setting's, and the value is not
}

func (w unknownSettings) Note() text.Note {
	var sentences []text.Text
	for _, s := range w.all {
		sentence := text.T("%s:%d: %s 설정은 없어서 효과가 없습니다.", "%s:%d: %s is no setting, and has no effect.", s.file, s.line, s.name)
		if s.meant != "" {
			sentence = text.T("%s 혹시 %s인가요?", "%s Did you mean %s?", sentence, s.meant)
		} else if !s.badValue.IsZero() {
			sentence = text.T("%s:%d: 설정으로 쓰지 않았습니다: %s. 직접 쓰는 변수라면 이름을 바꾸세요.",
				"%s:%d: this sets nothing, because %s. If it is a variable of your own, rename it.", s.file, s.line, s.badValue)
		}
		sentences = append(sentences, sentence)
	}
	return text.Note{ID: "unknown-setting", Text: text.Join(sentences, "\n")}
}
