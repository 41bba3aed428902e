package cli

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/folder"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/text"
)

func (a *app) listCommand() *cobra.Command {
	cmd := a.command("list", text.T("내장 문제 목록", "List the built-in problems"), "banrye list")
	cmd.RunE = func(*cobra.Command, []string) error {
		var rows [][]text.Text
		for _, p := range catalog.All() {
			rows = append(rows, []text.Text{text.Plain(p.Name), text.Plain(p.Label()), fullTitle(p)})
		}
		t := a.terminal(os.Stdout)
		t.Table("", rows)
		return a.print(t)
	}
	return cmd
}

// fullTitle keeps the Korean title in English too, since the judge knows no other.
func fullTitle(p *problem.Problem) text.Text {
	if p.Title.KO == p.Title.EN {
		return p.Title
	}
	return text.Text{KO: p.Title.KO, EN: p.Title.EN + " (" + p.Title.KO + ")"}
}

func (a *app) showCommand() *cobra.Command {
	cmd := a.command("show PROBLEM", text.T("문제의 규칙, 제한, 예제를 보여 줌", "Show a problem's rules, limits and example"), "banrye show wheel\nbanrye show 2034")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := a.problem(cmd, args, &folder.Options{})
		if err != nil {
			return err
		}
		example, answer := p.Example, p.ExampleAnswer
		if example == nil && p.Format != nil {
			drawn, err := input.NewGenerator(p.Format).Draw(a.ctx, rand.New(rand.NewPCG(1, 2)), input.Small)
			if err != nil {
				return err
			}
			example = drawn.Text
		} else if p.Reference == nil {
			if answer, err = p.Answer(a.ctx, example); err != nil {
				return err
			}
		}

		t := a.terminal(os.Stdout)
		t.Line(report.Bold, text.T("%s  %s", "%s  %s", fullTitle(p), cmp.Or(p.Label(), args[0])))
		if p.Link != "" {
			t.Line(report.Normal, text.Plain(p.Link))
		}
		t.Prose(report.Normal, describeLimits(p.Limits))
		for _, paragraph := range p.Rules {
			t.Blank()
			t.Prose(report.Normal, paragraph)
		}
		if example != nil {
			t.Line(report.Bold, text.T("\n예제 입력:", "\nExample input:"))
			t.Block(example, exampleLines)
		}
		if answer != nil {
			t.Line(report.Bold, text.T("예제 출력:", "Its answer:"))
			t.Block(answer, exampleLines)
		}
		return a.print(t)
	}
	return cmd
}

const exampleLines = 30

func describeLimits(l problem.Limits) text.Text {
	parts := []text.Text{text.T("%g초", "%g s", l.Time.Seconds())}
	for _, language := range slices.Sorted(maps.Keys(l.OwnTimes)) {
		parts = append(parts, text.T("%s %g초", "%s %g s", language, l.OwnTimes[language].Seconds()))
	}
	parts = append(parts, text.T("%d MB", "%d MB", l.MemoryMB))
	if l.StackMB > 0 {
		parts = append(parts, text.T("스택 %d MB", "stack %d MB", l.StackMB))
	}
	if l.Assumed {
		return text.T("제한: %s (실제 제한을 몰라 가정한 값)", "Limits: %s (assumed; the judge's are not known)", text.Join(parts, ", "))
	}
	return text.T("제한: %s", "Limits: %s", text.Join(parts, ", "))
}
