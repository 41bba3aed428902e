package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
)

// usedBefore is how many problems are checked before any is timed, so that the cache has what all of them share.
const usedBefore = 6

// firstChecks compares the first check of a problem with that of an earlier release. The program is the problem's own correct*.cpp.
func firstChecks(b *bench, problems string) {
	name, folders := "the first check of `examples/roads`, right C++", slices.Repeat([]string{"examples/roads"}, usedBefore+3)
	if problems != "" {
		name, folders = "the first check of a collection's problem, right C++", spreadOver(problems, usedBefore+15)
	}
	var ours, theirs, cases, casesBefore []float64
	for i, original := range folders {
		folder := b.path(fmt.Sprint("first/", i))
		check(os.CopyFS(folder, os.DirFS(original)))
		for _, file := range must(filepath.Glob(filepath.Join(folder, "*.cpp"))) {
			edit(file)
		}
		source := b.copy("first/main.cpp", solutionsIn(folder)[0])
		edit(source)
		args := append([]string{folder, source}, includesFor(original)...)
		var now, before verdict
		t := medians(1, timed(func() { now = checkWith(b.banrye, args...) }), timed(func() { before = checkWith(b.release(), args...) }))
		if now.Verdict != "passed" || before.Verdict != "passed" {
			log.Printf("%s is left out: %s now, and %s before", original, now.Verdict, before.Verdict)
		} else if i >= usedBefore {
			ours, theirs, cases, casesBefore = append(ours, t[0]), append(theirs, t[1]), append(cases, now.Cases), append(casesBefore, before.Cases)
		}
	}
	timeRow(fmt.Sprintf("%s, the median of %d", name, len(ours)), "release "+b.releaseName, []float64{median(ours), median(theirs)})
	row("the cases on which those passes rest", fmt.Sprintf("%.0f", median(cases)), fmt.Sprintf("the same, %.0f", median(casesBefore)), fmt.Sprintf("%.1fx as many", median(cases)/median(casesBefore)))
}

func solutionsIn(folder string) []string {
	return must(filepath.Glob(filepath.Join(folder, "correct*.cpp")))
}

// spreadOver picks some of the problems in a folder at even steps, of those with a validator and a solution in C++.
func spreadOver(problems string, count int) (picked []string) {
	var all []string
	for _, validator := range must(filepath.Glob(filepath.Join(problems, "*", "validator.cpp"))) {
		if folder := filepath.Dir(validator); len(solutionsIn(folder)) > 0 {
			all = append(all, folder)
		}
	}
	for i := range count {
		picked = append(picked, all[i*len(all)/count])
	}
	return picked
}

// includesFor names the testlib that a collection has above a problem's folder.
func includesFor(folder string) []string {
	for dir, below := must(filepath.Abs(folder)), ""; dir != below; dir, below = filepath.Dir(dir), dir {
		if found := must(filepath.Glob(filepath.Join(dir, "third_party", "testlib"))); len(found) > 0 {
			return []string{"--include", found[0]}
		}
	}
	return nil
}
