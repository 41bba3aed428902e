package cli

import (
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
)

// withInput runs a command on its problem and its optional FILE, which is called name.
func withInput(env environment, options *library.Options, run func(p *problem.Problem, in io.Reader, name text.Text) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		p, err := openProblem(env, cmd, args, options)
		if err != nil {
			return err
		}
		in, name, err := openInput(env, inputArgument(args))
		if err != nil {
			return err
		}
		defer in.Close()
		return inFile(name, run(p, in, name))
	}
}

func solveCommand(env environment) *cobra.Command {
	cmd := env.help.command("solve PROBLEM [FILE]", text.T("입력의 정답을 출력", "Print the answer to an input"),
		"banrye solve {problem} input.txt\nbanrye solve {number} < sample_input.txt")
	cmd.RunE = withInput(env, folderFlags(env, cmd, true), func(p *problem.Problem, in io.Reader, _ text.Text) error {
		answer, err := p.Answers.Solve(env.processes.Ctx, in)
		if err != nil {
			return err
		}
		return env.console.write(answer)
	})
	return cmd
}

func validateCommand(env environment) *cobra.Command {
	cmd := env.help.command("validate PROBLEM [FILE]", text.T("입력이 문제의 제한을 지키는지 확인", "Say whether an input is within the constraints"),
		"banrye validate {problem} input.txt")
	cmd.RunE = withInput(env, folderFlags(env, cmd, false), func(p *problem.Problem, in io.Reader, name text.Text) error {
		t := env.console.terminal(os.Stdout)
		switch err := p.Cases.Validate(env.processes.Ctx, in); {
		case err == nil:
			t.Prose(report.Green, text.T("%s: 올바른 입력입니다", "%s: valid", name))
		case problem.IsRefusal(err):
			t.Prose(report.Normal, text.Of(inFile(name, err)))
			return cmp.Or(env.console.print(t), errNo)
		default:
			return err
		}
		return env.console.print(t)
	})
	return cmd
}
