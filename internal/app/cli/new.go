package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem/draft"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
	"github.com/banrye/banrye/internal/report"
)

func newCommand(env environment) *cobra.Command {
	cmd := env.help.command("new DIR", text.T("내 문제 폴더 만들기", "Start a problem folder of your own"),
		"banrye new my-problem --from statement.txt\nbanrye new my-problem --reference Accepted.java\nbanrye new my-problem --from statement.txt --prompt\nbanrye new my-problem --reply reply.md")
	var from, reference, reply string
	var wantsPrompt, mayRun bool
	flag := env.help.flagsOf(cmd.Flags())
	flag(&from, "from FILE", "붙여 넣은 지문, README, cph의 .prob에서 초안 만들기", "draft it from a pasted statement, a README or cph's .prob")
	flag(&reference, "reference FILE", "폴더에 복사해 넣을 맞는 풀이 (느려도 됨)", "copy this right solution in; it may be slow")
	flag(&wantsPrompt, "prompt", "채팅 모델에 붙여 넣을 prompt.md도 만들기", "also write prompt.md, to paste into a chat model")
	flag(&reply, "reply FILE", "모델의 답변을 시험하고 폴더에 넣기", "test the model's reply, and take it into the folder")
	flag(&mayRun, "yes", "답변의 코드를 묻지 않고 실행", "run the reply's code without asking")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case reply != "" && (from != "" || reference != "" || wantsPrompt):
			return usageError(cmd, text.T("--reply는 --prompt로 폴더를 만든 뒤에 따로 실행하세요", "--reply is a step of its own, after --prompt has made the folder"))
		case wantsPrompt && from == "":
			return usageError(cmd, text.T("--prompt에는 지문이 필요합니다: --from FILE", "--prompt needs the statement: --from FILE"))
		case reply != "":
			return newFromReply(env, args[0], reply, mayRun)
		case wantsPrompt:
			return newWithPrompt(env, args[0], from, reference)
		case from != "":
			return newFromStatement(env, args[0], from, reference)
		}
		paths, err := folder.Create(args[0], reference, env.console.lang())
		if err != nil {
			return err
		}
		t := wrote(env.console, paths)
		if reference == "" && len(paths) > 1 {
			t.Prose(report.Normal, text.T("%s 파일은 예시입니다. 맞은 풀이로 바꿔 주세요.", "%s is an example: replace it with an accepted solution.", paths[1]))
		}
		t.Prose(report.Normal, text.T("%s에 입력 형식을 적은 뒤:", "Describe the input in %s, then:", paths[0]))
		addNextSteps(t, args[0])
		return env.console.print(t)
	}
	return cmd
}

func wrote(console *console, paths []string) *report.Terminal {
	t := console.terminal(os.Stdout)
	if len(paths) > 0 {
		t.Prose(report.Normal, text.T("만들었습니다: %s", "Wrote %s", strings.Join(paths, ", ")))
	}
	return t
}

// asArgument is a folder as the user has to type it.
func asArgument(dir string) string {
	if library.Explained(dir) != nil {
		dir = "./" + dir
	}
	return text.Quoted(dir)
}

func addNextSteps(t *report.Terminal, dir string) {
	t.Table("  ", [][]text.Text{
		{text.Plain("banrye gen " + asArgument(dir)), text.T("# 입력이 맞게 나오는지 보기", "# see that the inputs look right")},
		{text.Plain("banrye check " + asArgument(dir) + " Main.java"), text.T("# 반례 찾기", "# look for a counterexample")},
	})
}

// readStatement returns a statement's own text, its parts and its file's name for messages.
func readStatement(env environment, path string) (whole string, s statement.Statement, name text.Text, err error) {
	whole, name, err = readText(env, path, statement.MaxBytes)
	if err == nil {
		s, err = statement.Read(strings.NewReader(whole), name.In(env.console.lang()))
	}
	if err == nil && len(s.Samples) == 0 {
		s.Samples, err = statement.SamplesBeside(path)
	}
	return whole, s, name, err
}

func newFromStatement(env environment, dir, from, reference string) error {
	_, s, name, err := readStatement(env, from)
	if err != nil {
		return err
	}
	s = draft.WithReference(s, reference)
	askAModel := text.T("채팅 모델에 형식과 완전 탐색 풀이를 맡기려면 같은 명령에 --prompt를 붙이세요.", "To have a chat model write the format and a brute force, run this again with --prompt.")
	d, files, err := front.Draft(env.processes, s, name, env.console.lang())
	if refusal, is := errors.AsType[*draft.Refusal](err); is && refusal.Reason == draft.NoFormat {
		return text.Error("%s\n%s", "%s\n%s", err, askAModel)
	} else if err != nil {
		return err
	}
	paths, err := folder.CreateWith(dir, reference, files)
	if err != nil {
		return err
	}

	t := wrote(env.console, paths)
	if d.HasSeveralAnswers {
		t.Prose(report.Yellow, draft.NeedsChecker)
	}
	if d.Script == "" {
		t.Prose(report.Yellow, text.T("예제에 맞는 입력 형식을 찾지 못했습니다. 예제만으로는 지금도 검사할 수 있습니다:\n  banrye check %s Main.java\n"+
			"입력을 더 만들려면 banrye new %[1]s 명령이 만들어 주는 %s 파일에 def input(r): 함수로 형식을 적으세요.",
			"No shape fits the samples. They can be checked as they are:\n  banrye check %s Main.java\n"+
				"For more inputs, describe the format as def input(r): in %[2]s, which banrye new %[1]s starts for you.", asArgument(dir), filepath.Join(dir, folder.ScriptName)))
		t.Prose(report.Dim, askAModel)
		return env.console.print(t)
	}
	t.Blank()
	t.Line(report.Normal, text.Plain(d.Script[strings.Index(d.Script, "\ndraft = ")+1:]))
	t.Prose(report.Normal, text.T("이 형식은 추측입니다. %s 파일을 지문과 맞춰 본 뒤:", "This format is a guess. Hold %s against the statement, then:", paths[0]))
	addNextSteps(t, dir)
	t.Prose(report.Dim, askAModel)
	return env.console.print(t)
}
