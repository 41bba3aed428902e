// Package input is the reader that input formats are written against. A format
// is one function with three uses: it reads a given input, draws a new one, or
// replays an edited recording for the shrinker.
package input

import (
	"io"

	"github.com/banrye/banrye/internal/base/text"
)

// Format describes an input by reading it. It needs no error handling: the
// reader unwinds it at the first fault.
type Format func(r *Reader)

// Read runs a format over a stream, recording nothing.
func Read(format Format, from io.Reader) error {
	return (&Reader{from: reading{newScanner(from)}}).run(format)
}

// ReadBytes is Read for an input that is already in memory.
func ReadBytes(format Format, raw []byte) error {
	return (&Reader{from: reading{scannerOf(raw)}}).run(format)
}

// Tidy reads an input and lays it out as the statement does: one record a line,
// single spaces, LF and a final newline.
func Tidy(format Format, raw []byte) ([]byte, error) {
	r := &Reader{from: reading{scannerOf(raw)}, out: &recorder{}}
	err := r.run(format)
	return r.out.text, err
}

// Error is a way in which an input breaks its format.
type Error struct {
	Line  int // 0 where there is no line to name
	Cause text.Text
}

func (e *Error) Error() string { return e.Text().EN }

// Text implements text.Speaker.
func (e *Error) Text() text.Text {
	if e.Line == 0 {
		return e.Cause
	}
	return text.T("%d번째 줄: %s", "line %d: %s", e.Line, e.Cause)
}

type abort struct{ err error }

// Abort unwinds the running format, whose caller gets err.
func Abort(err error) { panic(abort{err}) }

// reject refuses an input after which the format cannot go on.
func reject(line int, cause text.Text) { Abort(&Error{line, cause}) }

// Catch runs f and returns the error with which it was aborted.
func Catch(f func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	f()
	return nil
}
