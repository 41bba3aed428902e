// Package chat has a chat model write a problem folder, by way of the user's clipboard. It words the
// prompt, and reads the files from the reply. It calls no model, and runs nothing.
package chat

import (
	_ "embed"
	"strings"
	"text/template"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/draft"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
)

// PromptName is the prompt's file in a problem folder.
const PromptName = "prompt.md"

// lastLine shows where the prompt ends, in a whole conversation that was copied.
const lastLine = "That is all. Now write the files."

//go:embed prompt.md.tmpl
var promptTemplate string

// A page may have its pictures in its text, which would fill a chat's message.
var inlinePicture = text.Pattern(`data:image/[^"')\s]+`)

// Prompt asks for the files of a problem. whole is its statement as the user has it.
// The comments are to be in lang, and the programs in a language that this machine can run.
func Prompt(whole string, s statement.Statement, lang text.Lang) (string, error) {
	if s.Story+s.Input+s.Limits+s.Output == "" {
		return "", text.Error("예제만 있고 지문이 없어서 프롬프트를 만들 수 없습니다. 문제 페이지를 통째로 복사해 주세요",
			"it has samples and no statement, so there is nothing to ask a model about. Copy the problem's whole page")
	}
	language := folder.InstalledLanguage(".py", ".java", ".cpp", ".js")
	var prompt strings.Builder
	err := template.Must(template.New(PromptName).Parse(promptTemplate)).Execute(&prompt, map[string]any{
		"LastLine": lastLine,
		"Language": language.Name, "Ending": language.Extensions[0], "CommentLanguage": text.T("Korean", "English").In(lang),
		"Parameters": strings.Join(s.Parameters, ", "), "Settings": strings.TrimSpace(withoutRemarks(draft.Settings(s, lang))),
		"Statement": strings.TrimSpace(inlinePicture().ReplaceAllString(whole, "")), "Samples": shortSamples(s.Samples),
	})
	return prompt.String(), err
}

// shortSamples are enough to show the form in which a program gets them. The statement has the rest.
func shortSamples(all []statement.Sample) (short []statement.Sample) {
	const most, mostBytes = 3, 2000
	for _, sample := range all {
		if len(short) < most && len(sample.Input)+len(sample.Output) <= mostBytes {
			short = append(short, statement.Sample{Input: strings.TrimRight(sample.Input, "\n"), Output: strings.TrimRight(sample.Output, "\n")})
		}
	}
	return short
}
