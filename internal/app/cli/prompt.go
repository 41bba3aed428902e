package cli

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/chat"
	"github.com/banrye/banrye/internal/problem/draft"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/report"
)

// newWithPrompt drafts a folder with a prompt for a chat model. In one that was drafted before, it only adds what is missing.
func newWithPrompt(env environment, dir, from, reference string) error {
	whole, s, name, err := readStatement(env, from)
	if err != nil {
		return err
	}
	s = draft.WithReference(s, reference)
	_, files, err := front.DraftToFinish(env.processes, s, name, env.console.lang())
	if err != nil {
		return err
	}
	prompt, err := chat.Prompt(whole, s, env.console.lang())
	if err != nil {
		return text.ErrorIn(name, err)
	}
	files = append(files, folder.File{Name: chat.PromptName, Content: prompt})
	files = slices.DeleteFunc(files, func(file folder.File) bool {
		existing, err := os.ReadFile(filepath.Join(dir, file.Name))
		return err == nil && (file.Name == folder.ScriptName || string(existing) == file.Content)
	})
	paths, err := folder.CreateWith(dir, reference, files)
	if err != nil {
		return err
	}
	t := wrote(env.console, paths)
	t.Prose(report.Normal, text.T("%s 파일의 내용을 아무 채팅 모델에나 붙여 넣으세요. 답변을 통째로 파일에 저장한 뒤:",
		"Paste %s into any chat model. Save its whole reply as a file, then:", filepath.Join(dir, chat.PromptName)))
	t.Line(report.Normal, text.Plain("  banrye new "+asArgument(dir)+" --reply reply.md"))
	return env.console.print(t)
}
