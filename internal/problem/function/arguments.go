package function

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
)

// Arguments is a function's cases, as a script describes them. It is safe for concurrent use.
type Arguments struct {
	read    func(r *input.Reader) Call
	learned func() (learned, error)
	origins origins
	// sharesProcess is true if a case may have several calls.
	sharesProcess bool
}

// Call is what a script returns: the arguments, with the type of each that it sees to be made of nodes.
type Call struct {
	Arguments []Value
	Nodes     []problem.Nodes
}

// learned is what a few drawn cases showed.
type learned struct {
	count  int // of the arguments
	nodes  []problem.Nodes
	places map[string]place
	// isReversible is true if the arguments alone give back all that the script read for them.
	isReversible bool
}

// NewArguments takes a script that reads values and returns the arguments.
func NewArguments(read func(r *input.Reader) Call, sharesProcess bool) *Arguments {
	a := &Arguments{read: read, sharesProcess: sharesProcess}
	a.learned = sync.OnceValues(a.learn)
	return a
}

// Format draws and replays cases. It reads only what the script reads, which is no case.
func (a *Arguments) Format(r *input.Reader) { r.Rewrite(a.readCall(r)) }

// formatOfCalls is Format for several calls. To the shrinker they are a list like any other.
func (a *Arguments) formatOfCalls(r *input.Reader) {
	var calls [][]byte
	r.Repeat(r.Int("calls in one process", 1, MostCalls), func(int64) { calls = append(calls, a.readCall(r)) })
	r.Rewrite(InOneProcess(calls...))
}

func (a *Arguments) readCall(r *input.Reader) []byte {
	start := len(r.Written())
	in := Case(a.read(r).Arguments)
	r.EndLine()
	if l, _ := a.learned(); !l.isReversible {
		a.origins.keep(in, r.Written()[start:])
	}
	return in
}

// Admit writes a given case as a program gets it. It is held to the script as far as that can be reversed.
func (a *Arguments) Admit(raw []byte) ([]byte, error) {
	arguments, err := Parse(raw)
	if err != nil {
		return nil, err
	}
	l, err := a.learned()
	if err != nil {
		return nil, err
	}
	if len(arguments) == l.count {
		return a.admitCall(arguments, l)
	}
	calls := savedCalls(raw, l.count)
	if calls == nil || !a.sharesProcess {
		return nil, &input.Error{Cause: text.T("인자가 %s개여야 하는데 %d개입니다. 한 줄에 하나씩 적어 주세요", "expected %s, found %d. Write one on each line",
			text.Count(l.count, "", "argument"), len(arguments))}
	}
	if len(calls) > MostCalls {
		return nil, &input.Error{Cause: text.T("호출은 %d번까지 적을 수 있는데 %d번입니다", "a case may have %d calls, found %d", MostCalls, len(calls))}
	}
	admitted := make([][]byte, len(calls))
	for i, call := range calls {
		admitted[i], err = a.admitCall(call, l)
		if err != nil {
			return nil, err
		}
	}
	return InOneProcess(admitted...), nil
}

func (a *Arguments) admitCall(arguments []Value, l learned) ([]byte, error) {
	for i, given := range arguments {
		written, ok := AsWritten(given, l.nodes[i])
		if !ok {
			return nil, notOfItsType(i+1, given, l.nodes[i])
		}
		arguments[i] = written
	}
	_, in, err := a.reverse(arguments, l.places)
	if !l.isReversible || errors.Is(err, input.ErrTooLarge) {
		return Case(arguments), nil
	}
	return in, err
}

// Nodes has a type for each argument. It is nil if the script is at fault, which drawing from it reports.
func (a *Arguments) Nodes() []problem.Nodes {
	l, _ := a.learned()
	return l.nodes
}

// CanValidate reports whether Admit refuses every case that the script cannot return.
func (a *Arguments) CanValidate() bool {
	l, err := a.learned()
	return l.isReversible || err != nil // which Admit reports
}

// Structure reads a valid case, so that it can be edited.
func (a *Arguments) Structure(in []byte) (problem.Structure, error) {
	if calls := Calls(in); len(calls) > 1 {
		return a.structureOfCalls(calls)
	}
	format := input.Format(a.Format)
	if read, isKept := a.origins.of(in); isKept {
		return problem.StructureOf(format, read)
	}
	arguments, err := Parse(in)
	l, learnErr := a.learned()
	if err := errors.Join(err, learnErr); err != nil {
		return problem.Structure{}, err
	}
	recording, written, err := a.reverse(arguments, l.places)
	if problem.IsRefusal(err) {
		err = problem.ErrNoStructure
	}
	recording.Text = written
	return problem.Structure{Recording: recording, Replay: format.Replay, IsExact: true}, err
}

