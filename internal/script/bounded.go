package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/banrye/banrye/internal/text"
)

// maxItems bounds what one operation builds. [0] * 1000000000 and
// list(range(1000000000)) are a single step each, which nothing can interrupt and
// which would take 16 GB. Whatever else grows does so slowly enough to be watched.
const maxItems = 10_000_000

func tooMany() error {
	return text.Error("항목이 %s개를 넘는 값은 만들 수 없습니다", "a value may have at most %s items", text.Grouped(maxItems))
}

// factorName cannot be written in a script.
const factorName = "<factor>"

// boundedBuiltins replace range, and give boundProducts its function.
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
	}
}

// boundProducts wraps the right side of every * in a factor.
func boundProducts(file *syntax.File) {
	wrap := func(right *syntax.Expr, at syntax.Position) {
		*right = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: factorName}, Lparen: at, Args: []syntax.Expr{*right}, Rparen: at}
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if product, ok := node.(*syntax.BinaryExpr); ok && product.Op == syntax.STAR {
			wrap(&product.Y, product.OpPos)
		} else if assignment, ok := node.(*syntax.AssignStmt); ok && assignment.Op == syntax.STAR_EQ {
			wrap(&assignment.RHS, assignment.OpPos)
		}
		return true
	})
}

// factor is the right side of a product, and looks at the size before it multiplies.
type factor struct{ starlark.Value }

func (f factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	for _, pair := range [][2]starlark.Value{{left, f.Value}, {f.Value, left}} {
		if times, _ := starlark.AsFloat(pair[1]); starlark.Len(pair[0]) > 0 && float64(starlark.Len(pair[0]))*times > maxItems {
			return nil, tooMany()
		}
	}
	return starlark.Binary(op, left, f.Value)
}
