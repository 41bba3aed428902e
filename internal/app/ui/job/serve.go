package job

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"sync"
	"time"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
)

// child is what every job works with.
type child struct {
	processes *front.Processes
	store     store.Store
	lang      text.Lang
	send      func(Message)
}

// Serve is the child's side of Run.
func Serve() error {
	var j Job
	if err := json.NewDecoder(os.Stdin).Decode(&j); err != nil {
		return err
	}
	kept, err := store.Open()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		cancel()
	}()

	var sending sync.Mutex
	send := func(m Message) {
		sending.Lock()
		defer sending.Unlock()
		wording{}.applyTo(&m)
		_ = json.NewEncoder(os.Stdout).Encode(m) // if the parent is gone, the input has ended too
	}
	var progress front.Progress
	processes := &front.Processes{Ctx: ctx, Events: &progress, Exit: func(cause error) {
		send(Message{Error: text.Of(cause)})
		os.Exit(0)
	}}
	processes.CatchInterrupts()
	defer processes.Close()
	go sendProgress(ctx, &progress, send)

	err = do(child{processes, kept, j.Lang, send}, j)
	if errors.Is(err, context.Canceled) {
		err = text.Error("중단했습니다", "it was interrupted")
	}
	if err != nil {
		send(Message{Error: text.Of(err)})
	}
	return nil
}

func do(c child, j Job) error {
	switch {
	case j.Check != nil:
		return runCheck(c, *j.Check)
	case j.Preview != "":
		return preview(c, j.Preview)
	case j.Prompt != "":
		return writePrompt(c, j.Prompt)
	case j.Reply != nil:
		return takeReply(c, *j.Reply)
	case j.Collect != "":
		return collect(c, j.Collect)
	case j.Remove != "":
		return removeCollection(c, j.Remove)
	}
	return draftProblem(c, j.Draft)
}

// sendProgress is sparing, since the browser draws on the cores that the check needs.
func sendProgress(ctx context.Context, progress *front.Progress, send func(Message)) {
	var sent text.Text
	for ctx.Err() == nil {
		if now := progress.Describe(); now != sent {
			sent = now
			send(Message{Progress: now})
		}
		time.Sleep(250 * time.Millisecond)
	}
}
