package folder

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// Only its name tells a count of tests from a count of items, such as numbers to be sorted.
var testCount = text.Pattern(`(?i)^(?:t|tc|tests?|(?:test[ _]?)?cases?|테스트 ?케이스.*)$`)

// splitTests cuts an input that is a count of tests, and then one r.repeat of them.
func splitTests(format input.Format, in []byte) (tests [][]byte) {
	recording, err := input.Record(format, in)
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
		alone := format.Replay(recording.Root, edit)
		if !alone.Valid || alone.Root.Items[0].Value != 1 {
			return [][]byte{in}
		}
		tests = append(tests, alone.Text)
	}
	return tests
}
