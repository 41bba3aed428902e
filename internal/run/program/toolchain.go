package program

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/process"
)

// toolchain says how to find a language's compiler or interpreter.
type toolchain struct {
	commands []string // tried in order
	// identify makes sure that a command works, which a stub that only offers to
	// install the real thing does not.
	identify func(ctx context.Context, path string) (tool, bool)
	Install  install
	places   places // where to look after the PATH
}

// tool is a toolchain that was found.
type tool struct {
	Path    string
	runtime string // what runs the compiled program, if it does not run itself
	Version string
}

// install is the command that installs a toolchain on each system.
type install struct{ windows, macos, debian string }

func (i install) Here() string {
	switch runtime.GOOS {
	case "windows":
		return i.windows
	case "darwin":
		return i.macos
	}
	for _, other := range otherDistributions[i.debian] {
		if _, err := os.Stat("/usr/bin/" + strings.Fields(other)[1]); err == nil {
			return other
		}
	}
	return i.debian
}

// otherDistributions has, for the compiler that most references need, what takes the place of Debian's command.
var otherDistributions = map[string][]string{
	"sudo apt install g++": {"sudo apt install g++", "sudo dnf install gcc-c++", "sudo zypper install gcc-c++", "sudo pacman -S gcc"},
}

// ask runs a toolchain's command and returns the first lines that it prints.
func ask(ctx context.Context, args ...string) (lines []string, ok bool) {
	command := process.Command{Args: args, Env: []string{"GOTOOLCHAIN=local", "PYTHONIOENCODING=utf-8"}}
	result, err := process.Run(ctx, command, nil, process.Limits{Time: 30 * time.Second, Output: 1 << 20})
	for line := range strings.Lines(string(result.Stdout) + string(result.Stderr)) {
		if !strings.HasPrefix(line, "Picked up ") { // the JVM, about its environment
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines, err == nil && result.OK() && len(lines) > 0
}

// byVersion identifies a toolchain by its answer to a flag.
func byVersion(flag string) func(context.Context, string) (tool, bool) {
	return func(ctx context.Context, path string) (tool, bool) {
		lines, ok := ask(ctx, path, flag)
		if !ok {
			return tool{}, false
		}
		return tool{Path: path, Version: lines[0]}, true
	}
}

// findIn looks in a folder, or with "" on the PATH.
func (t toolchain) findIn(ctx context.Context, dir string) (tool, bool) {
	for _, command := range t.commands {
		if path, err := exec.LookPath(filepath.Join(dir, command)); err == nil {
			if found, ok := t.identify(ctx, path); ok {
				return found, true
			}
		}
	}
	return tool{}, false
}

// environment puts a toolchain's folder on the PATH, where the parts of MinGW look for their DLLs.
func (t tool) environment() []string {
	dir, path := filepath.Dir(t.Path), os.Getenv("PATH")
	if slices.Contains(filepath.SplitList(path), dir) {
		return nil
	}
	return []string{"PATH=" + dir + string(filepath.ListSeparator) + path}
}

func FindTool(ctx context.Context, l *Language) (tool, error) {
	if found, ok := l.Toolchain.findIn(ctx, ""); ok {
		return found, nil
	}
	for _, dir := range l.Toolchain.places.on(runtime.GOOS) {
		if found, ok := l.Toolchain.findIn(ctx, dir); ok {
			return found, nil
		}
	}
	if err := cmp.Or(ctx.Err(), scratch.RequireRoom(1<<20)); err != nil {
		return tool{}, err
	}
	return tool{}, text.Error("%s 도구를 찾지 못했습니다(PATH에 %s 없음). 설치 방법: %s",
		"no %s toolchain was found (%s is not on the PATH). To install it: %s", l.Name, l.Toolchain.commands[0], l.Toolchain.Install.Here())
}

// executable is the file name of a compiled program.
func executable() string {
	if runtime.GOOS == "windows" {
		return "program.exe"
	}
	return "program"
}
