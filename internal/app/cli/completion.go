package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
)

func completionCommand(env environment) *cobra.Command {
	cmd := env.help.command("completion SHELL", text.T("bash, zsh, fish, powershell 자동 완성 스크립트 출력", "Print completions for bash, zsh, fish or powershell"),
		"source <(banrye completion bash)\nbanrye completion powershell | Out-String | Invoke-Expression")
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"bash", "zsh", "fish", "powershell"}, cobra.ShellCompDirectiveNoFileComp)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch root := cmd.Root(); args[0] {
		case "bash":
			return root.GenBashCompletionV2(os.Stdout, true)
		case "zsh":
			return root.GenZshCompletion(os.Stdout)
		case "fish":
			return root.GenFishCompletion(os.Stdout, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(os.Stdout)
		}
		return usageError(cmd, text.T("%s: bash, zsh, fish, powershell 중 하나여야 합니다", "%s: expected bash, zsh, fish or powershell", args[0]))
	}
	return cmd
}

// completeArguments offers problems, and otherwise leaves the shell to offer files.
func completeArguments(cmd *cobra.Command, args []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) > 0 || !strings.Contains(cmd.Use, "PROBLEM") {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, c := range library.Complete(typed) {
		names = append(names, cobra.CompletionWithDesc(c.Name, c.Label+" "+c.Title.KO))
	}
	// A shell offers files only where nothing else fits, and 11053.py begins as a number does.
	if dir, _ := filepath.Split(typed); len(names) > 0 && dir == "" {
		entries, _ := os.ReadDir(".")
		for _, entry := range entries {
			if typed != "" && strings.HasPrefix(entry.Name(), typed) {
				names = append(names, entry.Name())
			}
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

func completeWith(cmd *cobra.Command, flag string, values ...string) {
	// It fails only for a flag that does not exist, which any test of completions would show.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
