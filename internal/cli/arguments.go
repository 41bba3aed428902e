package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/catalog"
	"github.com/banrye/banrye/internal/folder"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/text"
)

// folderFlags adds the flags of a command that runs a folder's programs.
func (a *app) folderFlags(cmd *cobra.Command, needsReference bool) *folder.Options {
	options := &folder.Options{}
	if needsReference {
		cmd.Flags().StringVar(&options.Reference, "reference", "", "")
		a.describe(cmd.Flags(), "reference FILE", "문제 폴더에서 기준으로 삼을 맞은 풀이", "for a folder: the solution to trust")
	}
	cmd.Flags().StringArrayVar(&options.Include, "include", nil, "")
	a.describe(cmd.Flags(), "include DIR", "testlib.h 같은 헤더가 있는 폴더", "a folder with headers such as testlib.h")
	return options
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// problem finds the problem that the first argument names. A built-in's name wins
// over a folder of that name, which is then ./name.
func (a *app) problem(cmd *cobra.Command, args []string, options *folder.Options) (*problem.Problem, error) {
	name := args[0]
	if p := catalog.Find(name); p != nil {
		if options.Reference != "" {
			return nil, text.Error("--reference는 문제 폴더에만 씁니다. %s 문제는 풀이가 내장되어 있습니다", "--reference is for problem folders; %s has its solver built in", p.Name)
		}
		return p, nil
	}
	if filepath.Base(name) == "problem.star" {
		name = filepath.Dir(name)
	}
	if !isDir(name) {
		return nil, unknownProblem(cmd, args)
	}
	a.willStartProcesses()
	options.Building = func(name string, done bool) {
		a.startProgress()
		a.progress.build(name, done)
	}
	return folder.Open(name, &a.workspace, *options)
}

func unknownProblem(cmd *cobra.Command, args []string) error {
	name := args[0]
	if len(args) > 1 && (catalog.Find(args[1]) != nil || isDir(args[1])) {
		return text.Error("문제를 먼저, 파일을 나중에 적어 주세요:\n  %s %s %s", "the problem comes first, then the file:\n  %s %s %s", cmd.CommandPath(), args[1], name)
	}
	if _, err := os.Stat(name); err == nil {
		return usageError(cmd, text.T("%s 파일 앞에 어느 문제인지 적어 주세요", "%s is a file. Name its problem before it", name))
	}
	if p := catalog.Nearest(name); p != nil {
		return text.Error("%q 문제는 없습니다. 혹시 %s(%s %s)인가요?", "there is no problem %q. Did you mean %s (%s %s)?", name, p.Name, p.Label(), p.Title)
	}
	var known []string
	for _, p := range catalog.All() {
		known = append(known, p.Name)
	}
	return text.Error("%q: 그런 문제나 폴더가 없습니다. 내장 문제: %s\n다른 문제는 banrye new DIR 명령으로 만들거나, github.com/testcase-ac/testcase-ac에 준비된 백준 문제 폴더를 쓰세요.",
		"there is no problem or folder %q. The built-in problems are %s.\nDescribe another with banrye new DIR, or use a ready Baekjoon folder from github.com/testcase-ac/testcase-ac.", name, strings.Join(known, ", "))
}

// openInput opens the optional FILE after the problem, and returns its name for messages.
func (a *app) openInput(args []string) (io.ReadCloser, text.Text, error) {
	if len(args) > 1 && args[1] != "-" {
		file, err := os.Open(args[1])
		return file, text.Plain(args[1]), err
	}
	if isTerminal(os.Stdin) {
		a.say(report.Dim, text.T("입력을 기다립니다. 붙여 넣은 뒤 %s를 누르세요.", "Waiting for input. Paste it, then press %s.", endOfInputKeys))
	}
	name := text.T("표준 입력", "standard input")
	if a.cleanups == nil {
		return os.Stdin, name, nil
	}
	// Ctrl-C is being caught, so it has to end the wait as well.
	from, to := io.Pipe()
	go func() {
		_, err := io.Copy(to, os.Stdin)
		to.CloseWithError(err)
	}()
	context.AfterFunc(a.ctx, func() { to.CloseWithError(a.ctx.Err()) })
	return from, name, nil
}

// inFile says which input a refusal is about.
func inFile(name text.Text, err error) error {
	if problem.IsRefusal(err) {
		return text.Error("%s: %s", "%s: %s", name, err)
	}
	return err
}
