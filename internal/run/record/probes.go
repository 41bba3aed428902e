package record

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

// mostCompilations bounds the tries, after each of which the lines with errors go without probes.
const mostCompilations = 3

// buildWithProbes also returns the places at which the built program begins steps.
func buildWithProbes(ctx context.Context, w *program.Workspace, recipe program.Recipe, o *outline.Outline) (built *program.Program, probed places, err error) {
	recipe.Variant = program.Traced
	if o.Dynamic {
		built, err = program.Build(ctx, w, recipe, event.Discard{})
		return built, placesByLine(o), err
	}
	var refusedLines []int
	for range mostCompilations {
		p := &prober{Outline: o, tracing: recipe.Language.Tracing, refusedLines: refusedLines, places: places{}}
		recipe.Source = o.File.Edited(p.edits()...)
		built, err = program.Build(ctx, w, recipe, event.Discard{})
		failure, refused := errors.AsType[*program.CompileError](err)
		if !refused {
			return built, p.places, err
		}
		refusedLines = append(refusedLines, program.LinesIn(failure.Output.EN, o.File.Name())...)
	}
	return nil, nil, err
}

// prober adds the code that begins steps and watches variables. No line moves.
type prober struct {
	*outline.Outline
	tracing      *program.Tracing
	refusedLines []int
	places       places
	wraps        []wrap
}

// wrap is code that goes before and after a part of the file.
type wrap struct {
	start, end    int
	before, after string
}

func (p *prober) edits() []source.Edit {
	for _, body := range bodiesIn(p.Outline) {
		p.probeCall(body)
	}
	for _, s := range p.Statements {
		p.probeStatement(s)
	}
	// Where edits meet, what ends comes before what begins, and the inner ends first.
	var ends, starts []source.Edit
	for _, w := range p.wraps {
		ends = append(ends, source.Edit{Start: w.end, End: w.end, Text: w.after})
		starts = append(starts, source.Edit{Start: w.start, End: w.start, Text: w.before})
	}
	slices.Reverse(ends)
	further := slices.DeleteFunc(p.tracing.Further(p.Outline), func(e source.Edit) bool { return p.isRefused(e.Start) })
	return slices.Concat(ends, starts, further)
}

func (p *prober) isRefused(offset int) bool {
	return len(p.refusedLines) > 0 && slices.Contains(p.refusedLines, p.File.LineAt(offset))
}

// bodiesIn returns what is between the braces of each function, lambda and initialiser that has statements.
func bodiesIn(o *outline.Outline) (bodies []source.Span) {
	for _, s := range o.Statements {
		if s.Parent == nil && o.Tokens.At(s.From-1).Is("{") {
			bodies = append(bodies, o.Tokens.Inside(s.From-1))
		}
	}
	return bodies
}

func (p *prober) probeCall(body source.Span) {
	place, function := body.From-1, p.FunctionAt(body.From)
	var f *outline.Function
	if function.To == body.To+1 {
		place, f = function.Name, &function
	}
	start, before, after := p.tracing.Call(p.Outline, f, body, place)
	if !p.isRefused(p.Tokens[start].End) {
		before += p.watches(parametersOf(p.Outline, body), " %s;")
	}
	p.places[place] = placeAt(p.Outline, place, nil)
	end := p.Tokens[body.To].Start
	if end == p.Tokens[start].End { // the two would change places
		before, after = before+after, ""
	}
	p.wraps = append(p.wraps, wrap{p.Tokens[start].End, end, before, after})
}

func (p *prober) probeStatement(s *outline.Statement) {
	first := p.Tokens[s.From]
	switch {
	case first.Is("else", "try", "catch", "finally", "{", "using", "typedef"), first.Is("this", "super") && p.Tokens[s.From+1].Is("("):
		// It runs no code of its own, or nothing may stand before it.
	case first.Is("for") && len(p.Tokens.Split(s.Header, ";")) == 3:
		p.probeCountingLoop(s)
	case first.Is("if", "while", "do") && p.canBeJoined(s.Header):
		p.surround(s.Header, s, fmt.Sprintf(inCondition+" && (", p.at(s, s.Header)), ")"+p.watches(p.setIn(s.Header), " && "+inCondition))
	case first.Is("do"): // its condition has no room for a probe
	case s.Kind == outline.Loop:
		p.probeEachTurn(s)
	case first.Is("if"): // its condition has no room for a probe
	case first.Is("switch", "synchronized"):
		p.putAround(s, p.at(s, s.Header)+"; ", "")
	case first.Is("return", "throw", "yield"):
		p.putAround(s, p.at(s, s.Span)+"; ", "")
	default:
		p.putAround(s, p.at(s, s.Span)+"; ", p.watches(p.setIn(s.Span), " %s;"))
	}
}

