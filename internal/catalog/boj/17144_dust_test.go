package boj

import (
	"reflect"
	"slices"
	"testing"

	"github.com/banrye/banrye/internal/catalog/define"
)

func TestTheDustIsNotedAfterEachPhase(t *testing.T) {
	const in = `6 6 1
0 0 0 0 0 0
0 0 0 0 0 0
-1 10 0 0 0 0
-1 0 0 0 0 0
0 0 0 0 0 0
0 0 0 0 0 5
`
	type noted struct {
		when    string
		isStart bool
		cells   []int
	}
	want := []noted{
		{"after the input has been read", true, []int{
			0, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0,
			-1, 10, 0, 0, 0, 0,
			-1, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 5,
		}},
		{"second 1, after the dust has spread", false, []int{
			0, 0, 0, 0, 0, 0,
			0, 2, 0, 0, 0, 0,
			-1, 4, 2, 0, 0, 0,
			-1, 2, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 1,
			0, 0, 0, 0, 1, 3,
		}},
		{"second 1, after the purifier has run", false, []int{
			0, 0, 0, 0, 0, 0,
			0, 2, 0, 0, 0, 0,
			-1, 0, 4, 2, 0, 0,
			-1, 0, 2, 0, 0, 0,
			0, 0, 0, 0, 0, 0,
			0, 0, 0, 1, 3, 1,
		}},
	}
	dust := Problems[slices.IndexFunc(Problems, func(d define.Definition) bool { return d.Facts().Number == "17144" })]
	states, again := dust.Problem().Guide.States([]byte(in)), dust.Problem().Guide.States([]byte(in))
	var got []noted
	for i, s := range states {
		got = append(got, noted{s.When.EN, s.Phase.IsStart, s.Cells})
		if s.Phase != again[i].Phase || s.Phase.Thing != states[0].Phase.Thing {
			t.Errorf("%s: the phase differs between two runs, or the thing between two phases", s.When.EN)
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}
