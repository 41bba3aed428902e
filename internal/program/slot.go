package program

import (
	"os"
	"path/filepath"
	"strings"
)

// slot is a folder in which one run at a time takes place.
type slot struct {
	dir   string // ours
	cwd   string // the program's
	input *os.File
	// copies are the files that the program may read its input from. They are no
	// links, since it may as well open one to write a log.
	copies []string
	host   *host
}

func (p *Program) newSlot(withFiles bool) (*slot, error) {
	dir, err := p.workspace.TempDir()
	if err != nil {
		return nil, err
	}
	// Deep enough that "../input.txt" stays inside the slot.
	depth := 1
	for _, use := range p.files {
		depth = max(depth, 1+strings.Count(use.local, ".."))
	}
	s := &slot{dir: dir, cwd: filepath.Join(dir, strings.Repeat("run/", depth))}
	if err := os.MkdirAll(s.cwd, 0o700); err != nil {
		return nil, err
	}
	if p.launch.script != "" {
		if err := os.WriteFile(filepath.Join(s.cwd, p.launch.script), p.launch.scriptText, 0o600); err != nil {
			return nil, err
		}
	}
	if s.input, err = os.Create(s.inputPath()); err != nil {
		return nil, err
	}
	for _, use := range p.files {
		path := filepath.Join(s.cwd, use.local)
		if os.MkdirAll(filepath.Dir(path), 0o700) == nil && (withFiles || use.worksOnJudge()) && !use.Written {
			s.copies = append(s.copies, path)
		}
	}
	return s, nil
}

func (s *slot) inputPath() string { return filepath.Join(s.dir, "input") }

// setInput overwrites in place: emptying a file first makes ext4 flush it on close.
func (s *slot) setInput(input []byte) error {
	for _, path := range s.copies {
		_ = os.WriteFile(path, input, 0o600) // a string that only looked like a path may fail, to no harm
	}
	if _, err := s.input.WriteAt(input, 0); err != nil {
		return err
	}
	return s.input.Truncate(int64(len(input)))
}

// openInput gives a real file, so a program may map it, seek in it or never read it.
func (s *slot) openInput() (*os.File, error) { return os.Open(s.inputPath()) }

func (s *slot) dropHost() {
	if s.host != nil {
		s.host.stop()
		s.host = nil
	}
}

func (s *slot) close() {
	s.dropHost()
	s.input.Close()
}
