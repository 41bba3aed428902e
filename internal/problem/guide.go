package problem

import (
	"errors"

	"github.com/banrye/banrye/internal/base/scene"
	"github.com/banrye/banrye/internal/base/text"
)

// Guide is what a problem knows of its own rules, beyond the answers.
type Guide interface {
	Misreadings() []Misreading
	// Tests cuts an input into one input for each of its independent tests.
	Tests(in []byte) [][]byte

	CanExplain() bool
	ExplainOptions() []Option
	// Explain tells how the answer comes about.
	Explain(in []byte, request Request) (*scene.Scene, error)
}

// Misreading is a common wrong idea of the rules.
type Misreading struct {
	Hint text.Note
	// Answer solves an input under the wrong rules; ok is false if it hits its step cap.
	Answer func(in []byte) (answer []byte, ok bool)
	// Canonical removes differences between programs that share the misreading. Optional.
	Canonical func(output []byte) []byte
}

// Option is a flag of explain that belongs to one problem.
type Option struct {
	Name, Value string // as in --name VALUE
	Usage       text.Text
}

// Request is what an explanation is to show.
type Request struct {
	Options map[string]string
	All     bool   // do not summarise
	Output  []byte // a program's wrong output, to aim the explanation; nil if there is none
}

// NoGuide is the guide of a problem whose rules are not known.
var NoGuide Guide = noGuide{}

type noGuide struct{}

func (noGuide) Misreadings() []Misreading { return nil }
func (noGuide) Tests(in []byte) [][]byte  { return [][]byte{in} }
func (noGuide) CanExplain() bool          { return false }
func (noGuide) ExplainOptions() []Option  { return nil }

func (noGuide) Explain([]byte, Request) (*scene.Scene, error) { return nil, errors.ErrUnsupported }
