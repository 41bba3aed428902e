// Package home says where banrye keeps what is the user's, as opposed to what it can make again.
package home

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/banrye/banrye/internal/base/text"
)

// Dir is BANRYE_HOME, or else a folder in the system's place for application data. It may not exist yet.
func Dir() (string, error) {
	if dir := os.Getenv("BANRYE_HOME"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := applicationData()
	if err != nil {
		return "", text.Error("저장할 곳을 찾지 못했습니다(%s). BANRYE_HOME에 폴더를 지정해 주세요", "there is no place to keep anything (%s). Set BANRYE_HOME to a folder", err)
	}
	return filepath.Join(dir, "banrye"), nil
}

func applicationData() (string, error) {
	switch runtime.GOOS {
	case "windows": // %LocalAppData%, since %AppData% is copied at every sign-in on a school's network
		return os.UserCacheDir()
	case "darwin":
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	dir, err := os.UserHomeDir()
	return filepath.Join(dir, ".local", "share"), err
}
