package e2e

import (
	"bufio"
	"context"
	"encoding/json"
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
