package folder

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// withoutPlaceholder forgets the example solution that Create wrote, once there is a
// real one or the script describes another input. Trusting it would give nonsense
// for answers.
func withoutPlaceholder(c contents, script []byte, hasReference bool) contents {
	at := slices.IndexFunc(c.solutions, func(path string) bool {
		example, _ := templates.ReadFile("template/" + filepath.Base(path) + ".txt")
		content, _ := os.ReadFile(path) // an unreadable one is reported when it is built
		return len(example) > 0 && bytes.Equal(example, content)
	})
	original, _ := templates.ReadFile("template/problem.en.star")
	if at < 0 || len(c.solutions) == 1 && !hasReference && bytes.Equal(inputFunction(script), inputFunction(original)) {
		return c
	}
	c.placeholder = c.solutions[at]
	c.solutions = slices.Delete(c.solutions, at, at+1)
	return c
}

// inputFunction is a script from its def on, without comments and spaces.
func inputFunction(script []byte) []byte {
	_, function, _ := bytes.Cut(script, []byte("def input"))
	return regexp.MustCompile(`#.*|\s`).ReplaceAll(function, nil)
}
