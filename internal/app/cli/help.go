package cli

import (
	"cmp"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/report"
)

// helpTexts are the commands' and flags' descriptions.
type helpTexts struct {
	console *console
	texts   []helpText
}

// helpText is a string of cobra's that is filled in once the language is needed.
type helpText struct {
	into    *string
	message text.Text
}

func (h *helpTexts) localise() {
	for _, t := range h.texts {
		*t.into = t.message.In(h.console.lang())
	}
}

// command starts a command whose usage line says how many arguments it takes. In its examples,
// {problem} and {number} stand for those of a built-in problem.
func (h *helpTexts) command(usage string, summary text.Text, examples string) *cobra.Command {
	p := catalog.ForExamples()
	examples = strings.NewReplacer("{problem}", p.Name, "{number}", p.Number).Replace(examples)
	cmd := &cobra.Command{Use: usage, Example: examples, Args: countArguments, ValidArgsFunction: completeArguments}
	h.texts = append(h.texts, helpText{&cmd.Short, summary})
	return cmd
}

// flagsOf returns a function that declares a flag with its help. The flag's default is what its variable
// holds, and synopsis is its name and that of its value, such as "seed N".
func (h *helpTexts) flagsOf(flags *pflag.FlagSet) func(variable any, synopsis, ko, en string) {
	return func(variable any, synopsis, ko, en string) {
		name, _, _ := strings.Cut(synopsis, " ")
		switch v := variable.(type) {
		case *bool:
			flags.BoolVar(v, name, *v, "")
		case *int:
			flags.IntVar(v, name, *v, "")
		case *uint64:
			flags.Uint64Var(v, name, *v, "")
		case *float64:
			flags.Float64Var(v, name, *v, "")
		case *time.Duration:
			flags.DurationVar(v, name, *v, "")
		case *string:
			flags.StringVar(v, name, *v, "")
		case *[]string:
			flags.StringArrayVar(v, name, *v, "")
		}
		h.describe(flags.Lookup(name), synopsis, text.T(ko, en))
	}
}

func (h *helpTexts) describe(flag *pflag.Flag, synopsis string, usage text.Text) {
	flag.Annotations = map[string][]string{"synopsis": {synopsis}}
	h.texts = append(h.texts, helpText{&flag.Usage, usage})
}

func (h *helpTexts) show(cmd *cobra.Command, _ []string) {
	h.localise()
	t := h.console.terminal(os.Stdout)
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
		usage = append(usage, []text.Text{text.Plain(usageLine(cmd))})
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
	_ = h.console.print(t) // cobra gives help no way to fail
}
