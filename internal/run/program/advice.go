package program

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

// Advice is what can be said about a program in one language that is too slow or too deep.
type Advice struct {
	Traps []Trap
	// CopiedType matches the types of parameter that every call copies in full. It may be empty.
	CopiedType  string
	SlowReading SlowReading
	// Recursion completes a sentence on what to do about a stack that overflowed. It may be nil.
	Recursion func(file *source.File) text.Text
}

// Trap is code that looks cheap and is not.
type Trap struct {
	// Code matches the line. Its group, if it has one, is a variable whose type and line, joined, must match Declared.
	Code, Declared string
	Advice         text.Text
	Flushes        bool
}

// SlowReading is a slow way to read, on a line that matches Reads. A file that matches Cure has sped it up.
type SlowReading struct {
	Reads, Cure string
	Advice      text.Text
}

// AnyVariable is the group in a trap's code.
const AnyVariable = `([\pL\w]+)`

// The advice for traps that several languages have.
var (
	SearchesList = text.T("리스트에서 값을 찾으면 매번 처음부터 훑습니다. 집합이나 맵을 쓰세요.", "Looking for a value in a list goes through all of it each time. Use a set or a map.")
	ShiftsList   = text.T("맨 앞에서 빼거나 넣으면 매번 나머지를 모두 옮깁니다. 덱(deque)을 쓰세요.", "Removing or inserting at the front moves all the rest each time. Use a deque.")
)

// CopiesString is the advice for a string that is added to again and again.
func CopiesString(instead string) text.Text {
	return text.T("문자열에 덧붙일 때마다 전체를 복사합니다. %s을(를) 쓰세요.", "Adding to a string copies all of it each time. Use %s.", instead)
}
