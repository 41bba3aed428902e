package common

import "math"

// table counts runs by whether something was true of them, and by whether they failed.
type table struct{ inside, outside tally }

type tally struct{ runs, failed int }

func (t *table) add(holds, failed bool) {
	side := &t.outside
	if holds {
		side = &t.inside
	}
	side.runs++
	if failed {
		side.failed++
	}
}

// isNecessary reports whether no run failed without it, and isSufficient whether none passed with it.
func (t *table) isNecessary() bool  { return t.outside.failed == 0 }
func (t *table) isSufficient() bool { return t.inside.failed == t.inside.runs }

// shareOfFailures is the share of the failing runs of which it was true.
func (t *table) shareOfFailures() float64 {
	return float64(t.inside.failed) / float64(max(1, t.inside.failed+t.outside.failed))
}

// gain is how much likelier the failures are with a rate for each side than with one for both, as a
// natural logarithm. It is negative if the outside fails more often.
func (t *table) gain() float64 {
	gain := t.inside.logLikelihood() + t.outside.logLikelihood() - t.inside.plus(t.outside).logLikelihood()
	if t.inside.rate() < t.outside.rate() {
		return -gain
	}
	return gain
}

func (t tally) plus(other tally) tally { return tally{t.runs + other.runs, t.failed + other.failed} }

func (t tally) rate() float64 { return float64(t.failed) / float64(max(1, t.runs)) }

func (t tally) logLikelihood() float64 {
	if t.failed == 0 || t.failed == t.runs {
		return 0
	}
	return float64(t.failed)*math.Log(t.rate()) + float64(t.runs-t.failed)*math.Log(1-t.rate())
}

// gainWithinSizes is the gain among runs on inputs of like size, which leaves out what size alone explains.
// The runs are in order of size, and at tells of one.
func gainWithinSizes(runs int, at func(index int) (holds, failed bool)) (gain float64) {
	const groups = 8
	var tables [groups]table
	for i := range runs {
		tables[i*groups/runs].add(at(i))
	}
	for i := range tables {
		gain += tables[i].gain()
	}
	return gain
}
