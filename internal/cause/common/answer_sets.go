package common

import "slices"

// answerSets are the different right answers of the runs of which something was true, and of the others.
type answerSets struct{ inside, outside []string }

func (a *answerSets) add(holds bool, answer []byte) {
	side := &a.outside
	if holds {
		side = &a.inside
	}
	if !slices.Contains(*side, string(answer)) {
		*side = append(*side, string(answer))
	}
}

// isOutsideIdle reports whether the other runs all have one answer, such as 0, where there are many. Then
// they are the inputs on which nothing happens, which hide nearly any fault.
func (a *answerSets) isOutsideIdle() bool {
	const many = 4
	return len(a.outside) == 1 && len(a.inside) >= many
}
