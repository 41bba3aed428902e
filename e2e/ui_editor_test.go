package e2e

import (
	"encoding/json"
	"strings"
	"testing"
)

const undo, redo = keyControl + "z", keyControl + keyShift + "z"

func undoesEveryKindOfChange(t *testing.T, b *browser) {
	s := serve(t)
	p := openPage(t, b, s, desktopWidth)
	const earlier = "// https://www.acmicpc.net/problem/2034\nclass Main {}\n"
	p.chooseFile("#file", file(t, "Earlier.java", earlier))
	p.awaitShown("#taken", "Semitone")
	faulty := "# https://www.acmicpc.net/problem/2840\n" + edited(t, "wheel.py", "c in cells", "c in cells[1:]")
	p.click("#code")
	p.paste(faulty)
	p.press(keyControl + keyEnter)
	awaitVerdict(p, "Wrong answer")
	p.enter("#fix-details summary")
	p.enter("#apply-fix")
	p.await(`!document.getElementById("code").value.includes("cells[1:]")`)
	mended := p.eval(`document.getElementById("code").value`)
	p.press(keyEscape)

	p.press(undo)
	p.awaitValue("#code", faulty)
	p.press(undo)
	p.awaitValue("#code", earlier)
	p.awaitShown("#taken", "Semitone")
	p.shows("#file-name", "Earlier.java")
	p.shows("#code-language", "Java (detected)")
	p.click("#code")
	p.press(redo + "z")
	p.awaitValue("#code", mended)
	p.awaitShown("#taken", "Wheel")
	p.press(keyControl + keyEnd)
	p.press("one two")
	p.press(undo)
	p.awaitValue("#code", mended+"one")
	p.press(undo + "z")
	p.awaitValue("#code", faulty)
	awaitStored(t, s, "code", faulty)

	p.click("#problem")
	p.paste("fortun")
	p.awaitShown("#matches", "Wheel")
	p.press(keyDown + keyEnter)
	p.awaitValue("#problem", "wheel")
	p.press(undo)
	p.awaitValue("#problem", "fortun")
	p.awaitValue("#code", faulty)
}

func awaitStored(t *testing.T, s served, field, want string) {
	t.Helper()
	waitFor(t, field+" to be saved as "+want, func() bool {
		var stored object
		_ = json.Unmarshal([]byte(send(t, "GET", s.address+"api/editor", "").body), &stored)
		return stored[field] == want
	})
}

func indents(t *testing.T, b *browser) {
	s := serve(t)
	send(t, "PUT", s.address+"api/editor", `{"problem": "wheel", "language": "Java", "isLanguageChosen": true}`).is(t, 200)
	p := openTab(t, b, s.address, desktopWidth)
	for _, c := range []struct {
		before string // with its selection between two bars
		keys   []string
		after  string
	}{
		{"||", e("a {" + keyEnter + "b" + keyEnter + "c" + keyEnter + "}"), "a {\n    b\n    c\n}||"},
		{"a\n\tb {||}", e(keyEnter), "a\n\tb {\n\t\t||\n\t}"},
		{"  case 1: // {||", e(keyEnter), "  case 1: // {\n    ||"},
		{"a // {||", e(keyEnter), "a // {\n||"},
		{"ab||", e(keyTab), "ab  ||"},
		{"a|a\n\nb\n|c", e(keyTab), "    a|a\n\n    b\n|c"},
		{"    |a\n      b\n\tc|\n    d", e(keyShift + keyTab), "|a\n    b\nc|\n    d"},
		{"        ||a", e(keyBackspace), "    ||a"},
		{"|  a\n    b|", e(keyControl + "/"), "|  // a\n  //   b|"},
		{"|  // a\n  //b|", e(keyControl + "/"), "|  a\n  b|"},
		{"|a\nb|", e(keyTab+keyTab, undo), "|    a\n    b|"},
	} {
		parts := strings.Split(c.before, "|")
		p.press(keyControl + "a")
		p.press("x" + keyBackspace)
		if text := strings.Join(parts, ""); text != "" {
			p.paste(text)
		}
		p.eval("document.activeElement.setSelectionRange(%s, %s)", len(parts[0]), len(parts[0]+parts[1]))
		for _, keys := range c.keys {
			p.press(keys)
		}
		got := p.eval(`(({value, selectionStart, selectionEnd}) => [value.slice(0, selectionStart), value.slice(selectionStart, selectionEnd), value.slice(selectionEnd)].join("|"))(document.activeElement)`)
		if got != c.after {
			t.Errorf("%q became %q, want %q", c.before, got, c.after)
		}
	}
	p.press(keyEscape + keyTab)
	p.holds(`document.activeElement.id === "check"`)
	p.press(keyShift + keyTab)
	p.press(keyEscape + keyShift + keyTab)
	p.holds(`document.activeElement.id === "follow"`)
}

const codeEditor = ".editor:has(#code) "

