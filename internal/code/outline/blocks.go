package outline

import "github.com/banrye/banrye/internal/code/source"

// Unit is a statement together with those that continue it, such as an if with its else.
type Unit []*Statement

// Span is from the unit's first token to its last.
func (u Unit) Span() source.Span { return span(u[0].From, u[len(u)-1].To) }

// Block is the units that follow each other in one body.
type Block struct {
	Owner *Statement // nil for the body of a function in braces, and for the top of a file
	Units []Unit
}

// Span is from the block's first token to its last, without braces.
func (b Block) Span() source.Span { return span(b.Units[0][0].From, b.Units[len(b.Units)-1].Span().To) }

// Blocks groups all statements. Each case of a switch is a block of its own.
func Blocks(o *Outline) (blocks []Block) {
	type ending struct {
		owner *Statement
		next  int
	}
	endingAt := map[ending]int{}
	for _, s := range o.Statements {
		from := s.From
		for o.Tokens.At(from-1).Is(";") && !hasKey(endingAt, ending{s.Parent, from}) { // a semicolon that is in no statement
			from--
		}
		at, follows := endingAt[ending{s.Parent, from}]
		switch {
		case !follows:
			at, blocks = len(blocks), append(blocks, Block{Owner: s.Parent, Units: []Unit{{s}}})
		case continuesAnother(o, s):
			last := &blocks[at].Units[len(blocks[at].Units)-1]
			*last = append(*last, s)
		default:
			blocks[at].Units = append(blocks[at].Units, Unit{s})
		}
		endingAt[ending{s.Parent, s.To}] = at
	}
	return blocks
}

// continuesAnother goes by the statement's kind too, since one language's keyword is a name in another.
func continuesAnother(o *Outline, s *Statement) bool {
	return (s.Kind == Branch || s.Kind == Other) && o.Tokens[s.From].Is("else", "elif", "catch", "except", "finally")
}

func hasKey[K comparable, V any](m map[K]V, key K) bool {
	_, has := m[key]
	return has
}
