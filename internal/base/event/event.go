// Package event is what a check tells its front while it works: how far it is, and
// what the user should be warned of. Events are values, and a front puts them into words.
package event

import (
	"slices"
	"sync"

	"github.com/banrye/banrye/internal/base/text"
)

// Stage is what is being done.
type Stage int

// The stages of a check. Compiling and Compiled are about one of a folder's programs, and may
// come during any other stage.
const (
	Preparing Stage = iota
	Searching
	Shrinking
	Confirming
	Diagnosing
	Mending
	Auditing // the files that a model wrote
	Compiling
	Compiled
)

// The stages of adding, updating or removing a collection, besides Preparing.
const (
	Waiting Stage = Compiled + 1 + iota // for another banrye
	Downloading
	Unpacking
	Indexing
	Clearing
)

// Progress is a moment of the work.
type Progress struct {
	Stage Stage
	Count int    // cases run, the input's bytes while shrinking, bytes downloaded or files unpacked
	Total int    // what Count will come to, where that is known
	Name  string // the program that is being compiled
}

// Warning is something that happened and that the report should mention. Each kind
// is a type of its own, declared in the package where it happens.
type Warning interface{ Note() text.Note }

// Watcher is told of progress. It is called from several goroutines at once.
type Watcher interface{ Progress(Progress) }

// Listener is told of warnings as well.
type Listener interface {
	Watcher
	Warn(Warning)
}

// Discard is a listener that ignores everything.
type Discard struct{}

// Progress implements Listener.
func (Discard) Progress(Progress) {}

// Warn implements Listener.
func (Discard) Warn(Warning) {}

// Log is a listener that keeps the first warning with each ID, for the report.
type Log struct {
	Watcher
	mu       sync.Mutex
	warnings []Warning
}

// NewLog returns an empty log, which passes all progress on.
func NewLog(progress Watcher) *Log { return &Log{Watcher: progress} }

// Warn implements Listener.
func (l *Log) Warn(w Warning) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.ContainsFunc(l.warnings, func(kept Warning) bool { return kept.Note().ID == w.Note().ID }) {
		l.warnings = append(l.warnings, w)
	}
}

// Warnings returns the warnings in the order in which they came.
func (l *Log) Warnings() []Warning {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.warnings)
}
