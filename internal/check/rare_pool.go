package check

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/banrye/banrye/internal/problem"
)

const (
	// keptInputs is how many inputs with one answer are changed further.
	keptInputs = 100
	// keptAnswers and rememberedInputs bound a pool's memory under a long budget.
	keptAnswers, rememberedInputs = 200, 20_000
)

// rarePool holds the inputs that are changed further.
type rarePool struct {
	common   string
	byAnswer map[string][]problem.Case // by its first uncommon line, or else by the common one
	rare     []string                  // those uncommon lines, as they were found
	seen     map[string]bool
}

func newRarePool(common string, byLine map[string][]problem.Case) *rarePool {
	p := &rarePool{common: common, byAnswer: map[string][]problem.Case{}, seen: map[string]bool{}}
	for _, line := range slices.Sorted(maps.Keys(byLine)) {
		for _, kase := range byLine[line] {
			p.offer(kase)
		}
	}
	return p
}

func (p *rarePool) isNew(in []byte) bool { return !p.seen[string(in)] }

// offer keeps a case, and reports whether its answer is a rare one.
func (p *rarePool) offer(kase problem.Case) (isRare bool) {
	if len(p.seen) == rememberedInputs {
		clear(p.seen)
	}
	p.seen[string(kase.Input)] = true
	line := p.common
	lines := answerLines(kase.Answer)
	if at := slices.IndexFunc(lines, func(line string) bool { return line != p.common }); at >= 0 {
		line = lines[at]
	}
	kept := p.byAnswer[line]
	if len(kept) == 0 && line != p.common {
		p.rare = append(p.rare, line)
	}
	p.byAnswer[line] = append(kept[max(0, len(kept)-keptInputs+1):], kase)
	if len(p.rare) > keptAnswers {
		delete(p.byAnswer, p.rare[0])
		p.rare = p.rare[1:]
	}
	return line != p.common
}

// pick favours the answers that were found last, since the others are found by chance anyway.
// Of two inputs it takes the shorter, in which a change is more likely to matter.
func (p *rarePool) pick(rng *rand.Rand) problem.Case {
	line := p.common
	if n := len(p.rare); n > 0 {
		line = p.rare[max(rng.IntN(n), rng.IntN(n), rng.IntN(n))]
	}
	from := p.byAnswer[line]
	two := []problem.Case{from[rng.IntN(len(from))], from[rng.IntN(len(from))]}
	return slices.MinFunc(two, func(a, b problem.Case) int { return len(a.Input) - len(b.Input) })
}
