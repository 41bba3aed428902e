package mutate

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/cfamily"
	"github.com/banrye/banrye/internal/run/java"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/python"
)

func outlineOf(language *program.Language, code string) *outline.Outline {
	return outline.Of(source.New("file", code, language.Syntax), language.Dialect)
}

func mended(language *program.Language, code string) (copies []string) {
	o := outlineOf(language, code)
	for _, change := range All(o, Clues{Input: []byte("y"), Expected: []byte("Yes"), Actual: []byte("yes")}) {
		copies = append(copies, o.File.Edited(change.Edits...).Text())
	}
	return copies
}

func TestTheUsualSlipsAreUndone(t *testing.T) {
	python, java, c := python.Language, java.Language, cfamily.C
	around := map[*program.Language]string{
		python: "n, m = 1, 2\na = [[0]]\n@\n",
		java:   "class M { void f(int n, int m, int[][] a, String s, String u) { @ } }",
		c:      "int f(int n, int m) { @ }",
	}
	for _, slip := range []struct {
		language     *program.Language
		wrong, right string
	}{
		{python, "if n < m: pass", "if n <= m: pass"},
		{python, "print(a[n][m])", "print(a[m][n])"},
		{python, "print(min(n, m))", "print(max(n, m))"},
		{python, "print(n + m // 2)", "print((n + m) // 2)"},
		{python, "print(n / m)", "print(n // m)"},
		{python, "print(n - m)", "print(abs(n - m))"},
		{python, "print(n + 1)", "print(n)"},
		{python, "print('yes')", "print('Yes')"},
		{python, "for i in range(n): pass", "for i in range(m): pass"},
		{python, "for i in a:\n    n += 1\n    print(n)", "for i in a:\n    n += 1\nprint(n)"},
		{python, "for i in a:\n    if i:\n        n = 1", "for i in a:\n    if i:\n        n = 1\n        break"},
		{python, "k = 0\nfor i in a:\n    k += 1", "k = 0\nfor i in a:\n    k = 0\n    k += 1"},
		{java, "if (s == u) n++;", "if (s.equals(u)) n++;"},
		{java, "long k = n * m;", "long k = (long) n * m;"},
		{java, "int i = 0, k = 0; k += n;", "int i = 0; long k = 0; k += n;"},
		{java, "n = (n - m) % 7;", "n = ((n - m) % 7 + 7) % 7;"},
		{python, "if n == 1 or 2: pass", "if n == 1 or n == 2: pass"},
		{python, "print(1 if n else 0)", "print(1 if n or m == 1 else 0)"},
		{java, "n = a[0][n] - a[0][m];", "n = a[m][n] - a[m][m];"},
		{c, "if (n=='a' || n=='e') m++;", "if (n=='a' || n=='e' || n=='y') m++;"},
		{c, "n = n > 4 || m ? 1 : 0;", "n = (n > 4 || m) && m != 1 ? 1 : 0;"},
		{c, "int k; k += n;", "int k = 0; k += n;"},
		{c, `int k = n; k *= m; printf("%d %d", n, k);`, `long long k = n; k *= m; printf("%d %lld", n, k);`},
		{c, "if (n = m) n++;", "if (n == m) n++;"},
		{c, "int a[100];", "int a[101];"},
	} {
		in := func(code string) string { return strings.Replace(around[slip.language], "@", code, 1) }
		if !slices.Contains(mended(slip.language, in(slip.wrong)), in(slip.right)) {
			t.Errorf("%q is never changed to %q", slip.wrong, slip.right)
		}
	}
}

func TestWhatOpensAFileIsLeftAlone(t *testing.T) {
	const opens = `log = open("notes" + "a", "r")`
	for _, code := range mended(python.Language, opens+"\nprint('w')") {
		if !strings.Contains(code, opens) {
			t.Error(code)
		}
	}
}

func TestAProgramThatMayReachOutsideItsFolderIsNotChanged(t *testing.T) {
	for code, reaches := range map[string]bool{
		`if (0) std::system("rm x");`: true, `if (0) remove(name);`: true, `f(getenv("HOME"));`: true,
		`system("PAUSE"); n++;`: false, `list.remove(n + 1);`: false,
	} {
		if changes := mended(cfamily.CPlusPlus, "void g(int n) { "+code+" }"); len(changes) == 0 != reaches {
			t.Errorf("%s has %d changes", code, len(changes))
		}
	}
}

// Each token of some whole programs is left out in turn, which gives shapes that no rule expects.
func TestEveryChangeCanBeApplied(t *testing.T) {
	for name, language := range map[string]*program.Language{"wheel.py": python.Language, "semitone.java": java.Language, "semitone.c": cfamily.C, "wheel.cpp": cfamily.CPlusPlus} {
		content, err := os.ReadFile(filepath.Join("../../../testdata/right", name))
		if err != nil {
			t.Fatal(err)
		}
		for _, token := range outlineOf(language, string(content)).Tokens {
			o := outlineOf(language, string(content[:token.Start])+" "+string(content[token.End:]))
			for _, change := range All(o, Clues{SlowStreams: true, TooDeep: true}) {
				if source.Overlap(change.Edits) || change.Line < 1 {
					t.Fatalf("%s without %+v: %+v", name, token, change)
				}
			}
		}
	}
}
