package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/app/batch"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

// severalSources is what the arguments of a check name, if that is not just one source.
type severalSources struct {
	problem string // empty if each source tells its own
	paths   []string
}

// severalSourcesIn tells the arguments of a check of several sources from those of one.
func severalSourcesIn(args []string) (_ severalSources, areSeveral bool) {
	areAll := func(is func(string) bool) bool {
		return !slices.ContainsFunc(args, func(arg string) bool { return !is(arg) })
	}
	isSource := func(arg string) bool { return languages.IsSource(arg) && program.IsRegularFile(arg) }
	isPlainDir := func(arg string) bool { return isDir(arg) && library.IsNoProblem(arg) }
	first := args[0]
	switch {
	case len(args) == 1:
		return severalSources{paths: args}, isDir(first) && library.Explained(first) == nil
	case areAll(isSource), areAll(isPlainDir):
		return severalSources{paths: args}, true
	case len(args) == 2 && (isSource(first) || !isDir(args[1])): // a problem and one source, in either order
		return severalSources{}, false
	}
	return severalSources{problem: first, paths: args[1:]}, true
}

// isRepository reports whether the sources may be many. Only the table is then printed, and results are kept.
func (s severalSources) isRepository() bool {
	return s.problem == "" && slices.ContainsFunc(s.paths, isDir)
}

func (s severalSources) validate(cmd *cobra.Command) error {
	for _, name := range []string{"watch", "html", "cmd"} {
		if cmd.Flags().Changed(name) {
			return text.Error("--%s 옵션은 소스 파일이 하나일 때만 씁니다", "--%s is for one source file", name)
		}
	}
	for _, name := range []string{"input", "tests", "save", "reference"} {
		if cmd.Flags().Changed(name) && s.problem == "" {
			return text.Error("--%s 옵션은 한 문제에만 씁니다. 파일들 앞에 문제를 적어 주세요", "--%s is for one problem. Name that before the sources", name)
		}
	}
	return nil
}

func checkSeveral(env environment, cmd *cobra.Command, named severalSources, f *checkFlags, options library.Options) error {
	b, err := batchOf(env, cmd, named, f, options)
	if err != nil {
		return err
	}
	writer := &batchWriter{console: env.console, flags: *f, total: len(b.Sources), onlyTable: named.isRepository(), splitsShown: map[string]bool{}}
	b.Observer = writer
	interruption := b.Run(env.processes.Ctx)
	if err := writer.finish(); err != nil {
		return err
	}
	switch passes, doubts, failures := writer.summary.Counts(); {
	case failures > 0:
		return errNo
	case interruption != nil:
		return interruption
	case doubts > 0:
		return errUndecided
	case passes == 0:
		return text.Error("검사할 수 있는 파일이 없었습니다", "no file could be checked")
	}
	return nil
}

func batchOf(env environment, cmd *cobra.Command, named severalSources, f *checkFlags, options library.Options) (b batch.Batch, err error) {
	if err := cmp.Or(named.validate(cmd), f.validate(cmd)); err != nil {
		return b, err
	}
	b = batch.Batch{Folder: options, Options: f.Options, Lang: env.console.lang(), Processes: env.processes}
	b.Sources, err = batch.Sources(named.paths)
	if err != nil {
		return b, err
	}
	if len(b.Sources) == 0 {
		return b, usageError(cmd, text.T("%s 폴더에 풀이가 없습니다. 검사할 소스 파일을 적어 주세요", "%s has no solution in it: name the source file to check", strings.Join(named.paths, ", ")))
	}
	if named.problem != "" {
		taken, _, err := problemOfCheck(cmd, []string{named.problem, b.Sources[0]}, false, nil)
		if err != nil {
			return b, err
		}
		b.Problem = &taken
	}
	env.processes.CatchInterrupts()
	b.Options.Include, b.Options.OnlyGiven, b.Options.IsBrief = options.Include, f.input != "", named.isRepository()
	b.Options.Given, err = readGiven(env, f.tests, f.input)
	if err == nil && named.isRepository() {
		b.Results, err = batch.ResultsFor(b, f.recheck)
	}
	return b, err
}
