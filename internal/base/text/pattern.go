package text

import (
	"regexp"
	"strings"
	"sync"
)

// Pattern compiles on first use, which keeps it out of every command's start-up.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// AnyOf joins expressions into one that matches any of them, so that each can be read alone. A flag such as (?i) holds only in its own.
func AnyOf(expressions ...string) string {
	return "(?:(?:" + strings.Join(expressions, ")|(?:") + "))"
}

// FirstGroup is what an expression's first group matches in content, or "" if there is no match.
func FirstGroup(expression *regexp.Regexp, content string) string {
	if match := expression.FindStringSubmatch(content); len(match) > 1 {
		return match[1]
	}
	return ""
}
