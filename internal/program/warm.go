package program

import (
	"bytes"
	"context"
	"regexp"

	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/text"
)

// hostLosses is how many times a host may die before the program runs cold for good.
const hostLosses = 3

// useHost gives a launch a warm host, unless the source does something that no
// host reproduces.
func (b *builder) useHost(l *launch, irreproducible *regexp.Regexp, host func() *future[hostCommand]) {
	if b.options.Cold {
		return
	}
	found := irreproducible.Find(b.source.code)
	for _, l := range b.source.literals {
		if name := b.source.text[l.start:l.end]; string(name) == "/dev/stdout" || string(name) == "/dev/stderr" {
			found = name
		}
	}
	if found != nil {
		l.notWarm = text.T("소스에서 %s 사용", "it uses %s", string(found))
		return
	}
	l.host = host()
}

// readyHost is nil while the host is still being compiled, or if there is none.
func (p *Program) readyHost() hostCommand {
	p.mu.Lock()
	host, given := p.launch.host, p.launch.notWarm.IsZero()
	p.mu.Unlock()
	if host == nil || !given || !host.ready() {
		return nil
	}
	if host.err != nil {
		p.RunCold(text.T("빠른 실행기를 컴파일하지 못함", "the warm host could not be compiled"))
	}
	return host.value
}

// RunCold gives up the warm host for a reason.
func (p *Program) RunCold(reason text.Text) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.launch.notWarm.IsZero() {
		p.launch.notWarm = reason
	}
}

// Differs is the reason to run cold when a warm run did not hold up.
var Differs = text.T("새 프로세스에서와 결과가 다름", "it gives other results in a fresh process")

func (p *Program) runWarm(ctx context.Context, s *slot, command hostCommand, request Request) (Outcome, error) {
	cold := func() (Outcome, error) { return p.runCold(ctx, s, p.launch.command, request, p.limits(request)) }
	result, err := s.runHosted(ctx, command, p.limits(request))
	if ctx.Err() != nil {
		return Outcome{}, ctx.Err()
	}

	p.mu.Lock()
	if err != nil {
		p.hostLost++
	}
	p.warmRuns++
	runs, lost := p.warmRuns, p.hostLost
	p.mu.Unlock()
	if err != nil {
		if lost >= hostLosses {
			p.RunCold(text.T("빠른 실행기가 계속 종료됨", "it keeps ending the warm host"))
		}
		return cold()
	}

	warm := p.outcome(s, result)
	warm.Warm = true
	// The first runs go both ways, and so do a few later ones, by when state could have
	// built up. One that ended badly is left to the caller, who must confirm it anyway.
	if audited := runs <= 2 || runs&(runs-1) == 0 && runs >= 256; !audited || !warm.OK() {
		return warm, nil
	}
	fresh, err := cold()
	if err == nil && fresh.Breach == process.NoBreach && (fresh.Crash.Kind != warm.Crash.Kind || !bytes.Equal(fresh.Stdout, warm.Stdout)) {
		p.RunCold(Differs)
	}
	return fresh, err
}
