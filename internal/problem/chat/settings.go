package chat

import (
	"regexp"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

const draftLine = "draft = True"

var (
	isDraft         = text.Pattern(`(?m)^draft\s*=\s*True`)
	remark          = text.Pattern(`(?m)^(?:#|draft\s*=).*\n?`)
	draftSetting    = text.Pattern(`(?m)^draft\s*=.*\n?`)
	draftInMetadata = text.Pattern(`(?m)^draft:.*\n?`)
	// factSetting is a whole line with what the judge states, and a model has no reason to leave out.
	factSetting = text.Pattern(`(?m)^(title|judge|time_limit|memory_limit|allowances|input_file|output_file)\s*=.*[^\s,({\[]$`)
)

// withoutRemarks leaves out of a draft's settings what is meant for the user.
func withoutRemarks(settings string) string { return remark().ReplaceAllString(settings, "") }

// asDraft marks a model's script as a draft, whatever it says, and gives it the facts of an earlier one that it lacks.
func asDraft(script, earlier string, lang text.Lang) string {
	script = draftSetting().ReplaceAllString(script, "")
	lines := []string{
		"# " + text.T("지문과 맞춰 보고, 다 맞으면 draft 줄을 지우세요.", "Hold it against the statement, and then delete the line with draft.").In(lang),
		draftLine,
	}
	for _, setting := range factSetting().FindAllStringSubmatch(earlier, -1) {
		if !regexp.MustCompile(`(?m)^` + setting[1] + `\s*=`).MatchString(script) {
			lines = append(lines, setting[0])
		}
	}
	return strings.Join(append(lines, script), "\n")
}
