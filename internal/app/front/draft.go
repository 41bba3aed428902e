package front

import (
	"cmp"
	"errors"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/draft"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
)

// Draft takes a statement, which messages call name, to the files of a problem folder.
// One that gives none has a *draft.Refusal for its error.
func Draft(processes *Processes, s statement.Statement, name text.Text, lang text.Lang) (draft.Draft, []folder.File, error) {
	if refused, is := errors.AsType[*draft.Refusal](draft.Require(s)); is {
		return draft.Draft{}, nil, &draft.Refusal{Speaker: text.Of(text.ErrorIn(name, refused)).AsError(), Reason: refused.Reason}
	}
	// Drafting leaves nothing behind, so Ctrl-C may end it at once. Writing the files must not stop halfway.
	d := draft.Of(s, lang, processes.Supervisor())
	processes.CatchInterrupts()
	files, err := draft.Files(s, d)
	return d, files, cmp.Or(processes.Ctx.Err(), err)
}
