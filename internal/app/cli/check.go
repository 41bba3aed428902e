package cli

import (
	"cmp"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

const maxJobs = 64

type checkFlags struct {
	front.Options
	input, tests, save, html      string
	json, watch, verbose, recheck bool
	problemFrom                   text.Text
}

func checkCommand(env environment) *cobra.Command {
	cmd := env.help.command("check [PROBLEM] SOURCE...", text.T("내 풀이의 가장 작은 반례를 찾고 설명", "Find the smallest input on which a program is wrong"),
		"banrye check {problem} Main.java\nbanrye check BOJ_11053.java\nbanrye check {number} solution.py --watch\nbanrye check my-repository\nbanrye check my-problem kim.py lee.java park.cpp\nbanrye check my-problem main.cpp --reference accepted.cpp\nbanrye check {problem} --cmd 'ruby main.rb'")
	f := &checkFlags{}
	f.Plan = front.DefaultPlan()
	cmd.Flags().SortFlags = false
	flag := env.help.flagsOf(cmd.Flags())
	flag(&f.watch, "watch", "저장할 때마다 다시 검사", "check again on every save")
	flag(&f.NoSpoilers, "no-spoilers", "반례만 보여 주고 원인은 숨기기", "show the counterexample, and not its cause")
	flag(&f.Budget, "budget TIME", "이 시간만큼만 찾기", "search for just this long")
	flag(&f.Cases, "cases N", "케이스를 N개만 시도하기", "search just N cases")
	flag(&f.Deadline, "deadline TIME", "느린 프로그램을 더 오래 기다리기 (기본 1m)", "wait longer for a slow program (default 1m)")
	flag(&f.Seed, "seed N", "케이스의 순서를 정하는 시드 (기본 1)", "the seed of the cases (default 1)")
	flag(&f.input, "input FILE", "이 입력만 시도하고, 틀리면 줄이기", "try only this input, and shrink it if it fails")
	flag(&f.tests, "tests DIR", "이 폴더의 .in/.out을 먼저 실행", "run these .in/.out pairs first")
	flag(&f.save, "save DIR", "반례를 hack-NNN.in/.out으로 저장", "save the counterexample as hack-NNN.in/.out")
	flag(&f.html, "html OUT", "결과와 풀이 과정을 웹 페이지로 저장", "write the result and its replay as a web page")
	flag(&f.json, "json", "JSON으로 출력", "print JSON")
	flag(&f.recheck, "recheck", "폴더에서 바뀌지 않은 파일도 다시 검사", "for a directory: also check what has not changed")
	flag(&f.verbose, "verbose", "내린 결정을 하나씩 표준 에러에 기록", "log each decision to standard error")
	runFlags(env, cmd, f)
	flag((*string)(&f.Matching.Compare), "compare HOW", "출력 비교 방법: tokens, lines, any-order", "compare outputs by tokens, lines or any-order")
	flag(&f.Matching.IgnoreCase, "ignore-case", "대소문자를 구분하지 않기", "accept any letter case")
	flag(&f.Matching.Tolerance, "tolerance X", "실수의 허용 오차 (예: 1e-6)", "let numbers be off by X, such as 1e-6")
	flag(&f.Jobs, "jobs N", "동시에 실행할 케이스 수", "run N cases at a time")
	flag(&f.Cold, "cold", "케이스마다 프로그램을 새로 시작 (느리지만 채점기와 같음)", "start a fresh process for every case")
	flag(&f.Command, "cmd COMMAND", "소스 파일 대신 실행할 명령", "run this in place of SOURCE")
	completeWith(cmd, "compare", problem.Compares()...)
	options := folderFlags(env, cmd, true)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if f.verbose {
			f.Log = slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelDebug}))
			env.console.progress.isHidden = true
		}
		if named, areSeveral := severalSourcesIn(args); areSeveral && (f.Command == "" || len(args) > 1) {
			return checkSeveral(env, cmd, named, f, *options)
		}
		taken, source, err := problemOfCheck(cmd, args, f.Command != "", candidateTrial(env, f, options))
		if err != nil {
			return err
		}
		f.Source, f.problemFrom = source, taken.Why
		p, err := openListing(env, taken.Listing, options)
		if err != nil {
			return err
		}
		// Every mistake in the arguments is reported before standard input is waited for.
		if err := cmp.Or(f.validate(cmd), checkOutput("html", f.html, ".html", ".htm"), f.validateSource(cmd)); err != nil {
			return err
		}
		env.processes.CatchInterrupts()
		f.Include, f.OnlyGiven, f.Replay = options.Include, f.input != "", f.html != ""
		f.Given, err = readGiven(env, f.tests, f.input)
		if err != nil {
			return err
		}
		writer := &resultWriter{console: env.console, flags: *f}
		if !taken.Why.IsZero() || taken.Collection != "" || taken.IsBuiltIn() && !taken.IsExplained() {
			writer.print(func(t *report.Terminal) { report.Taken(t, cmp.Or(taken.Label, taken.Name), p, taken.Why) })
		}
		if f.watch {
			return watch(env, taken.Listing, *options, f)
		}
		_, err = runCheck(env.processes.Ctx, env, p, f.Options, writer)
		return err
	}
	return cmd
}

