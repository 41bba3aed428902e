package diverge

import (
	"slices"

	"github.com/banrye/banrye/internal/code/outline"
)

// Block is some statements that follow each other.
type Block struct{ Line, LastLine int }

func (b Block) has(line int) bool { return b.Line <= line && line <= b.LastLine }

// mostLinesInBlock is what a reader can take in.
const mostLinesInBlock = 25

// blocksOf lists every series of whole statements that is short enough.
func blocksOf(o *outline.Outline) (blocks []Block) {
	for _, body := range outline.Blocks(o) {
		for i, first := range body.Units {
			for _, last := range body.Units[i:] {
				b := Block{o.Line(first.Span().From), o.Line(last.Span().To - 1)}
				if b.LastLine-b.Line >= mostLinesInBlock || o.Tokens[last.Span().From].Is("def", "class") {
					break
				}
				blocks = append(blocks, b)
			}
		}
	}
	return blocks
}

// likeliestBlock returns the one of some with the most suspicion for its length, and how much that is.
func likeliestBlock(blocks []Block, suspicions []suspicion) (best Block, bestWorth float64) {
	const costOfLine = 0.04
	for _, b := range blocks {
		worth := -costOfLine * float64(b.LastLine-b.Line)
		for _, s := range suspicions {
			worth += s.weight * float64(flag(b.has(s.line)))
		}
		if worth > bestWorth {
			best, bestWorth = b, worth
		}
	}
	return best, bestWorth
}

// blockAround returns the likeliest block that has one of some lines. It leaves aside those that only ran before the last right state.
func blockAround(seeds []int, suspicions []suspicion, lines dependence) Block {
	suspicions = slices.DeleteFunc(slices.Clone(suspicions), func(s suspicion) bool {
		return lines.ran[s.line] && !lines.ranLately[s.line] && !slices.Contains(seeds, s.line)
	})
	blocks := slices.DeleteFunc(blocksOf(lines.Outline), func(b Block) bool { return !slices.ContainsFunc(seeds, b.has) })
	if best, worth := likeliestBlock(blocks, suspicions); worth > 0 {
		return best
	}
	return Block{seeds[0], seeds[0]}
}

// sourceOf returns the block that has most of the suspicion on the lines that ran lately, but for one that has been
// named already. It is the zero block if that is spread out.
func sourceOf(named Block, suspicions []suspicion, lines dependence) Block {
	const leastWorth = 1
	suspicions = slices.DeleteFunc(slices.Clone(suspicions), func(s suspicion) bool { return named.has(s.line) || !lines.ranLately[s.line] })
	best, worth := likeliestBlock(blocksOf(lines.Outline), suspicions)
	inside, all := 0.0, 0.0
	for _, s := range suspicions {
		all += s.weight
		if best.has(s.line) {
			inside += s.weight
		}
	}
	if worth < leastWorth || 2*inside < all {
		return Block{}
	}
	return best
}
