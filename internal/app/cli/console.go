package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/term"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/report"
)

// console is standard output and standard error, in the user's language.
type console struct {
	lang     func() text.Lang // lazy, since asking the system may start a process
	progress *progressLine
}

func newConsole(args []string) *console {
	c := &console{lang: sync.OnceValue(func() text.Lang { return languageOf(args) })}
	c.progress = &progressLine{screen: func() *report.Terminal { return c.terminal(os.Stderr) }}
	return c
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// understandsEscapes reports whether a file is a terminal that can colour and erase.
func understandsEscapes(file *os.File) bool {
	return isTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// terminal starts a text for a file. Prose is wrapped only for a person at a terminal.
func (c *console) terminal(file *os.File) *report.Terminal {
	t := &report.Terminal{Lang: c.lang(), Colour: os.Getenv("NO_COLOR") == "" && understandsEscapes(file)}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil {
		t.Width = min(width, 100)
	}
	return t
}

func (c *console) print(t *report.Terminal) error { return c.write([]byte(t.String())) }

// printJSON is how every result for scripts is written.
func (c *console) printJSON(value any) error { return c.encodeJSON(value, "  ") }

// printJSONLine is printJSON for one of several results.
func (c *console) printJSONLine(value any) error { return c.encodeJSON(value, "") }

func (c *console) encodeJSON(value any, indent string) error {
	c.progress.stop()
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder.Encode(value)
}

// write puts a result on standard output.
func (c *console) write(result []byte) error {
	c.progress.stop()
	_, err := os.Stdout.Write(result)
	return err
}

// say writes a message that is no result to standard error.
func (c *console) say(style report.Style, message text.Text) {
	c.progress.stop()
	t := c.terminal(os.Stderr)
	t.Prose(style, message)
	fmt.Fprint(os.Stderr, t)
}

func (c *console) complain(err error) {
	if errors.Is(err, syscall.EPIPE) { // the reader, such as head, has seen enough
		return
	}
	message := text.Of(err)
	if errors.Is(err, context.Canceled) {
		message = text.T("중단했습니다", "interrupted")
	}
	c.say(report.Normal, text.T("banrye: %s", "banrye: %s", message))
}

func (c *console) savePicture(path string, content []byte) error {
	err := files.Replace(path, content)
	if err == nil {
		c.say(report.Dim, text.T("저장했습니다: %s", "Wrote %s", path))
	}
	return err
}

// languageOf looks at the arguments itself, because an error in them needs a language too.
func languageOf(args []string) text.Lang {
	name := os.Getenv("BANRYE_LANG")
	for i, arg := range args {
		if value, found := strings.CutPrefix(arg, "--lang="); found {
			name = value
		} else if arg == "--lang" && i+1 < len(args) {
			name = args[i+1]
		}
	}
	if name == "" {
		name, _ = locale.GetLanguage() // no locale means English
	}
	if strings.HasPrefix(strings.ToLower(name), "ko") {
		return text.Korean
	}
	return text.English
}
