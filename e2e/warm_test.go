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
	pythonDive  = "def dive(n): return n and 1 + dive(n - 1)\n"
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
	{"exit that is caught", "wheel.java", e(javaPrint, javaPrint+" while (true) try { System.exit(0); } catch (Throwable t) {}"), "passed", ""},
	{"daemon left running", "wheel.java", e(javaPrint, javaPrint+" Thread t = new Thread(() -> { for (;;); }); t.setDaemon(true); t.start();"), "passed", ""},
	{"the problem's stack", "pinball.java", e("static int play", "static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }\nstatic int play", "int best = 0;", "int best = n == 5 ? dive(2000000) * 0 : 0;"), crash, ""},
	{"unflushed writer", "wheel.java", e("System.out.println", "new PrintWriter(System.out).println"), wrong, "fails-everything"},
	{"hang", "wheel.java", e("int arrow = 0;", "int arrow = 0; while (n == 5) Thread.yield();"), timeout, ""},
	{"shutdown hook", "wheel.java", e(javaPrint, "String s = ok ? sb.toString() : \"!\"; Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(s)));"), "passed", "runs-cold"},
	{"ends the host", "wheel.java", e(javaPrint, javaPrint+" Runtime r = Runtime.getRuntime(); r.exit(0);"), "passed", "runs-cold"},
	{"state in the JDK", "wheel.java", e(javaPrint, "if (System.getProperties().put(\"seen\", \"\") == null) "+javaPrint), "passed", "runs-cold"},

	{"a global's constructor", "wheel.cpp", e("int main() {", "int n = (cin >> n, n);\nint main() {", "int n, k,", "int k,", "cin >> n >> k", "cin >> k"), "passed", ""},
	{"a global's destructor", "wheel.cpp", e("int main() {", "struct Last { string s; ~Last() { cout << s; } } last;\nint main() {", "cout << (ok", "last.s = (ok", ` << "\n"`, ""), "passed", ""},
	{"static state", "wheel.cpp", e("int main() {", "int runs; string seen;\nint main() {", "cin >> n >> k;", "cin >> n >> k; seen += 'a'; ok = ++runs == 1 && seen == \"a\";"), "passed", ""},
	{"an index far past a large block", "wheel.cpp", e("cin >> n >> k;", "cin >> n >> k; volatile char *block = new char[1 << 20]; if (n == 5) block[(1 << 20) + 90000];"), crash, ""},
	{"a large array", "wheel.cpp", e("int main() {", "int big[1 << 20];\nint main() {", "cin >> n >> k;", "cin >> n >> k; ok = big[1000000 - k % 2]++ == 0;"), "passed", ""},
	{"memory that is never freed", "wheel.cpp", e("cin >> n >> k;", "cin >> n >> k; volatile char *kept = new char[40 << 20]; for (int i = 0; i < 40 << 20; i += 4096) kept[i] = 1;"), "passed", ""},
	{"streams with buffers of their own", "wheel.cpp", e("cin >> n >> k;", "ios::sync_with_stdio(false); cin.tie(0); cin >> n >> k;"), "passed", ""},
	{"an exception", "wheel.cpp", e("cin >> n >> k;", "cin >> n >> k; try { string().at(n); ok = false; } catch (...) {}"), "passed", ""},
	{"an exception that is not caught", "wheel.cpp", e("cin >> n >> k;", "cin >> n >> k; if (n == 5) string().at(n);"), crash, ""},
	{"exit from a call", "wheel.c", e("int main", "#include <stdlib.h>\nvoid end(int n) { if (n) end(n - 1); exit(0); }\nint main", "return 0;", "end(1000);"), "passed", ""},
	{"_Exit", "wheel.c", e("int main", "#include <stdlib.h>\nint main", "return 0;", "fflush(stdout); _Exit(n == 5);"), crash, ""},
	{"setvbuf and fclose", "wheel.c", e("int main", "char in[64], out[64];\nint main", `scanf("%d %d"`, `setvbuf(stdin, in, _IOFBF, 64); setvbuf(stdout, out, _IOFBF, 64); scanf("%d %d"`, "return 0;", "fclose(stdin); fclose(stdout);"), "passed", ""},
	{"rand", "wheel.c", e("int main", "#include <stdlib.h>\nint main", "return 0;", "int first = rand(); srand(1); return first != rand();"), "passed", ""},
	{"its own read and wait", "wheel.c", e("char cells[26];", "char cells[26]; int wait, dup2; int read(void) { return 0; }", "arrow = 0", "arrow = read()"), "passed", ""},
	{"dev stdin", "wheel.c", e(`scanf("%d %d"`, `freopen("/dev/stdin", "r", stdin); scanf("%d %d"`), "passed", ""},
	{"exit with a status", "wheel.c", e("return 0;", "return n == 5 ? 108 : 0;"), crash, ""},
	{"signal", "wheel.c", e("return 0;", "return n == 5 ? *(volatile int *)0 : 0;"), crash, ""},
	{"hang", "wheel.c", e("return 0;", "while (n == 5);"), timeout, ""},

	{"open(0)", "wheel.py", e("sys.stdin.readline", "open(0).readline"), "passed", ""},
	{"os.read", "wheel.py", e("sys.stdin.readline", "iter(__import__('os').read(0, 1 << 20).decode().splitlines()).__next__"), "passed", ""},
	{"dev stdin", "wheel.py", e("sys.stdin.readline", "open('/dev/stdin').readline"), "passed", ""},
	{"os.write", "wheel.py", e(pythonPrint, "import os; os.write(1, "+pythonText+".encode())"), "passed", ""},
	{"a file that closes its descriptor", "wheel.py", e(pythonPrint, "open(1, 'w').write"+pythonText+"\nif n == 5: open(1, 'w').write(' ')"), crash, ""},
	{"file left open", "wheel.py", e(pythonPrint, "out = open(1, 'w'); out.write"+pythonText), "passed", ""},
	{"exit", "wheel.py", e(pythonPrint, pythonPrint+"; exit(); print('after')"), "passed", ""},
	{"exit with a status", "wheel.py", e(pythonPrint, pythonPrint+"; sys.exit(n == 5)"), crash, ""},
	{"atexit", "wheel.py", e(pythonPrint, "import atexit; atexit.register(print, "+pythonText+")"), "passed", ""},
	{"thread", "wheel.py", e(pythonPrint, "import threading; threading.Timer(0.01, print, ["+pythonText+"]).start()"), "passed", ""},
	{"main guard", "wheel.py", e(pythonPrint, "if __name__ == '__main__': "+pythonPrint), "passed", ""},
	{"os._exit", "wheel.py", e(pythonPrint, "import os\ntry: "+pythonPrint+"; sys.stdout.flush(); os._exit(0)\nfinally: print('after')"), "passed", ""},
	{"os._exit before a flush", "wheel.py", e(pythonPrint, pythonPrint+"\nif n == 5: import os; os._exit(0)"), wrong, ""},
	{"replaced streams", "wheel.py", e("input = ", "import io\nsys.stdin = io.StringIO(sys.stdin.read())\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\ninput = "), "passed", ""},
	{"closed streams", "wheel.py", e(pythonPrint, pythonPrint+"; sys.stdin.close(); sys.stdout.close(); __import__('os').close(0)"), "passed", ""},
	{"changed modules", "wheel.py", e("ok = True", "import builtins, math\nok = not hasattr(math, 'seen') and int('1') == 1\nmath.seen = True", pythonPrint, pythonPrint+"; builtins.int = None"), "passed", ""},
	{"decimal's context", "wheel.py", e("ok = True", "import decimal\nok = decimal.getcontext().prec == 28\ndecimal.getcontext().prec = 5"), "passed", ""},
	{"a recursion limit that another case raised", "wheel.py", e("ok = True", pythonDive+"if n != 5: sys.setrecursionlimit(5000)\nok = dive(1100) > 0"), crash, ""},
	{"recursion up to the limit", "wheel.py", e("ok = True", pythonDive+"ok = dive(995) > 0"), "passed", ""},
	{"recursion just past the limit", "wheel.py", e("ok = True", pythonDive+"ok = n != 5 or dive(1005) > 0"), crash, ""},
	{"crash in a thread", "wheel.py", e(pythonPrint, "import threading; threading.Thread(target=lambda: 1 / (n - 5) and "+pythonPrint+").start()"), crash, ""},
	{"daemon left running", "wheel.py", e(pythonPrint, pythonPrint+"; import threading, time; threading.Thread(target=time.sleep, args=[99], daemon=True).start()"), "passed", ""},
	{"slow on small inputs", "wheel.py", e("ok = True", "ok = True\nimport time; began = time.process_time()\nwhile n == 5 and time.process_time() < began + 0.4: pass"), "passed", ""},
	{"blocked", "wheel.py", e("ok = True", "ok = True\nif n == 5: import queue; queue.Queue().get()"), timeout, ""},
	{"hang that catches everything", "wheel.py", e("ok = True", "ok = True\nwhile n == 5:\n    try:\n        while True: pass\n    except: pass"), timeout, ""},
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
		if mode != "--cold" {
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
