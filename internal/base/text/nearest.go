package text

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known name that a name was probably meant to be, or "". It passes
// over letter case and separators, two slips of the hand, and a missing or extra ending.
func Nearest(name string, known []string) (nearest string) {
	plain := strings.NewReplacer("_", "", "-", "").Replace
	name, best := strings.ToLower(plain(name)), 3
	for _, candidate := range known {
		want := strings.ToLower(plain(candidate))
		distance := levenshtein.ComputeDistance(name, want)
		if min(len(name), len(want)) >= 3 && (strings.HasPrefix(want, name) || strings.HasPrefix(name, want)) {
			distance = min(distance, 2)
		}
		if distance < best && 2*distance < len(want) {
			nearest, best = candidate, distance
		}
	}
	return nearest
}
