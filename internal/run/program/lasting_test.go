package program

import "testing"

type closer struct{ isClosed bool }

func (c *closer) Close() { c.isClosed = true }

func TestWhatLastsIsKeptUntilAnotherTakesItsPlace(t *testing.T) {
	lasting := &Workspace{}
	check := func(keys ...string) (got []*closer) {
		w := &Workspace{Lasting: lasting}
		defer w.Close()
		for _, key := range keys {
			one, err := Lasting(&Builder{workspace: w}, key, func(string, []string) *closer { return &closer{} })
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, one)
		}
		return got
	}
	first, second := check("compiler", "hosts"), check("compiler", "other hosts")
	if first[0] != second[0] || second[0].isClosed || !first[1].isClosed || second[1].isClosed {
		t.Errorf("%v and %v, then %v and %v", first[0], first[1], second[0], second[1])
	}
	for range mostChecks - 2 {
		check("compiler")
	}
	later := check("compiler")
	if !second[0].isClosed || later[0] == second[0] || later[0].isClosed {
		t.Error("a process that has served its checks was not replaced")
	}
	lasting.Close()
	if !later[0].isClosed || !second[1].isClosed {
		t.Error("something outlived the lasting workspace")
	}
}
