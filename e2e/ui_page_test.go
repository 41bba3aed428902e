package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

// openPage has every check end by a number of cases, never by the clock.
func openPage(t *testing.T, b *browser, s served, width int) *tab {
	t.Helper()
	send(t, "PUT", s.address+"api/editor", `{"options": {"cases": 60}}`).is(t, 200)
	return openTab(t, b, s.address, width)
}

func awaitVerdict(p *tab, verdict string) {
	p.t.Helper()
	p.awaitShown("#verdict", verdict)
	p.awaitShown("#progress", "Done in")
}

const passed, undecided = "No counterexample found", "Undecided"

func TestThePage(t *testing.T) {
	t.Parallel()
	inEachBrowser(t, func(t *testing.T, b *browser) {
		for name, test := range map[string]func(*testing.T, *browser){
			"by keyboard alone": worksByKeyboard, "files": takesFiles, "a followed file": followsAFile, "cancelling": cancels,
			"no reference": takesAReference, "first run": saysWhatIsMissing, "own problem": draftsAProblem, "another site": refusesAnotherSite,
			"a token": opensByAToken, "undecided": showsADoubt, "a built-in function": tellsABuiltInFunction,
			"undo": undoesEveryKindOfChange, "indenting": indents, "marks": marksFollowTheirLines, "a long file": paintsALongFile, "composing": composesHangul,
			"two tabs": losesNothingInTwoTabs, "pasted texts": keepsWhatWasPasted, "double clicks": takesADoubleClickAsOne, "the history": agreesWithItsHistory,
			"finding a problem": findsAProblemByItsWords, "reviewing a draft": reviewsADraft, "a chat model": takesAModelsReply,
		} {
			t.Run(name, func(t *testing.T) { test(t, b) })
		}
	})
}

func worksByKeyboard(t *testing.T, b *browser) {
	s := serve(t)
	p := openPage(t, b, s, desktopWidth)
	p.press("fortune")
	p.await(`document.querySelectorAll("#matches [role=option]").length === 1`)
	p.awaitShown("#matches", "Wheel")
	p.press(keyDown + keyEnter)
	p.awaitShown("#taken", "boj/2840")
	p.tabTo("#code")
	faulty := edited(t, "wheel.py", "c in cells", "c in cells[1:]")
	p.paste(faulty)
	p.press(keyControl + keyEnter)
	awaitVerdict(p, "Wrong answer")
	p.shows("#cause", `The output is "AA", and should be "!".`)
	p.shows("#next-step", "Look at line 13: there is a tested fix below.")
	contains(t, p.shown("#source .suspect.first"), "▶ 13", "cells[1:]")
	contains(t, p.shown("#code-language"), "Python (detected)")
	p.shows("#fix", "")
	counterexample := p.shown("#input")

	p.visit(s.address)
	p.shows("#input", counterexample)
	p.shows("#outdated", "")
	p.awaitShown("banrye-replay .position", "1 / ")
	p.tabTo("banrye-replay [data-move]")
	p.press(keyEnd)
	p.shows("banrye-printed", "AA")
	p.holds(`document.getElementById("position").innerText.startsWith("0 /")`)
	p.tabTo("#fix-details summary")
	p.press(keyEnter)
	contains(t, p.shown("#fix del"), "13 -", "cells[1:]")
	p.tabTo("#apply-fix")
	p.press(keyEnter)
	awaitVerdict(p, passed)
	mended := p.shown("#code")

	p.click("#quit")
	p.awaitShown("#ended", "has ended")
	if err := s.cmd.Wait(); err != nil {
		t.Error(err)
	}
	p.visit(serveFrom(t, s.home).address)
	p.shows("#code", mended)
	p.tabTo("#history-details summary")
	p.press(keyEnter)
	p.tabTo("#history li:last-child button")
	p.press(keyEnter)
	p.awaitShown("#verdict", "Wrong answer")
	p.shows("#code", strings.TrimSpace(faulty))

	p.tabTo("#problem")
	p.paste("2840")
	p.press(keyControl + keyEnter)
	awaitVerdict(p, "Wrong answer")
	p.visit(p.eval("location.href"))
	p.shows("#input", counterexample)
	p.shows("#outdated", "")
	p.tabTo("#history-details summary")
	p.press(keyEnter)
	p.shows("#history-count", "(3)")
	p.tabTo("#clear-history")
	p.press(keyEnter)
	p.awaitShown("#welcome", "The samples pass")
	p.click("#clear-code")
	waitFor(t, "the code to be deleted", func() bool {
		checks, _ := os.ReadDir(filepath.Join(s.home, "page", "checks"))
		return len(checks) == 0 && !strings.Contains(read(t, filepath.Join(s.home, "page", "editor.json")), "cells")
	})
}

