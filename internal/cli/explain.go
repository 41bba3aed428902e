package cli

import (
	"cmp"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/folder"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/scene"
	"github.com/banrye/banrye/internal/text"
)

type explainFlags struct {
	html, svg string
	json, all bool
	own       []string // the flags that belong to some problem
}

func (a *app) explainCommand() *cobra.Command {
	cmd := a.command("explain PROBLEM [FILE]", text.T("정답이 나오는 과정을 한 단계씩 보여 줌", "Show the steps that lead to the answer"),
		"banrye explain wheel input.txt\nbanrye explain pinball input.txt --html game.html\nbanrye explain pinball input.txt --case 2 --start 3,1,right")
	var f explainFlags
	flags := cmd.Flags()
	flags.StringVar(&f.html, "html", "", "")
	a.describe(flags, "html OUT", "재생할 수 있는 웹 페이지로 저장", "write a web page that plays the steps")
	flags.StringVar(&f.svg, "svg", "", "")
	a.describe(flags, "svg OUT", "마지막 장면을 그림으로 저장", "write a still picture")
	flags.BoolVar(&f.json, "json", false, "")
	a.describe(flags, "json", "JSON으로 출력", "print JSON")
	flags.BoolVar(&f.all, "all", false, "")
	a.describe(flags, "all", "길어도 줄이지 않고 모두 보기", "show every step of a long run")
	for _, p := range catalog.All() {
		for _, option := range p.ExplainOptions {
			if flags.Lookup(option.Name) == nil {
				flags.String(option.Name, "", "")
				a.describe(flags, option.Name+" "+option.Value, p.Name+": "+option.Usage.KO, p.Name+": "+option.Usage.EN)
				f.own = append(f.own, option.Name)
			}
		}
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.explain(cmd, args, f) }
	return cmd
}

func (a *app) explain(cmd *cobra.Command, args []string, f explainFlags) error {
	p, err := a.problem(cmd, args, &folder.Options{})
	if err != nil {
		return err
	}
	if p.Explain == nil {
		return text.Error("explain은 내장 문제에만 쓸 수 있습니다. 정답만 보려면: banrye solve %s", "only the built-in problems can be explained. For the answer alone: banrye solve %s", args[0])
	}
	request := problem.Request{Options: map[string]string{}, All: f.all}
	for _, name := range f.own {
		if flag := cmd.Flags().Lookup(name); flag.Changed {
			if !slices.ContainsFunc(p.ExplainOptions, func(o problem.Option) bool { return o.Name == name }) {
				return text.Error("--%s 옵션은 %s 문제에 쓸 수 없습니다", "--%s does not apply to %s", name, p.Name)
			}
			request.Options[name] = flag.Value.String()
		}
	}
	if err := cmp.Or(checkOutput("html", f.html, ".html", ".htm"), checkOutput("svg", f.svg, ".svg")); err != nil {
		return err
	}

	file, name, err := a.openInput(args)
	if err != nil {
		return err
	}
	defer file.Close()
	in, err := problem.ReadCase(file, name.In(a.lang()))
	if err != nil {
		return err
	}
	s, err := p.Explain(in, request)
	if err != nil {
		return inFile(name, err)
	}
	return a.showScene(p, in, s, f)
}

func (a *app) showScene(p *problem.Problem, in []byte, s *scene.Scene, f explainFlags) error {
	if f.html != "" {
		page, err := report.ExplanationPage(p, input.Decoded(in), s, a.lang())
		if err == nil {
			err = a.savePicture(f.html, page)
		}
		if err != nil {
			return err
		}
	}
	if f.svg != "" {
		if err := a.savePicture(f.svg, report.SVG(s, a.lang())); err != nil {
			return err
		}
	}
	if f.json {
		encoded, err := report.ExplanationJSON(p, s)
		if err != nil {
			return err
		}
		return a.write(encoded)
	}
	t := a.terminal(os.Stdout)
	t.Explanation(s, f.all)
	return a.print(t)
}

func (a *app) savePicture(path string, content []byte) error {
	err := replaceFile(path, content)
	if err == nil {
		a.say(report.Dim, text.T("저장했습니다: %s", "Wrote %s", path))
	}
	return err
}
