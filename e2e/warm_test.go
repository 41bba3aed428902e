package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

type hazard struct {
	name, right string
	edits       []string
	verdict     string
	warning     string
}

const (
	javaReader = "new InputStreamReader(System.in)"
	javaPrint  = `System.out.println(ok ? sb.toString() : "!");`
	javaMain   = "public static void main(String[] args) throws IOException {"
	inThread   = "public static void main(String[] args) { new Thread(null, () -> { try { solve(); } catch (IOException e) {} }, \"big\", 1 << 28).start(); }\n" +
		"static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }\nstatic void solve() throws IOException {"
	pythonPrint = `print("".join(cells[arrow:] + cells[:arrow]) if ok else "!")`
	pythonText  = `("".join(cells[arrow:] + cells[:arrow]) if ok else "!")`
)

var hazards = []hazard{
	{"static state", "wheel.java", e("boolean[] used = new boolean[26];", "", javaMain, "static boolean[] used = new boolean[26];\n"+javaMain), "passed", ""},
	{"exit", "wheel.java", e(javaPrint, "try { "+javaPrint+" System.exit(0); } finally { System.out.println(\"after\"); }"), "passed", ""},
	{"exit with a status", "wheel.java", e(javaPrint, javaPrint+" if (n == 5) System.exit(3);"), crash, ""},
	{"closed streams", "wheel.java", e(javaPrint, javaPrint+" br.close(); System.out.close(); System.err.close();"), "passed", ""},
	{"setIn", "wheel.java", e("BufferedReader br", "System.setIn(new BufferedInputStream(System.in)); BufferedReader br"), "passed", ""},
	{"descriptors", "wheel.java", e(javaReader, "new FileReader(FileDescriptor.in)", "System.out.println", "new PrintStream(new FileOutputStream(FileDescriptor.out)).println"), "passed", ""},
	{"dev stdin", "wheel.java", e(javaReader, `new FileReader("/dev/stdin")`), "passed", ""},
	{"thread with a big stack", "wheel.java", e(javaMain, inThread+" dive(50000);"), "passed", ""},
	{"crash in a thread", "wheel.java", e(javaMain, inThread, javaTurn, "(arrow + n - s) % n"), crash, ""},
	{"exit from a thread", "wheel.java", e(javaMain, inThread, javaPrint, javaPrint+" System.exit(0);"), "passed", ""},
	{"daemon left running", "wheel.java", e(javaPrint, javaPrint+" Thread t = new Thread(() -> { for (;;); }); t.setDaemon(true); t.start();"), "passed", ""},
	{"the problem's stack", "pinball.java", e("static int play", "static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }\nstatic int play", "int best = 0;", "int best = n == 5 ? dive(2000000) * 0 : 0;"), crash, ""},
	{"unflushed writer", "wheel.java", e("System.out.println", "new PrintWriter(System.out).println"), wrong, "fails-everything"},
	{"hang", "wheel.java", e("int arrow = 0;", "int arrow = 0; while (n == 5) Thread.yield();"), timeout, ""},
	{"shutdown hook", "wheel.java", e(javaPrint, "String s = ok ? sb.toString() : \"!\"; Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(s)));"), "passed", "runs-cold"},
	{"ends the host", "wheel.java", e(javaPrint, javaPrint+" Runtime r = Runtime.getRuntime(); r.exit(0);"), "passed", "runs-cold"},
	{"state in the JDK", "wheel.java", e(javaPrint, "if (System.getProperties().put(\"seen\", \"\") == null) "+javaPrint), "passed", "runs-cold"},

	{"a global's constructor", "wheel.cpp", e("int main() {", "int n = (cin >> n, n);\nint main() {", "int n, k,", "int k,", "cin >> n >> k", "cin >> k"), "passed", ""},
	{"a global's destructor", "wheel.cpp", e("int main() {", "struct Last { string s; ~Last() { cout << s; } } last;\nint main() {", "cout << (ok", "last.s = (ok", ` << "\n"`, ""), "passed", ""},
	{"its own read and wait", "wheel.c", e("char cells[26];", "char cells[26]; int wait, dup2; int read(void) { return 0; }", "arrow = 0", "arrow = read()"), "passed", ""},
	{"dev stdin", "wheel.c", e(`scanf("%d %d"`, `freopen("/dev/stdin", "r", stdin); scanf("%d %d"`), "passed", ""},
	{"exit with a status", "wheel.c", e("return 0;", "return n == 5 ? 108 : 0;"), crash, ""},
	{"signal", "wheel.c", e("return 0;", "return n == 5 ? *(volatile int *)0 : 0;"), crash, ""},
	{"hang", "wheel.c", e("return 0;", "while (n == 5);"), timeout, ""},

	{"open(0)", "wheel.py", e("sys.stdin.readline", "open(0).readline"), "passed", ""},
	{"os.read", "wheel.py", e("sys.stdin.readline", "iter(__import__('os').read(0, 1 << 20).decode().splitlines()).__next__"), "passed", ""},
	{"dev stdin", "wheel.py", e("sys.stdin.readline", "open('/dev/stdin').readline"), "passed", ""},
	{"os.write", "wheel.py", e(pythonPrint, "import os; os.write(1, "+pythonText+".encode())"), "passed", ""},
	{"file left open", "wheel.py", e(pythonPrint, "out = open(1, 'w'); out.write"+pythonText), "passed", ""},
	{"exit", "wheel.py", e(pythonPrint, pythonPrint+"; exit(); print('after')"), "passed", ""},
	{"exit with a status", "wheel.py", e(pythonPrint, pythonPrint+"; sys.exit(n == 5)"), crash, ""},
	{"atexit", "wheel.py", e(pythonPrint, "import atexit; atexit.register(print, "+pythonText+")"), "passed", ""},
	{"thread", "wheel.py", e(pythonPrint, "import threading; threading.Timer(0.01, print, ["+pythonText+"]).start()"), "passed", ""},
	{"main guard", "wheel.py", e(pythonPrint, "if __name__ == '__main__': "+pythonPrint), "passed", ""},
	{"hang", "wheel.py", e("ok = True", "ok = True\nwhile n == 5: pass"), timeout, ""},
}

