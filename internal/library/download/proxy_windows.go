package download

import (
	"net/http"
	"net/url"

	"github.com/mattn/go-ieproxy"
)

// systemProxy takes the environment's proxy, or else that of the Internet settings.
func systemProxy() func(*http.Request) (*url.URL, error) { return ieproxy.GetProxyFunc() }
