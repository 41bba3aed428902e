package cli

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/text"
)

// settleTime lets an editor finish a save that takes several writes.
const settleTime = 80 * time.Millisecond

// watch checks on every save until Ctrl-C. A save during a check starts it anew.
func (a *app) watch(p *problem.Problem, f *checkFlags) error {
	saves, err := watchSaves(a.ctx, f.Source)
	if err != nil {
		return err
	}
	options := f.Options
	var last []byte
	for {
		round, cancel := context.WithCancel(a.ctx)
		go func() {
			select {
			case <-saves:
				cancel()
			case <-round.Done():
			}
		}()
		result, err := a.check(round, p, options)
		if superseded := round.Err() != nil && a.ctx.Err() == nil; !superseded {
			if err == nil {
				shown := *f
				if c := result.Counterexample; c != nil && bytes.Equal(c.Input, last) {
					shown.save = "" // it was saved last time
				} else if c != nil {
					last = c.Input
					options.Given = slices.Concat([]check.Given{{Name: "counterexample", Input: last}}, f.Given)
				}
				err = a.showResult(result, &shown)
			}
			if err != nil && a.ctx.Err() == nil {
				a.complain(err)
				a.status = exitBroken
			}
			if a.ctx.Err() == nil {
				a.say(report.Dim, text.T("\n%s 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C.", "\nWatching %s: save it to check again. Press Ctrl-C to stop.", f.Source))
			}
			<-round.Done()
		}
		cancel()
		if a.ctx.Err() != nil {
			return nil
		}
		a.say(report.Bold, text.T("\n[%s] 다시 검사합니다.", "\n[%s] Checking again.", time.Now().Format(time.TimeOnly)))
	}
}

// watchSaves watches the file's folder, because many editors save by renaming
// another file over it.
func watchSaves(ctx context.Context, path string) (<-chan struct{}, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := watcher.Add(filepath.Dir(path)); err != nil {
		watcher.Close()
		return nil, err
	}
	saves := make(chan struct{})
	go func() {
		defer watcher.Close()
		var settled <-chan time.Time
		var pending chan<- struct{}
		for {
			select {
			case event := <-watcher.Events:
				if filepath.Base(event.Name) == filepath.Base(path) && event.Has(fsnotify.Write|fsnotify.Create) {
					settled = time.After(settleTime)
				}
			case <-watcher.Errors: // events were lost, and a save may be among them
				settled = time.After(settleTime)
			case <-settled:
				pending = saves
			case pending <- struct{}{}:
				pending = nil
			case <-ctx.Done():
				return
			}
		}
	}()
	return saves, nil
}
