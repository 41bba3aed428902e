package cli

import (
	"cmp"
	"context"
	"io"
	"os"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/report"
)

// openInput opens a file, or standard input for "-", and returns its name for messages.
func openInput(env environment, path string) (io.ReadCloser, text.Text, error) {
	name, open := text.Plain(path), func() (*os.File, error) { return os.Open(path) }
	if path == "-" {
		name, open = text.T("표준 입력", "standard input"), func() (*os.File, error) { return os.Stdin, nil }
		if isTerminal(os.Stdin) {
			env.console.say(report.Dim, text.T("입력을 기다립니다. 붙여 넣은 뒤 %s를 누르세요.", "Waiting for input. Paste it, then press %s.", endOfInputKeys))
		}
	}
	if !env.processes.CatchesInterrupts() {
		file, err := open()
		return file, name, err
	}
	// Ctrl-C is being caught, so it has to end the wait as well. A named pipe waits even to be opened.
	from, to := io.Pipe()
	go func() {
		file, err := open()
		if err == nil {
			defer file.Close()
			_, err = io.Copy(to, file)
		}
		to.CloseWithError(err)
	}()
	ctx := env.processes.Ctx
	context.AfterFunc(ctx, func() { to.CloseWithError(ctx.Err()) })
	return from, name, nil
}

// readInput is openInput for an input that is needed whole.
func readInput(env environment, path string) ([]byte, text.Text, error) {
	file, name, err := openInput(env, path)
	if err != nil {
		return nil, name, err
	}
	defer file.Close()
	in, err := problem.ReadCase(file, name.In(env.console.lang()))
	return in, name, err
}

// readText is readInput for prose in UTF-8, or in UTF-16 with a BOM.
func readText(env environment, path string, maxBytes int64) (string, text.Text, error) {
	file, name, err := openInput(env, path)
	if err != nil {
		return "", name, err
	}
	defer file.Close()
	shownName := name.In(env.console.lang())
	content, err := input.ReadSaved(file, shownName, maxBytes)
	return string(content), name, cmp.Or(err, input.RequireUTF8(content, shownName))
}

// inputArgument is the optional FILE after the problem.
func inputArgument(args []string) string {
	if len(args) > 1 {
		return args[1]
	}
	return "-"
}

// inFile says which input a refusal is about.
func inFile(name text.Text, err error) error {
	if problem.IsRefusal(err) {
		return text.ErrorIn(name, err)
	}
	return err
}

// readGiven reads the inputs of --tests and --input, either of which may be empty.
func readGiven(env environment, testsDir, inputPath string) (all []check.Given, err error) {
	if testsDir != "" {
		all, err = readTests(testsDir)
	}
	if err != nil || inputPath == "" {
		return all, err
	}
	in, _, err := readInput(env, inputPath)
	return append(all, check.Given{Name: inputPath, Input: in}), err
}

func readTests(dir string) (tests []check.Given, err error) {
	paths, err := folder.FixedInputs(dir)
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, text.Error("--tests %s: .in 파일이 없습니다", "--tests %s: it has no .in files", dir)
	}
	for _, path := range paths {
		in, err := problem.ReadCaseFile(path)
		if err != nil {
			return nil, err
		}
		answer, err := problem.ReadAnswer(problem.AnswerPath(path))
		if err != nil {
			return nil, err
		}
		tests = append(tests, check.Given{Name: path, Input: in, Answer: answer})
	}
	return tests, nil
}
