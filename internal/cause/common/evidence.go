package common

import "github.com/banrye/banrye/internal/base/text"

// If a condition made no difference, a pair with one failure would as likely have it on either side. So
// leastTelling such pairs that all have it inside come by chance once in 4,096 times.
const (
	plannedPairs = 48
	leastTelling = 12
)

// The shares of pairs that must fail inside alone, for a condition to be worth saying.
const (
	usualShare = 0.25
	clearShare = 0.5
	sharpShare = 0.75
)

// evidence is what pairs of fresh inputs showed of a condition.
type evidence struct {
	condition
	table
	answers answerSets
	telling int // pairs that failed inside alone
	// A claim needs both the earlier samples and the fresh ones to be without an exception.
	isOnlyWhen, isWhenever bool
}

func newEvidence(c condition, earlier []*sample) *evidence {
	var known table
	for _, s := range earlier {
		known.add(c.holds(s), s.failed)
	}
	return &evidence{condition: c, isOnlyWhen: known.isNecessary(), isWhenever: known.isSufficient()}
}

func (e *evidence) addPair(inside, outside *sample) {
	e.add(true, inside.failed)
	e.add(false, outside.failed)
	e.answers.add(true, inside.Answer)
	e.answers.add(false, outside.Answer)
	e.isOnlyWhen, e.isWhenever = e.isOnlyWhen && e.isNecessary(), e.isWhenever && e.isSufficient()
	if inside.failed && !outside.failed {
		e.telling++
	}
}

func (e *evidence) share() float64 { return float64(e.telling) / float64(max(1, e.inside.runs)) }

func (e *evidence) neededShare() float64 {
	if !e.isOnlyWhen { // a program that fails most inputs fails whenever nearly anything holds
		return sharpShare
	}
	return max(usualShare, e.leastShare)
}

// isOver reports whether more pairs would be wasted.
func (e *evidence) isOver() bool {
	const fewPairs = 12
	isHopeless := e.inside.runs >= fewPairs && e.share() < e.neededShare()/2
	return !e.isOnlyWhen && !e.isWhenever || isHopeless || e.inside.runs >= plannedPairs
}

func (e *evidence) isConvincing() bool {
	return (e.isOnlyWhen || e.isWhenever) && e.telling >= leastTelling && e.share() >= e.neededShare() && !e.answers.isOutsideIdle()
}

// narrowedBy joins the evidence for a second necessary condition, from inputs of which the first holds.
func (e *evidence) narrowedBy(second *evidence) *evidence {
	both := *second
	both.words = text.T("%s 경우이면서 %s", "%s and %s", e.words, second.words)
	both.outside = e.outside.plus(second.outside)
	return &both
}

func (e *evidence) note() text.Note {
	switch {
	case e.isOnlyWhen && e.isWhenever:
		return text.NewNote("fails-exactly-when", "%s 경우에는 항상 틀리고, 그때만 틀립니다. 그런 새 입력 %d개는 모두 틀렸고, 다른 입력 %d개는 모두 맞았습니다.",
			"It fails exactly when %s: on all %d such fresh inputs, and on none of %d others.", e.words, e.inside.runs, e.outside.runs)
	case e.isOnlyWhen:
		return text.NewNote("fails-only-when", "%s 경우에만 틀립니다. 그런 새 입력 %[3]d개 중 %[2]d개를 틀렸고, 다른 입력 %[4]d개는 모두 맞았습니다.",
			"It fails only when %s: on %d of %d such fresh inputs, and on none of %d others.", e.words, e.inside.failed, e.inside.runs, e.outside.runs)
	}
	return text.NewNote("fails-whenever", "%s 경우에는 항상 틀립니다. 그런 새 입력 %d개는 모두 틀렸고, 다른 입력은 %[4]d개 중 %[3]d개를 틀렸습니다.",
		"It fails whenever %s: on all %d such fresh inputs, and on %d of %d others.", e.words, e.inside.runs, e.outside.failed, e.outside.runs)
}
