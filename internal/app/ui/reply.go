package ui

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/base/text"
)

// maxRequestBytes holds the largest code or statement, whatever JSON makes of it.
const maxRequestBytes = 8 << 20

// refusal is an error with a status of its own.
type refusal struct {
	status int
	text.Speaker
}

// handler may return an error only before it has written anything.
type handler func(s *server, w http.ResponseWriter, r *http.Request) error

func (h handler) on(s *server) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := h(s, w, r)
		if err == nil {
			return
		}
		status := http.StatusBadRequest
		if refused, is := errors.AsType[refusal](err); is {
			status = refused.status
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(job.Message{Error: text.Of(err).ForThePage()}) // the page may be gone
	}
}

// copyBody refuses a body that says it is too large before it reads any of it.
func copyBody(to io.Writer, r *http.Request, limit int64) error {
	tooLarge := refusal{http.StatusRequestEntityTooLarge, text.T("%d MB보다 커서 받을 수 없습니다", "that is larger than %d MB", limit>>20).AsError()}
	if r.ContentLength > limit {
		return tooLarge
	}
	copied, err := io.Copy(to, io.LimitReader(r.Body, limit+1))
	if copied > limit {
		return tooLarge
	}
	return err
}

func readBody(r *http.Request, limit int64) ([]byte, error) {
	var body bytes.Buffer
	err := copyBody(&body, r, limit)
	return body.Bytes(), err
}

func readJSON[T any](r *http.Request) (value T, err error) {
	body, err := readBody(r, maxRequestBytes)
	if err == nil {
		err = json.Unmarshal(body, &value)
	}
	return value, err
}

func writeJSON(w http.ResponseWriter, value any) error {
	encoded, err := json.Marshal(value)
	if err == nil {
		write(w, "application/json", encoded)
	}
	return err
}

// write ignores an error, which means that the page is gone.
func write(w http.ResponseWriter, kind string, content []byte) {
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	_, _ = w.Write(content)
}

// writeEmpty completes the reply while the handler goes on.
func writeEmpty(w http.ResponseWriter) {
	w.Header().Set("Content-Length", "0")
	w.Header().Set("Connection", "close") // or the next request would wait for the handler
	_ = http.NewResponseController(w).Flush()
}

// writeLine sends one value of a stream at once.
func writeLine(w http.ResponseWriter, value any) {
	encoded, _ := json.Marshal(value) // our own plain structs
	write(w, "application/x-ndjson", append(encoded, '\n'))
	_ = http.NewResponseController(w).Flush()
}
