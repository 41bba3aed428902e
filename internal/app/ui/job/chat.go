package job

import (
	"errors"
	"strings"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem/chat"
	"github.com/banrye/banrye/internal/problem/statement"
)

// Reply is a chat model's answer to the prompt for a problem.
type Reply struct {
	Problem, Text string
	// MayRun is false until the user has seen the code.
	MayRun bool
}

// writePrompt goes by the statement that a problem has kept.
func writePrompt(c child, name string) error {
	texts, err := store.ReadDraft(c.store.Problems.Path(name))
	if err != nil {
		return err
	}
	whole := texts[store.StatementName]
	if strings.TrimSpace(whole) == "" {
		return text.Error("먼저 지문 칸에 문제 지문을 붙여 넣어 주세요", "paste the statement into its box first")
	}
	s, err := statement.Read(strings.NewReader(whole), theStatement.In(c.lang))
	if err != nil {
		return err
	}
	prompt, err := chat.Prompt(whole, s, c.lang)
	if err == nil {
		c.send(Message{ForModel: text.Plain(prompt)})
	}
	return err
}

// takeReply sends a reply's files to be looked at or, once they may run, what their test showed.
func takeReply(c child, r Reply) error {
	reply, err := chat.ReadReply(r.Text)
	if err != nil {
		return text.ErrorIn(text.T("답변", "the reply"), err)
	}
	dir := c.store.Problems.Path(r.Problem)
	onThePage := wording{problem: library.Listing{Name: r.Problem, Dir: dir}}
	proposal, err := chat.Propose(dir, reply, c.lang)
	if err != nil {
		return onThePage.ofError(err)
	}
	if !r.MayRun {
		c.send(Message{Files: proposal.Files})
		return nil
	}

	taken, err := front.TakeReply(c.processes, proposal)
	if faulty, is := errors.AsType[front.Faulty](err); is {
		c.send(Message{ForModel: faulty.Text()})
		return nil
	} else if err != nil {
		return onThePage.ofError(err)
	}
	c.send(Message{Passed: taken.Summary(), Notes: taken.Remarks})
	return nil
}
