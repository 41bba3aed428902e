package report

import (
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/cause/mend"
)

func TestALongLineOfAFixIsCutAroundItsChange(t *testing.T) {
	filler := strings.Repeat("a++; ", 500)
	fix := mend.Fix{Lines: []mend.Line{{Number: 1, Before: filler + "i < n" + filler, After: filler + "i <= n" + filler}}}
	rows := diffOf(withShortLines(fix.Lines))
	for i, want := range []string{"i < n", "i <= n"} {
		if len(rows[i].Text) > 120 || !strings.Contains(rows[i].Text, want) {
			t.Error(rows[i].Text)
		}
	}
	if !strings.HasPrefix(fix.Lines[0].Before, filler) {
		t.Error("the fix itself was cut")
	}
}
