package script

import (
	"math"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/banrye/banrye/internal/base/text"
)

// maxItems bounds what one operation builds. [0] * 1000000000 and
// list(range(1000000000)) are a single step each, which nothing can interrupt and
// which would take 16 GB. Whatever grows more slowly is left to the watchdog.
const maxItems = 10_000_000

func tooMany() error {
	return text.Error("항목이 %s개를 넘는 값은 만들 수 없습니다", "a value may have at most %s items", text.Grouped(maxItems))
}

// These names cannot be written in a script.
const (
	factorName  = "<factor>"
	operandName = "<operand>"
	replaceName = "<replace>"
)

// boundedBuiltins replace range, and give boundGrowth its functions.
func boundedBuiltins() starlark.StringDict {
	return starlark.StringDict{
		"range": starlark.NewBuiltin("range", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			numbers, err := starlark.Call(thread, starlark.Universe["range"], args, kwargs)
			if err == nil && starlark.Len(numbers) > maxItems {
				return nil, tooMany()
			}
			return numbers, err
		}),
		factorName: starlark.NewBuiltin("*", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return factor{args[0]}, nil
		}),
		operandName: starlark.NewBuiltin("+", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			if _, isPool := args[0].(pool); !isPool && starlark.Len(args[0]) > maxItems {
				return nil, tooMany()
			}
			return args[0], nil
		}),
		replaceName: starlark.NewBuiltin("replace", boundedReplace),
	}
}

// boundedReplace takes a method called replace, and then that method's arguments.
func boundedReplace(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if method, is := args[0].(*starlark.Builtin); is && len(args) >= 3 {
		whole, _ := starlark.AsString(method.Receiver())
		old, _ := starlark.AsString(args[1])
		if starlark.Len(args[2]) > len(old) && strings.Count(whole, old)*starlark.Len(args[2]) > maxItems {
			return nil, tooMany()
		}
	}
	return starlark.Call(thread, args[0], args[1:], kwargs)
}

// boundGrowth puts a check around each operation that can multiply a value's size in one step.
func boundGrowth(file *syntax.File) {
	wrap := func(name string, e *syntax.Expr) {
		if _, isLiteral := (*e).(*syntax.Literal); !isLiteral || name == factorName {
			at := syntax.Start(*e)
			*e = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: []syntax.Expr{*e}, Rparen: at}
		}
	}
	checks := map[syntax.Token]string{syntax.STAR: factorName, syntax.STAR_EQ: factorName, syntax.SLASH: factorName, syntax.PLUS: operandName, syntax.PLUS_EQ: operandName}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.BinaryExpr:
			if name := checks[node.Op]; name != "" {
				wrap(name, &node.Y)
			}
		case *syntax.AssignStmt:
			if name := checks[node.Op]; name != "" {
				wrap(name, &node.RHS)
			}
		case *syntax.CallExpr:
			method, is := node.Fn.(*syntax.DotExpr)
			if is && method.Name.Name == "extend" && len(node.Args) == 1 {
				if _, isSpread := node.Args[0].(*syntax.UnaryExpr); !isSpread {
					wrap(operandName, &node.Args[0])
				}
			} else if is && method.Name.Name == "replace" {
				node.Fn, node.Args = &syntax.Ident{NamePos: method.Dot, Name: replaceName}, append([]syntax.Expr{method}, node.Args...)
			}
		}
		return true
	})
}

// factor is the right side of a product or a quotient. It looks at the size before it
// multiplies, and keeps a whole quotient exact where a float would not.
type factor struct{ starlark.Value }

func (f factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if op == syntax.SLASH {
		quotient, err := starlark.Binary(op, left, f.Value)
		if size, _ := starlark.AsFloat(quotient); err == nil && math.Abs(size) >= largestExactFloat {
			if rest, _ := starlark.Binary(syntax.PERCENT, left, f.Value); !rest.Truth() {
				return starlark.Binary(syntax.SLASHSLASH, left, f.Value)
			}
		}
		return quotient, err
	}
	for _, pair := range [][2]starlark.Value{{left, f.Value}, {f.Value, left}} {
		if times, _ := starlark.AsFloat(pair[1]); starlark.Len(pair[0]) > 0 && float64(starlark.Len(pair[0]))*times > maxItems {
			return nil, tooMany()
		}
	}
	return starlark.Binary(op, left, f.Value)
}