func (a *Arguments) structureOfCalls(calls [][]byte) (problem.Structure, error) {
	read := fmt.Appendln(nil, len(calls))
	for _, call := range calls {
		own, err := a.whatWasRead(call)
		if err != nil {
			return problem.Structure{}, err
		}
		read = append(read, own...)
	}
	return problem.StructureOf(a.formatOfCalls, read)
}

// whatWasRead is the text that Format reads for a call.
func (a *Arguments) whatWasRead(call []byte) ([]byte, error) {
	if read, isKept := a.origins.of(call); isKept {
		return read, nil
	}
	arguments, err := Parse(call)
	l, learnErr := a.learned()
	if err := errors.Join(err, learnErr); err != nil {
		return nil, err
	}
	recording, _, err := a.reverse(arguments, l.places)
	if problem.IsRefusal(err) {
		err = problem.ErrNoStructure
	}
	return recording.Text, err
}

// reverse gives the script the values at each name's place, and requires it to return the same arguments.
// The recording's text is what it read, and in is what it returned.
func (a *Arguments) reverse(arguments []Value, places map[string]place) (recording input.Recording, in []byte, err error) {
	tokens := map[string][]string{}
	for name, p := range places {
		tokens[name] = p.tokens(arguments)
	}
	var returned []Value
	recording, err = input.RecordByName(func(r *input.Reader) { returned = a.read(r).Arguments }, tokens)
	if refusal, is := errors.AsType[*input.Error](err); is {
		return recording, nil, &input.Error{Cause: refusal.Cause} // its line is not one of the case's
	} else if err != nil {
		return recording, nil, err
	}
	for i := range min(len(arguments), len(returned)) {
		if _, differs := firstDifference(arguments[i], returned[i], problem.Matching{Tolerance: 1e-15}); differs {
			return recording, nil, &input.Error{Cause: text.T("%d번째 인자는 arguments(r)가 만들 수 있는 값이 아닙니다", "argument %d is not one that arguments(r) can return", i+1)}
		}
	}
	return recording, Case(returned), nil
}

func (a *Arguments) learn() (l learned, err error) {
	probes, err := a.drawProbes()
	if err != nil {
		return l, err
	}
	largest := slices.MaxFunc(probes, func(p, q probe) int { return len(Case(p.Arguments)) - len(Case(q.Arguments)) })
	l = learned{count: len(largest.Arguments), nodes: nodesOf(probes, len(largest.Arguments)), places: map[string]place{}}
	candidates, tried := candidatePlaces(largest.Arguments, l.nodes), map[string]bool{}
	for _, pr := range probes {
		for name := range pr.tokens {
			if tried[name] {
				continue
			}
			tried[name] = true
			if p, found := placeOf(name, probes, candidates); found {
				l.places[name] = p
			}
		}
	}
	l.isReversible = len(l.places) == len(tried) && !slices.ContainsFunc(probes, func(pr probe) bool {
		_, _, err := a.reverse(pr.Arguments, l.places)
		return err != nil
	})
	return l, nil
}

// nodesOf asks every probe, since an empty list does not show what it would hold.
func nodesOf(probes []probe, count int) []problem.Nodes {
	nodes := make([]problem.Nodes, count)
	for _, pr := range probes {
		for i := range min(count, len(pr.Nodes)) {
			nodes[i] = cmp.Or(nodes[i], pr.Nodes[i])
		}
	}
	return nodes
}

func (a *Arguments) drawProbes() (probes []probe, err error) {
	const small, medium = 30, 4
	var call Call
	format := func(r *input.Reader) { call = a.read(r) }
	generator, rng := input.NewGenerator(format), rand.New(rand.NewPCG(1, 1))
	for i := range small + medium {
		design := input.Design{Size: input.Small}
		if i >= small {
			design.Size = input.Medium
		}
		drawn, err := generator.Draw(context.Background(), rng, design) // the script has its own limits
		if _, isRare := errors.AsType[*input.RareError](err); isRare && len(probes) > 0 {
			break
		} else if err != nil {
			return nil, err
		}
		recording, err := input.Record(format, drawn.Text)
		if err != nil {
			return nil, err
		}
		probes = append(probes, probe{call, input.TokensByName(recording.Root)})
	}
	return probes, nil
}
