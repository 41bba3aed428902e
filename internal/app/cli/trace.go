package cli

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/cause"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/report/replay"
	"github.com/banrye/banrye/internal/run/trace"
)

func traceCommand(env environment) *cobra.Command {
	cmd := env.help.command("trace [PROBLEM] SOURCE", text.T("내 풀이가 한 입력에서 실행되는 과정을 기록", "Record a program's run on one input, line by line"),
		"banrye trace Main.java --input input.txt\nbanrye trace {problem} solution.py --input input.txt --html replay.html")
	f := &checkFlags{input: "-"}
	f.Plan = front.DefaultPlan()
	cmd.Flags().SortFlags = false
	flag := env.help.flagsOf(cmd.Flags())
	flag(&f.input, "input FILE", "프로그램에 줄 입력 (기본은 표준 입력)", "the program's input (default: standard input)")
	flag(&f.html, "html OUT", "한 줄씩 다시 볼 수 있는 웹 페이지로 저장", "write a web page that replays the run")
	flag(&f.json, "json", "모든 단계를 JSON으로 출력", "print every step as JSON")
	flag(&f.NoSpoilers, "no-spoilers", "기준 풀이의 상태와 비교하지 않기", "do not compare its states with the reference's")
	runFlags(env, cmd, f)
	options := folderFlags(env, cmd, true)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f.Source, f.Include = args[len(args)-1], options.Include
		if err := cmp.Or(f.validate(cmd), checkOutput("html", f.html, ".html", ".htm")); err != nil {
			return err
		}
		taken, p, err := problemOfTrace(env, cmd, args, f, options)
		if err != nil {
			return err
		}
		env.processes.CatchInterrupts()
		in, name, err := readInput(env, f.input)
		if err != nil {
			return err
		}
		if len(args) == 1 && !canTake(env, p, in) {
			taken, p = library.Candidate{}, nil
		}
		traced, err := front.Trace(env.processes.Ctx, env.processes, p, f.Options, check.Given{Name: name.In(env.console.lang()), Input: in})
		if err != nil {
			return err
		}
		if p == nil && calledNothing(traced) {
			env.console.say(report.Yellow, text.T("함수만 있는 파일이라면 문제도 적어 주세요: %s", "If the file is only a function, name its problem too: %s", usageLine(cmd)))
		}
		return cmp.Or(printTrace(env, traced, taken, p, f.json), saveTrace(env, traced, p, f.html))
	}
	return cmd
}

// problemOfTrace returns no problem for a lone source that does not tell its own.
func problemOfTrace(env environment, cmd *cobra.Command, args []string, f *checkFlags, options *library.Options) (library.Candidate, *problem.Problem, error) {
	if err := f.validateSource(cmd); len(args) == 1 && err != nil {
		return library.Candidate{}, nil, err
	}
	taken, _, err := problemOfCheck(cmd, args, false, candidateTrial(env, f, options))
	if _, isUntold := errors.AsType[*library.Question](err); isUntold && len(args) == 1 {
		return taken, nil, nil
	}
	if err := cmp.Or(err, f.validateSource(cmd)); err != nil {
		return taken, nil, err
	}
	p, err := openListing(env, taken.Listing, options)
	return taken, p, err
}

// canTake says so if a problem that the user did not name refuses the input, which the program can run on all the same.
func canTake(env environment, p *problem.Problem, in []byte) bool {
	if p == nil || p.Function != "" {
		return true
	}
	_, err := p.Cases.Admit(env.processes.Ctx, in)
	if problem.IsRefusal(err) {
		env.console.say(report.Yellow, text.T("%s 문제의 입력이 아니어서 정답 없이 실행합니다: %s", "This is no input of %s, so it is run with no answer: %s", p.Name, err))
	}
	return !problem.IsRefusal(err)
}

func calledNothing(traced cause.Traced) bool {
	isInCall := func(step trace.Step) bool { return step.Depth > 0 }
	return len(traced.Output) == 0 && traced.Crash.Message == "" && len(replay.NeverRun(traced.Replay)) > 0 && !slices.ContainsFunc(traced.Replay.Steps, isInCall)
}

func printTrace(env environment, traced cause.Traced, taken library.Candidate, p *problem.Problem, asJSON bool) error {
	if asJSON {
		return env.console.printJSON(report.TraceJSON(traced, p, env.console.lang()))
	}
	t := env.console.terminal(os.Stdout)
	if !taken.Why.IsZero() {
		report.Taken(t, cmp.Or(taken.Label, taken.Name), p, taken.Why)
	}
	report.Trace(t, traced)
	return env.console.print(t)
}

func saveTrace(env environment, traced cause.Traced, p *problem.Problem, path string) error {
	if path == "" {
		return nil
	}
	page, err := report.TracePage(traced, p, env.console.lang())
	if err != nil {
		return err
	}
	return env.console.savePicture(path, page)
}
