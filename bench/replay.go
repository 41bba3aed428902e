package main

import (
	"fmt"
	"os"
)

// floods searches a grid of 40 x 40 cells again and again, until it has taken as many cells from its queue as the input says.
const floods = `from collections import deque
left = int(input())
n = 40
dist = [[0] * n for _ in range(n)]
seen = [[0] * n for _ in range(n)]
queue = deque()
def visit(r, c, d):
    dist[r][c] = d
    seen[r][c] = turn
    queue.append((r, c))
turn = 0
while left > 0:
    turn += 1
    visit(turn % n, 0, turn)
    while queue and left > 0:
        r, c = queue.popleft()
        left -= 1
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < n and seen[nr][nc] != turn:
                visit(nr, nc, dist[r][c] + 1)
        print(dist[r][c])
`

// Each script returns seconds. A frame has been drawn when a task that is posted from its callback runs.
const (
	helpers = `const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
		const replay = document.querySelector("banrye-replay");
		const slider = replay.querySelector("input");
		const jump = (share) => { slider.value = Math.round(share * slider.max); slider.dispatchEvent(new Event("input")); };
		const press = (key) => replay.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
		const mean = async (times, act) => {
			replay.scrollIntoView();
			jump(0.5);
			await drawn();
			const began = performance.now();
			for (let i = 0; i < times; i++) { act(i); await drawn(); }
			return (performance.now() - began) / times / 1000;
		};`
	untilReady = `while (replay.dataset.state !== "ready") await drawn(); await drawn(); return performance.now() / 1000;`
)

func replaying(b *bench) {
	source := b.write("floods.py", []byte(floods))
	pageOf := func(name, cells string) string {
		run(b.write(name+".txt", []byte(cells)), b.banrye, "trace", source, "--html", b.path(name+".html"))
		return b.path(name + ".html")
	}
	long, short := pageOf("long", "7000"), pageOf("short", "60")
	browser := startChromium(b)
	defer browser.stop()
	measuring := func(page, script string) func() float64 {
		return func() float64 {
			browser.open(page)
			seconds := browser.number(helpers + untilReady)
			if script == "" {
				return seconds
			}
			return browser.number(helpers + script)
		}
	}
	stepsOf := func(page string) float64 { return measuring(page, "return Number(slider.max) + 1;")() }
	longSteps, shortSteps := stepsOf(long), stepsOf(short)
	for _, work := range [][2]string{
		{fmt.Sprintf("opening its page of %d KB", must(os.Stat(long)).Size()>>10), ""},
		{"a step, until it is drawn", `return mean(60, () => press("ArrowRight"));`},
		{"a step back", `return mean(60, () => press("ArrowLeft"));`},
		{"a jump from one end to the other", `return mean(10, (i) => jump(i % 2));`},
	} {
		r := medians(5, measuring(long, work[1]), measuring(short, work[1]))
		row(fmt.Sprintf("a replay of %.0f steps in Chromium: %s", longSteps, work[0]), ms(r[0]), fmt.Sprintf("one of %.0f steps, %s", shortSteps, ms(r[1])), fmt.Sprintf("%.2fx its time", r[0]/r[1]))
	}
}
