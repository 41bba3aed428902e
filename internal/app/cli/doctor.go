package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/languages"
)

func doctorCommand(env environment) *cobra.Command {
	cmd := env.help.command("doctor", text.T("설치된 컴파일러와 설치 방법 보기", "List the toolchains found, and how to install the others"), "banrye doctor")
	cmd.RunE = func(*cobra.Command, []string) error {
		env.processes.CatchInterrupts()
		var found, missing [][]text.Text
		for _, toolchain := range languages.Toolchains(env.processes.Ctx) {
			name, mode := text.Plain(toolchain.Language), text.T("보통", "cold")
			if toolchain.Warm {
				mode = text.T("빠름", "warm")
			}
			if toolchain.Path == "" {
				missing = append(missing, []text.Text{name, text.Plain(toolchain.Install)})
			} else {
				found = append(found, []text.Text{name, mode, text.Plain(text.Excerpt(toolchain.Version, 55)), text.Plain(toolchain.Path)})
			}
		}
		t := env.console.terminal(os.Stdout)
		if len(found) > 0 {
			t.Line(report.Bold, text.T("설치됨:", "Found:"))
			t.Table("  ", found)
			t.Prose(report.Dim, text.T("빠름: 한 번 띄운 프로그램으로 여러 케이스를 실행합니다. 보통: 케이스마다 프로그램을 새로 시작합니다.",
				"A warm language runs many cases in one process, which is much faster. A cold one starts anew for each."))
		}
		if len(missing) > 0 {
			t.Line(report.Bold, text.T("설치되지 않음 (설치 방법):", "Not found. To install one:"))
			t.Table("  ", missing)
		}
		t.Line(report.Normal, text.T("빌드 캐시: %s", "Build cache: %s", cmp.Or(cache.Builds().Dir, "-")))
		return cmp.Or(env.processes.Ctx.Err(), env.console.print(t))
	}
	return cmd
}
