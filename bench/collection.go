package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

// collecting measures a collection against unzip, list and a folder's path. With no archive it makes one.
func collecting(b *bench, archive string) {
	if archive == "" {
		archive = madeUpArchive(b)
	}
	check(os.Setenv("BANRYE_HOME", b.path("home")))
	afresh := func(dir string, args ...string) func() float64 {
		empty := func() {
			check(os.RemoveAll(b.path(dir)))
			run("", "sync")
		}
		return after(empty, func() { run("", args...) })
	}
	timeRow("`collection add`", "`unzip`", medians(3, afresh("home", b.banrye, "collection", "add", archive), afresh("unzipped", "unzip", "-q", archive, "-d", b.path("unzipped"))))

	var found []struct{ Path string }
	check(json.Unmarshal(run("", b.banrye, "list", "boj/1000", "--json"), &found))
	for _, args := range [][]string{{"show", "1000"}, {"list", "터렛"}, {"list", "수열"}, {"list", "tree"}} {
		timeRow("`"+strings.Join(args, " ")+"`", "`list`", medians(201, running("", append([]string{b.banrye}, args...)...), running("", b.banrye, "list")))
	}
	source := b.write("sum.py", []byte("print(sum(map(int, input().split())))\n"))
	checkOf := func(name string) func() float64 {
		return running("", b.banrye, "check", name, source, "--cases", "100")
	}
	timeRow("a check of 100 cases, by number", "by path", medians(21, checkOf("1000"), checkOf(found[0].Path)))
}

// madeUpArchive has 8,000 copies of one problem, whose answer is the sum of two numbers.
func madeUpArchive(b *bench) string {
	file := must(os.Create(b.path("problems.zip")))
	w := zip.NewWriter(file)
	for number := 1000; number < 9000; number++ {
		title := fmt.Sprint("두 수의 합 ", number)
		if number == 1002 {
			title = "터렛"
		} else if number%50 == 1 {
			title = fmt.Sprint("tree 수열 ", number)
		}
		for name, content := range map[string]string{
			"metadata.yaml": "title: " + title + "\n",
			"problem.star":  "def input(r):\n    r.ints('A', 2, 1, 1000)\n",
			"correct.py":    "print(sum(map(int, input().split())))\n",
			"sample.in":     "1 2\n", "sample.out": "3\n",
		} {
			must(fmt.Fprint(must(w.Create(fmt.Sprintf("boj/%d/%s", number, name))), content))
		}
	}
	check(w.Close())
	check(file.Close())
	return file.Name()
}
