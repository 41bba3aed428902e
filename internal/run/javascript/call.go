package javascript

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
)

//go:embed hosts/call.cjs
var caller string

const callerFile = "banrye_call.cjs"

var lodashCall = text.Pattern(`(?:^|[^\w.$])_\.\w+\(`)

func declaresFunction(ts source.Tokens, at int) bool {
	isAssigned := ts.At(at-1).Is("const", "let", "var") && ts.At(at+1).Is("=")
	return ts.At(at-1).Is("function") || isAssigned && (ts.At(at+2).Is("function", "(") || ts.At(at+3).Is("="))
}

// callLine is the line that ends a function's file.
func callLine(file *source.File, d program.Declaration) (string, error) {
	missing := program.UsesUndeclared(file, "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue", "Queue", "Deque")
	if lodashCall().MatchString(file.Code()) && !strings.Contains(file.Text(), "lodash") {
		missing = "lodash"
	}
	if missing != "" {
		return "", text.Error("%s: LeetCode가 제공하는 %s 라이브러리가 여기에는 없어서 검사할 수 없습니다", "%s uses %s, which LeetCode provides and banrye does not", file.Path(), missing)
	}
	if d.InPlace == problem.NotInPlace && d.Result.IsNothing() {
		d.InPlace = problem.InPlaceAll
	}
	nullIsEmpty := d.UsesNodes && (d.Result == "" || d.Result.Nodes() != "" || d.InPlace == problem.InPlaceAll)
	// At this place the two names are the file's own classes, if it has them.
	return fmt.Sprintf("\n;banryeCall(%s, %q, %q, %t, { ListNode, TreeNode });\n", d.Name, d.InPlace, program.NodeTypes(d), nullIsEmpty), nil
}
