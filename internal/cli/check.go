package cli

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/folder"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/text"
)

const (
	// Each worker may hold a JVM, so more are used only on request.
	defaultJobs = 4
	maxJobs     = 64
)

type checkFlags struct {
	check.Options
	input, tests, save, html string
	json, watch              bool
}

func (a *app) checkCommand() *cobra.Command {
	cmd := a.command("check PROBLEM [SOURCE]", text.T("내 풀이의 가장 작은 반례를 찾고 설명", "Find the smallest input on which a program is wrong"),
		"banrye check wheel Main.java\nbanrye check 5650 solution.py --watch\nbanrye check my-problem main.cpp --reference accepted.cpp\nbanrye check wheel --cmd 'ruby wheel.rb'")
	f := &checkFlags{}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.watch, "watch", false, "")
	flags.DurationVar(&f.Budget, "budget", 3*time.Second, "")
	flags.IntVar(&f.Cases, "cases", 0, "")
	flags.Uint64Var(&f.Seed, "seed", 1, "")
	flags.StringVar(&f.input, "input", "", "")
	flags.StringVar(&f.tests, "tests", "", "")
	flags.StringVar(&f.save, "save", "", "")
	flags.StringVar(&f.html, "html", "", "")
	flags.BoolVar(&f.json, "json", false, "")
	flags.DurationVar(&f.TimeLimit, "time-limit", 0, "")
	flags.IntVar(&f.MemoryMB, "memory-limit", 0, "")
	flags.IntVar(&f.Jobs, "jobs", min(runtime.NumCPU(), defaultJobs), "")
	flags.BoolVar(&f.Cold, "cold", false, "")
	flags.BoolVar(&f.PyPy, "pypy", false, "")
	flags.StringVar(&f.Command, "cmd", "", "")
	for _, help := range [][3]string{
		{"watch", "저장할 때마다 다시 검사", "check again on every save"},
		{"budget TIME", "반례를 찾을 시간 (기본 3s)", "how long to search (default 3s)"},
		{"cases N", "시간 대신 케이스 수로 끝내기", "stop after N cases instead"},
		{"seed N", "케이스의 순서를 정하는 시드 (기본 1)", "the seed of the cases (default 1)"},
		{"input FILE", "이 입력만 시도하고, 틀리면 줄이기", "try only this input, and shrink it if it fails"},
		{"tests DIR", "이 폴더의 .in/.out을 먼저 실행", "run these .in/.out pairs first"},
		{"save DIR", "반례를 hack-NNN.in/.out으로 저장", "save the counterexample as hack-NNN.in/.out"},
		{"html OUT", "결과와 풀이 과정을 웹 페이지로 저장", "write the result and its replay as a web page"},
		{"json", "JSON으로 출력", "print JSON"},
		{"time-limit TIME", "시간 제한 (언어별 추가 시간 없음)", "the time limit, with no allowance added"},
		{"memory-limit MB", "메모리 제한 (언어별 추가 메모리 없음)", "the memory limit, with no allowance added"},
		{"jobs N", "동시에 실행할 케이스 수", "run N cases at a time"},
		{"cold", "케이스마다 새 프로세스로 실행", "start a fresh process for every case"},
		{"pypy", "Python을 PyPy로 실행", "run Python with PyPy"},
		{"cmd COMMAND", "소스 파일 대신 실행할 명령", "run this in place of SOURCE"},
	} {
		a.describe(flags, help[0], help[1], help[2])
	}
	options := a.folderFlags(cmd, true)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := a.problem(cmd, args, options)
		if err != nil {
			return err
		}
		if len(args) > 1 {
			f.Source = args[1]
		}
		if err := cmp.Or(f.validate(cmd), checkOutput("html", f.html, ".html", ".htm"), f.loadGiven()); err != nil {
			return err
		}
		f.Include, f.Progress = options.Include, a.progress.update
		a.willStartProcesses()
		if f.watch {
			return a.watch(p, f)
		}
		result, err := a.check(a.ctx, p, f.Options)
		if err != nil {
			return err
		}
		return a.showResult(result, f)
	}
	return cmd
}

