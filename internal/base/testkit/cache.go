package testkit

import (
	"os"
	"testing"
)

// RunWithOwnCache runs a package's tests with an empty cache, so that they leave the user's alone.
func RunWithOwnCache(m *testing.M) {
	cache, err := os.MkdirTemp("", "")
	if err == nil {
		defer os.RemoveAll(cache)
		err = os.Setenv("BANRYE_CACHE", cache)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}
