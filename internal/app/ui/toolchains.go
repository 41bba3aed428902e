package ui

import (
	"context"
	"net/http"
	"sync"

	"github.com/banrye/banrye/internal/run/languages"
)

// toolchains remembers what was found, since asking every compiler for its version takes seconds.
type toolchains struct {
	mu    sync.Mutex
	found []languages.Toolchain
}

func (t *toolchains) get(ctx context.Context, lookAgain bool) []languages.Toolchain {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.found == nil || lookAgain {
		t.found = languages.Toolchains(ctx)
	}
	return t.found
}

func listToolchains(s *server, w http.ResponseWriter, r *http.Request) error {
	type row struct {
		Language    string `json:"language"`
		IsInstalled bool   `json:"isInstalled"`
		Version     string `json:"version"`
		Install     string `json:"install"`
	}
	var rows []row
	for _, t := range s.toolchains.get(s.lifetime, r.URL.Query().Has("again")) {
		rows = append(rows, row{t.Language, t.Path != "", t.Version, t.Install})
	}
	return writeJSON(w, rows)
}
