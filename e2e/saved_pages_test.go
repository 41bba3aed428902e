package e2e

import (
	"encoding/xml"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

const phoneWidth, desktopWidth = 390, 1280

// savedPage runs a command with --html, and opens the file on a phone.
func savedPage(t *testing.T, b *browser, stdin string, args ...string) *tab {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	if o := banrye(t, stdin, append(args, "--html", path)...); o.status > 1 {
		t.Fatal(o.stderr)
	}
	p := openTab(t, b, (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(), phoneWidth)
	p.await(`!document.querySelector("banrye-replay[data-state=loading]")`)
	p.holds(`performance.getEntriesByType("resource").length === 0`)
	p.fitsItsWindow()
	return p
}

func stepToEnd(p *tab) {
	p.t.Helper()
	for p.eval(`document.getElementById("next").disabled`) == "false" {
		p.press(keyRight)
	}
}

func TestSavedPages(t *testing.T) {
	t.Parallel()
	inEachBrowser(t, func(t *testing.T, b *browser) {
		for _, name := range e("semitone", "wheel", "pinball") {
			t.Run(name, func(t *testing.T) { playsToItsAnswer(t, b, name) })
		}
		for name, test := range map[string]func(*testing.T, *browser){
			"the ball is followed": followsTheBall, "a choice of board": offersEachBoard, "the longest score": playsTheLongestScore,
			"words stay text": keepsWordsText, "a large case": scrollsToTheDifference, "figures": drawsFigures,
			"a missing or an extra line": scrollsToTheEndOfTheShorterOutput,
			"a replay steps":             stepsBothWays, "a replay leads to writes": leadsToWrites, "a replay's words stay text": replaysWordsAsText,
			"a long replay": replaysALongRun, "a replay of a divergence": opensAtTheDivergence,
		} {
			t.Run(name, func(t *testing.T) { test(t, b) })
		}
	})
}

func playsToItsAnswer(t *testing.T, b *browser, name string) {
	in, svg := "../examples/"+name+".txt", filepath.Join(t.TempDir(), "end.svg")
	p := savedPage(t, b, "", "explain", name, in, "--svg", svg)
	if err := xml.Unmarshal([]byte(read(t, svg)), new(any)); err != nil {
		t.Error(err)
	}
	picture := func() string { return p.eval(`document.getElementById("picture").innerHTML`) }
	start := picture()
	p.shows("#answer", "")
	stepToEnd(p)
	p.shows("#answer", strings.TrimSpace(banrye(t, "", "solve", name, in).stdout))
	end := picture()
	p.press(keyHome)
	if end == start || picture() != start {
		t.Error("the steps do not change the picture, or going back does not restore it")
	}
	p.press("+ ")
	p.await(`!/^[01] /.test(document.getElementById("position").innerText)`)
	p.press(keyHome)

	caption, title := p.shown("#caption"), p.eval("document.title")
	p.click("#language")
	p.shows("#play", "재생")
	if p.shown("#caption") == caption || p.eval("document.title") == title {
		t.Errorf("%q or %q is the same in Korean", caption, title)
	}
}

func followsTheBall(t *testing.T, b *browser) {
	in := banrye(t, "", "gen", "pinball", "--size", "max", "--seed", "4").stdout
	p := savedPage(t, b, in, "explain", "pinball")
	const ballIsSeenAndLarge = `((ball, picture) => ball.width > 8 && ball.left > picture.left && ball.right < picture.right && ball.top > picture.top && ball.bottom < picture.bottom)(
		...[".ball", "#picture"].map((s) => document.querySelector(s).getBoundingClientRect()))`
	for _, keys := range e(keyRight+keyRight, "+++++ ", " ", keyEnd+keyLeft) {
		p.press(keys)
		p.await(ballIsSeenAndLarge)
	}
	var row, column int
	if _, err := fmt.Sscanf(p.shown("#coordinates"), "row %d, column %d", &row, &column); err != nil {
		t.Error(err)
	}
	p.holds(`%s.every((n) => [...document.querySelectorAll("#picture text.faint")].some((label) => label.textContent == n))`, []int{row, column})
	p.click("#zoom")
	p.holds("!" + ballIsSeenAndLarge)
	stepToEnd(p)
	p.shows("#answer", strings.TrimSpace(banrye(t, in, "solve", "pinball").stdout))
}

func offersEachBoard(t *testing.T, b *browser) {
	_, board, _ := strings.Cut(read(t, "../examples/pinball.txt"), "\n")
	empty := "6\n" + strings.Repeat("0 0 0 0 0 0\n", 6)
	p := savedPage(t, b, "102\n"+strings.Repeat(empty, 101)+board, "explain", "pinball", "--case", "102")
	contains(t, p.shown("#caption"), "Board 102")
	contains(t, p.shown("banrye-player"), "shows the other 2")
	p.tabTo("#board")
	p.press(keyHome + keyDown)
	p.awaitShown("#caption", "Board 2:")
	p.shows("#position", "0 / 2")
}

func playsTheLongestScore(t *testing.T, b *browser) {
	p := savedPage(t, b, "10000\n"+strings.Repeat("12\n-12\n", 4999)+"12\n1\n", "explain", "semitone")
	p.holds("document.documentElement.outerHTML.length < 500000")
	p.shows(".chapters button", "A: move 10000 (+1) hits A#")
	p.click(".chapters button:nth-child(3)")
	p.shows("#caption", "From C, move 10000 (+1): C to C#, a black key, so this start is out.")
	p.holds(`document.querySelector("[data-id=outC]").textContent === "#10000: +1"`)
}

const attack = `</script></pre><img src=x onerror=console.error(1)>`

func keepsWordsText(t *testing.T, b *browser) {
	title := attack + strings.Repeat("long", 40)
	dir := sums(t, "problem.star", "title = '"+title+"'\n"+listFormat)
	p := savedPage(t, b, "", "check", dir, file(t, "attack.py", "print('"+attack+"'); raise Exception('"+attack+"')"), "--cases", "1")
	p.shows("h1", title)
	p.shows("#actual", attack)
	p.shows("#verdict", "Runtime error")
	contains(t, p.shown("#source .suspect"), attack)
	p.holds("document.images.length === 0 && document.title.startsWith(%s)", title)
}

const bothOutputsShowTheirMarks = `["#expected", "#actual"].every((panel) => {
	const [place, box] = [panel + " mark", panel].map((s) => document.querySelector(s)?.getBoundingClientRect());
	return place?.top > box.top && place.bottom < box.bottom;
})`

func scrollsToTheEndOfTheShorterOutput(t *testing.T, b *browser) {
	dir := testkit.Folder(t, "metadata.yaml", "title: Sevens", "sample.in", "1\n", "sample.out", strings.Repeat("7\n", 500))
	for _, lines := range e("499", "501") {
		p := savedPage(t, b, "", "check", dir, file(t, "a.py", `print("7\n" * `+lines+")"), "--cases", "1", "--no-spoilers")
		p.await(bothOutputsShowTheirMarks)
	}
}

func scrollsToTheDifference(t *testing.T, b *browser) {
	var in, out strings.Builder
	for i := range 30000 {
		fmt.Fprintln(&in, 1000000+i)
		fmt.Fprintln(&out, 1000000+i)
	}
	dir := testkit.Folder(t, "metadata.yaml", "title: Echo", "sample.in", in.String(), "sample.out", out.String())
	source := file(t, "a.py", "import sys\nprint(sys.stdin.read().replace('1020000', '7'))")
	p := savedPage(t, b, "", "check", dir, source, "--cases", "1", "--no-spoilers")
	p.shows("#expected mark", "1020000")
	p.shows("#actual mark", "7")
	p.await(bothOutputsShowTheirMarks)
	p.shows("banrye-panel .size", "30,000 lines, 240,000 bytes Download it all")
	if p.copied("banrye-panel .copy") != in.String() || p.eval(`(await fetch(document.querySelector("a[download]").href)).text()`) != in.String() {
		t.Error("the copy or the download is not the whole input")
	}
}

func drawsFigures(t *testing.T, b *browser) {
	dir := testkit.Folder(t, "correct.py", "print(1)", "problem.star", `def input(r):
    r.char_grid("map", 2, 3, ".#")
    r.graph("road", 4, 4, directed = True, each = lambda: r.int("length", 7, 7))`)
	p := savedPage(t, b, "", "check", dir, file(t, "a.py", "pass"), "--cases", "1", "--no-spoilers")
	if got := p.eval(`[".cell", ".vertex", ".arrow"].map((s) => document.querySelectorAll("#figures " + s).length)`); got != "6,4,4" {
		t.Errorf("cells, vertices and arrows: %s", got)
	}
	p.shows("#actual", "(empty)")
	p.shows("#cause", "The program printed nothing.")
}
