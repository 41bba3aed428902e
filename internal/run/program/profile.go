package program

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// samplesFile is where a sampler in hosts writes, in the run's folder.
const samplesFile = "banrye_samples"

// withLineMarks has each statement and condition note its line before it runs, so that the time
// of a library call falls to the line that made it. No line moves. Python knows its line anyway.
func withLineMarks(file *source.File, dialect outline.Dialect) *source.File {
	if dialect == outline.Python {
		return file
	}
	o, mark := outline.Of(file, dialect), "(banrye_line = %d)"
	if dialect == outline.Java {
		mark = "BanryeSampler.at(%d)"
	}
	var edits []source.Edit
	surround := func(span outline.Span, before, after string) {
		start, end := o.Tokens[span.From].Start, o.Tokens[span.To-1].End
		edits = append(edits, source.Edit{Start: start, End: start, Text: fmt.Sprintf(before, o.Line(span.From))}, source.Edit{Start: end, End: end, Text: after})
	}
	for _, s := range o.Statements {
		switch {
		case s.Kind != outline.Simple && s.Kind != outline.Declaration:
		case s.Alone:
			surround(s.Span, "{ "+mark+"; ", " }")
		default:
			surround(s.Span, mark+"; ", "")
		}
	}
	for _, site := range o.Sites {
		if site.Kind == outline.Condition {
			surround(site.Span, mark+" && (", ")")
		}
	}
	return file.Edited(edits...)
}

// withSamples adds a run's samples to its outcome.
func withSamples(interpret func(process.Result, string) runner.Outcome) func(process.Result, string) runner.Outcome {
	return func(result process.Result, dir string) runner.Outcome {
		outcome, path := interpret(result, dir), filepath.Join(dir, samplesFile)
		written, _ := os.ReadFile(path) // a run may end before its first sample
		_ = os.Remove(path)
		outcome.Samples = linesOfSamples(string(written))
		return outcome
	}
}

// linesOfSamples reads one line's number after another, or Python's tracebacks, which have the
// innermost call first.
func linesOfSamples(written string) (lines []int) {
	tracebacks := strings.Split(written, "Timeout (")
	for _, traceback := range tracebacks[1:] {
		if line := firstLineIn(traceback, pythonFile); line > 0 {
			lines = append(lines, line)
		}
	}
	for number := range strings.FieldsSeq(tracebacks[0]) {
		if line, _ := strconv.Atoi(number); line > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}
