package program

import (
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// UsualStack is the least that a runtime gets whose own frames the judge's stack
// size was not meant for.
const UsualStack = 8 << 20

// Command makes a program of a command line, which runs in the current folder.
func Command(w *Workspace, line string, stack int64) (*Program, error) {
	args, err := FindCommand(line)
	if err != nil {
		return nil, err
	}
	dir, err := w.NewDir()
	if err != nil {
		return nil, err
	}
	launch := runner.Launch{
		Command: process.Command{Args: args, Stack: max(stack, UsualStack), Env: []string{w.root.Mark()}}, InPlace: true,
		Interpret: func(result process.Result, _ string) runner.Outcome { return outcomeOf(result, runner.Crash{}) },
	}
	p := &Program{Runner: runner.Cold(dir, launch), dir: dir, workspace: w}
	w.remember(p)
	return p, nil
}

// FindCommand splits a command line, and finds the program that it begins with.
func FindCommand(line string) ([]string, error) {
	args, err := splitCommand(line)
	if err != nil {
		return nil, err
	}
	// Windows finds a.exe in the current folder, and here that is just what is meant.
	args[0], err = exec.LookPath(args[0])
	if errors.Is(err, exec.ErrDot) {
		args[0], err = filepath.Abs(args[0])
	}
	if err != nil {
		return nil, text.Error("--cmd: 실행할 수 있는 프로그램을 찾지 못했습니다: %s", "--cmd: there is no such program to run: %s", line)
	}
	return args, nil
}

func splitCommand(line string) ([]string, error) {
	escaped := line
	if runtime.GOOS == "windows" { // where a backslash separates folders
		escaped = strings.ReplaceAll(line, `\`, `\\`)
	}
	parser := shellwords.NewParser()
	args, err := parser.Parse(escaped)
	switch usesShell := parser.Position >= 0; {
	case err != nil || len(args) == 0:
		return nil, text.Error("--cmd: 명령을 읽을 수 없습니다. 따옴표를 확인해 주세요: %s", "--cmd: cannot read the command; check its quotes: %s", line)
	case usesShell && runtime.GOOS == "windows":
		return nil, text.Error("--cmd: 파이프와 리디렉션은 .bat 파일에 넣어 주세요: %s", "--cmd: put pipes and redirections in a .bat file: %s", line)
	case usesShell:
		return []string{"sh", "-c", line}, nil
	}
	return args, nil
}
