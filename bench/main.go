// Command bench measures whole processes side by side, and prints medians and
// their ratios as Markdown. Run it from the repository's root:
//
//	go run ./bench [-pinball 'java -cp DIR Solution'] [-faulty Main.java] [-testlib DIR] [-archive ZIP] [solve] [check] [collection] [page] [replay]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
)

// bench is a scratch folder with a fresh build in it.
type bench struct {
	dir, banrye string
}

func main() {
	pinball := flag.String("pinball", "", "the baseline's `command`, which solves pinball on standard input (default: a Java solution that plays every start)")
	faulty := flag.String("faulty", "examples/Wheel.java", "a faulty Java solution of wheel, named after its class")
	testlib := flag.String("testlib", "", "a problem `folder` with a testlib validator and a correct.cpp (default: its row is left out)")
	archive := flag.String("archive", "", "a collection's `ZIP` with Baekjoon's problems 1000 and 1002 (default: 8,000 made-up folders)")
	seconds := flag.Int("long", 60, "the `seconds` of the check whose memory is watched")
	flag.Parse()
	log.SetFlags(0)

	b := &bench{dir: must(os.MkdirTemp("", "banrye-bench-"))}
	defer os.RemoveAll(b.dir)
	b.banrye = b.path("banrye")
	check(os.Setenv("CGO_ENABLED", "0"))
	check(os.Setenv("LC_ALL", "C"))
	check(os.Setenv("BANRYE_CACHE", b.path("cache")))
	run("", "go", "build", "-o", b.banrye, "./cmd/banrye")

	fmt.Println("| Work | banrye | Compared with | Ratio |\n|---|---|---|---|")
	if flag.NArg() == 0 || slices.Contains(flag.Args(), "solve") {
		solving(b, *pinball)
	}
	if flag.NArg() == 0 || slices.Contains(flag.Args(), "check") {
		checking(b, *faulty, *seconds)
	}
	if flag.NArg() == 0 || slices.Contains(flag.Args(), "collection") {
		collecting(b, *archive)
	}
	if flag.NArg() == 0 || slices.Contains(flag.Args(), "page") {
		paging(b, *faulty)
	}
	if flag.NArg() == 0 || slices.Contains(flag.Args(), "replay") {
		replaying(b)
	}
	if *testlib != "" {
		firstCase(b, *testlib)
	}
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) write(name string, content []byte) string {
	check(os.MkdirAll(filepath.Dir(b.path(name)), 0o700))
	check(os.WriteFile(b.path(name), content, 0o600))
	return b.path(name)
}

func (b *bench) copy(name, from string) string { return b.write(name, must(os.ReadFile(from))) }

func row(work, ours, theirs, ratio string) {
	fmt.Printf("| %s | %s | %s | %s |\n", work, ours, theirs, ratio)
}

// check panics, so that the scratch folder is still removed.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
