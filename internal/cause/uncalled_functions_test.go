package cause

import (
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/languages"
)

func TestAFunctionIsUncalledOnlyIfNothingCanCallIt(t *testing.T) {
	const main = "def main():\n    f()\ndef f():\n    f()\n"
	for _, c := range []struct{ file, code, uncalled string }{
		{"a.py", main, "main"},
		{"a.py", main + "main()", ""},
		{"a.py", main + "# main()", "main"},
		{"a.py", main + "main\n", "main"},
		{"a.py", main + "Thread(target=main).start()", ""},
		{"a.py", main + "if __name__ == '__main__':\n    main()", ""},
		{"a.py", main + "if __name__ == 'main':\n    main()", "main"},
		{"a.py", main + "if __name__ == 'main':\n    pass\nmain()", ""},
		{"a.py", "def main():\n    pass\n\n    main()", "main"},
		{"a.py", main + "line = f'#1 {main()}'", ""},
		{"a.js", "function main() {}\nconst line = `${main()}`;", ""},
		{"a.py", "@run\ndef main():\n    pass", ""},
		{"a.py", "class Solution:\n    def a(self):\n        self.b()\n    def b(self): pass", "a b"},
		{"a.py", "class Solution:\n    def __init__(self): pass\nSolution()", ""},
		{"a.js", "function main() {\n  main();\n}", "main"},
		{"a.js", "async function main() {}\nmain;", "main"},
		{"a.js", "function main() {} main();", ""},
		{"a.js", "function main() {\n  }\n  main();", ""},
		{"a.js", "const main = () => {};\nlines.on('close', main);", ""},
		{"a.js", "!function main() {}();", ""},
		{"a.js", "var twoSum = function(a) {\n};", "twoSum"},
	} {
		language, _ := languages.Of(c.file, false)
		var names []string
		for _, d := range uncalledFunctions(source.New(c.file, c.code, language.Syntax), language) {
			names = append(names, d.Name)
		}
		if got := strings.Join(names, " "); got != c.uncalled {
			t.Errorf("%q: got %q, want %q", c.code, got, c.uncalled)
		}
	}
}
