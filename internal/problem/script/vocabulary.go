package script

import (
	"math"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
)

// vocabulary is the r that a script's input function gets. Stored scripts depend
// on these names and their parameters, which docs/format.md describes.
func vocabulary() starlark.Value {
	r := &starlarkstruct.Module{Name: "r", Members: starlark.StringDict{}}
	for name, method := range map[string]func(call) starlark.Value{
		"int": readInt, "real": readReal, "choice": readChoice, "word": readWord, "line": readWord,
		"end_line": endLine, "blank_line": endLine, "require": require,
		"ints": readInts, "repeat": repeat, "until": until, "until_eof": until,
		"grid": readGrid, "char_grid": readGrid, "tree": readGraph, "graph": readGraph,
		"keys": newKeys, "cells": newCells, "take": takeKey, "pick": takeKey,
		"fields": readFields, "literal": readLiteral, "separated": readSeparated,
		"linked_list": readLinkedList, "binary_tree": readBinaryTree,
	} {
		r.Members[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			return call{thread.Local(sessionKey).(*session), name, args, kwargs}.run(method), nil
		})
	}
	r.Freeze()
	return r
}

func readInt(c call) starlark.Value {
	var name string
	var lo, hi starlark.Value
	var width int
	c.unpack("name", &name, "lo", &lo, "hi", &hi, "width?", &width)
	f := input.Int(name, c.whole(lo), c.whole(hi))
	f.Width = width
	if width != 0 && (width > 18 || f.Lo < 0 || float64(f.Hi) >= math.Pow10(width)) {
		c.mistake(text.T("width는 18 이하여야 하고, 범위는 0부터 그 자릿수 안이어야 합니다", "a width may be up to 18, and the range must lie from 0 to what that many digits hold"))
	}
	return starlark.MakeInt64(c.value(f))
}

func readReal(c call) starlark.Value {
	var name string
	var lo, hi starlark.Value
	var digits int
	c.unpack("name", &name, "lo", &lo, "hi", &hi, "digits", &digits)
	scale := math.Pow10(digits)
	// A bound between two written values moves inwards, unless it is off only by rounding.
	scaled := func(bound starlark.Value, inwards func(float64) float64) int64 {
		f, isNumber := starlark.AsFloat(bound)
		if !isNumber || digits < 0 || digits > 18 || !(math.Abs(f*scale) < 1<<63) {
			c.mistake(text.T("범위는 수여야 하고, 소수점 아래까지 합쳐 18자리 이내여야 합니다", "the bounds must be numbers with at most 18 digits, decimals included"))
		}
		if nearest := math.Round(f * scale); math.Abs(f*scale-nearest) <= 1e-6+1e-15*math.Abs(nearest) {
			return int64(nearest)
		}
		return int64(inwards(f * scale))
	}
	f := &input.Field{Name: name, Kind: input.Real, Lo: scaled(lo, math.Ceil), Hi: scaled(hi, math.Floor), Digits: digits}
	if f.Lo > f.Hi {
		input.Abort(&input.Error{Line: c.reader.Line(), Cause: text.T("%s: %s 이상 %s 이하에는 소수점 아래 %d자리인 수가 없습니다 %s",
			"%s: no number from %s to %s has only %d decimals %s", name, lo.String(), hi.String(), digits, c.place())})
	}
	return starlark.Float(float64(c.value(f)) / scale)
}

func readChoice(c call) starlark.Value {
	var name string
	var options starlark.Value
	c.unpack("name", &name, "options", &options)
	list, isList := options.(starlark.Indexable)
	if !isList || list.Len() == 0 || list.Len() > 1<<20 {
		c.mistake(text.T("선택지는 비어 있지 않은 리스트여야 합니다", "the options must be a list that is not empty"))
	}
	symbols := make([]string, list.Len())
	for i := range symbols {
		var isString bool
		symbols[i], isString = starlark.AsString(list.Index(i))
		if !isString {
			symbols[i] = list.Index(i).String()
		}
		if symbols[i] == "" || strings.ContainsAny(symbols[i], " \t\r\n") {
			c.mistake(text.T("선택지는 공백 없는 한 단어여야 합니다: %q", "an option must be one word with no spaces: %q", symbols[i]))
		}
	}
	return list.Index(int(c.value(input.OneOf(name, symbols))))
}

