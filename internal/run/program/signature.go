package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
)

// Signature is what a source says of a function's types, in its code or in the comment of LeetCode's template.
type Signature struct {
	// Parameters may be fewer than the function has.
	Parameters []Type
	Result     Type
}

// Type is the text that names a type, in any language. It is empty where a source names none.
type Type string

var (
	nodeType  = text.Pattern(`\b(?:ListNode|TreeNode)\b`)
	listType  = text.Pattern(`\b(?:[Ll]ist|ArrayList|vector|Array) ?[\[<]|\[ ?\]`)
	emptyType = text.Pattern(`\bvoid\b|^None\b`)
)

// Nodes is empty unless the type is made of LeetCode's nodes.
func (t Type) Nodes() problem.Nodes {
	kind := problem.Nodes(nodeType().FindString(string(t)))
	if kind == "" {
		return ""
	}
	return kind.InLists(len(listType().FindAllString(string(t), -1)))
}

// IsList reports whether the type is an array or a list.
func (t Type) IsList() bool { return listType().MatchString(string(t)) }

// IsNothing reports whether a function with this result has none.
func (t Type) IsNothing() bool { return t.Nodes() == "" && emptyType().MatchString(string(t)) }

var (
	documentedParameter = text.Pattern(`@param\s+\{(.*?)\}|:type \w+:(.*)`)
	documentedResult    = text.Pattern(`@returns?\s+\{(.*?)\}|:rtype: *(.*)`)
)

// SignatureOf reads the types of a function that a file declares. The tokens around its name tell the language.
func SignatureOf(file *source.File, d Declaration) Signature {
	ts := file.Tokens()
	name := slices.IndexFunc(ts, func(t source.Token) bool { return t.Line >= d.Line && t.Is(d.Name) })
	switch {
	case name < 0:
		return Signature{}
	case ts.At(name - 1).Is("function"), !ts.At(name + 1).Is("("): // JavaScript
		return documentedIn(commentAbove(file, name))
	case ts.At(name - 1).Is("def"):
		return pythonSignature(ts, name, d)
	}
	start := name
	for start > 0 && !ts[start-1].Is(";", "{", "}", ":", ")") && ts[start-1].Line >= d.Line-1 {
		start--
	}
	return Signature{Parameters: parameterTypes(ts, ts.Inside(name+1)), Result: typeOf(ts[start:name])}
}

// pythonSignature reads the hints, and the docstring that LeetCode's older template has instead.
func pythonSignature(ts source.Tokens, name int, d Declaration) Signature {
	end := ts.After(name + 1)
	colon := ts.Find(source.Span{From: end, To: len(ts)}, ":")
	parameters, result := parameterTypes(ts, ts.Inside(name+1)), Type(strings.TrimLeft(string(typeOf(ts[end:colon])), "-> "))
	if d.Class != "" && len(parameters) > 0 && ts.At(name+2).Is("self", "cls") {
		parameters = parameters[1:]
	}
	documented := documentedIn(ts.At(colon + 1).Text)
	if len(documented.Parameters) == len(parameters) {
		parameters = documented.Parameters
	}
	return Signature{Parameters: parameters, Result: cmp.Or(result, documented.Result)}
}

// commentAbove leaves out the comments before the last one in JSDoc's form, which may be about an earlier attempt.
func commentAbove(file *source.File, name int) string {
	ts, start := file.Tokens(), 0
	for _, t := range ts[:name] {
		if t.Line < ts[name].Line {
			start = t.End
		}
	}
	comments := file.Text()[min(start, ts[name].Start):ts[name].Start]
	return comments[max(0, strings.LastIndex(comments, "/**")):]
}

// parameterTypes leaves each parameter's name in its text.
func parameterTypes(ts source.Tokens, list source.Span) (types []Type) {
	start, angles := list.From, 0
	for at := list.From; at < list.To; at = ts.After(at) {
		angles += strings.Count(ts[at].Text, "<") - strings.Count(ts[at].Text, ">")
		if ts[at].Is(",") && angles == 0 {
			types, start = append(types, typeOf(ts[start:at])), at+1
		}
	}
	if start < list.To {
		types = append(types, typeOf(ts[start:list.To]))
	}
	return types
}

func typeOf(ts source.Tokens) Type {
	var words []string
	for _, t := range ts {
		words = append(words, t.Text)
	}
	return Type(strings.Join(words, " "))
}

func documentedIn(comment string) (s Signature) {
	for _, match := range documentedParameter().FindAllStringSubmatch(comment, -1) {
		s.Parameters = append(s.Parameters, Type(match[1]+match[2]))
	}
	if match := documentedResult().FindStringSubmatch(comment); match != nil {
		s.Result = Type(match[1] + match[2])
	}
	return s
}
