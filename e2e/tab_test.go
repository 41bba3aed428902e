package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// WebDriver's codes for keys that write nothing.
const (
	keyTab, keyEnter, keyControl, keyEnd, keyHome = "\ue004", "\ue006", "\ue009", "\ue010", "\ue011"
	keyShift, keyLeft, keyRight, keyDown          = "\ue008", "\ue012", "\ue014", "\ue015"
	keyUp, keyEscape, keyBackspace                = "\ue013", "\ue00c", "\ue003"
)

// tab fails its test on any error in the page.
type tab struct {
	t        *testing.T
	browser  *browser
	id       string
	isClosed bool
}

func openTab(t *testing.T, b *browser, address string, width int) *tab {
	t.Helper()
	var created struct{ Context string }
	_ = json.Unmarshal(b.call(t, "browsingContext.create", object{"type": "tab"}), &created)
	p := &tab{t: t, browser: b, id: created.Context}
	t.Cleanup(p.close)
	p.call("browsingContext.setViewport", object{"viewport": object{"width": width, "height": 800}})
	p.visit(address)
	return p
}

func (p *tab) call(method string, params object) {
	p.t.Helper()
	params["context"] = p.id
	p.browser.call(p.t, method, params)
}

func (p *tab) close() {
	if trouble := p.browser.takeTrouble(); len(trouble) > 0 {
		p.t.Errorf("errors or requests: %q", trouble)
	}
	if !p.isClosed {
		p.isClosed = true
		p.call("browsingContext.close", object{})
	}
}

// visit returns once the page takes input.
func (p *tab) visit(address string) {
	p.t.Helper()
	p.call("browsingContext.navigate", object{"url": address, "wait": "complete"})
	p.await(`!document.querySelector("main[inert]")`)
}

type remoteValue struct{ Value, SharedID any }

func (p *tab) evaluate(expression string) remoteValue {
	p.t.Helper()
	raw := p.browser.call(p.t, "script.evaluate", object{"expression": expression, "target": object{"context": p.id}, "awaitPromise": true, "userActivation": true})
	var outcome struct {
		Type   string
		Result remoteValue
	}
	if json.Unmarshal(raw, &outcome) != nil || outcome.Type != "success" {
		p.t.Fatalf("%s: %s", expression, raw)
	}
	return outcome.Result
}

// eval formats an expression with some values as JSON.
func (p *tab) eval(expression string, values ...any) string {
	p.t.Helper()
	var encoded []any
	for _, value := range values {
		encoded = append(encoded, asJSON(value))
	}
	return fmt.Sprint(p.evaluate("(async () => String(await (" + fmt.Sprintf(expression, encoded...) + ")))()").Value)
}

func (p *tab) await(condition string, values ...any) {
	p.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); p.eval("Boolean("+condition+")", values...) != "true"; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("gave up waiting for %s %q on:\n%s", condition, values, p.shown("body"))
		}
	}
}

const shownText = `((e) => e?.checkVisibility({visibilityProperty: true}) ? (e.matches("input, textarea") ? e.value : e.selectedOptions?.[0].text ?? e.innerText).trim() : "")(document.querySelector(%s))`

// shown is the text of an element that can be seen.
func (p *tab) shown(selector string) string { p.t.Helper(); return p.eval(shownText, selector) }

func (p *tab) awaitShown(selector, part string) {
	p.t.Helper()
	p.await(shownText+".includes(%s)", selector, part)
}

func (p *tab) shows(selector, want string) {
	p.t.Helper()
	if got := p.shown(selector); got != want {
		p.t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (p *tab) holds(condition string, values ...any) {
	p.t.Helper()
	if p.eval(condition, values...) != "true" {
		p.t.Errorf("not so: %s", condition)
	}
}

func (p *tab) reference(selector string) object {
	p.t.Helper()
	return object{"sharedId": p.evaluate("document.querySelector(" + asJSON(selector) + ")").SharedID}
}

// click is never the second of a double click, since the drivers count clicks for each pointer.
func (p *tab) click(selector string) { p.t.Helper(); p.clickTimes(selector, 1) }

// doubleClick leaves the page a moment to change between the two, as a hand does.
func (p *tab) doubleClick(selector string) { p.t.Helper(); p.clickTimes(selector, 2) }

func (p *tab) clickTimes(selector string, times int) {
	p.t.Helper()
	p.eval(`document.querySelector(%s).scrollIntoView({block: "center"})`, selector)
	actions := []object{{"type": "pointerMove", "x": 0, "y": 0, "origin": object{"type": "element", "element": p.reference(selector)}}}
	for i := range times {
		actions = append(actions, object{"type": "pause", "duration": 60 * i}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
	p.call("input.releaseActions", object{})
	p.call("input.performActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

// press types some keys. Once Control or Shift is down, it stays down.
func (p *tab) press(keys string) {
	p.t.Helper()
	var actions, held []object
	for key := range strings.SplitSeq(keys, "") {
		actions = append(actions, object{"type": "keyDown", "value": key})
		if key == keyControl || key == keyShift {
			held = append(held, object{"type": "keyUp", "value": key})
		} else {
			actions = append(actions, object{"type": "keyUp", "value": key})
		}
	}
	p.call("input.performActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": append(actions, held...)}}})
}

// enter presses a button by key, which cannot miss one that moves as a result is filled in.
func (p *tab) enter(selector string) {
	p.t.Helper()
	p.eval("document.querySelector(%s).focus()", selector)
	p.press(keyEnter)
}

// tabTo reaches an element by the keyboard alone.
func (p *tab) tabTo(selector string) {
	p.t.Helper()
	for presses := 0; p.eval("document.activeElement.matches(%s)", selector) != "true"; presses++ {
		if presses == 60 {
			p.t.Fatal("Tab does not reach ", selector)
		}
		if p.eval(`document.activeElement.matches(".editor textarea")`) == "true" {
			p.press(keyEscape)
		}
		isBefore := p.eval("document.activeElement.compareDocumentPosition(document.querySelector(%s)) === Node.DOCUMENT_POSITION_PRECEDING", selector)
		p.press(map[string]string{"true": keyShift}[isBefore] + keyTab)
	}
}

// paste replaces all of the field that has the focus.
func (p *tab) paste(content string) {
	p.t.Helper()
	p.eval("navigator.clipboard.writeText(%s)", content)
	p.press(keyControl + "av")
	p.await("document.activeElement.value === %s", content)
}

// awaitValue is exact, where shown trims.
func (p *tab) awaitValue(selector, want string) {
	p.t.Helper()
	p.await("document.querySelector(%s).value === %s", selector, want)
}

// copied presses a button, and returns what that puts on the clipboard.
func (p *tab) copied(button string) string {
	p.t.Helper()
	p.eval(`new MutationObserver(([change]) => window.copyOutcome ??= change.target.dataset.outcome).observe(document.querySelector(%s), {attributes: true})`, button)
	p.click(button)
	p.await(`window.copyOutcome === "✓"`)
	p.eval(`document.body.appendChild(Object.assign(document.createElement("textarea"), {id: "clipboard"})).focus()`)
	p.press(keyControl + "v")
	p.await(`document.getElementById("clipboard").value`)
	defer p.eval(`document.getElementById("clipboard").remove()`)
	return p.eval(`document.getElementById("clipboard").value`)
}

func (p *tab) chooseFile(input, path string) {
	p.t.Helper()
	p.call("input.setFiles", object{"element": p.reference(input), "files": e(path)})
}

func (p *tab) fitsItsWindow() {
	p.t.Helper()
	p.holds("document.documentElement.scrollWidth <= innerWidth")
}