// inCondition is a format for a probe. Java must be told that it is true, or it doubts that the condition's own assignments are made.
const inCondition = "(%s || true)"

// canBeJoined is false of a condition that declares a variable, and of a constant one, on which Java's rules of what can be reached depend.
func (p *prober) canBeJoined(condition source.Span) bool {
	hasName := slices.ContainsFunc(p.Tokens[condition.From:condition.To], func(t source.Token) bool { return t.Kind == source.Name && !t.Is("true", "false") })
	return hasName && !p.Tokens.Contains(condition, ";", "instanceof", "auto")
}

// probeCountingLoop begins a step before the first value and before each advance, so that those are the header's writes.
func (p *prober) probeCountingLoop(s *outline.Statement) {
	parts, at := p.Tokens.Split(s.Header, ";"), p.at(s, s.Header)
	p.putAround(s, at+"; ", "")
	if p.canBeJoined(parts[1]) {
		p.surround(parts[1], s, p.watches(p.setIn(s.Header), inCondition+" && ")+"(", ")")
	} else {
		p.surround(bodyOf(p.Outline, s), s, "{"+p.watches(p.setIn(s.Header), " %s;"), " }")
	}
	if parts[2].From < parts[2].To {
		at += ", "
	}
	p.surround(source.Span{From: parts[2].From, To: s.Header.To + 1}, s, at, "")
}

// probeEachTurn is for a loop whose header has no room for a probe. Its variables end with each turn.
func (p *prober) probeEachTurn(s *outline.Statement) {
	body, variables := bodyOf(p.Outline, s), p.setIn(s.Header)
	for i, v := range variables {
		if s.Header.Has(v.At) {
			variables[i].Scope = body
		}
	}
	p.surround(body, s, "{ "+p.at(s, s.Header)+";"+p.watches(variables, " %s;"), " }")
}

func bodyOf(o *outline.Outline, loop *outline.Statement) source.Span {
	return source.Span{From: o.Tokens.After(loop.From + 1), To: loop.To}
}

// putAround adds statements before and after one, and keeps it with its label.
func (p *prober) putAround(s *outline.Statement, before, after string) {
	whole, ts := s.Span, p.Tokens
	if s.Kind == outline.Loop && ts.At(s.From-1).Is(":") && ts.At(s.From-2).Kind == source.Name && ts.At(s.From-3).Is(";", "{", "}", ":", ")") {
		whole.From -= 2
	}
	if s.Alone || ts.At(s.From-1).Is("->") {
		before, after = "{ "+before, after+" }"
	}
	p.surround(whole, s, before, after)
}

// surround adds code for a statement, unless the compiler has refused that.
func (p *prober) surround(part source.Span, s *outline.Statement, before, after string) {
	if part.From >= part.To {
		return
	}
	start, end := p.Offsets(part)
	if !p.isRefused(start) && (len(s.Body) > 0 || !p.isRefused(end)) {
		p.places[s.From] = placeAt(p.Outline, s.From, s)
		p.wraps = append(p.wraps, wrap{start, end, before, after})
	}
}

// at begins a step in which some code of a statement runs.
func (p *prober) at(s *outline.Statement, code source.Span) string {
	return fmt.Sprintf(p.tracing.At, s.From, mayChangeLists(p.Outline, code))
}

func (p *prober) setIn(code source.Span) []outline.Variable {
	return setIn(p.Outline, code, !p.tracing.SeesAssignments)
}

// watches writes the expression that watches each of some variables in a format.
func (p *prober) watches(variables []outline.Variable, format string) string {
	var code strings.Builder
	for _, v := range variables {
		scope := v.Scope
		if v.Statement != nil && v.Statement.Kind == outline.Loop && scope.To == v.Statement.To && len(p.Tokens.Split(v.Statement.Header, ";")) == 3 {
			scope = v.Statement.Span // a counter lives through the steps of its header
		}
		if v.Name != "_" {
			fmt.Fprintf(&code, format, p.tracing.Watch(p.Outline, v, scope))
		}
	}
	return code.String()
}
