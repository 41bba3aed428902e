package cause

import (
	"bytes"
	"context"
	"slices"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/judge"
	"github.com/banrye/banrye/internal/run/program"
)

// These are for the languages that run a file from its top. In the others, a file with no main does not compile.
var (
	notCalledCause     = cause{name: "not-called", role: hint, verdicts: wrongAnswer, find: findMissingCall}
	givenFunctionCause = cause{name: "given-a-function", role: hint, verdicts: []judge.Verdict{judge.WrongAnswer, judge.RuntimeError}, find: findGivenFunction}
)

// findMissingCall names a function that is the whole program: it is main, or a copy that calls it prints something.
func findMissingCall(ctx context.Context, e evidence) *Finding {
	const mostTried = 3
	file := e.Recipe.Source
	uncalled := slices.DeleteFunc(uncalledInSilentProgram(ctx, e), func(d program.Declaration) bool { return !canStartAProgram(file, d) })
	slices.Reverse(uncalled) // the function that starts the work usually comes last
	at := slices.IndexFunc(uncalled, func(d program.Declaration) bool { return d.Name == "main" })
	if at < 0 {
		at = slices.IndexFunc(uncalled[:min(mostTried, len(uncalled))], func(d program.Declaration) bool { return printsOnceCalled(ctx, e, d) })
	}
	if at < 0 {
		return nil
	}
	d := uncalled[at]
	found := findingOn(d.Line, "%s 함수가 한 번도 호출되지 않아 그 안의 코드가 실행되지 않습니다. 파일 끝에 들여쓰기 없이 %[1]s() 줄을 넣으세요.",
		"The function %s is never called, so its code does not run. Add the line %[1]s() at the end of the file, with no indent.", d.Name)
	if guarded := falselyGuarded(file); file.Tokens().Contains(guarded, d.Name) {
		found = findingOn(file.Tokens()[guarded.From].Line, `%s 함수가 한 번도 호출되지 않습니다. 프로그램의 __name__ 값은 "__main__"이라서 이 조건은 참이 되지 않습니다.`,
			`The function %s is never called. A program's __name__ is "__main__", so this condition never holds.`, d.Name)
	}
	found.isNeverRun = true
	return found
}

// findGivenFunction recognises a solution in the form that Programmers and LeetCode want. Without the imports
// that LeetCode implies, one crashes on its own heading.
func findGivenFunction(ctx context.Context, e evidence) *Finding {
	uncalled := uncalledInSilentProgram(ctx, e)
	at := slices.IndexFunc(uncalled, program.IsNamedAsOnASite)
	if at < 0 && len(uncalled) > 0 && !program.ReadsInput(e.Recipe.Source) {
		at = 0
	}
	isOnAHeading := slices.ContainsFunc(uncalled, func(d program.Declaration) bool { return d.Line == e.crash.Line })
	if at < 0 || e.Seen == judge.RuntimeError && !isOnAHeading {
		return nil
	}
	found := findingOn(uncalled[at].Line, "%s", "%s", program.NotAProgram(uncalled[at]))
	found.isNeverRun = true
	return found
}

// uncalledInSilentProgram lists the functions that nothing calls, if the program prints nothing on other inputs either.
func uncalledInSilentProgram(ctx context.Context, e evidence) []program.Declaration {
	const otherInputs = 4
	file := e.Recipe.Source
	if file == nil || e.Recipe.Function != "" || !e.Recipe.Language.RunsFromTheTop || hasPrinted(e.Failure.Trial) {
		return nil
	}
	uncalled := uncalledFunctions(file, e.Recipe.Language)
	if len(uncalled) == 0 {
		return nil
	}
	for _, kase := range e.SmallCases(ctx, e.FirstCases(), otherInputs) {
		run, err := e.Judge.Try(ctx, kase, e.Failure.ProbeLimit)
		if err != nil || hasPrinted(run) {
			return nil
		}
	}
	return uncalled
}

func hasPrinted(run *judge.Trial) bool { return len(bytes.TrimSpace(run.Stdout)) > 0 }

func printsOnceCalled(ctx context.Context, e evidence, d program.Declaration) bool {
	recipe, end := e.Recipe, len(e.Recipe.Source.Text())
	recipe.Source = recipe.Source.Edited(source.Edit{Start: end, End: end, Text: "\n" + d.Name + "()\n"})
	built, err := program.Build(ctx, e.Workspace, recipe, event.Discard{})
	if err != nil {
		return false
	}
	defer built.Close()
	outcome, err := built.Run(ctx, e.Judge.Request(e.Failure.Case, e.Failure.ProbeLimit))
	return err == nil && len(bytes.TrimSpace(outcome.Stdout)) > 0
}
