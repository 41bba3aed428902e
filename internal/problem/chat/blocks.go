package chat

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
)

// block is a piece of code in a reply.
type block struct {
	name    string // from its own first line
	heading string // the file that its fence, or the line above that, names
	info    string // what follows its opening fence
	lines   []string
}

var (
	fence = text.Pattern("^[\\s>]*(?:[-*] |\\d+\\. )?(`{3,}|~{3,})([^`]*)$")
	// An outerFence has a whole reply in it, fences and all.
	outerFence = text.Pattern("(?i)^`{3,} *(?:markdown|md) *$")
	fileName   = `(problem\.star|(?:correct|brute|checker)\w*\.\w+)`
	nameLine   = text.Pattern(`(?i)^[\s>]*(?:#|//)\s*(?:(?:file|파일)\s*:\s*` + fileName + `|` + fileName + `\s*$)`)
	mention    = text.Pattern(`(?i)` + fileName)
	endLine    = text.Pattern(`(?i)^[\s>]*(?:#|//)\s*end of file\W*$`)
)

// blocksOf finds the code between fences. Text that was selected on a chat's page has lost those,
// and its code goes from a file's first comment to its last.
func blocksOf(reply string) (blocks []block) {
	lines := strings.Split(reply, "\n")
	for at := 0; at < len(lines); at++ {
		if outerFence().MatchString(lines[at]) {
			continue
		}
		if opening := fence().FindStringSubmatch(lines[at]); opening != nil {
			end := endOfFenced(lines, at+1, opening[1])
			blocks = append(blocks, filesIn(lines[at+1:end], block{heading: headingOf(lines[:at+1]), info: strings.ToLower(strings.TrimSpace(opening[2]))})...)
			at = end
		} else if end, has := endOfUnfenced(lines, at); has {
			blocks, at = append(blocks, filesIn(lines[at:end], block{})...), end-1
		}
	}
	return blocks
}

// headingOf takes the lines up to an opening fence.
func headingOf(lines []string) string {
	above := len(lines) - 2
	for above > 0 && strings.Trim(lines[above], " \t>") == "" {
		above--
	}
	return mention().FindString(strings.Join(lines[max(0, above):], "\n"))
}

// sureness says how surely a block is the file that it is taken for.
func (b block) sureness() int {
	switch {
	case b.name != "":
		return 2
	case b.heading != "":
		return 1
	}
	return 0
}

// endOfFenced is the line of the closing fence. A reply that was cut off has none.
func endOfFenced(lines []string, from int, opening string) int {
	for at := from; at < len(lines); at++ {
		if closing := fence().FindStringSubmatch(lines[at]); closing != nil && strings.HasPrefix(closing[1], opening) && strings.TrimSpace(closing[2]) == "" {
			return at
		}
	}
	return len(lines)
}

// endOfUnfenced is the line after a file that begins at a line. A name that a fence follows is only a heading.
func endOfUnfenced(lines []string, from int) (end int, has bool) {
	if !nameLine().MatchString(lines[from]) {
		return 0, false
	}
	for at := from + 1; at < len(lines); at++ {
		switch {
		case fence().MatchString(lines[at]):
			return 0, false
		case endLine().MatchString(lines[at]), nameLine().MatchString(lines[at]):
			return at, true
		}
	}
	return len(lines), true
}

// filesIn splits some code where a comment names a file, since a model may put all of them into one block.
func filesIn(lines []string, b block) (blocks []block) {
	margin := marginOf(lines)
	for _, line := range lines {
		line = line[text.CommonStart(line, margin):]
		if named := nameLine().FindStringSubmatch(line); named != nil {
			blocks = append(blocks, b)
			b = block{name: named[1] + named[2]}
		} else if !endLine().MatchString(line) {
			b.lines = append(b.lines, line)
		}
	}
	return slices.DeleteFunc(append(blocks, b), func(b block) bool { return b.code() == "" })
}

// marginOf is the indent or the quotation mark that code has in a list or a quote.
func marginOf(lines []string) string {
	for _, line := range lines {
		if code := strings.TrimLeft(line, " \t>"); code != "" {
			return line[:len(line)-len(code)]
		}
	}
	return ""
}

func (b block) code() string {
	if code := strings.Trim(strings.Join(b.lines, "\n"), "\n"); strings.TrimSpace(code) != "" {
		return code + "\n"
	}
	return ""
}
