package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

const endOfInputKeys = "Enter, Ctrl-Z, Enter"

// enableEscapes fails on consoles older than Windows 10, which then get plain text.
func enableEscapes(file *os.File) bool {
	console := windows.Handle(file.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
