// Package chance holds the random choices that the built-in case families share.
package chance

import "math/rand/v2"

// Between is uniform from lo to hi, both included.
func Between(rng *rand.Rand, lo, hi int) int { return lo + rng.IntN(hi-lo+1) }

// Pick returns one of the options.
func Pick[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

// OneIn is true once in n times.
func OneIn(rng *rand.Rand, n int) bool { return rng.IntN(n) == 0 }
