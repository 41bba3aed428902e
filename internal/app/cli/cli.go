// Package cli is the command line: flags and wiring. It names no problem.
package cli

import (
	"context"
	"errors"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/app/front"
	"github.com/banrye/banrye/internal/base/text"
)

// The exit statuses, which scripts depend on.
const (
	exitDone      = 0
	exitNo        = 1 // the program failed, or the input is not valid
	exitBroken    = 2 // banrye could not do its job
	exitUndecided = 3 // banrye cannot vouch for what it saw
)

// version is set by the release build.
var version string

func versionName() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	} else if version == "" {
		return "(development build)"
	}
	return version
}

// errNo ends a command that has printed its result, and whose answer is no.
var errNo = errors.New("the answer is no")

// errUndecided ends a check that has printed its result, and whose verdict is that.
var errUndecided = errors.New("the verdict is undecided")

// errReported ends a command that has already said why it could not do its job.
var errReported = errors.New("the cause has been reported")

// environment is what every command is given.
type environment struct {
	console   *console
	processes *front.Processes
	help      *helpTexts
}

// Run runs a command and returns its exit status.
func Run(args []string) int {
	cobra.MousetrapHelpText = ""
	screen := newConsole(args)
	processes := &front.Processes{Ctx: context.Background(), Events: screen.progress, Exit: func(cause error) {
		screen.complain(cause)
		os.Exit(exitBroken)
	}}
	env := environment{screen, processes, &helpTexts{console: screen}}
	root := rootCommand(env)
	doubleClicked := isDoubleClick(args)
	if doubleClicked {
		args = []string{"ui"}
	}
	root.SetArgs(args)
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		env.help.localise()
	}
	err := root.Execute()
	screen.progress.stop()
	env.processes.Close()

	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errNo):
		return exitNo
	case errors.Is(err, errUndecided):
		return exitUndecided
	case !errors.Is(err, errReported):
		screen.complain(err)
	}
	if doubleClicked {
		awaitEnter(screen)
	}
	return exitBroken
}

func rootCommand(env environment) *cobra.Command {
	root := env.help.command("banrye", text.T("banrye는 내 풀이가 틀리는 가장 작은 입력(반례)을 찾아 줍니다.", "banrye finds the smallest input on which your solution is wrong."),
		"banrye ui\nbanrye check {problem} Main.java\nbanrye collection add problems.zip\nbanrye check BOJ_11053.java\nbanrye explain {problem} input.txt\nbanrye list")
	root.Version, root.SilenceErrors, root.SilenceUsage = versionName(), true, true
	root.SetVersionTemplate("banrye {{.Version}}\n")
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetHelpFunc(env.help.show)
	root.SetFlagErrorFunc(flagError)
	root.SuggestionsMinimumDistance = 2
	root.Args = unknownCommand
	root.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }

	var lang string
	env.help.flagsOf(root.PersistentFlags())(&lang, "lang ko|en", "메시지 언어", "the language of messages")
	root.PersistentFlags().BoolP("help", "h", false, "") // the only flag with a short form
	env.help.describe(root.PersistentFlags().Lookup("help"), "help", text.T("도움말 보기", "show this help"))
	env.help.flagsOf(root.Flags())(new(bool), "version", "버전 보기", "show the version")
	completeWith(root, "lang", "ko", "en")
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if lang != "" && lang != "ko" && lang != "en" {
			return text.Error("--lang %s: ko나 en이어야 합니다", "--lang %s: expected ko or en", lang)
		}
		return nil
	}

	cobra.EnableCommandSorting = false
	root.AddCommand(checkCommand(env), traceCommand(env), uiCommand(env), solveCommand(env), explainCommand(env), validateCommand(env), genCommand(env),
		listCommand(env), showCommand(env), collectionCommand(env), newCommand(env), doctorCommand(env), completionCommand(env), jobCommand())
	return root
}
