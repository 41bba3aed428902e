package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/banrye/banrye/internal/base/testkit"
)

type object = map[string]any

// browser is a real one, driven over WebDriver BiDi, which Chromium and Firefox both speak.
type browser struct {
	socket *websocket.Conn
	lastID int

	mu      sync.Mutex
	replies map[int]chan json.RawMessage
	trouble []string
}

func inEachBrowser(t *testing.T, test func(*testing.T, *browser)) {
	testkit.Long(t)
	for name, start := range map[string]func(*testing.T) *browser{"chromium": startChromium, "firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			b.call(t, "session.subscribe", object{"events": e("log.entryAdded", "network.beforeRequestSent")})
			b.call(t, "script.addPreloadScript", object{"functionDeclaration": `() => {
				addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective, event.blockedURI));
				addEventListener("error", (event) => console.error(event.message));
				addEventListener("unhandledrejection", (event) => setTimeout(() => event.defaultPrevented || console.error(String(event.reason))));
			}`})
			test(t, b)
		})
	}
}

// startAndRead starts a program, and returns the group of a pattern in its output.
func startAndRead(t *testing.T, cmd *exec.Cmd, pattern string) string {
	t.Helper()
	output, err := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	if err != nil || cmd.Start() != nil {
		t.Fatal("cannot start ", cmd.Path)
	}
	t.Cleanup(func() {
		late := time.AfterFunc(30*time.Second, func() { _ = cmd.Process.Kill() })
		defer late.Stop()
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(lines.Text()); match != nil {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return match[1]
		}
	}
	t.Fatal(cmd.Path, " has ended")
	return ""
}

// profileDir is no t.TempDir, whose removal fails the test if a browser's helper is still writing.
func profileDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "profile") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func startChromium(t *testing.T) *browser {
	testkit.Need(t, "chromedriver")
	args := e("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--user-data-dir="+profileDir(t))
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	driver := "http://127.0.0.1:" + startAndRead(t, exec.Command("chromedriver", "--port=0"), `successfully on port (\d+)`)
	wanted := object{"webSocketUrl": true, "unhandledPromptBehavior": "accept", "goog:chromeOptions": object{"args": args}}
	reply := send(t, http.MethodPost, driver+"/session", asJSON(object{"capabilities": object{"alwaysMatch": wanted}}))
	var session struct {
		Value struct {
			SessionID    string
			Capabilities struct{ WebSocketURL string }
		}
	}
	if err := json.Unmarshal([]byte(reply.body), &session); err != nil || reply.status != http.StatusOK {
		t.Fatal(reply)
	}
	t.Cleanup(func() { send(t, http.MethodDelete, driver+"/session/"+session.Value.SessionID, "") })
	return connect(t, session.Value.Capabilities.WebSocketURL)
}

func startFirefox(t *testing.T) *browser {
	name := "firefox-esr"
	if _, err := exec.LookPath(name); err != nil {
		name = "firefox"
	}
	testkit.Need(t, name)
	profile := profileDir(t)
	cmd := exec.Command(name, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--remote-allow-system-access") // for its input method
	cmd.Env = append(os.Environ(), "HOME="+profile)
	b := connect(t, startAndRead(t, cmd, `BiDi listening on (ws://\S+)`)+"/session")
	b.call(t, "session.new", object{"capabilities": object{"alwaysMatch": object{"unhandledPromptBehavior": object{"default": "accept"}}}})
	return b
}

func connect(t *testing.T, address string) *browser {
	socket, _, err := websocket.Dial(t.Context(), address, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)
	b := &browser{socket: socket, replies: map[int]chan json.RawMessage{}}
	go func() {
		for {
			_, raw, err := socket.Read(context.Background())
			if err != nil {
				return
			}
			b.receive(raw)
		}
	}()
	return b
}

// receive keeps every error of a page's, and every request that a page makes to another host.
func (b *browser) receive(raw []byte) {
	var message struct {
		ID     int
		Method string
		Params struct {
			Type, Text string
			Request    struct{ URL string }
		}
	}
	_ = json.Unmarshal(raw, &message)
	b.mu.Lock()
	defer b.mu.Unlock()
	switch address := message.Params.Request.URL; {
	case b.replies[message.ID] != nil:
		b.replies[message.ID] <- raw
	case message.Method == "log.entryAdded" && message.Params.Type == "console":
		b.trouble = append(b.trouble, message.Params.Text)
	case strings.HasPrefix(address, "http") && !strings.HasPrefix(address, "http://127.0.0.1:"):
		b.trouble = append(b.trouble, address)
	}
}

func (b *browser) takeTrouble() (trouble []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	trouble, b.trouble = b.trouble, nil
	return trouble
}

func (b *browser) call(t *testing.T, method string, params object) json.RawMessage {
	t.Helper()
	b.lastID++
	replied := make(chan json.RawMessage, 1)
	b.mu.Lock()
	b.replies[b.lastID] = replied
	b.mu.Unlock()
	if err := wsjson.Write(context.Background(), b.socket, object{"id": b.lastID, "method": method, "params": params}); err != nil {
		t.Fatal(err)
	}
	var reply struct {
		Error  string
		Result json.RawMessage
	}
	select {
	case raw := <-replied:
		if json.Unmarshal(raw, &reply) != nil || reply.Error != "" {
			t.Fatalf("%s: %s", method, raw)
		}
	case <-time.After(3 * time.Minute):
		t.Fatal("no reply to ", method)
	}
	return reply.Result
}

func asJSON(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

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
