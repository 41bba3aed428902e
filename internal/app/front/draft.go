package front

import (
	"cmp"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/draft"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
)

// Draft takes a statement, which messages call name, to the files of a problem folder.
// A function whose arguments cannot be guessed has a *draft.Refusal for its error.
func Draft(processes *Processes, s statement.Statement, name text.Text, lang text.Lang) (draft.Draft, []folder.File, error) {
	return draftOr("", processes, s, name, lang)
}

// DraftToFinish is Draft for someone who will write the format if none can be guessed. The script then has only its settings.
func DraftToFinish(processes *Processes, s statement.Statement, name text.Text, lang text.Lang) (draft.Draft, []folder.File, error) {
	return draftOr(draft.Settings(s, lang), processes, s, name, lang)
}

func draftOr(otherScript string, processes *Processes, s statement.Statement, name text.Text, lang text.Lang) (draft.Draft, []folder.File, error) {
	if err := draft.Require(s); err != nil {
		return draft.Draft{}, nil, text.ErrorIn(name, err)
	}
	// Drafting leaves nothing behind, so Ctrl-C may end it at once. Writing the files must not stop halfway.
	d := draft.Of(s, lang, processes.Supervisor())
	processes.CatchInterrupts()
	d.Script = cmp.Or(d.Script, otherScript)
	files, err := draft.Files(s, d)
	return d, files, cmp.Or(processes.Ctx.Err(), err)
}
