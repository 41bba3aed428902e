package report

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

func TestALongTextIsCutBetweenNumbersAndKeepsItsMark(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		number := rapid.SampledFrom([]string{"7", "-123456", "0.000125", "1e-9", "가나"}).Draw(t, "number")
		separator := rapid.SampledFrom([]string{" ", "\n", ","}).Draw(t, "separator")
		before, after := rapid.IntRange(0, 6000).Draw(t, "before"), rapid.IntRange(0, 6000).Draw(t, "after")
		head := strings.Repeat(number+separator, before)
		whole := head + "99" + strings.Repeat(separator+number, after)
		mark := spot{strings.Count(head, "\n"), len(head) - strings.LastIndexByte(head, '\n') - 1, 2}

		p := newPanel("id", text.Text{}, []byte(whole), mark)
		shown := p.Before + p.Marked + p.After
		if p.Marked != "99" || shown != whole[p.CutBefore:len(whole)-p.CutAfter] || len(shown) > 2*panelReach+2 {
			t.Fatalf("%q is marked, and %d bytes are shown", p.Marked, len(shown))
		}
		values := strings.Split(strings.Trim(shown, separator), separator)
		for _, value := range []string{values[0], values[len(values)-1]} {
			if value != number && value != "99" && value != "가" && value != "나" {
				t.Fatalf("a value is cut to %q", value)
			}
		}
	})
}

func TestANumberThatIsTooLongIsLeftOutWhole(t *testing.T) {
	content := []byte("2\n" + strings.Repeat("8", 5*panelReach) + "\n")
	for _, mark := range []spot{nowhere, {1, 0, 5 * panelReach}, {1, 3 * panelReach, 1}, {1, 5*panelReach - 1, 1}} {
		p := newPanel("id", text.Text{}, content, mark)
		if shown := p.Before + p.Marked + p.After; strings.Contains(shown, "8") || p.CutBefore+p.CutAfter == 0 {
			t.Errorf("with %v, %d bytes are shown", mark, len(shown))
		}
	}
}

func TestBlanksAreEmpty(t *testing.T) {
	if p := newPanel("id", text.Text{}, []byte(" \r\n\n"), nowhere); !p.IsEmpty() {
		t.Errorf("%+v", p)
	}
}

func TestTheFirstDifferenceIsOneThatCounts(t *testing.T) {
	comparison := judge.Comparison{Matching: problem.Matching{Tolerance: 1e-3, IgnoreCase: true}}
	inExpected, inActual := firstDifference([]byte("YES 0.5\n0.25\n"), []byte("yes 0.5001\n0.350\n"), comparison)
	if inExpected != (spot{1, 0, 4}) || inActual != (spot{1, 0, 5}) {
		t.Error(inExpected, inActual)
	}
}
