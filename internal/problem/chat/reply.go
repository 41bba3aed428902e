package chat

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/run/languages"
)

// MaxReplyBytes is the size of the largest reply, which may be a whole conversation.
const MaxReplyBytes = 4 << 20

// The files of a reply, by their names without an ending.
const (
	scriptStem   = "problem"
	solutionStem = "correct"
	checkerStem  = "checker"
)

// Reply is the files that a model wrote, by their stems.
type Reply map[string]folder.File

var (
	describer = text.Pattern(`(?m)^def (?:input|arguments)\(\w+\)`)
	// Only a checker gets any.
	readsItsArguments = text.Pattern(`\bargv\b(?:\[\s*\d|\.slice)|\bargs\[\d`)
	severalAnswers    = text.Pattern(`(?m)^several_answers\s*=\s*True`)
)

// ReadReply finds the files in a reply as it was pasted. Of two blocks for one file it takes the one that is more surely
// named. If both are, the later is a correction, unless it is as short as an excerpt.
func ReadReply(pasted string) (Reply, error) {
	reply, sureness := Reply{}, map[string]int{}
	for _, b := range blocksOf(withoutPrompt(text.WithPlainSpaces(pasted))) {
		file, isFile := fileOf(b)
		stem := stemOf(file.Name)
		earlier, hasEarlier := reply[stem]
		isCorrection := b.name != "" || b.heading != "" && b.sureness() == sureness[stem] && len(file.Content) > len(earlier.Content)/2
		if isFile && (!hasEarlier || b.sureness() > sureness[stem] || isCorrection) {
			reply[stem], sureness[stem] = file, b.sureness()
		}
	}
	if len(reply) == 0 {
		return nil, text.Error("problem.star나 풀이 코드를 찾지 못했습니다. 모델의 답변을 복사 버튼으로 통째로 복사해 주세요",
			"it has no problem.star and no program. Copy the model's whole answer, with its copy button")
	}
	return reply, nil
}

func withoutPrompt(pasted string) string {
	if at := strings.LastIndex(pasted, lastLine); at >= 0 {
		return pasted[at+len(lastLine):]
	}
	return pasted
}

// fileOf gives a block one of our own names, so that a reply can write no other file.
func fileOf(b block) (_ folder.File, isFile bool) {
	name, code := strings.ToLower(b.name), b.code()
	if b.name == folder.ScriptName || b.name == "" && describer().MatchString(code) {
		return folder.File{Name: folder.ScriptName, Content: code}, true
	}
	if b.name == "" {
		name = nameByContent(b)
	}
	if strings.HasPrefix(name, checkerStem) {
		return folder.File{Name: checkerStem + filepath.Ext(name), Content: code}, languages.IsSource(name)
	}
	return folder.File{Name: solutionStem + filepath.Ext(name), Content: code}, languages.IsSource(name)
}

// nameByContent is for a block that does not name itself. It is empty for a command or a sample.
func nameByContent(b block) string {
	language := languages.Guess(b.code())
	switch {
	case language == nil, slices.Contains([]string{"sh", "bash", "shell", "console", "text"}, b.info):
		return ""
	case strings.HasPrefix(strings.ToLower(b.heading), checkerStem), b.heading == "" && readsItsArguments().MatchString(b.code()):
		return checkerStem + language.Extensions[0]
	}
	return solutionStem + language.Extensions[0]
}

func stemOf(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// dropsChecker reports whether a reply is a whole answer that has no use for one, and not just a correction of some files.
func (r Reply) dropsChecker() bool {
	_, hasSolution := r[solutionStem]
	_, hasChecker := r[checkerStem]
	script, hasScript := r[scriptStem]
	return hasScript && hasSolution && !hasChecker && !severalAnswers().MatchString(script.Content)
}

// Files returns the files in the order in which they are shown.
func (r Reply) Files() (files []folder.File) {
	for _, stem := range []string{scriptStem, solutionStem, checkerStem} {
		if file, has := r[stem]; has {
			files = append(files, file)
		}
	}
	return files
}
