package e2e

import (
	"fmt"
	"testing"
)

// flood numbers the cells of a small grid, inside a fixed array, by their distance from a corner.
const flood = `from collections import deque
n = int(input())
dist = [[0] * 100 for _ in range(100)]
def visit(grid, r, c, d):
    grid[r][c] = d
    queue.append((r, c))
def search():
    moves = 0
    visit(dist, 0, 0, 1)
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1)):
            if nr < n and nc < n and dist[nr][nc] == 0:
                visit(dist, nr, nc, dist[r][c] + 1)
queue = deque()
search()
if n > 50:
    print("large")
for r in range(n):
    print(dist[r][n - 1])
`

const replayPosition, currentLine = "banrye-replay .position", ".code .current > span"

func lineOfCode(number int) string { return fmt.Sprintf(".code [data-number='%d']", number) }

func cellOf(variable string, row, column int) string {
	return fmt.Sprintf("[data-variable=%s] tbody tr:nth-child(%d) td:nth-of-type(%d)", variable, row+1, column+1)
}

// holdsGrid expects rows of cells, with a star after each cell that is lit.
func holdsGrid(p *tab, variable, want string) {
	p.t.Helper()
	got := p.eval(`[...document.querySelectorAll(%s)].map((row) => [...row.querySelectorAll("td")].map((cell) =>
		cell.textContent + (cell.matches(".changed") ? "*" : "")).join(" ")).join(" / ")`, "[data-variable="+variable+"] tbody tr")
	if got != want {
		p.t.Errorf("%s is %q, want %q", variable, got, want)
	}
}

func stepsBothWays(t *testing.T, b *browser) {
	p := savedPage(t, b, "3", "trace", file(t, "flood.py", flood))
	state := func() string {
		return p.shown(replayPosition) + p.shown("banrye-variables") + p.shown("banrye-printed")
	}
	p.shows(currentLine, "1")
	p.press(keyRight)
	p.shows("[data-variable=n].now .value", "3")
	start := state()
	p.holds(`[...document.querySelectorAll(".never-ran")].map((line) => line.dataset.number).join() === "18"`)

	p.click(lineOfCode(5))
	holdsGrid(p, "dist", "1* 0 0 / 0 0 0 / 0 0 0")
	contains(t, p.shown("[data-variable=dist]"), "dist = grid", "the part in use")
	contains(t, p.shown(".calls"), "search:9", "visit:5")
	p.shows("[data-variable=moves]", "")
	p.click("[data-caller='1']")
	p.shows("[data-variable=moves] .value", "0")
	p.press(keyShift + keyDown)
	p.shows(".calls [aria-current] .name", "search")
	p.shows("[data-variable=d]", "")

	p.click(lineOfCode(10))
	p.press(keyShift + keyRight)
	p.shows(currentLine, "10")
	holdsGrid(p, "dist", "1 2* 0 / 2* 0 0 / 0 0 0")
	p.holds(`/front.*1, 0.*0, 1.*back/s.test(document.querySelector("[data-variable=queue]").innerText)`)
	afterOneTurn := state()
	p.press(keyShift + keyRight + keyLeft)
	if state() != afterOneTurn {
		t.Errorf("a turn on and a turn back lead to\n%s\nfrom\n%s", state(), afterOneTurn)
	}

	p.press(keyShift + keyUp)
	p.shows(currentLine, "16")
	p.press(keyDown)
	holdsGrid(p, "dist", "1* 2* 3* / 2* 3* 4* / 3* 4* 5*")
	p.fitsItsWindow()
	p.click("[data-move=end][data-direction='1']")
	p.shows("banrye-printed", "3\n4\n5")
	contains(t, p.shown(".told"), "It ended after")
	p.press(keyHome + keyRight)
	if state() != start {
		t.Errorf("going back leads to\n%s\nand not to\n%s", state(), start)
	}
}

