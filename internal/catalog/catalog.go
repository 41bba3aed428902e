// Package catalog lists the built-in problems.
package catalog

import (
	"sync"

	"github.com/banrye/banrye/internal/catalog/pinball"
	"github.com/banrye/banrye/internal/catalog/semitone"
	"github.com/banrye/banrye/internal/catalog/wheel"
	"github.com/banrye/banrye/internal/problem"
)

// All returns the built-in problems.
func All() []*problem.Problem { return all() }

var all = sync.OnceValue(func() []*problem.Problem {
	return []*problem.Problem{
		semitone.Problem(),
		ForExamples(),
		pinball.Problem(),
	}
})

// ForExamples returns the problem that the help's examples use, because it is quickly understood.
var ForExamples = sync.OnceValue(wheel.Problem)
