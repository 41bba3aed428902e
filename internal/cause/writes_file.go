package cause

import (
	"context"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/run/judge"
)

func init() {
	register(cause{role: warning, order: 20, verdicts: []judge.Verdict{judge.WrongAnswer}, find: findWrittenFile})
}

func findWrittenFile(_ context.Context, e evidence) Finding {
	for _, use := range e.Files {
		if use.Written && len(e.Failure.Stdout) == 0 {
			return check.WritesFile{FileUse: use}
		}
	}
	return nil
}
