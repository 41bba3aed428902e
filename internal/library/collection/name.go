package collection

import (
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/problem/folder"
)

// freeName makes a name from a source, which no other collection has and which needs no quotes.
func freeName(source string, taken []string) string {
	stem := filepath.Base(source)
	if address, err := url.Parse(source); err == nil && isURL(source) {
		// A hosting site has a repository's archives under NAME/archive/, each named after a branch.
		repository, _, _ := strings.Cut(strings.Replace(address.Path, "/-/", "/", 1), "/archive/")
		stem = path.Base(repository)
	}
	for _, ending := range []string{".zip", ".tar.gz", ".tgz"} {
		stem = strings.TrimSuffix(stem, ending)
	}
	return folder.FreeName(stem, "problems", taken)
}
