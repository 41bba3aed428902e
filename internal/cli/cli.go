// Package cli is the command line: flags and wiring. It names no problem.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/text"
)

// The exit statuses, which scripts depend on.
const (
	exitDone   = 0
	exitNo     = 1 // the program failed, or the input is not valid
	exitBroken = 2 // banrye could not do its job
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

// app is one run of the command line.
type app struct {
	ctx       context.Context
	lang      func() text.Lang // lazy, since asking the system may start a process
	status    int
	workspace program.Workspace
	progress  progressLine
	helpTexts []helpText
	cleanups  []func()
}

// Run runs a command and returns its exit status.
func Run(args []string) int {
	cobra.MousetrapHelpText = ""
	a := &app{ctx: context.Background(), lang: sync.OnceValue(func() text.Lang { return languageOf(args) })}
	root := a.rootCommand()
	root.SetArgs(args)
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		a.localise()
	}
	err := root.Execute()

	a.progress.stop()
	a.workspace.Close()
	for _, cleanup := range a.cleanups {
		cleanup()
	}
	if err != nil {
		a.complain(err)
		return exitBroken
	}
	return a.status
}

// willStartProcesses makes Ctrl-C an orderly end, after which nothing is left running.
func (a *app) willStartProcesses() {
	if a.cleanups != nil {
		return
	}
	ctx, stop := signal.NotifyContext(a.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	// Catching SIGPIPE turns a closed pipe into an error, which still lets us clean up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	a.ctx, a.cleanups = ctx, []func(){process.AdoptOrphans(), stop}
}

func (a *app) complain(err error) {
	if errors.Is(err, syscall.EPIPE) { // the reader, such as head, has seen enough
		return
	}
	message := text.Of(err)
	if errors.Is(err, context.Canceled) {
		message = text.T("중단했습니다", "interrupted")
	}
	a.say(report.Normal, text.T("banrye: %s", "banrye: %s", message))
}

// say writes a message that is no result to standard error.
func (a *app) say(style report.Style, message text.Text) {
	a.progress.stop()
	t := a.terminal(os.Stderr)
	t.Prose(style, message)
	fmt.Fprint(os.Stderr, t)
}

// languageOf looks at the arguments itself, because an error in them needs a language too.
func languageOf(args []string) text.Lang {
	name := os.Getenv("BANRYE_LANG")
	for i, arg := range args {
		if value, found := strings.CutPrefix(arg, "--lang="); found {
			name = value
		} else if arg == "--lang" && i+1 < len(args) {
			name = args[i+1]
		}
	}
	if name == "" {
		name, _ = locale.GetLanguage() // no locale means English
	}
	if strings.HasPrefix(strings.ToLower(name), "ko") {
		return text.Korean
	}
	return text.English
}

func (a *app) rootCommand() *cobra.Command {
	root := a.command("banrye", text.T("banrye는 내 풀이가 틀리는 가장 작은 입력(반례)을 찾아 줍니다.", "banrye finds the smallest input on which your solution is wrong."),
		"banrye check wheel Main.java\nbanrye explain wheel input.txt\nbanrye list")
	root.Version, root.SilenceErrors, root.SilenceUsage = versionName(), true, true
	root.SetVersionTemplate("banrye {{.Version}}\n")
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetHelpFunc(a.help)
	root.SetFlagErrorFunc(flagError)
	root.SuggestionsMinimumDistance = 2
	root.Args = unknownCommand
	root.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }

	lang := root.PersistentFlags().String("lang", "", "")
	a.describe(root.PersistentFlags(), "lang ko|en", "메시지 언어", "the language of messages")
	root.PersistentFlags().BoolP("help", "h", false, "")
	a.describe(root.PersistentFlags(), "help", "도움말 보기", "show this help")
	root.Flags().Bool("version", false, "")
	a.describe(root.Flags(), "version", "버전 보기", "show the version")
	completeWith(root, "lang", "ko", "en")
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if *lang != "" && *lang != "ko" && *lang != "en" {
			return text.Error("--lang %s: ko나 en이어야 합니다", "--lang %s: expected ko or en", *lang)
		}
		return nil
	}

	cobra.EnableCommandSorting = false
	root.AddCommand(a.checkCommand(), a.solveCommand(), a.explainCommand(), a.validateCommand(), a.genCommand(),
		a.listCommand(), a.showCommand(), a.newCommand(), a.doctorCommand(), a.completionCommand())
	return root
}
