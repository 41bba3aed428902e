package scratch

import (
	"os"
	"strings"
	"unicode"

	"golang.org/x/sys/windows"
)

const variable = "TMP"

func isASCII(path string) bool {
	return !strings.ContainsFunc(path, func(r rune) bool { return r > unicode.MaxASCII })
}

// parentDir avoids a path that is not ASCII, as under a user name in Hangul: MinGW's
// assembler and linker convert it with the wrong code page.
func parentDir() string {
	usual := PlainPath(os.TempDir())
	if shared := os.Getenv("ProgramData"); !isASCII(usual) && shared != "" && isASCII(shared) {
		return shared
	}
	return usual
}

// PlainPath returns an ASCII name for a path that exists, if it has one. Windows
// gives the long name back where a volume keeps no short ones.
func PlainPath(path string) string {
	long, err := windows.UTF16PtrFromString(path)
	if err != nil || isASCII(path) {
		return path
	}
	buffer := make([]uint16, windows.MAX_LONG_PATH)
	_, err = windows.GetShortPathName(long, &buffer[0], uint32(len(buffer)))
	if short := windows.UTF16ToString(buffer); err == nil && isASCII(short) {
		return short
	}
	return path
}

// holdLock only opens the file, which keeps anyone from opening it for themselves alone.
func holdLock(path string) (*os.File, error) { return os.Create(path) }

func isAbandoned(lock string) bool {
	name, err := windows.UTF16PtrFromString(lock)
	if err != nil {
		return false
	}
	const unshared = 0
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, unshared, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = windows.CloseHandle(handle)
	}
	return err == nil
}

func freeBytes(dir string) (free uint64, known bool) {
	name, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	}
	return free, err == nil
}
