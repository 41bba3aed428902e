package languages

import (
	"os"
	"path/filepath"
	"testing"
)

func TestALanguageIsToldFromItsCode(t *testing.T) {
	samples := map[string]string{
		"print(sum(map(int, input().split())))":                               "Python",
		"# as in C++\nclass Solution:\n    def f(self, a):\n        pass":     "Python",
		"class Solution {\n    public int solution(int[] a) { return 0; }\n}": "Java",
		"#include <stdio.h>\n#include <algorithm>\nint main() {}":             "C++",
		"#include <string.h>\nusing namespace std;\nint main() {}":            "C++",
		"class Solution {\npublic:\n    int f(int a) { return a; }\n};":       "C++",
		"function solution(a) {\n    return a;\n}":                            "JavaScript",
		"class Solution {\n    fun solution(a: IntArray): Int = 0\n}":         "Kotlin",
	}
	paths, _ := filepath.Glob("../../../testdata/right/*")
	for _, path := range paths {
		code, _ := os.ReadFile(path)
		language, _ := Of(path, false)
		samples[string(code)] = language.Name
	}
	for code, want := range samples {
		if got := Guess(code); got == nil || got.Name != want {
			t.Errorf("this is %s, and was told as %+v:\n%s", want, got, code)
		}
	}
	if got := Guess("3 4\n1 2 3"); got != nil || len(paths) == 0 {
		t.Error("an input is told as a program")
	}
}

func TestPastedCodeGetsANameInItsLanguage(t *testing.T) {
	for _, c := range [][3]string{{"", "Java", "Main.java"}, {"a.CC", "C++", "a.CC"}, {"풀이.txt", "PyPy", "풀이.py"}, {"a.c", "C++", "a.cpp"}} {
		if name, usePyPy, err := FileNameFor(c[0], c[1]); name != c[2] || usePyPy != (c[1] == "PyPy") || err != nil {
			t.Error(c, name, usePyPy, err)
		}
	}
}
