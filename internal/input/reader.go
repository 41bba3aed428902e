// Package input is the reader that input formats are written against. A format
// is one function, and the reader gives it three uses: it reads a given input,
// draws a new one, or replays an edited recording for the shrinker.
package input

import (
	"io"

	"github.com/banrye/banrye/internal/text"
)

// Format describes an input by reading it. It needs no error handling: the
// reader unwinds it at the first fault.
type Format func(r *Reader)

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

// Reader hands a format its values. Exactly one of scan, draw and replay is set.
type Reader struct {
	scan   *scanner
	draw   *drawer
	replay *cursor

	out     *recorder // nil when only reading
	lenient bool      // a failed Require does not stop the format
	failed  bool
	taken   []takenKey
}

type abort struct{ err error }

// Abort unwinds the running format, whose caller gets err.
func Abort(err error) { panic(abort{err}) }

// catch runs f and returns the error with which it was aborted.
func catch(f func()) (err error) {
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

func (r *Reader) run(format Format) error {
	return catch(func() {
		format(r)
		r.EndLine()
		if r.scan == nil {
			return
		}
		if token, found := r.scan.token(longestNumber); found {
			r.scan.fail(text.T("입력이 끝나야 하는데 \"%s\" 값이 남아 있습니다", "expected the end of the input, found \"%s\"", text.Excerpt(token, 30)))
		}
	})
}

// Read runs a format over a stream, recording nothing.
func Read(format Format, from io.Reader) error {
	return (&Reader{scan: newScanner(from)}).run(format)
}

// ReadBytes is Read for an input that is already in memory.
func ReadBytes(format Format, raw []byte) error {
	return (&Reader{scan: scannerOf(raw)}).run(format)
}

// Tidy reads an input and lays it out as the statement does: one record a line,
// single spaces, LF and a final newline.
func Tidy(format Format, raw []byte) ([]byte, error) {
	r := &Reader{scan: scannerOf(raw), out: &recorder{}}
	err := r.run(format)
	return r.out.text, err
}

// propose takes the next value from the reader's source.
func (r *Reader) propose(f *Field) int64 {
	r.needRange(f)
	switch {
	case r.scan != nil:
		return r.scan.value(f)
	case r.draw != nil:
		return r.draw.value(f)
	}
	return f.Clamp(r.replay.value(f))
}

func (r *Reader) needRange(f *Field) {
	if f.Lo > f.Hi {
		r.reject(f.EmptyRange())
	}
}

// Value reads one token.
func (r *Reader) Value(f *Field) int64 { return r.out.put(f, r.propose(f)) }

// Int reads an integer from lo to hi.
func (r *Reader) Int(name string, lo, hi int64) int64 { return r.Value(Int(name, lo, hi)) }

// EndLine ends the line, if anything stands on it. Reading does not insist on it.
func (r *Reader) EndLine() { r.out.endLine() }

// BlankLine leaves an empty line. Reading does not insist on it.
func (r *Reader) BlankLine() {
	r.out.endLine()
	r.out.write("\n")
}

// Line is the line of the last token read, or 0 if no text is being read.
func (r *Reader) Line() int {
	if r.scan == nil {
		return 0
	}
	return r.scan.lastLine
}

// Require refuses the input unless condition holds.
func (r *Reader) Require(condition bool, cause text.Text) {
	if !condition {
		r.RefuseAt(r.Line(), cause)
	}
}

// RefuseAt refuses the input for a cause that lies on an earlier line.
func (r *Reader) RefuseAt(line int, cause text.Text) {
	if r.failed = true; !r.lenient {
		Abort(&Error{line, cause})
	}
}

// reject refuses an input after which the format cannot go on.
func (r *Reader) reject(cause text.Text) { Abort(&Error{r.Line(), cause}) }
