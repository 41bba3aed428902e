package front

import (
	"cmp"

	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check/audit"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem/chat"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

// Faulty is the error for a model's files that failed their test. Its text is the message to paste back.
type Faulty struct{ text.Speaker }

// TakenReply is a model's files that passed their test, and are now in the problem's folder.
type TakenReply struct {
	audit.Result
	Paths  []string
	KeptIn string // the folder with the files that they replaced, if any
}

// TakeReply runs a model's files in a copy of the problem's folder, which gets them only if they pass.
func TakeReply(processes *Processes, proposal chat.Proposal) (taken TakenReply, err error) {
	processes.CatchInterrupts()
	workspace := processes.NewWorkspace()
	defer processes.Release(workspace)
	dir, err := workspace.NewDir()
	if err != nil {
		return taken, err
	}
	if err := cmp.Or(requireToolchains(workspace, proposal.Files), proposal.WriteCopy(dir)); err != nil {
		return taken, err
	}

	noRoom := scratch.Watch()
	result, fault := auditFolder(processes, workspace, dir)
	if err := cmp.Or(processes.Ctx.Err(), noRoom()); err != nil {
		return taken, err
	}
	if fault != nil {
		return taken, cmp.Or[error](proposal.Reject(), Faulty{chat.Correction(text.Of(fault), dir, proposal.Files).AsError()})
	}
	taken.Result = result
	taken.Paths, taken.KeptIn, err = proposal.Accept()
	return taken, err
}

// requireToolchains keeps what this machine lacks from being blamed on the model.
func requireToolchains(workspace *program.Workspace, files []folder.File) error {
	for _, file := range files {
		if language, err := languages.Of(file.Name, false); err == nil {
			if err := workspace.Installed(language); err != nil {
				return text.ErrorIn(file.Name, err)
			}
		}
	}
	return nil
}

func auditFolder(processes *Processes, workspace *program.Workspace, dir string) (audit.Result, error) {
	p, err := processes.Open(library.Listing{Name: dir, Dir: dir}, workspace, library.Options{})
	if err != nil {
		return audit.Result{}, err
	}
	return audit.Run(processes.Ctx, p, processes.Events)
}

// Summary says what the files passed.
func (t TakenReply) Summary() text.Text {
	return text.T("예제 %s의 답이 맞고, 만든 입력 %s도 실행됩니다.", "It answers %s rightly, and runs on %s.", text.Count(t.Samples, "개", "sample"), text.Count(t.Drawn, "개", "drawn input"))
}
