package folder

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// scriptGuide knows only one thing of the rules: where an input has several independent tests.
type scriptGuide struct {
	problem.Guide
	format input.Format
}

// Only its name tells a count of tests from a count of items, such as numbers to be sorted.
var testCount = text.Pattern(`(?i)^(?:t|tc|tests?|(?:test[ _]?)?cases?|테스트 ?케이스.*)$`)

// Tests cuts an input that is a count of tests, and then one r.repeat of them.
func (g scriptGuide) Tests(in []byte) (tests [][]byte) {
	recording, err := input.Record(g.format, in)
	if err != nil || len(recording.Root.Items) != 2 {
		return [][]byte{in}
	}
	count, list := &recording.Root.Items[0], &recording.Root.Items[1]
	if !testCount().MatchString(count.Field.Name) || list.Field.Kind != input.List || list.Field.Name != "" || count.Value != int64(len(list.Items)) {
		return [][]byte{in}
	}
	for kept := range list.Items {
		edit := input.Edit{Set: map[*input.Node]int64{count: 1}, Drop: map[*input.Node]bool{}}
		for i := range list.Items {
			edit.Drop[&list.Items[i]] = i != kept
		}
		alone := g.format.Replay(recording.Root, edit)
		if !alone.Valid || alone.Root.Items[0].Value != 1 {
			return [][]byte{in}
		}
		tests = append(tests, alone.Text)
	}
	return tests
}
