package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// start runs a command in the background, with a file on its standard input.
func start(stdin string, args ...string) (cmd *exec.Cmd, output *bytes.Buffer) {
	cmd, output = exec.Command(args[0], args[1:]...), &bytes.Buffer{}
	cmd.Stdout, cmd.Stderr = output, os.Stderr
	if stdin != "" {
		file := must(os.Open(stdin))
		defer file.Close()
		cmd.Stdin = file
	}
	check(cmd.Start())
	return cmd, output
}

// requireSuccess takes the exit statuses 1 and 3 of a check for verdicts, and no errors.
func requireSuccess(cmd *exec.Cmd, err error) {
	isVerdict := slices.Contains(cmd.Args, "check") && slices.Contains([]int{1, 3}, cmd.ProcessState.ExitCode())
	if err != nil && !isVerdict {
		log.Panicf("%v: %v", cmd.Args, err)
	}
}

// run returns a command's output.
func run(stdin string, args ...string) []byte {
	cmd, output := start(stdin, args...)
	requireSuccess(cmd, cmd.Wait())
	return output.Bytes()
}

func running(stdin string, args ...string) func() float64 {
	return timed(func() { run(stdin, args...) })
}

func timed(work func()) func() float64 {
	return func() float64 {
		began := time.Now()
		work()
		return time.Since(began).Seconds()
	}
}

// medians takes the measurements in turn, so that a change in the machine's load
// falls on all of them.
func medians(rounds int, measurements ...func() float64) (results []float64) {
	samples := make([][]float64, len(measurements))
	for range rounds {
		for i, measure := range measurements {
			samples[i] = append(samples[i], measure())
		}
	}
	for _, s := range samples {
		results = append(results, median(s))
	}
	return results
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// peakMemory samples a field of a command's status in Linux's /proc until it ends, and returns its peak in MB.
func peakMemory(field string, interval time.Duration, args ...string) (peak float64) {
	cmd, _ := start("", args...)
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for {
		peak = max(peak, memoryMB(cmd.Process.Pid, field))
		select {
		case err := <-done:
			requireSuccess(cmd, err)
			return peak
		case <-time.After(interval):
		}
	}
}

// memoryMB is a field of a process's status in /proc, or 0 once it has ended.
func memoryMB(pid int, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, after, _ := strings.Cut(string(status), field)
	var kilobytes float64
	_, _ = fmt.Sscan(after, &kilobytes)
	return kilobytes / 1024
}

func ms(seconds float64) string {
	if seconds < 0.01 {
		return fmt.Sprintf("%.2f ms", 1000*seconds)
	}
	return fmt.Sprintf("%.0f ms", 1000*seconds)
}
