package outline

import "github.com/banrye/banrye/internal/code/source"

// Dialect is what a language's folder supplies so that its code can be outlined and changed.
type Dialect struct {
	// Indented says that a block is told by its indent, and not by braces.
	Indented bool
	// Dynamic says that no type is declared, that an integer has any size, and that there are
	// built-in functions such as range and sorted. A changed copy needs no build.
	Dynamic bool
	// Native says that there are macros, pointers and variables with no value, and that a constant
	// or a global gets its value as the program is compiled.
	Native bool
	// Managed says that arrays and strings are objects in classes, that == compares their
	// identity, and that only a boolean is a condition.
	Managed bool
	// MayBeGeneric reports whether type arguments may follow a name. It is nil if none ever do.
	MayBeGeneric func(name string) bool

	Spelling
	// Widen gives some int variables 64 bits. values are what they are given, and all has those that
	// had to be widened with them too. It is nil if an integer has any size.
	Widen func(o *Outline, wide []Variable, values []source.Span) (edits []source.Edit, all []Variable)
	// Remedy is what every guide tells a beginner whose program is too deep, or slow to read or
	// print. It may be nil.
	Remedy func(o *Outline, tooDeep, slowStreams bool) []source.Edit
}

// Spelling is how a dialect writes what a change may add.
type Spelling struct {
	Not, And, Or         string // with their spaces
	True, False          string
	Division             string // of integers
	Increment, Decrement string // what follows the variable
	ElseIf               string
	Nothing              string // a statement that does nothing
	Exit                 string // what ends the program from outside any function
	Terminator           string // of a statement
	MathPrefix           string // of abs, min and max
	WideType, WideSuffix string // of a 64-bit integer, and of a number that needs one
	// SpecialCase is a format for a statement. It takes a variable, a value, the text to print if
	// they are equal, and the statement to run if they are not.
	SpecialCase string
}

// SpellingOfC returns the spelling that C++ and Java share with C, completed by their own.
func SpellingOfC(mathPrefix, wideType, wideSuffix, printLine string) Spelling {
	return Spelling{
		Not: "!", And: " && ", Or: " || ", True: "true", False: "false", Division: "/", Increment: "++", Decrement: "--",
		ElseIf: "else if", Nothing: "{}", Exit: "return", Terminator: ";",
		MathPrefix: mathPrefix, WideType: wideType, WideSuffix: wideSuffix, SpecialCase: "if (%s == %s) " + printLine + "; else %s",
	}
}
