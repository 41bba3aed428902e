// Package common finds what the failing cases of a program have in common, and the passing ones lack.
package common

import "github.com/banrye/banrye/internal/base/text"

// Pattern is one thing that tells failures from passes.
type Pattern struct {
	text.Note // a whole sentence, with its counts
	// Line is that of the user's file which it is about, or 0 if it is about the input.
	Line int
}
