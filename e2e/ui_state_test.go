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

// missFocus keeps a tab from noticing that the user has come back to it, so that it stays behind the others.
func missFocus(p *tab) {
	p.t.Helper()
	p.eval(`Object.defineProperty(document, "hidden", {get: () => true, configurable: true})`)
}

func activate(p *tab) { p.t.Helper(); p.call("browsingContext.activate", object{}) }

// draftSums leaves the page on the draft, and returns its folder.
func draftSums(p *tab, s served) string {
	p.t.Helper()
	p.click("#to-own")
	p.tabTo("#statement")
	p.paste(statementOfSums)
	p.press(keyControl + keyEnter)
	p.awaitShown("#preview", "Input 3")
	return filepath.Join(s.home, "problems", "Total")
}

func awaitFile(t *testing.T, path, part string) {
	t.Helper()
	waitFor(t, path+" to have "+part, func() bool {
		content, err := os.ReadFile(path)
		return err == nil && strings.Contains(string(content), part)
	})
}

func losesNothingInTwoTabs(t *testing.T, b *browser) {
	s := serve(t)
	older := openPage(t, b, s, desktopWidth)
	older.click("#code")
	older.paste("print(1)")
	awaitStored(t, s, "language", "Python")
	newer := openTab(t, b, s.address, desktopWidth)
	writeInNewer := func(code string) {
		t.Helper()
		activate(newer)
		newer.awaitValue("#code", older.shown("#code"))
		newer.click("#code")
		newer.paste(code)
		awaitStored(t, s, "code", code)
		activate(older)
	}
	writeInNewer("print(2)")
	older.awaitValue("#code", "print(2)")

	missFocus(older)
	writeInNewer("print(3)")
	older.tabTo("#code-language")
	older.press("PyP")
	older.awaitValue("#code", "print(3)")
	awaitStored(t, s, "language", "PyPy")
	awaitStored(t, s, "code", "print(3)")

	dir := draftSums(older, s)
	script := filepath.Join(dir, "problem.star")
	guessed := read(t, script)
	corrected := strings.Replace(guessed, "1, 100", "1, 50", 1)
	testkit.Write(t, script, corrected)
	older.eval(`document.getElementById("script").focus()`)
	older.press("#")
	older.awaitShown("#notice", "changed elsewhere")
	older.awaitValue("#script", corrected)
	if read(t, script) != corrected {
		t.Error("the correction was undone")
	}
	older.press(undo)
	awaitFile(t, script, "#"+guessed)
}

func keepsWhatWasPasted(t *testing.T, b *browser) {
	s := serve(t)
	p := openPage(t, b, s, desktopWidth)
	open := func(dir string) {
		t.Helper()
		p.tabTo("#problem")
		p.paste(dir)
		p.awaitShown("#taken", filepath.Base(dir))
	}
	first, second := testkit.Folder(t, "problem.star", listFormat), testkit.Folder(t, "problem.star", listFormat)
	for i, dir := range e(first, second) {
		open(dir)
		p.awaitValue("#given", "")
		p.tabTo("#given")
		p.paste(fmt.Sprintf("print(%d)", i))
	}
	awaitFile(t, filepath.Join(s.home, "page", "references.json"), "print(1)")
	p.click("#to-own")
	p.tabTo("#statement")
	p.paste(statementOfSums)
	awaitStored(t, s, "statement", statementOfSums)

	p.visit(s.address)
	p.awaitValue("#given", "print(1)")
	open(first)
	p.awaitValue("#given", "print(0)")
	p.click("#to-own")
	p.awaitValue("#statement", statementOfSums)
	p.enter("#draft")
	awaitStored(t, s, "statement", "")
}

func takesADoubleClickAsOne(t *testing.T, b *browser) {
	s := serve(t)
	for range 3 {
		send(t, "POST", s.address+"api/checks", `{"problem": "wheel", "language": "Python", "code": "("}`).is(t, 200, `"check"`)
	}
	p := openPage(t, b, s, desktopWidth)
	awaitChecks := func(count int) {
		t.Helper()
		p.awaitShown("#history-count", fmt.Sprintf("(%d)", count))
		if listed := send(t, "GET", s.address+"api/checks", "").body; strings.Count(listed, `"id"`) != count {
			t.Error(listed)
		}
	}
	// On a busy machine a driver may make two single clicks of it.
	waitFor(t, "a double click", func() bool {
		p.click("#history-details summary")
		p.eval(`addEventListener("mousedown", (event) => { window.clicks = event.detail })`)
		p.doubleClick("#history li:first-child .small")
		if p.eval("window.clicks") == "2" {
			return true
		}
		p.visit(s.address)
		checks, _ := os.ReadDir(filepath.Join(s.home, "page", "checks"))
		send(t, "POST", s.address+"api/checks/"+checks[2].Name()+"/restore", "")
		p.visit(s.address)
		return false
	})
	awaitChecks(2)
	p.shows("#history li:first-child .small", "Restore")
	p.click("#history li:first-child .small")
	awaitChecks(3)

	mayAnswer := make(chan struct{})
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-mayAnswer:
			fmt.Fprint(w, testkit.ZIP(t, "boj/1000/problem.star", "title = 'Sums'\n"+listFormat))
		case <-r.Context().Done():
		}
	}))
	defer host.Close()
	p.click("#archive-address")
	p.paste(host.URL + "/fetched.zip")
	p.doubleClick("#add-label")
	p.click("#add-label")
	close(mayAnswer)
	p.awaitShown("#collections", "fetched has 1 problem")
	p.shows("#collecting", "It has been added.")

	p.click("#problem")
	p.press("1000" + keyTab)
	p.awaitShown("#taken", "Sums")
	p.enter("#collections button")
	p.awaitShown("#collecting", "It has been removed.")
	p.awaitShown("#no-collection", "no collection")
	p.awaitValue("#problem", "")
}

