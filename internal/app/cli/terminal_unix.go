//go:build unix

package cli

import "os"

const endOfInputKeys = "Enter, Ctrl-D"

func enableEscapes(*os.File) bool { return true }
