package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"regexp"
)

// chromium is a headless one, driven through chromedriver.
type chromium struct {
	driver  *exec.Cmd
	session string // its address
}

func startChromium(b *bench) chromium {
	c := chromium{driver: exec.Command("chromedriver", "--port=0")}
	output := must(c.driver.StdoutPipe())
	check(c.driver.Start())
	for lines := bufio.NewScanner(output); c.session == "" && lines.Scan(); {
		if port := regexp.MustCompile(`successfully on port (\d+)`).FindStringSubmatch(lines.Text()); port != nil {
			c.session = "http://127.0.0.1:" + port[1] + "/session"
		}
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()
	args := []string{"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--window-size=1280,1200", "--user-data-dir=" + b.path("profile")}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	var started struct{ SessionID string }
	c.call("POST", "", map[string]any{"capabilities": map[string]any{"alwaysMatch": map[string]any{"goog:chromeOptions": map[string]any{"args": args}}}}, &started)
	c.session += "/" + started.SessionID
	return c
}

func (c chromium) call(method, path string, parameters, result any) {
	response := must(http.DefaultClient.Do(must(http.NewRequest(method, c.session+path, bytes.NewReader(must(json.Marshal(parameters)))))))
	defer response.Body.Close()
	reply := must(io.ReadAll(response.Body))
	if response.StatusCode != http.StatusOK {
		log.Panicf("%s: %s", path, reply)
	}
	check(json.Unmarshal(reply, &struct{ Value any }{result}))
}

func (c chromium) open(path string) {
	c.call("POST", "/url", map[string]any{"url": "file://" + path}, nil)
}

// number runs the body of an async function in the page.
func (c chromium) number(body string) (result float64) {
	c.call("POST", "/execute/sync", map[string]any{"script": "return (async () => {" + body + "})()", "args": []any{}}, &result)
	return result
}

func (c chromium) stop() {
	c.call("DELETE", "", struct{}{}, nil)
	check(c.driver.Process.Kill())
	_ = c.driver.Wait() // which says that it was killed
}
