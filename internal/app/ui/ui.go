// Package ui is the page: a server on loopback, and the files that it serves. Like cli it is a
// front, and names no problem. Whatever runs a user's code or script is a job, in a child process.
package ui

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

// Options say how the page is served.
type Options struct {
	Port int       // 0 takes a free one
	Lang text.Lang // until the user chooses on the page
	// Ready is given the page's address once it can be opened. That has the secret, so a browser gets OneTimeAddress.
	Ready func(address string, wasRunning bool)
}

// server is what every handler is given.
type server struct {
	store store.Store
	lang  text.Lang
	// lifetime ends with quit.
	lifetime context.Context
	quit     func()

	// saving is held from reading what a change is made to until that is written.
	saving sync.Mutex

	checks, drafts, collecting slots
	toolchains                 *toolchains
	companion                  *companion
	access                     *access
}

// Serve returns when ctx ends or the user quits, and every job has ended. If the page is being served
// from this home already, it only passes that address on.
func Serve(ctx context.Context, options Options) error {
	kept, err := store.Open()
	if err != nil {
		return err
	}
	only, running, err := claimInstance(ctx, kept.Dir)
	if err != nil {
		return err
	}
	if running != nil {
		if options.Port != 0 && running.Port() != fmt.Sprint(options.Port) {
			return text.Error("페이지가 이미 다른 포트에서 실행 중입니다: %s", "the page is running already, on another port: %s", running)
		}
		options.Ready(running.String(), true)
		return nil
	}
	defer only.release()
	_ = kept.MoveEditorsReference() // or else at the next start
	kept.History.DeleteUnfinished()
	defer kept.History.DeleteDiscarded()

	listener, err := listenOnLoopback(options.Port)
	if err != nil {
		return text.Error("%d번 포트를 열 수 없습니다(%s). --port 0은 빈 포트를 고릅니다", "port %d cannot be opened (%s). --port 0 takes a free one", options.Port, err)
	}
	ctx, quit := context.WithCancel(ctx)
	var serving sync.WaitGroup
	defer serving.Wait()
	defer quit()
	s := &server{
		store: kept, lang: options.Lang, lifetime: ctx, quit: quit, toolchains: &toolchains{}, companion: newCompanion(),
		checks: make(slots, checksAtATime), drafts: make(slots, draftsAtATime), collecting: make(slots, collectionsAtATime),
	}
	if fromCompanion, isFree := s.companion.listen(); isFree {
		serving.Go(func() { serveUntil(ctx, fromCompanion, handler(takeFromCompanion).on(s)) })
	}
	addressWith := func(secret string) string { return fmt.Sprintf("http://%s/%s/", listener.Addr(), secret) }
	s.access = newAccess(func(secret string) {
		if only.publish(addressWith(secret)) != nil {
			quit() // or else the next start could not find the page
		}
	})
	address := addressWith(s.access.currentSecret())
	serving.Go(func() { serveUntil(ctx, listener, guard(s.access, routes(s))) })

	if err := only.publish(address); err != nil {
		return err
	}
	options.Ready(address, false)
	serving.Go(func() { _ = kept.Collections.FinishRemovals(ctx, event.Discard{}) }) // or else at the next start
	<-ctx.Done()
	return nil
}

func listenOnLoopback(port int) (net.Listener, error) {
	return net.Listen("tcp4", fmt.Sprint("127.0.0.1:", port))
}

// serveUntil ends every request with ctx, and waits for their handlers.
func serveUntil(ctx context.Context, listener net.Listener, handler http.Handler) {
	var handling sync.RWMutex
	web := &http.Server{
		ReadHeaderTimeout: 10 * time.Second, MaxHeaderBytes: 64 << 10,
		BaseContext: func(net.Listener) context.Context { return ctx },
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if handling.TryRLock() {
				defer handling.RUnlock()
				handler.ServeHTTP(w, r)
			}
		}),
	}
	context.AfterFunc(ctx, func() { _ = web.Close() })
	_ = web.Serve(listener) // it tries again after an error that may pass, so this is Close
	handling.Lock()
}
