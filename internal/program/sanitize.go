package program

import (
	"context"
	"strings"

	"github.com/banrye/banrye/internal/process"
)

// buildSanitized also fills uninitialised variables with a pattern, so that a
// program that relies on their luck prints something else.
func (u cUnit) buildSanitized(ctx context.Context) (process.Command, error) {
	u.standards = u.standards[:min(2, len(u.standards))]
	flags := []string{"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"}
	path, err := u.link(ctx, flags, []string{"-ftrivial-auto-var-init=pattern"})
	return process.Command{
		Args: []string{path},
		// Sanitized frames are several times larger.
		Stack: min(8*max(u.options.Stack, usualStack), 512<<20),
		Env: []string{
			"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:color=never",
			"UBSAN_OPTIONS=print_stacktrace=1:color=never",
		},
	}, err
}

// Inspection is a run under the address and undefined-behaviour sanitizers.
type Inspection struct {
	Outcome
	Finding string // empty unless the report leads to a line of the user's
	Line    int
}

var sanitizerFinding = pattern(`runtime error: (.*)|Assertion (.*failed)|AddressSanitizer: ([\w-]+)`)

// Inspectable reports whether the language has sanitizers.
func (p *Program) Inspectable() bool { return p.launch.sanitized != nil }

// Inspect runs a case under the sanitizers, with a smaller stack if one is given.
// ok is false where there are none. Its result must never decide a verdict.
func (p *Program) Inspect(ctx context.Context, request Request, stack int64) (found Inspection, ok bool) {
	if !p.Inspectable() {
		return found, false
	}
	command, err := p.launch.sanitized.wait(ctx)
	if err != nil {
		return found, false
	}
	if stack > 0 {
		command.Stack = stack
	}
	found.Outcome, err = p.withSlot(request, func(s *slot) (Outcome, error) {
		limits := p.limits(request)
		limits.Memory = 4*limits.Memory + 1<<30
		return p.runCold(ctx, s, command, request, limits)
	})
	stderr := string(found.Stderr)
	if at := sanitizerFinding().FindStringSubmatchIndex(stderr); at != nil && !found.OK() {
		report := stderr[strings.LastIndexByte(stderr[:at[0]], '\n')+1:]
		if found.Line = firstLineIn(report, p.Source.Name); found.Line > 0 {
			found.Finding = string(sanitizerFinding().ExpandString(nil, "$1$2$3", stderr, at))
		}
		if strings.Contains(found.Finding, "size()") { // libstdc++ quotes its own condition
			found.Finding = "index out of range"
		}
		if IsStackOverflow(found.Finding) {
			found.Line = commonestLineIn(report, p.Source.Name)
		}
	}
	return found, err == nil
}