// runFlags adds the flags that say how the user's program is run.
func runFlags(env environment, cmd *cobra.Command, f *checkFlags) {
	flag := env.help.flagsOf(cmd.Flags())
	flag(&f.Limits.Time, "time-limit TIME", "시간 제한 (언어별 추가 시간 없음)", "the time limit, with no allowance added")
	flag(&f.Limits.MemoryMB, "memory-limit MB", "메모리 제한 (언어별 추가 메모리 없음)", "the memory limit, with no allowance added")
	flag(&f.PyPy, "pypy", "Python을 PyPy로 실행", "run Python with PyPy")
}

// candidateTrial tells whether a source passes small cases of a problem that it may be for.
func candidateTrial(env environment, f *checkFlags, options *library.Options) func(library.Listing, string) bool {
	return func(l library.Listing, source string) bool {
		trial := f.Options.Options
		trial.Source, trial.Include = source, options.Include
		return front.Resembles(env.processes, l, *options, trial)
	}
}

func (f *checkFlags) validate(cmd *cobra.Command) error {
	for name, value := range map[string]int64{"budget": int64(f.Budget), "cases": int64(f.Cases), "deadline": int64(f.Deadline), "time-limit": int64(f.Limits.Time), "memory-limit": int64(f.Limits.MemoryMB), "jobs": int64(f.Jobs)} {
		if cmd.Flags().Changed(name) && value <= 0 {
			return text.Error("--%s 값은 0보다 커야 합니다", "--%s must be more than 0", name)
		}
	}
	switch {
	case f.Jobs > maxJobs:
		return text.Error("--jobs 값은 %d 이하여야 합니다", "--jobs may be at most %d", maxJobs)
	case f.Limits.MemoryMB > 1<<20:
		return text.Error("--memory-limit의 단위는 MB입니다", "--memory-limit is in MB")
	case f.Matching.Compare != "" && !slices.Contains(problem.Compares(), string(f.Matching.Compare)):
		return text.Error("--compare %s: %s 중 하나여야 합니다", "--compare %s: expected one of %s", f.Matching.Compare, strings.Join(problem.Compares(), ", "))
	case cmd.Flags().Changed("tolerance") && !(f.Matching.Tolerance > 0 && f.Matching.Tolerance < 1):
		return text.Error("--tolerance 값은 1e-6처럼 0보다 크고 1보다 작아야 합니다", "--tolerance must be between 0 and 1, such as 1e-6")
	}
	if info, err := os.Stat(f.save); err == nil && !info.IsDir() {
		return text.Error("--save %s: 폴더가 아닙니다", "--save %s: it is not a folder", f.save)
	}
	return nil
}

const savedPrefix = "hack-"

// savedByUs reports whether a file may be a counterexample that --save wrote.
func (f *checkFlags) savedByUs(path string) bool {
	return f.save != "" && strings.HasPrefix(filepath.Base(path), savedPrefix)
}

func (f *checkFlags) validateSource(cmd *cobra.Command) error {
	switch {
	case f.Source == "" && f.Command == "":
		return usageError(cmd, text.T("검사할 소스 파일을 적어 주세요", "name the source file to check"))
	case f.Source != "" && f.Command != "":
		return usageError(cmd, text.T("소스 파일과 --cmd 중 하나만 쓰세요", "give a source file or --cmd, not both"))
	case f.watch && f.Source == "":
		return text.Error("--watch에는 지켜볼 소스 파일이 필요합니다", "--watch needs a source file to watch")
	case isDir(f.Source):
		return text.Error("%s: 폴더가 아니라 소스 파일을 적어 주세요", "%s is a folder. Name the source file in it", f.Source)
	case f.Source == "":
		_, err := program.FindCommand(f.Command)
		return err
	}
	if _, err := os.Stat(f.Source); err != nil {
		return err
	}
	_, err := languages.Of(f.Source, f.PyPy)
	return err
}
