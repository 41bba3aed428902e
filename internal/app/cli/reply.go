package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/chat"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/report"
)

// newFromReply takes a chat model's files into a problem folder.
func newFromReply(env environment, dir, path string, mayRun bool) error {
	pasted, name, err := readText(env, path, chat.MaxReplyBytes)
	if err != nil {
		return err
	}
	reply, err := chat.ReadReply(pasted)
	if err != nil {
		return text.ErrorIn(name, err)
	}
	proposal, err := chat.Propose(dir, reply, env.console.lang())
	if err != nil {
		return err
	}
	if !mayRun {
		if err := askToRun(env.console, proposal.Files); err != nil {
			return err
		}
	}

	taken, err := front.TakeReply(env.processes, proposal)
	if faulty, is := errors.AsType[front.Faulty](err); is {
		env.console.say(report.Red, text.T("파일이 시험을 통과하지 못해 폴더에 넣지 않았습니다. 아래 내용을 채팅에 붙여 넣고, 새 답변으로 다시 실행하세요.\n",
			"The files failed their test, and were not put into the folder. Paste this into the chat, and run this again with the new reply.\n"))
		t := env.console.terminal(os.Stdout)
		t.Line(report.Normal, faulty.Text())
		return cmp.Or(env.console.print(t), errNo)
	} else if err != nil {
		return err
	}
	return env.console.print(reportTaken(env.console, dir, taken))
}

// askToRun shows the files on standard error, so that standard output has only the message to paste back.
func askToRun(console *console, files []folder.File) error {
	t := console.terminal(os.Stderr)
	for _, file := range files {
		t.Line(report.Bold, text.Plain("== "+file.Name))
		t.Line(report.Normal, text.Plain(file.Content))
	}
	fmt.Fprint(os.Stderr, t, text.T("이 코드는 내 권한으로 실행됩니다. 실행할까요? [y/N] ", "This code will run with your rights. Run it? [y/N] ").In(t.Lang))
	answer, err := bufio.NewReader(os.Stdin).ReadString('\n')
	if err != nil {
		fmt.Fprintln(os.Stderr)
	}
	// ㅛ is what the key for y gives while the keyboard is set to Korean.
	if slices.Contains([]string{"y", "yes", "ㅛ", "예", "네"}, strings.ToLower(strings.TrimSpace(answer))) {
		return nil
	}
	return text.Error("아무것도 실행하거나 저장하지 않았습니다. 묻지 않게 하려면 --yes를 붙이세요", "nothing was run or written. To go on without the question, add --yes")
}

func reportTaken(console *console, dir string, taken front.TakenReply) *report.Terminal {
	t := wrote(console, taken.Paths)
	if taken.KeptIn != "" {
		t.Prose(report.Dim, text.T("이전 파일은 %s에 있습니다.", "What they replace is kept in %s.", taken.KeptIn))
	}
	t.Prose(report.Green, taken.Summary())
	for _, remark := range taken.Remarks {
		t.Prose(report.Yellow, remark)
	}
	t.Prose(report.Normal, text.T("아직 초안입니다. %s 파일을 지문과 맞춰 보고 draft 줄을 지운 뒤:", "It is still a draft. Hold %s against the statement, and delete its line with draft. Then:", filepath.Join(dir, folder.ScriptName)))
	addNextSteps(t, dir)
	return t
}
