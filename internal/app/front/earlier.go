package front

import (
	"context"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
)

// Earlier is the counterexample of an earlier check. Its input is nil if there was none.
type Earlier struct {
	Input []byte
	Found time.Time
}

// WithFirst puts an earlier counterexample first, if it is known to be an input of the problem still.
func WithFirst(ctx context.Context, listing library.Listing, p *problem.Problem, earlier Earlier, options Options) Options {
	_, hasFormat := p.Cases.Format()
	_, hasValidator := p.Cases.Validator()
	// With neither, any input is admitted, also that of another problem that had this name.
	if earlier.Input == nil || !hasFormat && !hasValidator && hasChangedSince(listing, earlier.Found) {
		return options
	}
	if _, err := p.Cases.Admit(ctx, earlier.Input); err == nil {
		options.Given = slices.Concat([]check.Given{{Name: "counterexample", Input: earlier.Input}}, options.Given)
	}
	return options
}

func hasChangedSince(listing library.Listing, then time.Time) bool {
	for _, version := range VersionsOf(append(listing.Files(library.Options{}), listing.Dir)) { // the folder's time shows that a file was removed
		if version.Modified.After(then) {
			return true
		}
	}
	return false
}
