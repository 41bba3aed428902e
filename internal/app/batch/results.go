package batch

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

// Results keeps what checks found in the cache, by all that decides it. A nil *Results keeps nothing.
type Results struct {
	cache cache.Cache
	// settings stands for banrye itself, the flags and the included folders.
	settings string
	usePyPy  bool
	recheck  bool // earlier results are not used

	toolchains map[*program.Language]string // their versions
}

// ResultsFor returns the results of earlier batches like one. With recheck it has none, and keeps the new ones.
func ResultsFor(b Batch, recheck bool) (*Results, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	options := b.Options
	options.Log, options.Jobs = nil, 0 // which change no result
	settings := cache.Key(contentHash(self), options, b.Lang, hashBelow(b.Folder.Include))
	return &Results{
		cache: cache.Results(), settings: settings, usePyPy: options.PyPy, recheck: recheck,
		toolchains: map[*program.Language]string{},
	}, nil
}

// kept is a check's result, with what only the check could tell that it rests on.
type kept struct {
	Checked report.Checked
	// Siblings are the other files that the program is made of, and SiblingHashes stands for their content.
	Siblings      []string
	SiblingHashes string
	// GroupHashes stands for all the problem's solutions. It is empty unless they would vote.
	GroupHashes string
}

// earlier returns a source's last result, unless something that it rests on has changed.
func (rs *Results) earlier(key string, g *group) (_ report.Checked, has bool) {
	var k kept
	has = rs.load(key, &k) && k.SiblingHashes == hashOf(k.Siblings...) && (k.GroupHashes == "" || k.GroupHashes == g.hashes)
	k.Checked.Unchanged = true
	return k.Checked, has
}

// keep stores the result of a check that began at a time.
func (rs *Results) keep(key string, g *group, r report.Check, checked report.Checked, began time.Time) {
	if mayLackSomething(r) {
		return
	}
	k := kept{Checked: checked}
	for _, name := range r.Siblings {
		k.Siblings = append(k.Siblings, filepath.Join(filepath.Dir(r.Program), name))
	}
	k.SiblingHashes = hashOf(k.Siblings...)
	if !r.Oracle.KnowsAnswers() {
		k.GroupHashes = g.hashes
	}
	if !wasSavedSince(began, k.Siblings) {
		rs.store(key, k)
	}
}

// mayLackSomething is true of a program that never ran to its end. A file or a library that it needs may be there next time.
func mayLackSomething(r report.Check) bool {
	return r.Seen == judge.CompileError || r.Seen == judge.RuntimeError && r.Coverage.Right == 0
}

// resembles keeps the outcome of the runs that tell whether a source is for a problem.
func (rs *Results) resembles(ctx context.Context, checkKey string, run func() bool) (does bool) {
	key := cache.Key("resembles", checkKey)
	if rs.load(key, &does) {
		return does
	}
	does = run()
	if ctx.Err() == nil {
		rs.store(key, does)
	}
	return does
}

// key stands for a source, its problem and their toolchains.
func (rs *Results) key(ctx context.Context, l library.Listing, source string) string {
	if rs == nil {
		return ""
	}
	paths := append(l.Files(library.Options{}), source)
	var toolchains []string
	for _, path := range paths {
		if language, err := languages.Of(path, rs.usePyPy); err == nil {
			toolchains = append(toolchains, rs.versionOf(ctx, language))
		}
	}
	return cache.Key(rs.settings, l.Name, hashOf(paths...), toolchains)
}

func (rs *Results) versionOf(ctx context.Context, language *program.Language) string {
	if _, isKnown := rs.toolchains[language]; !isKnown {
		tool, _ := language.Toolchain.Find(ctx) // a missing one has no version
		rs.toolchains[language] = tool.Version
	}
	return rs.toolchains[language]
}

func (rs *Results) load(key string, into any) bool {
	if rs == nil || rs.recheck {
		return false
	}
	content, has := rs.cache.Read(key)
	return has && json.Unmarshal(content, into) == nil
}

func (rs *Results) store(key string, value any) {
	if content, err := json.Marshal(value); err == nil && rs != nil {
		rs.cache.Write(key, content)
	}
}
