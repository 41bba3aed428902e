package program

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/process"
)

// Crash is why a run ended badly.
type Crash struct {
	// Kind is the exception or signal. Two crashes of one kind are the same failure.
	Kind        string
	Message     string // one line, beginning with the kind
	Line        int    // of the user's file; 0 if unknown
	OutOfMemory bool
}

// crashOf diagnoses a run. A thread's uncaught exception leaves the exit status
// at 0, so a run that seems fine may have a crash too.
func (p *Program) crashOf(result process.Result) Crash {
	stderr := string(result.Stderr)
	var crash Crash
	if p.readCrash != nil && (!result.OK() || strings.Contains(stderr, "Exception in thread ")) {
		crash = p.readCrash(stderr, p.Source.Name)
		if IsStackOverflow(crash.Message) {
			crash.Line = commonestLineIn(stderr, p.Source.Name)
		}
		if p.Source.Line(crash.Line) == "" {
			crash.Line = 0
		}
	}
	switch {
	case crash.Kind != "":
	case result.Signal != "":
		crash.Kind, crash.Message = result.Signal, result.Signal
	case result.Exit != 0:
		crash.Kind = fmt.Sprint("exit status ", result.Exit)
		crash.Message = crash.Kind
	}
	return crash
}

// linesIn returns the line numbers that a message gives for a file, in order.
func linesIn(message, file string) (lines []int) {
	for {
		var found bool
		if _, message, found = strings.Cut(message, file); !found {
			return lines
		}
		if match := lineAfterFile().FindStringSubmatch(message); match != nil {
			line, _ := strconv.Atoi(match[1])
			lines = append(lines, line)
		}
	}
}

var lineAfterFile = pattern(`^(?::|", line )(\d{1,7})`)

func firstLineIn(message, file string) int { return append(linesIn(message, file), 0)[0] }

// commonestLineIn finds the call that recurses, where the stack's top is chance.
func commonestLineIn(message, file string) (commonest int) {
	counts := map[int]int{}
	for _, line := range linesIn(message, file) {
		if counts[line]++; counts[line] > counts[commonest] {
			commonest = line
		}
	}
	return commonest
}

var stackOverflow = pattern(`(?i)stack.?overflow|RecursionError|call stack size`)

// IsStackOverflow reports whether a crash's message says so, in any language's words.
func IsStackOverflow(message string) bool { return stackOverflow().MatchString(message) }

// firstErrorLine skips the warnings that come before a compiler's first error.
func firstErrorLine(output, file string) int {
	for line := range strings.Lines(output) {
		if number := firstLineIn(line, file); number > 0 && strings.Contains(line, "error") {
			return number
		}
	}
	return firstLineIn(output, file)
}

// lastMatch returns a pattern's last match and the message from there on.
func lastMatch(re *regexp.Regexp, message string) (groups []string, rest string) {
	all := re.FindAllStringIndex(message, -1)
	if all == nil {
		return nil, ""
	}
	rest = message[all[len(all)-1][0]:]
	return re.FindStringSubmatch(rest), rest
}

var numbers = pattern(`-?\d+`)

// withoutNumbers makes a kind of a message that has no exception's name.
func withoutNumbers(message string) string {
	message, _, _ = strings.Cut(message, ": ")
	return numbers().ReplaceAllString(message, "N")
}