func leadsToWrites(t *testing.T, b *browser) {
	p := savedPage(t, b, "3", "trace", file(t, "flood.py", flood))
	p.tabTo("banrye-replay input")
	p.press(keyEnd)
	p.click("banrye-printed samp span:nth-child(2)")
	p.shows(currentLine, "20")
	p.shows("banrye-printed", "3\n4")
	p.click("[data-variable=n]")
	p.shows(currentLine, "2")

	p.press(keyEnd)
	p.click(cellOf("dist", 1, 1))
	p.shows(".told", "Line 5 dist[1][1] = 3")
	holdsGrid(p, "dist", "1 2 0 / 2 3* 0 / 3 0 0")
	p.tabTo("[data-variable=dist]")
	p.press(keyEnter + keyUp + keyEnter)
	p.shows(".told", "Line 5 dist[0][1] = 2")

	p.click(".enlarge")
	p.holds(`document.querySelector("banrye-replay").getBoundingClientRect().height === innerHeight`)
	p.press(keyEscape)
	p.click("#language")
	p.shows(".told b", "5번째 줄")
}

func replaysWordsAsText(t *testing.T, b *browser) {
	code := "word = '" + attack + "'\nlist = [word]\ngrid = [[word]]\nprint(word)\nraise Exception(word)\n"
	p := savedPage(t, b, attack, "trace", file(t, "words.py", code))
	p.shows(currentLine, "5")
	for _, part := range e(lineOfCode(1), "[data-variable=word]", "[data-variable=list]", cellOf("grid", 0, 0), "banrye-printed", ".told") {
		contains(t, p.shown(part), "</script></pre><img")
	}
	p.holds("document.images.length === 0")
	p.fitsItsWindow()
}

func replaysALongRun(t *testing.T, b *browser) {
	p := savedPage(t, b, "", "trace", file(t, "long.py", "counts = [[0, 0], [0, 0]]\nfor i in range(60000):\n    counts[i % 2][0] += 1\nprint(counts[1][0])\n"))
	p.holds("document.documentElement.outerHTML.length < 1000000")
	var total, skipped int
	_, _ = fmt.Sscan(p.eval(`[".position", "#to-gap"].map((s) => document.querySelector(s).innerText.replace(/^1 \/|\D/g, "")).join(" ")`), &total, &skipped)
	if total < 120_000 || total-skipped != 100_000 {
		t.Errorf("%d steps, of which %d are left out", total, skipped)
	}
	p.click("#to-gap")
	contains(t, p.shown(".told"), "left out before it")
	p.press(keyEnd)
	holdsGrid(p, "counts", "30000 0 / 30000 0")
	p.press(keyHome)
	holdsGrid(p, "counts", "0* 0* / 0* 0*")
}

func opensAtTheDivergence(t *testing.T, b *browser) {
	in := "6 8 1\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 2 3\n-1 0 0 0 0 0 0 0\n-1 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n"
	source := simulation(t, "dust.py", blowsTheWrongColumn...)
	p := savedPage(t, b, in, "trace", "boj/17144", source)
	contains(t, p.shown("#moment"), "second 1", "room[0][7] is 2 and should be 3. Line 20 wrote that.")
	p.shows(".right mark", "3")
	p.shows(".wrong mark", "2")
	p.await(`((right, wrong) => right.top === wrong.top && right.right < wrong.left && wrong.right < innerWidth)(
		...[".right mark", ".wrong mark"].map((s) => document.querySelector(s).getBoundingClientRect()))`)
	p.shows(cellOf("room", 0, 7)+".differs", "2")
	opening := p.shown(replayPosition)
	p.click("#to-write")
	p.shows(".told", "Line 20 room[0][7] = 2")
	p.press(keyLeft)
	p.shows(cellOf("room", 0, 7)+":not(.differs)", "0")
	p.click("#to-divergence")
	p.shows(replayPosition, opening)

	p = savedPage(t, b, in, "check", "boj/17144", source, "--input", "-", "--no-spoilers")
	p.shows("#divergence", "")
	p.shows(currentLine, "1")
}
