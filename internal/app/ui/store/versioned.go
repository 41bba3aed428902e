package store

import (
	"encoding/json"
	"errors"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/text"
)

// formatVersion is raised only together with a migration.
const formatVersion = 1

type versioned[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

func load[T any](path string) (data T, err error) {
	content, err := robustio.ReadFile(path) // Windows refuses while it is being replaced
	if err != nil {
		return data, err
	}
	var stored versioned[T]
	err = json.Unmarshal(content, &stored)
	if stored.Version > formatVersion {
		return data, text.Error("%s: 더 새로운 banrye가 저장한 파일입니다", "%s was saved by a newer banrye", path)
	} else if err != nil {
		return data, text.Error("%s: 파일이 손상되었습니다(%s)", "%s is damaged (%s)", path, err)
	}
	return stored.Data, nil
}

func save[T any](path string, data T) error {
	content, err := json.Marshal(versioned[T]{formatVersion, data})
	if err != nil {
		return err
	}
	return files.Replace(path, content)
}

func loadIfThere[T any](path string) (T, error) {
	data, err := load[T](path)
	if errors.Is(err, os.ErrNotExist) {
		err = nil
	}
	return data, err
}

// saveKeepingUnreadable sets aside a file whose content cannot be understood, since it may have the user's code.
func saveKeepingUnreadable[T any](path string, data T) error {
	_, err := loadIfThere[T](path)
	if _, isOfSystem := errors.AsType[*os.PathError](err); err != nil && !isOfSystem {
		err = os.Rename(path, path+time.Now().Format(".unreadable-20060102-150405.000"))
	}
	if err != nil {
		return err
	}
	return save(path, data)
}