func (h hazard) run(t *testing.T, env []string, modes ...string) {
	t.Helper()
	source := variant(t, h.right, h.edits...)
	for _, mode := range modes {
		args := []string{problemOf(h.right), source, mode, "--cases", "14"}
		if h.verdict == timeout {
			args = append(args, "--time-limit", "1500ms")
		}
		if h.warning == "fails-everything" {
			args = append(args, withCause)
		}
		r := checkIn(t, env, args...).is(t, h.verdict)
		if mode != "--cold" && (filepath.Ext(source) == ".java" || filepath.Separator == '/') {
			r.warns(t, h.warning)
		}
	}
}

func TestWarmAndColdAgreeOnEveryHazard(t *testing.T) {
	for _, h := range hazards {
		t.Run(h.right+"/"+h.name, func(t *testing.T) {
			if !slices.Contains([]string{"static state", "exit", "shutdown hook", "open(0)", "signal"}, h.name) {
				testkit.Long(t)
			}
			t.Parallel()
			h.run(t, nil, "--cold=false", "--cold")
		})
	}
}

// BANRYE_TEST_JDKS lists the bin folders of the oldest and the newest JDK.
func TestTheHostRunsOnOtherJDKs(t *testing.T) {
	testkit.Long(t)
	jdks := filepath.SplitList(os.Getenv("BANRYE_TEST_JDKS"))
	if len(jdks) == 0 {
		testkit.Missing(t, "a JDK named by BANRYE_TEST_JDKS")
	}
	for _, bin := range jdks {
		t.Run(filepath.Base(filepath.Dir(bin)), func(t *testing.T) {
			t.Parallel()
			env := []string{"PATH=" + bin + string(filepath.ListSeparator) + os.Getenv("PATH")}
			for _, h := range hazards {
				if strings.HasSuffix(h.right, ".java") && h.warning != "runs-cold" {
					t.Run(h.name, func(t *testing.T) { h.run(t, env, "--cold=false") })
				}
			}
			faults[0].expect(t, checkIn(t, env, "wheel", variant(t, faults[0].right, faults[0].edits...), withCause))
		})
	}
}

func TestTheCacheChangesNoResult(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	source, dir := variant(t, "wheel.c", " || used[c - 'A']", ""), t.TempDir()
	run := func(cache string) {
		checkIn(t, []string{"BANRYE_CACHE=" + cache}, "wheel", source).is(t, wrong).on(t, "2 2 / 1 A / 1 A")
	}
	t.Run("two at once", func(t *testing.T) {
		for range 2 {
			t.Run("run", func(t *testing.T) { t.Parallel(); run(dir) })
		}
	})
	entries, _ := filepath.Glob(filepath.Join(dir, "builds", "*"))
	if len(entries) == 0 {
		t.Fatal("nothing was cached")
	}
	for _, entry := range entries {
		content := []byte(read(t, entry))
		clear(content[len(content)/4 : len(content)/2])
		if err := os.WriteFile(entry, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run(dir)
	run(source) // a file, so nothing can be stored under it
}

func TestJava25sShortMainRunsWarm(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	jdks := filepath.SplitList(os.Getenv("BANRYE_TEST_JDKS"))
	if len(jdks) == 0 {
		testkit.Missing(t, "a JDK named by BANRYE_TEST_JDKS")
	}
	env := []string{"PATH=" + jdks[len(jdks)-1] + string(filepath.ListSeparator) + os.Getenv("PATH")}
	dir := sums(t)
	for name, code := range map[string]string{
		"1000.java": `long total; void main() { IO.readln(); for (var a : IO.readln().split(" ")) total += Long.parseLong(a); IO.println(total); }`,
		"Main.java": `class Main { void main(String[] a) { var in = new java.util.Scanner(System.in); in.nextLine(); System.out.println(in.tokens().mapToLong(Long::parseLong).sum()); } }`,
	} {
		checkIn(t, env, dir, file(t, name, code)).is(t, "passed").warns(t, "")
	}
}