func (f *checkFlags) validate(cmd *cobra.Command) error {
	for name, value := range map[string]int64{"budget": int64(f.Budget), "cases": int64(f.Cases), "time-limit": int64(f.TimeLimit), "memory-limit": int64(f.MemoryMB), "jobs": int64(f.Jobs)} {
		if cmd.Flags().Changed(name) && value <= 0 {
			return text.Error("--%s 값은 0보다 커야 합니다", "--%s must be more than 0", name)
		}
	}
	switch {
	case f.Source == "" && f.Command == "":
		return usageError(cmd, text.T("검사할 소스 파일을 적어 주세요", "name the source file to check"))
	case f.Source != "" && f.Command != "":
		return usageError(cmd, text.T("소스 파일과 --cmd 중 하나만 쓰세요", "give a source file or --cmd, not both"))
	case f.watch && f.Source == "":
		return text.Error("--watch에는 지켜볼 소스 파일이 필요합니다", "--watch needs a source file to watch")
	case f.Jobs > maxJobs:
		return text.Error("--jobs 값은 %d 이하여야 합니다", "--jobs may be at most %d", maxJobs)
	case f.MemoryMB > 1<<20:
		return text.Error("--memory-limit의 단위는 MB입니다", "--memory-limit is in MB")
	case isDir(f.Source):
		return text.Error("%s: 폴더가 아니라 소스 파일을 적어 주세요", "%s is a folder. Name the source file in it", f.Source)
	}
	if info, err := os.Stat(f.save); err == nil && !info.IsDir() {
		return text.Error("--save %s: 폴더가 아닙니다", "--save %s: it is not a folder", f.save)
	}
	return nil
}

// loadGiven reads the inputs of --input and --tests.
func (f *checkFlags) loadGiven() (err error) {
	var paths []string
	if f.tests != "" {
		if paths, err = folder.FixedInputs(f.tests); err != nil {
			return err
		} else if len(paths) == 0 {
			return text.Error("--tests %s: .in 파일이 없습니다", "--tests %s: it has no .in files", f.tests)
		}
	}
	for _, path := range paths {
		given := check.Given{Name: path}
		if given.Input, err = problem.ReadCaseFile(path); err != nil {
			return err
		}
		if given.Answer, err = problem.ReadAnswer(problem.AnswerPath(path)); err != nil {
			return err
		}
		f.Given = append(f.Given, given)
	}
	if f.OnlyGiven = f.input != ""; f.OnlyGiven {
		given := check.Given{Name: f.input}
		if f.input == "-" {
			given.Input, err = problem.ReadCase(os.Stdin, f.input)
		} else {
			given.Input, err = problem.ReadCaseFile(f.input)
		}
		f.Given = append(f.Given, given)
	}
	return err
}

// check runs one check in a workspace of its own; the problem's programs outlive it.
func (a *app) check(ctx context.Context, p *problem.Problem, options check.Options) (*check.Result, error) {
	var workspace program.Workspace
	defer workspace.Close()
	a.startProgress()
	defer a.progress.stop()
	return check.Run(ctx, &workspace, p, options)
}

// showResult prints the result even if one of its files cannot be written.
func (a *app) showResult(result *check.Result, f *checkFlags) error {
	if a.status = exitNo; result.Verdict == check.Passed {
		a.status = exitDone
	}
	var saved string
	var saveErr, pageErr, printErr error
	if c := result.Counterexample; c != nil && f.save != "" {
		if saved, saveErr = (&pairWriter{dir: f.save, prefix: "hack-"}).write(c.Input, c.Expected); saveErr != nil {
			saved = ""
		}
	}
	if f.json {
		var encoded []byte
		if encoded, printErr = report.ResultJSON(result, a.lang(), saved); printErr == nil {
			printErr = a.write(encoded)
		}
	} else {
		t := a.terminal(os.Stdout)
		t.Result(result, saved)
		printErr = a.print(t)
	}
	if f.html != "" {
		var page []byte
		if page, pageErr = report.ResultPage(result, a.lang()); pageErr == nil {
			pageErr = a.savePicture(f.html, page)
		}
	}
	return cmp.Or(printErr, saveErr, pageErr)
}
