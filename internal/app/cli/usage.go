package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
)

func usageError(cmd *cobra.Command, cause text.Text) error {
	example, _, _ := strings.Cut(cmd.Example, "\n")
	return text.Error("%s\n  사용법: %s\n  예:     %s", "%s\n  usage:   %s\n  example: %s", cause, usageLine(cmd), example)
}

func usageLine(cmd *cobra.Command) string { return cmd.Parent().CommandPath() + " " + cmd.Use }

func countArguments(cmd *cobra.Command, args []string) error {
	names := strings.Fields(cmd.Use)[1:]
	if len(args) > len(names) && !strings.Contains(cmd.Use, "...") {
		return usageError(cmd, text.T("인자가 너무 많습니다: %s (공백이 든 이름은 따옴표로 감싸세요)", "one argument too many: %s (quote a name that has spaces)", args[len(names)]))
	}
	required := slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "[") })
	if len(args) < len(required) {
		return usageError(cmd, text.T("%s 인자가 빠졌습니다", "%s is missing", strings.TrimSuffix(required[len(args)], "...")))
	}
	return nil
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := text.T("명령 목록은 %s --help로 볼 수 있습니다.", "%s --help lists the commands.", root.CommandPath())
	if similar := root.SuggestionsFor(args[0]); len(similar) > 0 {
		advice = text.T("혹시 %s인가요?", "Did you mean %s?", similar[0])
	} else if _, err := library.Find(args[0]); err == nil {
		advice = text.T("명령이 먼저 옵니다: banrye check %s", "The command comes first: banrye check %s", strings.Join(args, " "))
	}
	return text.Error("%q 명령은 없습니다. %s", "there is no command %q. %s", args[0], advice)
}

func flagError(cmd *cobra.Command, err error) error {
	cause := text.Of(err)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		cause = text.T("%s 옵션은 없습니다", "there is no flag %s", "--"+unknown.GetSpecifiedName())
		var known []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
		if meant := text.Nearest(unknown.GetSpecifiedName(), known); meant != "" {
			cause = text.T("%s. 혹시 --%s인가요?", "%s. Did you mean --%s?", cause, meant)
		}
	} else if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		cause = text.T("--%s 뒤에 값이 필요합니다", "--%s needs a value", bare.GetFlag().Name)
	} else if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		wanted := text.T("0 이상의 정수를 적어 주세요", "a whole number, not negative")
		switch bad.GetFlag().Value.Type() {
		case "duration":
			wanted = text.T("3s나 500ms처럼 단위를 붙여 주세요", "a time with its unit, such as 3s or 500ms")
		case "float64":
			wanted = text.T("1e-6 같은 수를 적어 주세요", "a number such as 1e-6")
		}
		cause = text.T("--%s %s: %s", "--%s %s: expected %s", bad.GetFlag().Name, bad.GetValue(), wanted)
	}
	return text.Error("%s\n  도움말: %s --help", "%s\n  see: %s --help", cause, cmd.CommandPath())
}
