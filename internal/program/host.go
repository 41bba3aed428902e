package program

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/process"
)

// hostCommand starts a warm host, which gets three more arguments: the paths of
// the input, the output and the error output.
//
// The host prints a line when it is ready. Then for each byte on its standard
// input it runs the program on the input file, appending to the other two, and
// prints the exit status (negative for a signal) and whether it can go on.
type hostCommand = *process.Command

type host struct {
	child          *process.Child
	requests       *os.File
	replyPipe      *os.File
	replies        *bufio.Reader
	stdout, stderr *journal
}

var hostStartLimits = process.Limits{Time: 30 * time.Second, Output: 1 << 20}

func startHost(ctx context.Context, s *slot, command process.Command) (h *host, err error) {
	h = &host{}
	defer func() {
		if err != nil {
			h.stop()
		}
	}()
	if h.stdout, err = newJournal(filepath.Join(s.dir, "stdout")); err != nil {
		return h, err
	}
	if h.stderr, err = newJournal(filepath.Join(s.dir, "stderr")); err != nil {
		return h, err
	}
	var hostIn, hostOut *os.File
	if hostIn, h.requests, err = os.Pipe(); err != nil {
		return h, err
	}
	defer hostIn.Close()
	if h.replyPipe, hostOut, err = os.Pipe(); err != nil {
		return h, err
	}
	command.Dir = s.cwd
	command.Args = slices.Concat(command.Args, []string{s.inputPath(), h.stdout.Name(), h.stderr.Name()})
	h.child, err = process.Start(command, hostIn, hostOut, nil)
	hostOut.Close()
	if err != nil {
		return h, err
	}
	h.replies = bufio.NewReader(h.replyPipe)
	if reply, _ := h.await(ctx, hostStartLimits); reply != "ready\n" {
		return h, errors.New("the host did not start")
	}
	return h, nil
}

// await returns the host's next line, or "" if it died or had to be stopped.
func (h *host) await(ctx context.Context, limits process.Limits) (string, process.Breach) {
	replied := make(chan struct{})
	var reply string
	go func() {
		defer close(replied)
		reply, _ = h.replies.ReadString('\n')
	}()
	// Standard error lands on disk too, so a flood there is bounded as well.
	breach := h.child.Guard(ctx, limits, replied, func() int64 { return max(h.stdout.pending(), h.stderr.pending()/64) })
	if breach != process.NoBreach || ctx.Err() != nil {
		return "", breach
	}
	return reply, breach
}

func (h *host) stop() {
	if h.child != nil {
		h.child.Stop()
	}
	for _, j := range []*journal{h.stdout, h.stderr} {
		if j != nil {
			j.Close()
		}
	}
	h.requests.Close()
	h.replyPipe.Close()
}

// runHosted runs the slot's input in its host. An error says nothing about the program.
func (s *slot) runHosted(ctx context.Context, command hostCommand, limits process.Limits) (result process.Result, err error) {
	if s.host == nil {
		h, err := startHost(ctx, s, *command)
		if err != nil {
			return result, err
		}
		s.host = h
	}
	h, reusable := s.host, false
	defer func() {
		if !reusable || err != nil {
			s.dropHost()
		}
	}()

	began := time.Now()
	if _, err := h.requests.Write([]byte{'\n'}); err != nil {
		return result, err
	}
	var reply string
	reply, result.Breach = h.await(ctx, limits)
	result.Elapsed = time.Since(began)
	if result.Breach == process.NoBreach {
		if _, err := fmt.Sscan(reply, &result.Exit, &reusable); err != nil {
			return result, err
		}
	}
	if result.Exit < 0 {
		result.Exit, result.Signal = 0, process.SignalName(-result.Exit)
	}
	if result.Stdout, err = h.stdout.take(limits.Output+1, 0); int64(len(result.Stdout)) > limits.Output {
		result.Breach = process.OutputBreach
	}
	if err == nil {
		result.Stderr, err = h.stderr.take(process.StderrKept, process.StderrKept)
	}
	return result, err
}

// journal is a file that a host appends each run's output to. Appending is much
// cheaper than emptying or replacing a file for every case.
type journal struct {
	*os.File
	taken int64
}

const journalBytes = 1 << 20

func newJournal(path string) (*journal, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	return &journal{File: file}, nil
}

func (j *journal) pending() int64 {
	end, _ := j.Seek(0, io.SeekEnd)
	return max(0, end-j.taken)
}

// take returns the two ends of what was written since the last take.
func (j *journal) take(headSize, tailSize int64) ([]byte, error) {
	size := j.pending()
	headSize = min(headSize, size)
	tailSize = min(tailSize, size-headSize)
	kept := make([]byte, headSize+tailSize)
	_, errHead := j.ReadAt(kept[:headSize], j.taken)
	_, errTail := j.ReadAt(kept[headSize:], j.taken+size-tailSize)
	if j.taken += size; j.taken > journalBytes {
		j.taken = 0
		return kept, errors.Join(errHead, errTail, j.Truncate(0))
	}
	return kept, errors.Join(errHead, errTail)
}
