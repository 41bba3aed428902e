package mutate

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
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
	for _, change := range All(context.Background(), o, Clues{Input: []byte("y"), Expected: []byte("Yes"), Actual: []byte("yes")}) {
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
		{python, "if n in a[0]: pass", "if a[0].startswith(n): pass"},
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

// codeOf leaves out the empty lines that a moved statement leaves behind.
func codeOf(text string) string {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	return strings.ReplaceAll(strings.Join(lines, "\n"), ";  ", "; ")
}

// In each program, «a|b» has a in the wrong one and b in the right one.
func TestTheUsualFaultsOfASimulationAreUndone(t *testing.T) {
	python, java, cpp := python.Language, java.Language, cfamily.CPlusPlus
	const grid = "int n, m, a[9][9], dx[] = {0, 1}, dy[] = {1, 0}; bool seen[9][9];\n"
	for name, fault := range map[string]struct {
		language *program.Language
		code     string
	}{
		"a copy is not written back": {java, "class M { void f(S[] all, int i) { int d = all[i].d; if (d < 2) { d ^= 1;«| all[i].d = d;» } } }"},
		"nor one of a list":          {python, "all = [[0, 0]]\nfor i in range(1):\n    x, d = all[i]\n    d = 1 - d«|\n    all[i][1] = d»"},
		"a step is not taken":        {cpp, grid + "void f(int x) { while (n--) { int nx = x + dx[n]; if (nx < m) { m--;«| x = nx;» } } }"},
		"a parallel array":           {cpp, "int belt[9]; bool robot[9]; void f() { for (int i = 8; i; i--) { belt[i] = belt[i - 1];«| robot[i] = robot[i - 1];» } }"},
		"one coordinate":             {python, "x = y = nx = ny = 0\nif x:\n    x = nx«|\n    y = ny»"},
		"a mark":                     {cpp, grid + "void f(int x, int y) { if (!seen[x][y]) { q.push({x, y});«| seen[x][y] = true;» } }"},
		"an undo":                    {cpp, grid + "void f(int x, int y) { seen[x][y] = true; f(x + 1, y);«| seen[x][y] = false;» n++; }"},
		"an undo of a list":          {python, "def f(path, k):\n    path.append(k)\n    f(path, k + 1)«|\n    path.pop()»"},
		"a reset for a call":         {java, "class M { int[] s; void g() { s[0]++; } void f() { s = new int[3]; for (;;) { «|s = new int[3]; »g(); } } }"},
		"a shallow copy":             {python, "a = [[0]]\nb = «a[:]|[row[:] for row in a]»\nb[0][0] = 1"},
		"a reset one loop too high":  {cpp, grid + "void f() { m++; «n = 0;|» for (int i = 0; i < 3; i++) { «|n = 0; »n += i; } }"},
		"a step in the loop":         {cpp, grid + "void f() { while (n--) { m += n; «m++;|» }«| m++;» }"},
		"two phases in turn":         {java, "class M { void a() {} void b() {} void f() { int k; «a();|» b();«| a();» } }"},
		"x and y in a block":         {cpp, grid + "void f(int x, int y) { if (n) { a[«y][x|x][y»] = 1; seen[«y][x|x][y»] = true; } }"},
		"n for m in a function":      {cpp, grid + "int f(int y) { if (y >= «n|m») return 0; return y % «n|m»; }"},
		"two values read in turn":    {java, "class M { void f() { int «d|s» = in.nextInt(); int «s|d» = in.nextInt(); } }"},
		"two directions":             {cpp, "int dx[] = {«0, 1|1, 0», 0, -1}, dy[] = {«1, 0|0, 1», -1, 0};"},
		"a mirrored table":           {python, "steps = [(0, «1|-1»), (1, 0), (0, «-1|1»), (-1, 0)]"},
		"a table that starts at 1":   {java, "class M { int[] turn = {0, «1, 2, 3, 4|2, 3, 4, 1»}; }"},
		"one mistake on two lines":   {python, "n = m = 2\nfor i in range(n«-1|»): pass\nfor j in range(m«-1|»): pass"},
		"a bound from elsewhere":     {cpp, grid + "void f(int x, int y) { if (x < n && y < m && a[x][y]) n++; }\nvoid g(int r, int c) { if («|r < n && c < m && »seen[r][c]) m++; }"},
		"a cell is not passed over":  {python, "a = [[0]]\nif a[0][0]:\n    x, y = 0, 0\n    if a[x][y] == 2: x = 1\nfor r, c in []:\n    «|if a[r][c] == 2: continue\n    »a[r][c] += 1"},
		"one more kind of cell":      {cpp, grid + "void f() { a[0][0] = 2; if (a[n][m] == 0«| || a[n][m] == 2») n++; }"},
		"a bound that shrinks":       {cpp, "queue<int> q; void f() { for (int i = «0; i < q.size(); i++|q.size(); i > 0; i--») q.pop(); }"},
		"a loop the wrong way":       {cpp, grid + "void f() { for (int i = «0; i < n; i++|n - 1; i >= 0; i--») dx[i + 1] = dx[i]; }"},
		"the cell that was left":     {cpp, grid + "void f(int x, int y, int nx, int ny) { seen[nx][ny] = a[«x][y|nx][ny»]; }"},
		"a scan that does not stop":  {python, "for k in range(3):\n    if k:\n        print(k)«|\n    else: break»"},
		"a case that runs on":        {java, "class M { void f(int d) { switch (d) { case 0: d++;«| break;» case 1: d--; } } }"},
		"a branch too many":          {python, "n = 1\n«if n:\n    n = 2\nelse:\n    n = 3|n = 3»"},
	} {
		marks := regexp.MustCompile(`(?s)«(.*?)\|(.*?)»`)
		wrong, right := marks.ReplaceAllString(fault.code, "$1"), codeOf(marks.ReplaceAllString(fault.code, "$2"))
		if !slices.ContainsFunc(mended(fault.language, wrong), func(code string) bool { return codeOf(code) == right }) {
			t.Errorf("%s: no change gives\n%s", name, right)
		}
	}
}

func TestNoChangeOrdersOrAddsWhatIsNoNumber(t *testing.T) {
	for language, code := range map[*program.Language]string{
		python.Language:   "s = input()\nt = input()\ndone = False\nif s == t or s[0] == 'a' or done == True: done = s != 'b'",
		cfamily.CPlusPlus: "bool done[3]; string s, t; void f() { if (s == t || s[0] != '#' || done[0] == done[1]) done[2] = true; }",
	} {
		for _, changed := range mended(language, code) {
			if regexp.MustCompile(`[<>]=? *(t\b|['d]|True)|done\S* [+-]|abs\(done`).MatchString(changed) {
				t.Error(changed)
			}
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

func TestAKeywordOfAnotherLanguageIsAName(t *testing.T) {
	for language, code := range map[*program.Language]string{
		python.Language:   "n = 0\ncatch = n + 1",
		cfamily.CPlusPlus: "int except; void f(int n) { n++; except = n + 1; }",
	} {
		if !slices.Contains(mended(language, code), strings.Replace(code, "n + 1", "n - 1", 1)) {
			t.Errorf("the sum in %q is never changed", code)
		}
	}
}

func TestAnAssignmentWithTooFewValuesIsStillChanged(t *testing.T) {
	if !slices.Contains(mended(python.Language, "a, b = 1,"), "a, b = 2,") {
		t.Error("its constant is never changed")
	}
}

// Each token of some whole programs is left out in turn, which gives shapes that no rule expects.
func TestEveryChangeCanBeApplied(t *testing.T) {
	for name, language := range map[string]*program.Language{"wheel.py": python.Language, "semitone.java": java.Language, "semitone.c": cfamily.C, "wheel.cpp": cfamily.CPlusPlus} {
		content, err := os.ReadFile(filepath.Join("../../../testdata/right", name))
		if err != nil {
			t.Fatal(err)
		}
		for i, token := range outlineOf(language, string(content)).Tokens {
			if i%3 > 0 && !testkit.All() {
				continue
			}
			o := outlineOf(language, string(content[:token.Start])+" "+string(content[token.End:]))
			for _, change := range All(context.Background(), o, Clues{SlowStreams: true, TooDeep: true}) {
				if source.Overlap(change.Edits) || change.Line < 1 {
					t.Fatalf("%s without %+v: %+v", name, token, change)
				}
			}
		}
	}
}