func readWord(c call) starlark.Value {
	var name, alphabet string
	var lo, hi starlark.Value
	c.unpack("name", &name, "alphabet", &alphabet, "min_len", &lo, "max_len", &hi)
	read := c.reader.Word
	if c.name == "line" {
		read = c.reader.TextLine
	}
	word := read(c.chars(name, alphabet, c.name == "line"), c.length(lo), c.whole(hi))
	c.values.Add(int64(len(word)))
	return starlark.String(word)
}

func endLine(c call) starlark.Value {
	c.unpack()
	if c.name == "blank_line" {
		c.reader.BlankLine()
	}
	c.reader.EndLine()
	return starlark.None
}

func require(c call) starlark.Value {
	var condition starlark.Value
	message := "require"
	c.unpack("condition", &condition, "message?", &message)
	if !condition.Truth() {
		c.reader.Require(false, text.Plain(message+" "+c.place()))
	}
	return starlark.None
}

func readInts(c call) starlark.Value {
	var name string
	var count, lo, hi starlark.Value
	var order input.Order
	c.unpack("name", &name, "count", &count, "lo", &lo, "hi", &hi, "sorted?", &order.Sorted, "distinct?", &order.Distinct)
	values := c.reader.Ints(input.Int(name, c.whole(lo), c.whole(hi)), c.count(count), order)
	c.values.Add(int64(len(values)))
	return integers(values)
}

func repeat(c call) starlark.Value {
	var count starlark.Value
	var fn starlark.Callable
	c.unpack("count", &count, "fn", &fn)
	return c.collect(fn, func(item func(int64)) { c.reader.Repeat(c.count(count), item) })
}

func until(c call) starlark.Value {
	var sentinel string
	var lo, hi starlark.Value
	var fn starlark.Callable
	if c.name == "until_eof" {
		c.unpack("min_count", &lo, "max_count", &hi, "fn", &fn)
	} else {
		c.unpack("sentinel", &sentinel, "min_count", &lo, "max_count", &hi, "fn", &fn)
	}
	if c.name == "until" && (strings.TrimSpace(sentinel) == "" || strings.Contains(sentinel, "\n")) {
		c.mistake(text.T("끝 표시는 비어 있지 않은 한 줄이어야 합니다", "the sentinel must be one line that is not empty"))
	}
	if c.name == "until_eof" && c.isForArguments { // so that another argument can follow
		sentinel = "<end of the list>"
	}
	return c.collect(fn, func(item func(int64)) { c.reader.Until("r."+c.name, sentinel, c.count(lo), c.whole(hi), item) })
}

func readGraph(c call) starlark.Value {
	g := input.Graph{Simple: true}
	var vertices, edges starlark.Value
	var each starlark.Callable
	base, loops := 1, true
	if c.name == "tree" {
		c.unpack("name", &g.Name, "n", &vertices, "each?", &each, "base?", &base, "ordered?", &g.Ordered)
		g.Connected, g.Edges = true, max(0, c.count(vertices)-1)
	} else {
		c.unpack("name", &g.Name, "n", &vertices, "m", &edges, "each?", &each, "base?", &base, "ordered?", &g.Ordered,
			"simple?", &g.Simple, "connected?", &g.Connected, "directed?", &g.Directed, "acyclic?", &g.Acyclic, "loops?", &loops)
		g.Edges, g.Directed = c.count(edges), g.Directed || g.Acyclic
	}
	g.Vertices, g.Base, g.NoLoops = c.count(vertices), int64(base), !loops

	var items []starlark.Value
	c.reader.Graph(g, func(u, v int64) {
		c.values.Add(2)
		edge := starlark.Tuple{starlark.MakeInt64(u), starlark.MakeInt64(v)}
		if each != nil {
			edge = append(edge, c.call(each, edge...))
		}
		items = append(items, edge)
	})
	return starlark.NewList(items)
}
