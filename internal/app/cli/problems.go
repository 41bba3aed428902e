package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/languages"
)

// folderFlags adds the flags of a command that runs a folder's programs.
func folderFlags(env environment, cmd *cobra.Command, needsReference bool) *library.Options {
	options, flag := &library.Options{}, env.help.flagsOf(cmd.Flags())
	if needsReference {
		flag(&options.Reference, "reference FILE", "문제 폴더에서 기준으로 삼을 맞은 풀이", "for a folder: the solution to trust")
	}
	flag(&options.Include, "include DIR", "testlib.h 같은 헤더가 있는 폴더", "a folder with headers such as testlib.h")
	return options
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// openProblem opens the problem that the first argument names, and says what is odd about it.
func openProblem(env environment, cmd *cobra.Command, args []string, options *library.Options) (*problem.Problem, error) {
	listing, err := findProblem(cmd, args)
	if err != nil {
		return nil, err
	}
	p, err := openListing(env, listing, options)
	if err != nil {
		return nil, err
	}
	for _, warning := range p.Warnings {
		env.console.say(report.Yellow, warning.Note().Text)
	}
	return p, nil
}

func openListing(env environment, listing library.Listing, options *library.Options) (*problem.Problem, error) {
	return env.processes.Open(listing, env.processes.NewWorkspace(), *options)
}

func findProblem(cmd *cobra.Command, args []string) (library.Listing, error) {
	name := args[0]
	listing, err := library.Find(name)
	if _, unknown := errors.AsType[*library.NotFound](err); !unknown {
		return listing, err
	}
	if len(args) > 1 {
		if _, notSecond := library.Find(args[1]); notSecond == nil {
			return listing, text.Error("문제를 먼저, 파일을 나중에 적어 주세요:\n  %s %s %s", "the problem comes first, then the file:\n  %s %s %s", cmd.CommandPath(), text.Quoted(args[1]), text.Quoted(name))
		}
	}
	if _, missing := os.Stat(name); missing == nil {
		return listing, usageError(cmd, text.T("%s 파일 앞에 어느 문제인지 적어 주세요", "%s is a file. Name its problem before it", name))
	}
	return listing, err
}

// problemOfCheck takes the problem from the arguments or, if there is only a source, from that file.
func problemOfCheck(cmd *cobra.Command, args []string, hasCommand bool, passesSmallCases func(library.Listing, string) bool) (taken library.Candidate, sourcePath string, err error) {
	if len(args) == 2 {
		sourcePath = args[1]
		if file, err := languages.Read(sourcePath); err == nil { // the check says what is wrong with any other
			args = []string{library.WithJudgeOf(file, args[0]), sourcePath}
		}
	}
	if len(args) == 2 || hasCommand || !languages.IsSource(args[0]) || isDir(args[0]) {
		taken.Listing, err = findProblem(cmd, args)
		return taken, sourcePath, err
	}
	file, err := languages.Read(args[0])
	if err == nil {
		taken, err = library.Tell(file, func(l library.Listing) bool { return passesSmallCases(l, args[0]) })
	}
	return taken, args[0], err
}
