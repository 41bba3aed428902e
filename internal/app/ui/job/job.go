// Package job does the page's work in a child process of banrye. A problem.star that cannot be stopped
// ends only that process, and all of a check's memory goes back to the system.
//
// The child reads one job from standard input, and writes a line of JSON for each message.
// The end of its input cancels it, on every system and however the parent ends.
package job

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"time"

	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/folder"
)

// Command is the hidden command that calls Serve.
const Command = "ui-job"

// Job is one piece of work, so one of its fields before Lang is set.
type Job struct {
	Check *store.Request
	// Draft is a statement, or the JSON of Competitive Companion.
	Draft []byte
	// Preview is a problem from which some inputs are wanted.
	Preview string
	// Prompt is a problem for which a chat model is to be asked.
	Prompt string
	Reply  *Reply
	// Collect is the path or URL of a collection.
	Collect string
	// Remove is the name of a collection.
	Remove string

	Lang text.Lang // of the comments in a draft
}

// Message is what a job tells the page. One or two of its fields are set.
type Message struct {
	Progress text.Text `json:"progress,omitzero"`
	// Check is the ID in the history of a result that has a new part.
	Check   string `json:"check,omitempty"`
	Drafted string `json:"drafted,omitempty"`
	Inputs  string `json:"inputs,omitempty"` // as HTML
	// ForModel is to be pasted into a chat. Files are those of its reply, and Passed says that they passed their test.
	ForModel text.Text     `json:"forModel,omitzero"`
	Files    []folder.File `json:"files,omitempty"`
	Passed   text.Text     `json:"passed,omitzero"`
	Notes    []text.Text   `json:"notes,omitempty"`
	Error    text.Text     `json:"error,omitzero"`
}

// timeToEnd is how long a child that was cancelled has to stop its programs and remove their files.
const timeToEnd = 10 * time.Second

// Run returns when the child has ended. Whatever goes wrong is a message too.
func Run(ctx context.Context, j Job, receive func(Message)) {
	if err := runChild(ctx, j, receive); err != nil && ctx.Err() == nil {
		receive(Message{Error: text.T("banrye의 작업이 갑자기 끝났습니다: %s", "banrye's work ended unexpectedly: %s", err)})
	}
}

func runChild(ctx context.Context, j Job, receive func(Message)) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, self, Command)
	toChild, errIn := cmd.StdinPipe()
	fromChild, errOut := cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return err
	}
	var complaints bytes.Buffer
	cmd.Stderr, cmd.Cancel, cmd.WaitDelay = &complaints, toChild.Close, timeToEnd
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = json.NewEncoder(toChild).Encode(j) // a child that does not read has ended, and Wait says why
	for messages := json.NewDecoder(fromChild); ; {
		var m Message
		if messages.Decode(&m) != nil {
			break
		}
		receive(m)
	}
	if err := cmd.Wait(); err != nil {
		return errors.Join(err, errors.New(text.Excerpt(complaints.String(), 300)))
	}
	return nil
}
