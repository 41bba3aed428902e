package cli

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/text"
)

// helpText is a string of cobra's that is filled in once the language is needed.
type helpText struct {
	into    *string
	message text.Text
}

func (a *app) localise() {
	for _, h := range a.helpTexts {
		*h.into = h.message.In(a.lang())
	}
}

// command starts a command whose usage line says how many arguments it takes.
func (a *app) command(usage string, summary text.Text, examples string) *cobra.Command {
	cmd := &cobra.Command{Use: usage, Example: examples, Args: countArguments, ValidArgsFunction: completeArguments}
	a.helpTexts = append(a.helpTexts, helpText{&cmd.Short, summary})
	return cmd
}

// describe gives a flag its help. synopsis is its name and that of its value, such as "seed N".
func (a *app) describe(flags *pflag.FlagSet, synopsis, ko, en string) {
	name, _, _ := strings.Cut(synopsis, " ")
	flag := flags.Lookup(name)
	flag.Annotations = map[string][]string{"synopsis": {synopsis}}
	a.helpTexts = append(a.helpTexts, helpText{&flag.Usage, text.T(ko, en)})
}

func (a *app) help(cmd *cobra.Command, _ []string) {
	a.localise()
	t := a.terminal(os.Stdout)
	t.Prose(report.Normal, text.Plain(cmd.Short))
	section := func(title text.Text, rows [][]text.Text) {
		if len(rows) > 0 {
			t.Blank()
			t.Line(report.Bold, title)
			t.Table("  ", rows)
		}
	}
	var usage, commands, flags, examples [][]text.Text
	if cmd.HasParent() {
		usage = append(usage, []text.Text{text.Plain("banrye " + cmd.Use)})
	}
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, []text.Text{text.Plain(sub.Name()), text.Plain(sub.Short)})
		}
	}
	for _, set := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		set.SortFlags = false
		set.VisitAll(func(f *pflag.Flag) {
			flags = append(flags, []text.Text{text.Plain("--" + cmp.Or(strings.Join(f.Annotations["synopsis"], ""), f.Name)), text.Plain(f.Usage)})
		})
	}
	for example := range strings.SplitSeq(cmd.Example, "\n") {
		examples = append(examples, []text.Text{text.Plain(example)})
	}
	section(text.T("사용법:", "Usage:"), usage)
	section(text.T("명령:", "Commands:"), commands)
	section(text.T("옵션:", "Flags:"), flags)
	section(text.T("예:", "Examples:"), examples)
	if strings.Contains(cmd.Use, "PROBLEM") {
		t.Blank()
		t.Prose(report.Normal, text.T("PROBLEM은 문제의 이름, 번호, 제목, 주소(banrye list 참고) 또는 문제 폴더의 경로입니다.",
			"PROBLEM is a name, number, title or URL (see banrye list), or a problem folder."))
	}
	_ = a.print(t) // cobra gives help no way to fail
}

func usageError(cmd *cobra.Command, cause text.Text) error {
	example, _, _ := strings.Cut(cmd.Example, "\n")
	return text.Error("%s\n  사용법: banrye %s\n  예:     %s", "%s\n  usage:   banrye %s\n  example: %s", cause, cmd.Use, example)
}

func countArguments(cmd *cobra.Command, args []string) error {
	names := strings.Fields(cmd.Use)[1:]
	if len(args) > len(names) {
		return usageError(cmd, text.T("인자가 너무 많습니다: %s (공백이 든 이름은 따옴표로 감싸세요)", "one argument too many: %s (quote a name that has spaces)", args[len(names)]))
	}
	if len(args) < len(names) && !strings.HasPrefix(names[len(args)], "[") {
		return usageError(cmd, text.T("%s 인자가 빠졌습니다", "%s is missing", names[len(args)]))
	}
	return nil
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := text.T("명령 목록은 banrye --help로 볼 수 있습니다.", "banrye --help lists the commands.")
	if similar := root.SuggestionsFor(args[0]); len(similar) > 0 {
		advice = text.T("혹시 %s인가요?", "Did you mean %s?", similar[0])
	} else if catalog.Find(args[0]) != nil {
		advice = text.T("명령이 먼저 옵니다: banrye check %s", "The command comes first: banrye check %s", strings.Join(args, " "))
	}
	return text.Error("%q 명령은 없습니다. %s", "there is no command %q. %s", args[0], advice)
}

func flagError(cmd *cobra.Command, err error) error {
	cause := text.Of(err)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		cause = text.T("%s 옵션은 없습니다", "there is no flag %s", "--"+unknown.GetSpecifiedName())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if levenshtein.ComputeDistance(f.Name, unknown.GetSpecifiedName()) == 1 {
				cause = text.T("%s. 혹시 --%s인가요?", "%s. Did you mean --%s?", cause, f.Name)
			}
		})
	} else if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		cause = text.T("--%s 뒤에 값이 필요합니다", "--%s needs a value", bare.GetFlag().Name)
	} else if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		wanted := text.T("0 이상의 정수를 적어 주세요", "a whole number, not negative")
		if bad.GetFlag().Value.Type() == "duration" {
			wanted = text.T("3s나 500ms처럼 단위를 붙여 주세요", "a time with its unit, such as 3s or 500ms")
		}
		cause = text.T("--%s %s: %s", "--%s %s: expected %s", bad.GetFlag().Name, bad.GetValue(), wanted)
	}
	return text.Error("%s\n  도움말: %s --help", "%s\n  see: %s --help", cause, cmd.CommandPath())
}
