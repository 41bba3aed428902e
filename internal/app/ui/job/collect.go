package job

import (
	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

func collect(c child, source string) error {
	log := event.NewLog(c.processes.Events)
	if _, err := c.store.Collections.Add(c.processes.Ctx, source, log); err != nil {
		return wording{hiddenDirs: []string{c.store.UploadDir()}}.ofError(err)
	}
	c.send(Message{Notes: append([]text.Text{text.T("추가했습니다.", "It has been added.")}, notesOf(log.Warnings())...)})
	return nil
}

func removeCollection(c child, name string) error {
	log := event.NewLog(c.processes.Events)
	if err := c.store.Collections.Remove(c.processes.Ctx, name, log); err != nil {
		return err
	}
	c.send(Message{Notes: append([]text.Text{text.T("지웠습니다.", "It has been removed.")}, notesOf(log.Warnings())...)})
	return nil
}

func notesOf[T event.Warning](warnings []T) (notes []text.Text) {
	for _, warning := range warnings {
		notes = append(notes, warning.Note().Text)
	}
	return notes
}
