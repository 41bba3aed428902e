package draft

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

// Settings is the start of a draft's script: what the statement says besides the input's format.
func Settings(s statement.Statement, d Draft, lang text.Lang) string {
	written := newScript(lang)
	writeSettings(written, s, d.HasSeveralAnswers)
	return written.String()
}
