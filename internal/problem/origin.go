package problem

// Origin is what vouches for an input being one that the judge could give.
type Origin int

// The origins, from the surest to the least sure.
const (
	Described Origin = iota // drawn from a format, or an edit that the format accepts
	Written                 // a fixed input, or one that the user gave
	Generated               // printed by one of the problem's own generators
	// Validated is allowed by a validator and nothing else. A validator may allow what the statement forbids.
	Validated
	// Guessed is Validated, by a bound that the validator admits to have guessed.
	Guessed
)

// IsSure reports whether more than a validator vouches for an input.
func (o Origin) IsSure() bool { return o < Validated }

func (o Origin) String() string {
	return [...]string{"described", "written", "generated", "validated", "guessed"}[o]
}

// AssumedBounds are the first lines, or 0, on which a validator says that a bound is not the statement's.
type AssumedBounds struct {
	CountLine int // a bound on how many tests or items there are
	ValueLine int // any other
}

// shortInput is the size in bytes up to which an input is taken to have no more
// tests or items than the judge's own data. It is an estimate.
const shortInput = 200

// OriginOf is the origin of an input that only the validator allows.
func (a AssumedBounds) OriginOf(in []byte) Origin {
	if a.ValueLine > 0 || a.CountLine > 0 && len(in) > shortInput {
		return Guessed
	}
	return Validated
}
