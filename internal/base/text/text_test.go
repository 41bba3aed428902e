package text

import "testing"

func TestAPathIsOneArgumentInItsSystemsShell(t *testing.T) {
	for _, c := range [][3]string{
		{"linux", "문제/a-1.py", "문제/a-1.py"},
		{"linux", "it's $mine", `'it'\''s $mine'`},
		{"linux", "-x", "./-x"},
		{"windows", `C:\문제\a`, `C:\문제\a`},
		{"windows", `내 문제 (1)\`, `"내 문제 (1)"`},
		{"windows", "$a", "'$a'"},
	} {
		if got := quotedFor(c[0], c[1]); got != c[2] {
			t.Errorf("%v: %s", c, got)
		}
	}
}

func TestOnlyASimilarNameIsNearest(t *testing.T) {
	for name, want := range map[string]string{"tolerace": "tolerance", "TOL": "tolerance", "time_limit_ms": "time_limit", "titel": "title", "n": "", "limit": "", "MAX": ""} {
		if got := Nearest(name, []string{"title", "time_limit", "tolerance"}); got != want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestThePagesWordsSurviveInALongerMessage(t *testing.T) {
	advice := T("--flag 쓰기", "use --flag").OrOnThePage("%s 누르기", "press %s", "OK")
	whole := Of(ErrorIn("a.py", Join([]Text{Plain("1."), advice}, " ").AsError())).Head(1)
	if whole.EN != "a.py: 1. use --flag" || whole.ForThePage() != T("a.py: 1. OK 누르기", "a.py: 1. press OK") {
		t.Errorf("%+v", whole)
	}
}