func tellsABuiltInFunction(t *testing.T, b *browser) {
	p := openPage(t, b, serve(t), desktopWidth)
	p.tabTo("#code")
	p.paste(read(t, "../examples/releases.py"))
	p.awaitShown("#taken", "programmers/42586")
	p.press(keyControl + keyEnter)
	awaitVerdict(p, "Wrong answer")
	contains(t, p.shown("#input"), "progresses = [1,1]", "speeds = [1,1]")

	p.tabTo("#problem")
	p.paste("벽돌 깨기")
	p.awaitShown("#matches", "swea/5656")
}

func takesFiles(t *testing.T, b *browser) {
	p := openPage(t, b, serve(t), phoneWidth)
	p.chooseFile("#file", file(t, "BOJ_2840.py", "# \xc7\xd5\r\nprint('"+attack+"'\r\n"))
	p.awaitShown("#taken", "Wheel of Fortune boj/2840 (from the file's name)")
	contains(t, p.shown("#code"), "# 합\nprint")
	p.click("#check")
	awaitVerdict(p, "Compile error")
	contains(t, p.shown("#source .suspect"), attack)
	p.holds("document.images.length === 0")
	p.fitsItsWindow()

	p.eval(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], "Main.java"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})()`, "// https://www.acmicpc.net/problem/2034\nclass Main {}")
	p.awaitShown("#taken", "Semitone")
	contains(t, p.shown("#code-language"), "Java (detected)")
	contains(t, p.shown("#outdated"), "has changed")

	p.chooseFile("#file", file(t, "BOJ_11053.java", "class Main {}"))
	p.awaitShown("#candidates", "boj/11053")
	p.shows("#problem", "")

	p.tabTo("#code-language")
	p.press("PyP")
	p.tabTo("#code")
	p.paste("print(input())")
	p.await(`document.getElementById("candidates").hidden`)
	p.shows("#code-language", "PyPy")
	p.paste("class Main { public static void main(String[] a) {} }")
	p.awaitShown("#code-language", "Java (detected)")

	p.chooseFile("#file", file(t, "Main.class", "\xca\xfe\xba\xbe\x00"))
	p.awaitShown("#notice", "not text")
	contains(t, p.shown("#code"), "class Main {")
	p.click("#language")
	p.holds(`document.title.includes("반례")`)
}

func followsAFile(t *testing.T, b *browser) {
	p := openPage(t, b, serve(t), desktopWidth)
	source := filepath.Join(sums(t, "mine.py", readList+"print(sum(a)"), "mine.py")
	p.click("#follow")
	p.await(`document.getElementById("files").open`)
	p.paste(`"` + filepath.Dir(source) + `"`)
	p.press(keyEnter)
	p.awaitShown("#entries", "mine.py")
	p.click("#entries li:last-child button")
	awaitVerdict(p, "Compile error")
	contains(t, p.shown("#taken"), "the problem folder around the file")
	testkit.Write(t, source, readList+"print(sum(a))")
	awaitVerdict(p, passed)
	contains(t, p.shown("#code"), "print(sum(a))")

	openTab(t, b, p.eval("location.href"), desktopWidth).awaitShown("#followed", "mine.py")
	p.await(`document.getElementById("followed").hidden`)
}

func takesAReference(t *testing.T, b *browser) {
	p := openPage(t, b, serve(t), desktopWidth)
	dir := testkit.Folder(t, "problem.star", "title = 'Sums'\n"+listFormat)
	p.paste(dir)
	p.tabTo("#code")
	p.paste(readList + "print(sum(a[1:]))")
	p.press(keyControl + keyEnter)
	awaitVerdict(p, undecided)
	contains(t, p.shown("#next-step"), "Add a right solution")
	p.awaitShown("#given-label", "no reference")
	p.click("#given")
	p.paste(readList + "print(sum(a))")
	p.press(keyControl + keyEnter)
	awaitVerdict(p, "Wrong answer")
	contains(t, p.shown("#remarks"), "Reference: correct.py")
	p.click("#source .why button")
	p.holds(`document.activeElement.id === "code" && document.activeElement.selectionEnd > document.activeElement.selectionStart`)

	p.click("#given")
	p.press("#")
	p.awaitShown("#outdated", "The right solution has changed")

	// A new attempt may have nothing in common with the last.
	p.click("#code")
	p.paste("input()\nprint(sum(map(int, input().split())))")
	p.awaitShown("#taken", "kept from the code before")
	p.shows("#problem", dir)
}

func cancels(t *testing.T, b *browser) {
	onlyOn(t, "linux")
	s := serve(t)
	send(t, "PUT", s.address+"api/editor", asJSON(object{"problem": "wheel", "code": sleeper, "options": object{"timeLimit": 3000}})).is(t, 200)
	p := openTab(t, b, s.address, desktopWidth)
	for _, end := range []func(){
		func() {
			p.click("#cancel")
			p.shows("#progress", "Cancelled, with no verdict.")
		},
		p.close,
	} {
		p.click("#check")
		p.awaitShown("#progress", "searching")
		waitFor(t, "the program", s.runsAProgram)
		end()
		waitFor(t, "the program to end", func() bool { return !s.runsAProgram() })
	}
}

func saysWhatIsMissing(t *testing.T, b *browser) {
	onlyOn(t, "linux")
	p := openPage(t, b, serve(t, "PATH="+t.TempDir(), "HOME="+t.TempDir(), "JAVA_HOME="), phoneWidth)
	contains(t, p.shown("#no-collection"), "no collection yet")
	p.click("#code")
	p.paste("fn main() {}")
	p.awaitShown("#no-compiler", "Rust is not installed")
	contains(t, p.shown("#no-compiler"), p.copied("#no-compiler .copy"))

	collectionOf := func(number int) string {
		return testkit.ZIP(t, fmt.Sprintf("boj/%d/problem.star", number), "title = '"+attack+"'\n"+listFormat)
	}
	p.chooseFile("#archive", file(t, "broken.zip", "PK"))
	p.awaitShown("#collecting", "broken.zip: the archive is damaged")
	p.chooseFile("#archive", file(t, "chosen.zip", collectionOf(1000)))
	p.awaitShown("#collections", "chosen has 1 problem")
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, collectionOf(1001)) }))
	defer host.Close()
	p.click("#archive-address")
	p.paste(host.URL + "/fetched.zip")
	p.press(keyEnter)
	p.awaitShown("#collections", "fetched has 1 problem")
	p.shows("#no-collection", "")

	p.click("#problem")
	p.press("100")
	p.awaitShown("#matches", attack+" boj/1001")
	p.press(keyControl + "a")
	p.press("wheel" + keyTab)
	p.awaitShown("#rules-details", "Rules")
	p.click("#rules-details summary")
	p.click("#explain")
	p.awaitShown("#caption", "A wheel of")
	p.fitsItsWindow()
}

const statementOfSums = "Total\nInput\nThe first line has N (1 ≤ N ≤ 100). The next has N integers A_i (1 ≤ A_i ≤ 9).\nOutput\nPrint the sum.\nSample Input 1\n3\n1 2 3\nSample Output 1\n6\n"

func draftsAProblem(t *testing.T, b *browser) {
	s := serve(t)
	p := openPage(t, b, s, desktopWidth)
	p.tabTo("#code")
	p.paste(readList + "print(sum(a[:3]))")
	p.click("#to-own")
	p.tabTo("#statement")
	p.paste(statementOfSums)
	p.press(keyControl + keyEnter)
	p.awaitShown("#preview", "Input 3")
	script := p.eval(`document.getElementById("script").value`)
	contains(t, script, `r.int("N", 1, 100)`)

	p.paste(strings.Replace(script, "r.int(", "r.itn(", 1))
	p.awaitShown("#preview-notes", "itn")
	p.paste(strings.Replace(script, `"N", 1, 100`, `"N", 4, 4`, 1))
	p.awaitShown("#preview-notes", "sample1.in")
	p.awaitShown("#input1", "4\n")
	p.paste(script)
	p.tabTo("#reference")
	p.paste(readList + "print(sum(a))")
	p.press(keyControl + keyEnter)
	awaitVerdict(p, undecided)
	p.awaitShown("#taken button", "Edit")
	contains(t, p.shown("#seen")+p.shown("#next-step"), "Wrong answer", p.shown("#taken button"))
	p.shows("#input", "4\n1 1 1 1")
	check(t, filepath.Join(s.home, "problems", "Total"), file(t, "a.py", readList+"print(sum(a))")).is(t, "passed")
}

func showsADoubt(t *testing.T, b *browser) {
	s := serve(t)
	dir := testkit.Folder(t, "problem.star", "title = 'Sums'\n"+listFormat)
	send(t, "PUT", s.address+"api/editor", asJSON(object{"problem": dir, "code": readList + "print(sum(a))", "options": object{"cases": 10}})).is(t, 200)
	p := openTab(t, b, s.address, desktopWidth)
	p.click("#check")
	awaitVerdict(p, undecided)
	p.holds(`getComputedStyle(document.getElementById("verdict"), "::before").content === '"? "'`)
	p.holds(`getComputedStyle(document.getElementById("verdict")).color === getComputedStyle(document.body).color`)
	p.awaitShown("#history-count", "(1)")
	p.click("#history-details summary")
	if row := p.shown("#history li"); !strings.HasPrefix(row, "? Sums: "+undecided) || strings.ContainsAny(row+p.shown("#outcome"), "✓✕") {
		t.Error(row)
	}
}

func opensByAToken(t *testing.T, b *browser) {
	s, given := startWithBrowser(t)
	for _, address := range given {
		p := openTab(t, b, address, desktopWidth)
		p.holds("location.href === %s", s.address)
		p.call("browsingContext.reload", object{"wait": "complete"})
		p.awaitShown("#welcome", "The samples pass")
	}
	p := openTab(t, b, s.address, desktopWidth)
	p.holds(`fetch(%s).then((reply) => reply.status === 403)`, given[0])
}

func refusesAnotherSite(t *testing.T, b *browser) {
	s := serve(t)
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><title>Another site</title>")
	}))
	defer other.Close()
	p := openTab(t, b, other.URL, desktopWidth)
	// Even one that has learned the secret.
	p.eval(`fetch(%s, {method: "POST", mode: "no-cors"}).catch(() => {})`, s.address+"api/quit")
	p.holds(`fetch(%s).then(() => false, () => true)`, s.address+"api/editor")
	send(t, "GET", s.address+"api/editor", "").is(t, 200)
	b.takeTrouble() // the browser may complain of the refusals
}

// This test is not parallel, so that no other page has the ports.
func TestAProblemFromCompanionOpensOnThePage(t *testing.T) {
	inEachBrowser(t, func(t *testing.T, b *browser) {
		s := serve(t)
		p := openPage(t, b, s, desktopWidth)
		send(t, "POST", s.companionAddress(t), fromCompanion, "Content-Type", "application/json").is(t, 200)
		p.awaitShown("#drafts", "../Stairs <b>")
		p.awaitShown("#preview", "Input 1")
	})
}
