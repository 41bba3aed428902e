package script

import (
	"regexp"
	"strings"

	"go.starlark.net/syntax"

	"github.com/banrye/banrye/internal/base/text"
)

// advised adds what to write instead to the interpreter's message, for the mistakes
// that come of knowing Python.
func advised(cause text.Text) text.Text {
	if strings.HasPrefix(cause.EN, "module has no") {
		return text.T("%s\nr에는 그런 기능이 없습니다. 목록은 docs/format.md에 있습니다.", "%s\ndocs/format.md lists what r has.", cause).
			OrOnThePage("%s\nr에는 그런 기능이 없습니다. \"쓸 수 있는 함수\"를 보세요.", "%s\nSee \"What a format can say\".", cause)
	}
	for _, known := range []struct{ pattern, ko, en string }{
		{`got '?\*\*`, "** 연산자는 없습니다. 10**9 대신 1e9, 2**31 대신 1 << 31로 쓰세요", "Starlark has no ** operator. Write 1e9 for 10**9, and 1 << 31 for 2**31"},
		{`does not associate with`, "1 <= n and n <= 3처럼 비교를 나눠 쓰세요", "Split the comparison, as in 1 <= n and n <= 3"},
		{`want callable`, "앞에 lambda: 를 붙여 함수로 넘기세요", "Pass a function: put lambda: in front"},
		{`parameter name: got`, `이름이 먼저 옵니다: r.int("N", 1, 10)`, `The name comes first: r.int("N", 1, 10)`},
		{`got \d+ arguments, want at most|octal|a width may be`, "숫자에는 쉼표를 넣지 마세요. 1,500 대신 1500으로 씁니다", "A number has no commas: write 1500 for 1,500"},
		{`unexpected input character.*[×≤≥]`, "×, ≤, ≥ 대신 *, <=, >=로 쓰세요", "Write *, <= and >= for ×, ≤ and ≥"},
		{`string.* not iterable|got string, want iterable`, "문자열은 s.elems()로 순회하세요", "Iterate over a string with s.elems()"},
		{`got string literal`, `f-string은 없습니다. "%d" % n으로 쓰세요`, `Starlark has no f-strings. Write "%d" % n`},
		{`got (import|from)`, "import는 쓸 수 없습니다", "Starlark has no import"},
		{`frozen`, "input 함수 밖에서 만든 값은 바꿀 수 없습니다. 함수 안에서 만드세요", "A value made outside input cannot be changed. Make it inside"},
	} {
		if regexp.MustCompile(known.pattern).MatchString(cause.EN) {
			return text.T("%s\n%s.", "%s\n%s.", cause, text.T(known.ko, known.en))
		}
	}
	return cause
}

// findSlip finds what is valid Starlark and never what was meant.
func findSlip(file *syntax.File) (err error) {
	isLiteral := func(e syntax.Expr) bool { _, is := e.(*syntax.Literal); return is }
	slip := func(at syntax.Position, cause text.Text) {
		if err == nil {
			err = text.Error("%s:%d: %s", "%s:%d: %s", file.Path, at.Line, cause)
		}
	}
	var numberEnd syntax.Position
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Literal:
			start, end := node.Span()
			if node.Raw == "000" && start.Line == numberEnd.Line && start.Col == numberEnd.Col+1 {
				slip(start, text.T("숫자에는 쉼표를 넣지 마세요. 100,000 대신 100000으로 씁니다", "a number has no commas. Write 100000 for 100,000"))
			}
			if node.Token == syntax.INT {
				numberEnd = end
			}
		case *syntax.BinaryExpr:
			if node.Op == syntax.CIRCUMFLEX && isLiteral(node.Y) && endsInLiteral(node.X) {
				slip(node.OpPos, text.T("^는 거듭제곱이 아니라 XOR입니다. 10^9 대신 1e9로 쓰세요", "^ is XOR, not a power. Write 1e9 for 10^9"))
			}
		case *syntax.ExprStmt:
			if method, uncalled := node.X.(*syntax.DotExpr); uncalled {
				slip(method.Dot, text.T("%s 뒤에 ()가 빠졌습니다", "%s is not called: add ()", method.Name.Name))
			}
		case *syntax.AssignStmt:
			for _, setting := range []string{"time_limit", "memory_limit"} {
				plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
				if name, is := node.LHS.(*syntax.Ident); is && name.Name != setting && name.NamePos.Col == 1 && plain(name.Name) == plain(setting) {
					slip(name.NamePos, text.T("%s 대신 %s로 쓰세요", "%s has no effect: write %s", name.Name, setting))
				}
			}
		}
		return true
	})
	return err
}

// endsInLiteral sees the 10 in -10^9 and 2*10^5, where ^ binds last.
func endsInLiteral(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.UnaryExpr:
		return endsInLiteral(e.X)
	case *syntax.BinaryExpr:
		return endsInLiteral(e.X) && endsInLiteral(e.Y)
	}
	_, isLiteral := e.(*syntax.Literal)
	return isLiteral
}
