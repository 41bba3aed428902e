package cli

import (
	"os"

	"golang.org/x/term"

	"github.com/banrye/banrye/internal/report"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// understandsEscapes reports whether a file is a terminal that can colour and erase.
func understandsEscapes(file *os.File) bool {
	return isTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// terminal starts a text for a file. Prose is wrapped only for a person at a terminal.
func (a *app) terminal(file *os.File) *report.Terminal {
	t := &report.Terminal{Lang: a.lang(), Colour: os.Getenv("NO_COLOR") == "" && understandsEscapes(file)}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil {
		t.Width = min(width, 100)
	}
	return t
}

func (a *app) print(t *report.Terminal) error { return a.write([]byte(t.String())) }

// write puts a result on standard output.
func (a *app) write(result []byte) error {
	a.progress.stop()
	_, err := os.Stdout.Write(result)
	return err
}
