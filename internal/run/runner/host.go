package runner

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/banrye/banrye/internal/base/parallel"
	"github.com/banrye/banrye/internal/base/scratch"
	"github.com/banrye/banrye/internal/run/process"
)

// host is a process that runs a program again and again. Its environment has the paths
// of three files: BANRYE_INPUT, BANRYE_OUTPUT and BANRYE_ERRORS.
//
// The host prints a line when it is ready. Then it reads a line for each case, with the time limit in
// milliseconds, a space and the Program of its Host. It runs that on the input file, appending to the other
// two. It prints the exit status (negative for a signal, or "timeout"), and whether it can go on.
type host struct {
	dir            string
	child          *process.Child
	requests       *os.File
	replyPipe      *os.File
	replies        *bufio.Reader
	stdout, stderr *outputLog
}

// hostedCase is what a host is told about a run.
type hostedCase struct {
	program string
	time    time.Duration
}

// timeToFinish is what a host still gets when its run is no longer wanted. That is cheaper than starting another.
const timeToFinish = 150 * time.Millisecond

var hostStartLimits = process.Limits{Time: 30 * time.Second, Output: 1 << 20}

func startHost(ctx context.Context, s *slot, command process.Command) (h *host, err error) {
	h = &host{dir: s.dir}
	defer func() {
		if err != nil {
			h.stop()
		}
	}()
	h.stdout, err = newOutputLog(filepath.Join(s.dir, "stdout"))
	if err != nil {
		return h, err
	}
	h.stderr, err = newOutputLog(filepath.Join(s.dir, "stderr"))
	if err != nil {
		return h, err
	}
	var hostIn, hostOut *os.File
	hostIn, h.requests, err = os.Pipe()
	if err != nil {
		return h, err
	}
	defer hostIn.Close()
	h.replyPipe, hostOut, err = os.Pipe()
	if err != nil {
		return h, err
	}
	command.Dir, command.Confiner = s.cwd, s.confiner
	command.Env = slices.Concat(command.Env, []string{"BANRYE_INPUT=" + s.inputPath(), "BANRYE_OUTPUT=" + h.stdout.Name(), "BANRYE_ERRORS=" + h.stderr.Name()})
	h.child, err = process.Start(command, hostIn, hostOut, nil)
	hostOut.Close()
	if err != nil {
		return h, err
	}
	h.replies = bufio.NewReader(h.replyPipe)
	reply, _ := h.await(ctx, hostStartLimits)
	if reply != "ready\n" {
		return h, errors.New("the host did not start")
	}
	return h, nil
}

// await returns the host's next line, or "" if it died or had to be stopped.
func (h *host) await(ctx context.Context, limits process.Limits) (string, process.Breach) {
	if h.repliesSoon() {
		reply, _ := h.replies.ReadString('\n')
		return reply, process.NoBreach
	}
	replied := make(chan struct{})
	var reply string
	go func() {
		defer close(replied)
		reply, _ = h.replies.ReadString('\n')
	}()
	ctx, cancel := parallel.Outliving(ctx, timeToFinish)
	defer cancel()
	// Standard error lands on disk too, so a flood there is bounded as well.
	breach := h.child.Guard(ctx, limits, replied, func() int64 { return max(h.stdout.pending(), h.stderr.pending()/64) })
	if breach != process.NoBreach || ctx.Err() != nil {
		return "", breach
	}
	return reply, breach
}

// repliesSoon spares a quick run the cost of being guarded. A pipe has no deadlines on Windows.
func (h *host) repliesSoon() bool {
	if h.replyPipe.SetReadDeadline(time.Now().Add(2*time.Millisecond)) != nil {
		return false
	}
	_, err := h.replies.Peek(1)
	_ = h.replyPipe.SetReadDeadline(time.Time{})
	return err == nil
}

func (h *host) stop() {
	if h.child != nil {
		h.child.Stop()
	}
	for _, l := range []*outputLog{h.stdout, h.stderr} {
		if l != nil {
			l.Close()
		}
	}
	h.requests.Close()
	h.replyPipe.Close()
}

// run runs the program once. An error says nothing about the program.
func (h *host) run(ctx context.Context, kase hostedCase, limits process.Limits) (result process.Result, reusable bool, err error) {
	began := time.Now()
	if _, err := fmt.Fprintf(h.requests, "%d %s\n", kase.time.Milliseconds()+1, kase.program); err != nil {
		return result, false, err
	}
	var reply string
	reply, result.Breach = h.await(ctx, limits)
	result.Elapsed = time.Since(began)
	printed := h.stdout.pending()
	scratch.ProbeAfterRun(h.dir, h.stdout.taken+printed)
	if result.Breach == process.NoBreach {
		result, reusable, err = withReply(result, reply)
		if err != nil {
			return result, false, err
		}
	}
	result.Stdout, err = h.stdout.take(printed, limits.Output+1, 0)
	if int64(len(result.Stdout)) > limits.Output {
		result.Breach = process.OutputBreach
	}
	if err == nil {
		result.Stderr, err = h.stderr.take(h.stderr.pending(), process.StderrKept, process.StderrKept)
	}
	return result, reusable && err == nil, err
}

func withReply(result process.Result, reply string) (_ process.Result, reusable bool, err error) {
	ending, goesOn, _ := strings.Cut(strings.TrimSpace(reply), " ")
	if ending == "timeout" {
		result.Breach = process.TimeBreach
	} else {
		result.Exit, err = strconv.Atoi(ending)
	}
	if result.Exit < 0 {
		result.Exit, result.Signal = 0, process.SignalName(-result.Exit)
	}
	return result, goesOn == "true", err
}
