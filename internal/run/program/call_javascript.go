package program

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

//go:embed hosts/call.cjs
var javaScriptCaller string

const javaScriptCallerFile = "banrye_call.cjs"

var (
	lodashCall     = text.Pattern(`(?:^|[^\w.$])_\.\w+\(`)
	returnsNothing = text.Pattern(`@returns? \{void\}`)
)

// javaScriptCall is the line that ends a function's file.
func javaScriptCall(file *source.File, d declaration) (string, error) {
	missing := usesUndeclared(file, "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue", "Queue", "Deque")
	if lodashCall().MatchString(file.Code()) && !strings.Contains(file.Text(), "lodash") {
		missing = "lodash"
	}
	if missing != "" {
		return "", text.Error("%s: LeetCode가 제공하는 %s 라이브러리가 여기에는 없어서 검사할 수 없습니다", "%s uses %s, which LeetCode provides and banrye does not", file.Path(), missing)
	}
	// The comment right above the function says so, as LeetCode writes it.
	lines := strings.Split(file.Text(), "\n")
	changesArgument := returnsNothing().MatchString(strings.Join(lines[max(0, d.line-4):d.line], "\n"))
	return fmt.Sprintf("\n;banryeCall(%s, %t);\n", d.name, changesArgument), nil
}
