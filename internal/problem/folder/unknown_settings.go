package folder

import (
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/script"
)

// unknownSettings warns of the settings in a folder that have no effect.
type unknownSettings struct{ inScript, inMetadata []script.Ignored }

func (w unknownSettings) Note() text.Note {
	sentences := slices.Concat(describeIgnored(ScriptName, w.inScript), describeIgnored(MetadataName, w.inMetadata))
	return text.Note{ID: "unknown-setting", Text: text.Join(sentences, "\n")}
}

func describeIgnored(file string, ignored []script.Ignored) (sentences []text.Text) {
	for _, s := range ignored {
		sentence := text.T("%s:%d: %s 설정은 없어서 효과가 없습니다.", "%s:%d: %s is no setting, and has no effect.", file, s.Line, s.Name)
		if s.Meant != "" {
			sentence = text.T("%s 혹시 %s인가요?", "%s Did you mean %s?", sentence, s.Meant)
		} else if !s.BadValue.IsZero() {
			sentence = text.T("%s:%d: 설정으로 쓰지 않았습니다: %s. 직접 쓰는 변수라면 이름을 바꾸세요.",
				"%s:%d: this sets nothing, because %s. If it is a variable of your own, rename it.", file, s.Line, s.BadValue)
		}
		sentences = append(sentences, sentence)
	}
	return sentences
}
