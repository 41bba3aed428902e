// Command bench measures whole processes side by side, and prints medians and
// their ratios as Markdown. Run it from the repository's root:
//
//	go run ./bench [-pinball 'java -cp DIR Solution'] [-faulty Main.java] [-problems DIR] [-archive ZIP] [solve] [check] [wait] [first] [memory] [collection] [page] [replay]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// bench is a scratch folder with a fresh build in it.
type bench struct {
	dir, banrye string
	// release builds an earlier one, the first time that it is called.
	release     func() string
	releaseName string
}

func main() {
	pinball := flag.String("pinball", "", "the baseline's `command`, which solves pinball on standard input (default: a Java solution that plays every start)")
	faulty := flag.String("faulty", "examples/Wheel.java", "a faulty Java solution of wheel, named after its class")
	problems := flag.String("problems", "", "a `folder` of problems with testlib validators (default: examples/roads stands in for them)")
	release := flag.String("release", "561a93f", "the `commit` that is compared with")
	archive := flag.String("archive", "", "a collection's `ZIP` with Baekjoon's problems 1000 and 1002 (default: 8,000 made-up folders)")
	seconds := flag.Int("long", 6, "the `seconds` of the check whose memory is watched")
	flag.Parse()
	log.SetFlags(0)

	b := &bench{dir: must(os.MkdirTemp("", "banrye-bench-"))}
	defer os.RemoveAll(b.dir)
	b.banrye = b.path("banrye")
	check(os.Setenv("CGO_ENABLED", "0"))
	check(os.Setenv("LC_ALL", "C"))
	check(os.Setenv("BANRYE_CACHE", b.path("cache")))
	run("", "go", "build", "-o", b.banrye, "./cmd/banrye")
	b.releaseName, b.release = *release, sync.OnceValue(func() string { return buildRelease(b, *release) })

	fmt.Println("| Work | banrye | Compared with | Ratio |\n|---|---|---|---|")
	for _, part := range []struct {
		name    string
		measure func()
	}{
		{"solve", func() { solving(b, *pinball) }},
		{"check", func() { checking(b) }},
		{"wait", func() { waiting(b, *faulty) }},
		{"first", func() { firstChecks(b, *problems) }},
		{"memory", func() { ownMemory(b, *faulty, *seconds) }},
		{"collection", func() { collecting(b, *archive) }},
		{"page", func() { paging(b, *faulty) }},
		{"replay", func() { replaying(b) }},
	} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), part.name) {
			part.measure()
		}
	}
}

func buildRelease(b *bench, commit string) string {
	archive, banrye := b.path("release.zip"), b.path("banrye-"+commit)
	run("", "git", "archive", "-o", archive, commit)
	run("", "unzip", "-q", archive, "-d", b.path("release"))
	run("", "go", "build", "-C", b.path("release"), "-o", banrye, "./cmd/banrye")
	return banrye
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

// timeRow takes banrye's time and then the other's.
func timeRow(work, other string, seconds []float64) {
	row(work, ms(seconds[0]), other+", "+ms(seconds[1]), fmt.Sprintf("%.2fx its time", seconds[0]/seconds[1]))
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
