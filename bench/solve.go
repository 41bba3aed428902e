package main

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/mattn/go-shellwords"

	"github.com/banrye/banrye/internal/run/judge"
)

func solving(b *bench, baselineCommand string) {
	baseline := must(shellwords.Parse(baselineCommand))
	if len(baseline) == 0 {
		run("", "javac", b.copy("baseline/Solution.java", "testdata/right/pinball.java"))
		baseline = []string{"java", "-cp", b.path("baseline"), "Solution"}
	}
	solve := func(name, file string) func() float64 { return running(file, b.banrye, "solve", name) }
	againstWC := func(work, name, file string, rounds int) {
		t := medians(rounds, solve(name, file), running(file, "wc", "-w"))
		row(work, ms(t[0]), "`wc -w` "+ms(t[1]), fmt.Sprintf("%.2fx its time", t[0]/t[1]))
	}
	againstBaseline := func(work, file string, rounds int) {
		var theirs []byte
		t := medians(rounds, timed(func() { theirs = run(file, baseline...) }), func() float64 { return medians(9, solve("pinball", file))[0] })
		if !judge.SameTokens(run(file, b.banrye, "solve", "pinball"), theirs) {
			log.Panic("the baseline gives another answer on ", work)
		}
		row(work, ms(t[1]), "baseline "+ms(t[0]), fmt.Sprintf("%.0fx as fast", t[0]/t[1]))
	}
	tenfold := func(work, name, small, large string) {
		t := medians(7, solve(name, large), solve(name, small))
		row(work, ms(t[0]), "a tenth of it "+ms(t[1]), fmt.Sprintf("%.1fx its time", t[0]/t[1]))
		peak := peakMemory("VmHWM:", time.Millisecond, b.banrye, "solve", name, large)
		row(work+", peak memory", fmt.Sprintf("%.0f MB", peak), "", "")
	}

	random := b.write("random", boards(50, 100, scattered))
	againstBaseline("pinball, 50 random 100 x 100 boards, 3% blocks", random, 7)
	againstWC("the same", "pinball", random, 51)
	againstBaseline("pinball, 50 serpentine 100 x 100 boards", b.write("serpentine", boards(50, 100, serpentine)), 3)

	for i, name := range []string{"semitone", "wheel"} {
		generate := []func(int) []byte{moves, spins}[i]
		large := b.write("large", generate(10_000_000))
		againstWC(name+", 10 million lines", name, large, 9)
		tenfold("the same", name, b.write("small", generate(1_000_000)), large)
	}
	tenfold("pinball, 500 random 100 x 100 boards", "pinball", random, b.write("large", boards(500, 100, scattered)))
	tenfold("pinball, one random 4,096 x 4,096 board", "pinball", b.write("small", boards(1, 1295, scattered)), b.write("large", boards(1, 4096, scattered)))

	run("", "go", "build", "-o", b.path("empty"), b.write("empty.go", []byte("package main\n\nfunc main() {}\n")))
	t := medians(501, solve("wheel", "examples/wheel.txt"), running("examples/wheel.txt", b.path("empty")))
	row("wheel, a sample-sized input", ms(t[0]), "an empty Go program "+ms(t[1]), fmt.Sprintf("%.2fx its time", t[0]/t[1]))
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// moves stay on white keys, so that no solver could stop early.
func moves(n int) []byte {
	rng, key := seeded(), 0
	out := fmt.Appendln(nil, n)
	for n > 0 {
		if move := rng.IntN(41) - 20; "A.BC.D.EF.G."[(key+move+24)%12] != '.' {
			key, n = (key+move+24)%12, n-1
			out = append(strconv.AppendInt(out, int64(move), 10), '\n')
		}
	}
	return out
}

// spins are consistent, for the same reason.
func spins(n int) []byte {
	rng, arrow := seeded(), 0
	out := fmt.Appendln(nil, 25, n)
	for range n {
		cells := 1 + rng.IntN(100)
		arrow = (arrow + cells) % 25
		out = append(strconv.AppendInt(out, int64(cells), 10), ' ', byte('A'+arrow), '\n')
	}
	return out
}

func boards(count, side int, cell func(rng *rand.Rand, row, col, side int) int) []byte {
	rng := seeded()
	out := fmt.Appendln(nil, count)
	for range count {
		out = fmt.Appendln(out, side)
		for row := range side {
			for col := range side {
				out = append(out, byte('0'+cell(rng, row, col, side)), ' ')
			}
			out = append(bytes.TrimSuffix(out, []byte(" ")), '\n')
		}
	}
	return out
}

func scattered(rng *rand.Rand, _, _, _ int) int {
	if rng.IntN(100) < 3 {
		return 1 + rng.IntN(5)
	}
	return 0
}

func serpentine(_ *rand.Rand, row, col, side int) int {
	switch {
	case col == side-1:
		return 3 + row%2
	case col == 0 && row > 0:
		return 1 + row%2
	}
	return 0
}
