package problem

// Matching says when an output counts as the answer, where no checker decides.
type Matching struct {
	Compare    Compare
	IgnoreCase bool
	// Tolerance is how far a number may be off, absolutely or relatively. It is below 1.
	Tolerance float64
	// OfTrees is no setting: it is true of a function's result that is known to be made of binary trees.
	OfTrees bool
}

// Compare is what is compared. The values are those of the setting and the flag.
type Compare string

// The ways to compare. Blanks at the end of a line or of the output never count.
const (
	// ByAnswer is Lines where the answer has leading or repeated spaces, and else Tokens.
	ByAnswer Compare = ""
	Tokens   Compare = "tokens"
	Lines    Compare = "lines"
	// AnyOrder lets the lines, or the tokens within each line, come in any order.
	AnyOrder Compare = "any-order"
)

// Compares lists the values that a user may write.
func Compares() []string { return []string{string(Tokens), string(Lines), string(AnyOrder)} }
