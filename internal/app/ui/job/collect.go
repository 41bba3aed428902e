package job

import (
	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

func collect(c child, source string) error {
	log := event.NewLog(c.processes.Events)
	if _, err := c.store.Collections.Add(c.processes.Ctx, source, log); err != nil {
		return hiddenFolders{c.store.UploadDir()}.inError(err)
	}
	c.send(Message{Notes: append([]text.Text{text.T("추가했습니다.", "It has been added.")}, Notes(log.Warnings())...)})
	return nil
}

// Notes puts warnings into words.
func Notes[T event.Warning](warnings []T) (notes []text.Text) {
	for _, warning := range warnings {
		notes = append(notes, warning.Note().Text)
	}
	return notes
}
