//go:build unix

package download

import (
	"net"
	"net/http"
	"net/url"
	"os/exec"
	"runtime"
	"strings"

	"golang.org/x/net/http/httpproxy"
)

// systemProxy takes the environment's proxy, or else on macOS that of the network settings.
func systemProxy() func(*http.Request) (*url.URL, error) {
	config := httpproxy.FromEnvironment()
	if runtime.GOOS == "darwin" && config.HTTPProxy == "" && config.HTTPSProxy == "" {
		// The library call for this needs cgo. With no answer there is no proxy.
		settings, _ := exec.Command("/usr/sbin/scutil", "--proxy").Output()
		config = macProxy(string(settings))
	}
	proxyFor := config.ProxyFunc()
	return func(request *http.Request) (*url.URL, error) { return proxyFor(request.URL) }
}

// macProxy reads lines of "key : value". The exceptions are those with a number for a key.
func macProxy(settings string) *httpproxy.Config {
	values := map[string]string{}
	var exceptions []string
	for line := range strings.Lines(settings) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " : ")
		if key != "" && strings.Trim(key, "0123456789") == "" {
			exceptions = append(exceptions, value)
		}
		values[key] = value
	}
	address := func(scheme string) string {
		if values[scheme+"Enable"] != "1" {
			return ""
		}
		return net.JoinHostPort(values[scheme+"Proxy"], values[scheme+"Port"])
	}
	return &httpproxy.Config{HTTPProxy: address("HTTP"), HTTPSProxy: address("HTTPS"), NoProxy: strings.Join(exceptions, ",")}
}
