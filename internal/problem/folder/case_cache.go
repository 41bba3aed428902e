package folder

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
)

// How much is kept of one folder. Small cases have their own room, since they save the most.
const (
	smallBytes, largeBytes = 16 << 20, 48 << 20
	largeEntry             = 64 << 10
	cacheFile              = "cases.gob"
)

// caseCache holds a folder's cases and answers from one check to the next. It is empty until it
// is opened. A counterexample's answer is always asked for afresh.
type caseCache struct {
	mu      sync.Mutex
	entries map[entryKey]cachedCase // nil until it is opened
	bytes   map[bool]int            // of the large entries, and of the small
	changed bool
}

type entryKey [sha256.Size]byte

// cachedCase is a drawn case, or has only an answer.
type cachedCase struct {
	Input, Answer []byte
	Basis         problem.Basis
	Origin        problem.Origin
	Extents       []input.Extent
	Lists         []string
}

func keyOf(kind string, content []byte) entryKey {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q", kind)
	sum.Write(content)
	return entryKey(sum.Sum(nil))
}

// open loads what was kept for the same files and the same banrye, and saves it again when
// the workspace closes. Any failure only means that there is less to use.
func (k *caseCache) open(files contents, workspace *program.Workspace) {
	k.mu.Lock()
	defer k.mu.Unlock()
	dir, err := workspace.NewDir()
	if err != nil || k.entries != nil {
		return
	}
	store, key, path := cache.Cases(), contentsKey(files), filepath.Join(dir, cacheFile)
	k.entries, k.bytes = map[entryKey]cachedCase{}, map[bool]int{}
	if store.Restore(key, dir) {
		content, _ := os.ReadFile(path)
		_ = gob.NewDecoder(bytes.NewReader(content)).Decode(&k.entries)
	}
	for _, entry := range k.entries {
		k.bytes[entry.size() > largeEntry] += entry.size()
	}
	workspace.OnClose(func() {
		var encoded bytes.Buffer
		if k.changed && gob.NewEncoder(&encoded).Encode(k.entries) == nil && os.WriteFile(path, encoded.Bytes(), 0o600) == nil {
			store.Store(key, dir)
		}
	})
}

// contentsKey covers all that decides which cases are drawn.
func contentsKey(files contents) string {
	var parts []any
	for _, path := range slices.Concat([]string{files.script}, files.generators, files.validators, files.solutions, files.headers) {
		content, _ := os.ReadFile(path)
		parts = append(parts, filepath.Base(path), sha256.Sum256(content))
	}
	if self, err := os.Executable(); err == nil {
		if info, err := os.Stat(self); err == nil {
			parts = append(parts, info.Size(), info.ModTime().UnixNano())
		}
	}
	return cache.Key(parts...)
}

func (c cachedCase) size() int { return len(c.Input) + len(c.Answer) + 100 }

func (k *caseCache) get(key entryKey) (cachedCase, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	entry, has := k.entries[key]
	return entry, has
}

func (k *caseCache) put(key entryKey, entry cachedCase) {
	k.mu.Lock()
	defer k.mu.Unlock()
	isLarge := entry.size() > largeEntry
	if room := map[bool]int{false: smallBytes, true: largeBytes}[isLarge]; k.entries == nil || k.bytes[isLarge]+entry.size() > room {
		return
	}
	k.entries[key], k.changed = entry, true
	k.bytes[isLarge] += entry.size()
}

// family returns a family that draws each of its cases only once.
func (k *caseCache) family(f problem.Family) problem.Family {
	draw := f.Draw
	f.Draw = func(ctx context.Context, rng *rand.Rand) (problem.Case, error) {
		seed := rng.Uint64()
		key := keyOf(f.Name.EN, strconv.AppendUint(nil, seed, 10))
		if entry, has := k.get(key); has {
			return problem.Case{Input: entry.Input, Origin: entry.Origin, Extents: entry.Extents, Lists: entry.Lists}, nil
		}
		kase, err := draw(ctx, rand.New(rand.NewPCG(seed, 0)))
		if err == nil && kase.Gap.IsZero() {
			k.put(key, cachedCase{Input: kase.Input, Origin: kase.Origin, Extents: kase.Extents, Lists: kase.Lists})
		}
		return kase, err
	}
	return f
}

// answer is solve, for a reference that has not answered this input before.
func (k *caseCache) answer(fingerprint string, in []byte, solve func() ([]byte, problem.Basis, error)) ([]byte, problem.Basis, error) {
	key := keyOf(fingerprint, in)
	if entry, has := k.get(key); has {
		return append([]byte{}, entry.Answer...), entry.Basis, nil
	}
	answer, basis, err := solve()
	if err == nil && basis.IsKnown() {
		k.put(key, cachedCase{Answer: answer, Basis: basis})
	}
	return answer, basis, err
}
