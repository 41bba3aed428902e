package front

import (
	"cmp"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/chat"
	"github.com/banrye/banrye/internal/problem/draft"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
)

// DraftWithPrompt is Draft with a prompt for a chat model as the last file. whole is the statement's
// own text. Where no format can be guessed, the script has only its settings, and the model writes the rest.
func DraftWithPrompt(processes *Processes, whole string, s statement.Statement, name text.Text, lang text.Lang) ([]folder.File, error) {
	if err := draft.Require(s); err != nil {
		return nil, text.ErrorIn(name, err)
	}
	d := draft.Of(s, lang, processes.Supervisor())
	settings := draft.Settings(s, d, lang)
	prompt, err := chat.Prompt(whole, s, settings, lang)
	if err != nil {
		return nil, text.ErrorIn(name, err)
	}
	processes.CatchInterrupts()
	d.Script = cmp.Or(d.Script, settings)
	files, err := draft.Files(s, d)
	return append(files, folder.File{Name: chat.PromptName, Content: prompt}), cmp.Or(processes.Ctx.Err(), err)
}
