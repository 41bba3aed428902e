package runner

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/process"
)

// slot is a folder in which one run at a time takes place.
type slot struct {
	dir      string // ours
	cwd      string // the program's
	input    reusedFile
	files    []File
	named    problem.NamedFiles
	confiner *process.Confiner // nil unless the program is confined
	host     *host             // nil until a warm run needs one
}

func newSlot(parent string, launch Launch) (*slot, error) {
	dir, err := os.MkdirTemp(parent, "")
	if err != nil {
		return nil, err
	}
	// Deep enough that "../input.txt" stays inside the slot.
	depth := 1
	for _, file := range launch.Files {
		depth = max(depth, 1+strings.Count(file.Path, ".."))
	}
	for path := range launch.Scripts {
		depth = max(depth, 1+strings.Count(path, ".."))
	}
	s := &slot{dir: dir, cwd: filepath.Join(dir, strings.Repeat("run/", depth)), files: launch.Files, named: launch.NamedFiles}
	if err := os.MkdirAll(s.cwd, 0o700); err != nil {
		return nil, err
	}
	if err := files.WriteAll(s.cwd, launch.Scripts); err != nil {
		return nil, err
	}
	s.input.File, err = os.Create(s.inputPath())
	if err == nil && launch.Confined {
		s.confiner = process.NewConfiner(dir)
	}
	return s, err
}

func (s *slot) inputPath() string { return filepath.Join(s.dir, "input") }

func (s *slot) setInput(request Request) error {
	// A string that only looked like a path may fail here, to no harm.
	for _, file := range s.files {
		path := filepath.Join(s.cwd, file.Path)
		if !request.WithFiles && file.Role != StandardInput {
			// The judge's folder has nothing from an earlier run. Only empty folders can be removed.
			for ; len(path) > len(s.cwd); path = filepath.Dir(path) {
				_ = os.Remove(path)
			}
			_ = os.Remove(filepath.Join(s.cwd, file.Path)) // one above the program's folder
			continue
		}
		_ = os.MkdirAll(filepath.Dir(path), 0o700)
		if file.Role != Written {
			_ = os.WriteFile(path, request.Input, 0o600) // no link, since the program may write a log there
		}
	}
	for name, content := range request.Scripts {
		if err := s.put(name, []byte(content)); err != nil {
			return err
		}
	}
	if earlier := filepath.Join(s.cwd, s.named.Output); s.named.Output != "" && os.Remove(earlier) != nil {
		_ = os.Truncate(earlier, 0) // Windows keeps a file that a host still has open
	}
	if s.named.Input != "" {
		if err := s.put(s.named.Input, request.Input); err != nil {
			return err
		}
		if !request.WithFiles {
			return s.input.overwrite(nil)
		}
	}
	return s.input.overwrite(request.Input)
}

// put writes a file in the program's folder.
func (s *slot) put(name string, content []byte) error {
	file, err := os.OpenFile(filepath.Join(s.cwd, name), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	size, err := file.Seek(0, io.SeekEnd)
	reused := reusedFile{file, size}
	return errors.Join(err, reused.overwrite(content), file.Close())
}

// reusedFile is written anew for each run.
type reusedFile struct {
	*os.File
	size int64
}

// overwrite does not empty the file first, which would make ext4 flush it on close.
func (f *reusedFile) overwrite(content []byte) error {
	before := f.size
	f.size = int64(len(content))
	if _, err := f.WriteAt(content, 0); err != nil || before <= f.size {
		return err
	}
	return f.Truncate(f.size)
}

// runFresh gives a real file as standard input, so a program may map it, seek in it
// or never read it.
func (s *slot) runFresh(ctx context.Context, command process.Command, limits process.Limits) (process.Result, error) {
	stdin, err := os.Open(s.inputPath())
	if err != nil {
		return process.Result{}, err
	}
	defer stdin.Close()
	command.Scratch, command.Confiner = s.dir, s.confiner
	command.AtEnd = func(outputSize int64) { scratch.ProbeAfterRun(s.dir, outputSize) }
	return process.Run(ctx, command, stdin, limits)
}

// runHosted starts a host if the slot has none. An error says nothing about the program.
func (s *slot) runHosted(ctx context.Context, command process.Command, kase hostedCase, limits process.Limits) (process.Result, error) {
	if s.host == nil {
		started, err := startHost(ctx, s, command)
		if err != nil {
			return process.Result{}, err
		}
		s.host = started
	}
	result, reusable, err := s.host.run(ctx, kase, limits)
	if !reusable {
		s.stopHost()
	}
	return result, err
}

func (s *slot) stopHost() {
	if s.host != nil {
		s.host.stop()
		s.host = nil
	}
}

func (s *slot) close() {
	s.stopHost()
	s.input.Close()
	if s.confiner != nil {
		s.confiner.Close()
	}
}
