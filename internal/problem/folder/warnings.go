package folder

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/runner"
)

// The warnings that a folder may give. docs/check.md lists their IDs.
type (
	invalidCase struct {
		origin  string
		refusal error
	}
	rareRequirement   struct{ requirement text.Text }
	generatorUnusable struct {
		name    string
		missing error
	}
	validatorUnusable struct{ missing error }
	generatorFailed   struct {
		name    string
		outcome runner.Outcome
	}
	validatorNotDrawn struct {
		name           string
		doesNotCompile bool
	}
	unknownSettings struct{ all []unknownSetting }
)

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

func (w invalidCase) Note() text.Note {
	return text.NewNote("invalid-case", "%s에서 나온 올바르지 않은 입력은 건너뛰었습니다. %s", "An invalid input from %s was dropped. %s", w.origin, w.refusal)
}

func (w rareRequirement) Note() text.Note {
	return text.NewNote("rare-requirement", "큰 입력에서는 이 조건이 거의 만족되지 않아 가장 큰 입력 중 일부나 전부를 만들지 못했습니다: %s",
		"Some or all of the largest inputs could not be made, because this requirement hardly ever holds there: %s", w.requirement)
}

func (w generatorUnusable) Note() text.Note {
	return text.NewNote("generator-unusable", "%s 생성기는 쓰지 못했습니다: %s", "The generator %s was not used: %s", w.name, w.missing)
}

func (w validatorUnusable) Note() text.Note {
	return text.NewNote("validator-unusable", "입력 검증기를 쓰지 못해, 입력을 검증하지도 줄이지도 가장 큰 크기로 만들지도 못했습니다: %s",
		"The validator was not used, so no input was validated, shrunk or drawn at full size: %s", w.missing)
}

func (w generatorFailed) Note() text.Note {
	return text.NewNote("generator-failed", "%s 생성기가 실패한 시드는 건너뛰었습니다: %s", "A seed on which the generator %s failed was dropped: %s", w.name, howItEnded(w.outcome))
}

func (w validatorNotDrawn) Note() text.Note {
	why := text.T("그 조건을 만족하는 입력을 찾지 못했습니다", "no input was found that meets its conditions")
	if w.doesNotCompile {
		why = text.T("banrye가 지원하지 않는 testlib 기능을 씁니다", "it uses a part of testlib that banrye does not have")
	}
	return text.NewNote("validator-not-drawn", "%s에서 큰 입력을 만들지 못해 최대 크기와 최악의 경우는 시험하지 못했습니다: %s.",
		"No large inputs could be drawn from %s, so the largest sizes and the worst cases went untested: %s.", w.name, why)
}
