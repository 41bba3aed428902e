package ui

import (
	"context"
	"net/http"
	"sync"

	"github.com/banrye/banrye/internal/run/program"
)

// toolchains remembers what was found, since asking every compiler for its version takes seconds.
type toolchains struct {
	mu    sync.Mutex
	found []program.Toolchain
}

func (t *toolchains) get(ctx context.Context, lookAgain bool) []program.Toolchain {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.found == nil || lookAgain {
		t.found = program.Toolchains(ctx)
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
