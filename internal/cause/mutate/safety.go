package mutate

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
)

// A change can switch on code that its author had switched off, and swap one name for another.

// reachesOutside reports whether a file has code that may start a process, remove a file or find
// the home folder. Absolute paths are redirected when it is built, but these cannot be.
func reachesOutside(o *outline.Outline) bool {
	ts := o.Tokens
	for i, t := range ts {
		name, isMember, argument := strings.TrimPrefix(t.Text, "std::"), ts.At(i-1).Is(".", "->"), strings.ToLower(ts.At(i+2).Text)
		isCall, isOwn := ts.At(i+1).Is("("), slices.ContainsFunc(o.Functions, func(f outline.Function) bool { return ts[f.Name].Is(name) })
		switch {
		case slices.Contains(strings.Fields("subprocess shutil pathlib popen unlink rmdir expanduser expandvars ProcessBuilder Files"), name):
			return true
		case strings.Contains(name, "filesystem"), t.Is(`"HOME"`, `'HOME'`, `"USERPROFILE"`, `'USERPROFILE'`, `"user.home"`):
			return true
		case name == "exec" && isMember, name == "system" && isCall && argument != `"pause"` && argument != `"cls"`:
			return true
		case t.Is("remove", "rename", "replace") && isMember && ts.At(i-2).Is("os"), name == "delete" && isCall && argument == ")":
			return true
		case (name == "remove" || name == "rename") && isCall && !isMember && !isOwn && !ts.Contains(ts.Inside(i+1), "begin", "all"):
			return true
		}
	}
	return false
}

// opensAFile reports whether a site is part of a statement that does.
func opensAFile(o *outline.Outline, site outline.Site) bool {
	whole := site.Span
	if s := site.Statement; s != nil && s.Kind == outline.Declaration {
		whole = s.Span
	}
	return slices.ContainsFunc(o.Tokens[whole.From:whole.To], func(t source.Token) bool {
		return slices.Contains(strings.Fields("open fopen freopen system ofstream fstream File FileWriter FileOutputStream PrintStream"), strings.TrimPrefix(t.Text, "std::"))
	})
}
