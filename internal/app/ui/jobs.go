package ui

import (
	"context"
	"net/http"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/base/text"
)

// How much work of each kind runs at a time. More checks would only slow each other down.
const checksAtATime, draftsAtATime, collectionsAtATime = 2, 4, 1

// slots bounds the work of one kind.
type slots chan struct{}

// take never waits.
func (s slots) take() (release func(), err error) {
	select {
	case s <- struct{}{}:
		return func() { <-s }, nil
	default:
		return nil, refusal{http.StatusTooManyRequests, text.T("이런 작업은 한 번에 %d개까지만 할 수 있습니다. 끝나기를 기다리거나 하나를 취소해 주세요",
			"only %d of these can run at a time. Wait for one, or cancel it", cap(s)).AsError()}
	}
}

// startJob frees its slot as soon as the request ends, so that a check can follow one that is still clearing up.
func startJob(w http.ResponseWriter, r *http.Request, among slots, j job.Job) error {
	release, err := among.take()
	if err != nil {
		return err
	}
	context.AfterFunc(r.Context(), release)
	streamJob(w, r, j)
	return nil
}

// streamJob sends a job's messages. The job is cancelled when the request ends, as it does when the page is closed.
func streamJob(w http.ResponseWriter, r *http.Request, j job.Job) {
	job.Run(r.Context(), j, func(m job.Message) { writeLine(w, m) })
}
