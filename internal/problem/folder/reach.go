package folder

import (
	"math"
	"sync"

	"github.com/banrye/banrye/internal/problem"
)

// reach learns which inputs a brute force can finish, so that it is not waited for again and again.
// An input is hard by how many values it has, or else by how large they are.
type reach struct {
	mu       sync.Mutex
	finished inputSize // the most of each that it has answered quickly
	tooHard  []inputSize
}

type inputSize struct{ values, largest float64 }

// measure counts a word as its characters.
func measure(in []byte) (b inputSize) {
	for token := range problem.Values(in) {
		if number, is := problem.Magnitude(token); is {
			b.values, b.largest = b.values+1, max(b.largest, number)
		} else {
			b.values += float64(len(token))
		}
	}
	return b
}

func (s inputSize) isTiny() bool { return s.values <= 6 && s.largest <= 10 }

func (r *reach) noteFinished(b inputSize) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.finished = inputSize{max(r.finished.values, b.values), max(r.finished.largest, b.largest)}
}

func (r *reach) noteTooHard(b inputSize) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tooHard = append(r.tooHard, b)
}

// isWorthTrying is true up to half way, by ratio, from what it has finished to what was too hard.
func (r *reach) isWorthTrying(b inputSize) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	halfWay := func(finished, hard float64) float64 { return math.Sqrt(max(1, min(finished, hard)) * hard) }
	for _, hard := range r.tooHard {
		hasManyValues := b.values >= halfWay(r.finished.values, hard.values)
		if hard.values > r.finished.values && hasManyValues {
			return false
		}
		if hard.values <= r.finished.values && 2*b.values >= hard.values && b.largest >= halfWay(r.finished.largest, hard.largest) {
			return false
		}
	}
	return true
}

func (r *reach) hasFinishedAny() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.finished != inputSize{}
}
