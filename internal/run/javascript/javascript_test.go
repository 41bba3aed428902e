package javascript

import "testing"

func TestNodeGetsAsMuchStackAsItsSystemHas(t *testing.T) {
	for where, kilobytes := range map[[2]string]int64{{"linux", "v18.1.0"}: 65536, {"windows", "v22.1.0"}: 7680, {"windows", "v18.3.0"}: 960} {
		if got := nodeStack(200<<20, where[0], where[1]); got != kilobytes<<10 {
			t.Errorf("%v: %d", where, got)
		}
	}
}
