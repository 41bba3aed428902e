package program

// Costs are what running and building a small program take, as multiples of a warm run in C.
// Work is counted in them and not in seconds, so that it is the same on every machine.
type Costs struct {
	Warm  int // 0 for a language that has no host
	Cold  int
	Build int
}

// CommandCosts stand for those of a command, which may be in any language.
var CommandCosts = Costs{Warm: 40, Cold: 40}