func agreesWithItsHistory(t *testing.T, b *browser) {
	s, dir := serve(t), sums(t)
	request := object{"problem": dir, "code": readList + "print(sum(a))", "options": object{"cases": 2, "seed": 7}}
	send(t, "POST", s.address+"api/checks", asJSON(request)).is(t, 200, `"check"`)
	send(t, "POST", s.address+"api/checks", checkOf(dir, "print(0)")).is(t, 200, `"check"`)
	// This is how a check is left that is cut off after its counterexample.
	entries, _ := filepath.Glob(filepath.Join(s.home, "page", "checks", "*", "entry.json"))
	testkit.Write(t, entries[1], strings.Replace(read(t, entries[1]), `"verdict"`, `"isUnfinished":true,"verdict"`, 1))

	p := openPage(t, b, s, desktopWidth)
	p.click("#history-details summary")
	contains(t, p.shown("#history li:first-child"), "✕", "(cut off)")
	contains(t, p.shown("#history li:last-child"), "? ", "(in part)")
	p.enter("#history li:first-child button")
	p.awaitShown("#cut-off", "cut off")
	p.enter("#history li:last-child button")
	p.awaitShown("#opening", "because Options allows 2 cases")
	p.shows("#cut-off", "")
	p.shows("#options-set", "(1)")
	p.awaitValue("[name=cases]", "60")
}

func findsAProblemByItsWords(t *testing.T, b *browser) {
	p := openPage(t, b, serve(t), desktopWidth)
	p.paste("5656 벽돌")
	p.awaitShown("#taken", "swea/5656")
	p.paste("벽돌")
	p.press(keyTab)
	p.awaitShown("#candidates", "swea/5656")
	p.shows("#taken", "")
	p.click("#code")
	p.paste("print(1)")
	p.press(keyControl + keyEnter)
	p.awaitShown("#check-error", "Choose one under the problem")
	p.enter("#candidates button")
	p.awaitShown("#taken", "벽돌")
}

func reviewsADraft(t *testing.T, b *browser) {
	s := serve(t)
	send(t, "PUT", s.address+"api/editor", asJSON(object{"code": readList + "print(sum(a[:3]))"})).is(t, 200)
	p := openPage(t, b, s, desktopWidth)
	dir := draftSums(p, s)
	p.awaitValue("#kept-statement", statementOfSums)
	p.awaitValue("[name='sample1.in']", "3\n1 2 3\n")

	script := p.eval(`document.getElementById("script").value`)
	p.paste(strings.Replace(script, "1, 100)", "1, 100,000)  # guess: a remark", 1))
	p.awaitShown("#preview-notes", "a number has no commas")
	p.await(`document.querySelector(".editor:has(#script) .painted .marked-fault")?.textContent.includes("100,000")`)
	contains(t, p.shown("#guesses"), "guess: a remark")
	p.press(undo)
	p.enter("#add-sample")
	p.press("1" + keyEnter + "5" + keyTab + "5")
	awaitFile(t, filepath.Join(dir, "sample2.out"), "5")
	p.eval(`document.getElementById("reference").focus()`)
	p.paste("#include <iostream>\nint main() { std::cout << 1; }")
	awaitFile(t, filepath.Join(dir, "correct.cpp"), "iostream")
	p.paste(readList + "print(sum(a))")
	p.awaitShown("#reference-language", "Python")
	p.enter("#confirm-format")
	p.enter("#check-own")
	awaitVerdict(p, "Wrong answer")
	p.shows("#outdated", "")

	p.click("#to-own")
	p.tabTo("#draft-title")
	p.paste("합 구하기")
	p.press(keyEnter)
	p.awaitShown("#drafts", "합 구하기 (my/합-구하기)")
	awaitFile(t, filepath.Join(s.home, "problems", "합-구하기", "correct.py"), "sum(a)")
	p.click("#to-check")
	p.awaitShown("#taken", "합 구하기 my/합-구하기")
	p.awaitShown("#outdated", "format, a sample or its right solution has changed")

	p.click("#to-own")
	p.tabTo("#delete-draft")
	p.press(keyEnter)
	p.awaitShown("#drafts", "A new one")
	p.awaitValue("#problem", "")
}
