package program

import (
	"context"
	"regexp"

	"github.com/banrye/banrye/internal/base/cache"
	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/process"
	"github.com/banrye/banrye/internal/run/runner"
)

// Host is how a language runs a program warm.
type Host struct {
	// Args returns the arguments that start it in the program's place, once it has been compiled.
	Args func(context.Context) ([]string, error)
	// These are those of runner.Host.
	Program   string
	KeepsTime bool
	// SharedAs is the same for the programs that one host can run in turn, or "" if it runs only this one.
	SharedAs string
}

// StartedBy returns the Args of a host that needs no compiling.
func StartedBy(args []string) func(context.Context) ([]string, error) {
	return func(context.Context) ([]string, error) { return args, nil }
}

func runnerOf(built Built, b *Builder, events event.Listener) (_ runner.Runner, err error) {
	switch {
	case built.Host == nil || b.Cold:
		return runner.Cold(b.Dir, built.Launch), nil
	case built.Unhosted != "":
		events.Warn(runner.RunsCold{Reason: runner.UsesFeature, Feature: built.Unhosted})
		return runner.Cold(b.Dir, built.Launch), nil
	}
	host := runner.Host{Program: built.Host.Program, KeepsTime: built.Host.KeepsTime, IsTrusted: b.IsCopy || b.Variant == Switched || b.Variant == Traced}
	host.Command = func(ctx context.Context) (command process.Command, err error) {
		command = built.Command
		command.Args, err = built.Host.Args(ctx)
		return command, err
	}
	if built.Host.SharedAs != "" {
		key := cache.Key(built.Host.SharedAs, built.Files, built.NamedFiles, built.Scripts)
		host.Shared, err = Lasting(b, key, func(dir string, env []string) *runner.Hosts { return runner.NewHosts(dir, built.Launch, env) })
	}
	return runner.Warm(b.Dir, built.Launch, host), err
}

// UnhostedFeature returns something in a source that a host cannot reproduce, or "". unsupported
// matches what only this host cannot.
func UnhostedFeature(file *source.File, unsupported *regexp.Regexp) string {
	for _, token := range file.Tokens() {
		if name := token.Content(); name.Is("/dev/stdout", "/dev/stderr") {
			return name.Text
		}
	}
	return unsupported.FindString(file.Code())
}
