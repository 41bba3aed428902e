package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const rightJava, rightPython, rightCPlusPlus = "testdata/right/wheel.java", "testdata/right/wheel.py", "testdata/right/wheel.cpp"

type verdict struct {
	Verdict string
	Cases   float64
	Seconds float64 `json:"search_seconds"`
	Fix     struct{ Lines []any }
}

func checkWith(banrye string, args ...string) (v verdict) {
	check(json.Unmarshal(run("", slices.Concat([]string{banrye, "check", "--json", "--jobs", "2"}, args)...), &v))
	return v
}

func runCheck(b *bench, want string, args ...string) verdict {
	v := checkWith(b.banrye, args...)
	if v.Verdict != want {
		log.Panicf("%v: %s, want %s", args, v.Verdict, want)
	}
	return v
}

func rate(b *bench, problem, source string) func() float64 {
	return func() float64 {
		v := runCheck(b, "passed", problem, source)
		return v.Cases / v.Seconds
	}
}

// loop starts a compiled program once for each small input, one at a time, for a second.
func loop(inputs []string, args ...string) func() float64 {
	return func() float64 {
		began, cases := time.Now(), 0
		for ; time.Since(began) < time.Second; cases++ {
			run(inputs[cases%len(inputs)], args...)
		}
		return float64(cases) / time.Since(began).Seconds()
	}
}

// secondCheck is on a folder whose reference is slow, and whose cases are then in the cache.
func secondCheck(b *bench, source, reference string, plainLoop func() float64) {
	b.copy("kept/correct.py", reference)
	folder := filepath.Dir(b.copy("kept/problem.star", "testdata/wheel.star"))
	r := medians(5, func() float64 {
		check(os.RemoveAll(b.path("cache/cases")))
		rate(b, folder, source)()
		return rate(b, folder, source)()
	}, plainLoop)
	row("cases a second, C++, the second check of a folder with a Python reference", fmt.Sprintf("%.0f", r[0]), fmt.Sprintf("the loop %.0f", r[1]), fmt.Sprintf("%.1fx as many", r[0]/r[1]))
}

func checking(b *bench) {
	inputs := strings.Fields(string(run("", b.banrye, "gen", "wheel", "--count", "50", "--out", b.path("inputs"))))
	const java, python, cpp = rightJava, rightPython, rightCPlusPlus
	run("", "javac", b.copy("java/Main.java", java))
	run("", "g++", "-O2", "-o", b.path("cpp"), cpp)
	interpreter := strings.TrimSpace(string(run("", "python3", "-c", "import sys; print(sys.executable)")))

	for _, language := range []struct {
		name, source string
		command      []string
	}{
		{"Java", java, []string{"java", "-cp", b.path("java"), "Main"}},
		{"Python", python, []string{interpreter, python}},
		{"C++", cpp, []string{b.path("cpp")}},
	} {
		r := medians(5, rate(b, "wheel", language.source), loop(inputs, language.command...))
		row("cases a second, "+language.name, fmt.Sprintf("%.0f", r[0]), fmt.Sprintf("the loop %.0f", r[1]), fmt.Sprintf("%.1fx as many", r[0]/r[1]))
	}

	b.copy("folder/correct.cpp", cpp)
	folder := filepath.Dir(b.copy("folder/problem.star", "testdata/wheel.star"))
	r := medians(5, rate(b, folder, cpp), rate(b, "wheel", cpp))
	row("cases a second, C++, wheel as a folder", fmt.Sprintf("%.0f", r[0]), fmt.Sprintf("the built-in wheel %.0f", r[1]), fmt.Sprintf("%.2fx as many", r[0]/r[1]))

	secondCheck(b, cpp, python, loop(inputs, b.path("cpp")))
}

// ownMemory compares the peak of banrye's own process with that of an earlier release.
func ownMemory(b *bench, faulty string, seconds int) {
	for _, work := range []struct {
		name string
		args []string
	}{
		{fmt.Sprintf("a pass of %d s", seconds), []string{rightJava, "--budget", fmt.Sprint(seconds, "s")}},
		{"faulty Java, to its fix", []string{faulty}},
	} {
		args := slices.Concat([]string{"check", "--jobs", "2", "wheel"}, work.args)
		// The resident size includes pages of the binary, which the system can drop at any time.
		for _, kind := range []struct{ name, field string }{{"allocated", "RssAnon:"}, {"resident", "VmHWM:"}} {
			peakOf := func(banrye string) func() float64 {
				return func() float64 {
					return peakMemory(kind.field, 10*time.Millisecond, append([]string{banrye}, args...)...)
				}
			}
			m := medians(3, peakOf(b.banrye), peakOf(b.release()))
			row("own "+kind.name+" memory, "+work.name, fmt.Sprintf("%.1f MB", m[0]), fmt.Sprintf("release %s, %.1f MB", b.releaseName, m[1]), fmt.Sprintf("%.2fx", m[0]/m[1]))
		}
	}
}
