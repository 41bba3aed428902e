//go:build unix

package download

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/event"
)

func TestADownloadGoesThroughTheProxyAndFailsWithItsCause(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/moved":
			http.Redirect(w, r, "/file", http.StatusFound)
		case "/file":
			fmt.Fprint(w, "from ", r.Host)
		case "/cut":
			w.Header().Set("Content-Length", "50")
		case "/large":
			w.Header().Set("Content-Length", "5000000")
		case "/endless":
			for r.Context().Err() == nil {
				fmt.Fprint(w, strings.Repeat("x", 1000))
			}
		default:
			http.NotFound(w, r)
		}
	}))
	defer proxy.Close()
	t.Setenv("HTTP_PROXY", proxy.URL)
	t.Setenv("NO_PROXY", "none.invalid")
	for path, want := range map[string]string{
		"moved": "from problems.invalid", "cut": "download failed", "large": "larger than 1 MB", "endless": "larger than 1 MB", "absent": "404",
	} {
		var file strings.Builder
		err := To(t.Context(), &file, "http://problems.invalid/"+path, 1<<20, event.Discard{})
		got := file.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: %.100s", path, got)
		}
	}
}

func TestTheProxyOfMacOSIsReadFromItsSettings(t *testing.T) {
	got := macProxy("<dictionary> {\n  ExceptionsList : <array> {\n    0 : *.local\n    1 : school\n  }\n  HTTPEnable : 0\n  HTTPProxy : off\n" +
		"  HTTPSEnable : 1\n  HTTPSPort : 8443\n  HTTPSProxy : proxy.invalid\n}\n")
	if got.HTTPProxy != "" || got.HTTPSProxy != "proxy.invalid:8443" || got.NoProxy != "*.local,school" {
		t.Errorf("%+v", got)
	}
}
