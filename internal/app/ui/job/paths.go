package job

import (
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// hiddenFolders are folders that a user of the page does not know, the innermost first. A message names only the files in them.
type hiddenFolders []string

func (h hiddenFolders) in(message text.Text) text.Text {
	for _, dir := range h {
		if filepath.IsAbs(dir) {
			prefix := dir + string(filepath.Separator)
			message = text.Text{KO: strings.ReplaceAll(message.KO, prefix, ""), EN: strings.ReplaceAll(message.EN, prefix, "")}
		}
	}
	return message
}

func (h hiddenFolders) inEach(messages []text.Text) (shortened []text.Text) {
	for _, message := range messages {
		shortened = append(shortened, h.in(message))
	}
	return shortened
}

// inError keeps an error that has no such path, or is nil, as it is.
func (h hiddenFolders) inError(err error) error {
	if err == nil || h.in(text.Of(err)) == text.Of(err) {
		return err
	}
	return h.in(text.Of(err)).AsError()
}
