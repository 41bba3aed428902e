package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// waiting measures how long a learner waits for an answer.
func waiting(b *bench, faulty string) {
	source := b.copy("faulty/"+filepath.Base(faulty), faulty)
	emptyCache := func() { check(os.RemoveAll(b.path("cache"))) }
	toFix := func() { requireFix(runCheck(b, "runtime_error", "wheel", source)) }
	besideJavac(b, "faulty Java, after an edit, to a tested fix", source, func() { edit(source) }, toFix)
	besideJavac(b, "the same, from an empty cache", source, emptyCache, toFix)
	folder, overflowing := overflow(b)
	toCounterexample := func() { runCheck(b, "wrong_answer", folder, overflowing, "--no-spoilers") }
	besideJavac(b, "an `int` overflow in Java, after an edit, found and shrunk", overflowing, func() {
		edit(overflowing)
		check(os.RemoveAll(b.path("cache/cases")))
	}, toCounterexample)
	besideJavac(b, "the same, from an empty cache", overflowing, emptyCache, toCounterexample)

	hanging(b, "an endless loop in Python", "while n == 5: pass")
	hanging(b, "a Python program that sleeps", "if n == 5: __import__('time').sleep(1000)")
	wholeLibrary(b)
}

// edit makes a source new to the cache, with a comment that C++ and Java both take.
func edit(source string) {
	check(os.WriteFile(source, fmt.Appendf(must(os.ReadFile(source)), "// %d\n", time.Now().UnixNano()), 0o600))
}

func requireFix(v verdict) {
	if len(v.Fix.Lines) == 0 {
		panic("no fix was found")
	}
}

// after is timed, with some preparation that is not.
func after(prepare, work func()) func() float64 {
	return func() float64 {
		prepare()
		return timed(work)()
	}
}

func besideJavac(b *bench, name, source string, prepare, work func()) {
	t := medians(9, after(prepare, work), timed(func() {
		run("", "javac", "-encoding", "UTF-8", source)
		run(b.write("sample", []byte("2 1\n1 A\n")), "java", "-cp", filepath.Dir(source), strings.TrimSuffix(filepath.Base(source), ".java"))
	}))
	timeRow(name, "one `javac` and one `java`", t)
}

// overflow needs large values, and so many steps of shrinking.
func overflow(b *bench) (folder, source string) {
	b.write("total/correct.py", []byte("input()\nprint(sum(map(int, input().split())))\n"))
	folder = filepath.Dir(b.write("total/problem.star", []byte("def input(r):\n    n = r.int('N', 1, 100000)\n    r.end_line()\n    r.ints('A', n, 0, 1000000000)\n")))
	return folder, b.write("total/Total.java", []byte(`public class Total {
    public static void main(String[] args) {
        java.util.Scanner values = new java.util.Scanner(System.in);
        int sum = 0;
        for (int left = values.nextInt(); left > 0; left--) sum += values.nextInt();
        System.out.println(sum);
    }
}`))
}

// withFault writes a right program with one piece of it replaced.
func withFault(b *bench, right, piece, faulty string) string {
	before, rest, found := strings.Cut(string(must(os.ReadFile(right))), piece)
	if !found {
		panic(right + " has no " + piece)
	}
	return b.write("faulty/"+filepath.Base(right), []byte(before+faulty+rest))
}

// hanging adds a line to Python's wheel, and times the whole check.
func hanging(b *bench, name, line string) {
	const limit = 5 // seconds, which Baekjoon gives Python for wheel
	source := withFault(b, rightPython, "ok = True\n", "ok = True\n"+line+"\n")
	took := medians(3, timed(func() { requireFix(runCheck(b, "time_limit", "wheel", source)) }))[0]
	row(name+", to a tested fix", ms(took), "its time limit, "+ms(limit), fmt.Sprintf("%.2f limits", took/limit))
}

func wholeLibrary(b *bench) {
	source := withFault(b, rightCPlusPlus, " || cells.find(c) != string::npos", "")
	source = withFault(b, source, "<iostream>", "<bits/stdc++.h>")
	toCounterexample := func() { runCheck(b, "wrong_answer", "wheel", source, "--no-spoilers") }
	compile := running("", "g++", "-O2", "-o", b.path("faulty/program"), source)
	emptyCache := func() { check(os.RemoveAll(b.path("cache"))) }
	timeRow("C++ with `bits/stdc++.h`, from an empty cache, to the counterexample and a precompiled header", "`g++ -O2`", medians(3, after(emptyCache, toCounterexample), compile))
	timeRow("the same, checked again after an edit", "`g++ -O2`", medians(9, after(func() { edit(source) }, toCounterexample), compile))
}