func marksFollowTheirLines(t *testing.T, b *browser) {
	s := serve(t)
	send(t, "PUT", s.address+"api/editor", asJSON(object{"problem": "wheel", "code": "a = 1\nb = 2\nprint(a +)\nc = 3\n"})).is(t, 200)
	p := openTab(t, b, s.address, desktopWidth)
	p.press(keyControl + keyEnter)
	awaitVerdict(p, "Compile error")
	awaitMark := func(line string) {
		t.Helper()
		p.await(`(document.querySelector(%s)?.textContent ?? "") === %s`, codeEditor+".gutter .marked-fault", line)
	}
	awaitMark("3")
	p.press(keyControl + keyHome)
	p.press("x" + keyEnter + keyEnter)
	p.press(keyControl + keyEnd)
	p.press("y")
	awaitMark("5")
	p.enter("#source .why button")
	p.holds(`(({value, selectionStart, selectionEnd}) => value.slice(selectionStart, selectionEnd))(document.activeElement) === "print(a +)"`)
	p.press(keyEnd + keyLeft + " b" + keyHome + keyEnter)
	awaitMark("6")
	p.press(keyShift + keyDown)
	p.press(keyBackspace)
	p.press(keyUp + keyShift + keyDown)
	p.press(keyBackspace)
	awaitMark("")
	p.press(undo + "z")
	awaitMark("6")
	awaitStored(t, s, "code", "x\n\na = 1\nb = 2\n\nprint(a + b)\nc = 3\ny")
	p.visit(s.address)
	awaitMark("6")
}

func paintsALongFile(t *testing.T, b *browser) {
	s := serve(t)
	code := strings.Repeat("int a = 1; // 한글\n", 1000) + "/*\n" + strings.Repeat("int\n", 996) + "*/\nreturn \"" + attack + "\";"
	send(t, "PUT", s.address+"api/editor", asJSON(object{"problem": "wheel", "language": "Java", "isLanguageChosen": true, "code": code})).is(t, 200)
	p := openTab(t, b, s.address, desktopWidth)
	p.press(keyControl + keyEnd)
	p.press(keyEnter + "x")
	p.await(`document.querySelector(%s)?.textContent === "2000"`, codeEditor+".gutter .current")
	p.holds(`document.querySelectorAll(%s).length < 50 && document.images.length === 0`, codeEditor+".painted > div")
	colours := p.eval(`[...document.querySelectorAll(%s)].slice(-4).map((token) => token.className + " " + token.textContent).join("\n")`, codeEditor+".painted span")
	if want := "comment int\ncomment */\nkeyword return\nstring \"" + attack + "\""; colours != want {
		t.Errorf("%q", colours)
	}
}

// compose has an input method show a syllable that is not complete, or commit one. WebDriver has no command for that, and each browser its own.
func compose(p *tab, syllable string, isComplete bool) {
	p.t.Helper()
	if strings.Contains(p.eval("navigator.userAgent"), "Firefox") {
		composeInFirefox(p, syllable, isComplete)
	} else {
		composeInChromium(p, syllable, isComplete)
	}
}

func composeInFirefox(p *tab, syllable string, isComplete bool) {
	p.t.Helper()
	var tree struct{ Contexts []struct{ Context string } }
	_ = json.Unmarshal(p.browser.call(p.t, "browsingContext.getTree", object{"moz:scope": "chrome"}), &tree)
	window := &tab{t: p.t, browser: p.browser, id: tree.Contexts[0].Context}
	window.eval(`((syllable, isComplete) => {
		const method = (window.inputMethod ??= Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor));
		method.beginInputTransactionForTests(window);
		if (isComplete) return method.commitCompositionWith(syllable);
		method.setPendingCompositionString(syllable);
		method.appendClauseToPendingComposition(1, method.ATTR_RAW_CLAUSE);
		method.setCaretInPendingComposition(1);
		return method.flushPendingComposition();
	})(%s, %s)`, syllable, isComplete)
}

func composeInChromium(p *tab, syllable string, isComplete bool) {
	p.t.Helper()
	var found struct{ Session string }
	_ = json.Unmarshal(p.browser.call(p.t, "goog:cdp.getSession", object{"context": p.id}), &found)
	method, params := "Input.imeSetComposition", object{"text": syllable, "selectionStart": 1, "selectionEnd": 1}
	if isComplete {
		method, params = "Input.insertText", object{"text": syllable}
	}
	p.browser.call(p.t, "goog:cdp.sendCommand", object{"session": found.Session, "method": method, "params": params})
}

func composesHangul(t *testing.T, b *browser) {
	s := serve(t)
	p := openPage(t, b, s, desktopWidth)
	for field, stored := range map[string]string{"#code": "code", "#problem": "problem"} {
		p.click(field)
		p.paste("a ")
		typed := "a "
		for _, stages := range [][]string{{"ㅎ", "하", "한"}, {"ㄱ", "그", "글"}} {
			for _, stage := range stages {
				compose(p, stage, false)
				p.awaitValue(field, typed+stage)
				p.await(`%s !== "#code" || document.querySelector(%s).textContent === %s`, field, codeEditor+".painted", typed+stage)
			}
			awaitStored(t, s, stored, typed+stages[2]) // which must not end the composition
			compose(p, stages[2], true)
			typed += stages[2]
		}
		p.awaitValue(field, "a 한글")
		p.press(undo)
		p.awaitValue(field, "a ")
		p.press(redo)
		p.awaitValue(field, "a 한글")
		p.press(keyTab)
	}

	p.click("#problem")
	p.paste("벽")
	compose(p, "돌", false)
	p.awaitValue("#problem", "벽돌")
	p.awaitShown("#matches", "swea/5656")
	p.eval(`document.querySelector("#matches [role=option]").click()`) // the list may be drawn anew at any moment
	p.awaitShown("#taken", "벽돌")
	p.holds(`/^\w+\/\d+$/.test(document.getElementById("problem").value)`)
}
