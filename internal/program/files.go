package program

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// FileUse is a file that a source seems to open in place of standard input or
// output. Whether it really does shows only when the program runs.
type FileUse struct {
	Path     string // as the source has it
	Line     int
	Absolute bool
	Written  bool

	local string // where a run finds it, from its own folder
}

const standardInput = "/dev/stdin"

// worksOnJudge is true of standard input, which the judge's own folder makes
// "dev/stdin" too. A file stands in for it wherever it does not exist.
func (use FileUse) worksOnJudge() bool { return path.Clean("/"+use.Path) == standardInput }

// NamedFiles returns the files that the source seems to open.
func (p *Program) NamedFiles() []FileUse {
	return slices.DeleteFunc(slices.Clone(p.files), FileUse.worksOnJudge)
}

// pattern compiles on first use, which keeps it out of every command's start-up.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

const openers = `\b(?:(?:fre|f)?open(?:_s|Sync)?|[io]?fstream(?:\s+\w+)?|File(?:InputStream|OutputStream|Reader|Writer)?|Print(?:Stream|Writer)|Paths?(?:\.get|\.of)?|` +
	`(?:read|write)File(?:Sync)?|create(?:Read|Write)Stream|Open|Create|create|ReadFile|read_to_string)\s*[({]`

var (
	opensAFile   = pattern(openers)
	openerBefore = pattern(openers + `\s*(?:&\w+\s*,\s*)?[rRL]?["'` + "`]$")
	looksLikeIO  = pattern(`(?i)[^.]\.(txt|in|inp|out|dat)$`)
	absolutePath = pattern(`^([A-Za-z]:[\\/]|/[^/]|\\\\)`)
	joinedBefore = pattern(`(\+|dirname\s*,|__file__\)+\s*,)\s*[rf]?["'` + "`]$")
	joinedAfter  = pattern(`^["']\s*(\+|\)\s*/|,\s*["'] {4})`)
	writesOnLine = pattern(`["'][wa]b?\+?t?["']|ofstream|OutputStream|FileWriter|Print(Stream|Writer)|[wW]riteFile|WriteStream|[cC]reate\(`)
	placeholder  = pattern(`^\$?\{[^}]*\}`)
)

// redirectFiles lists the files that a source names, and returns the source with
// each absolute path pointed into the run's own folder, so that a run neither
// reads stale data nor overwrites a file of the user's.
func redirectFiles(src *Source, s syntax) (*Source, []FileUse) {
	if !opensAFile().Match(src.code) {
		return src, nil
	}
	var uses []FileUse
	var redirected []byte
	copied, namesAFile := 0, false
	for _, l := range src.literals {
		name := string(src.text[l.start:l.end])
		before := src.code[max(0, l.start-80):l.start]
		before = before[bytes.LastIndexByte(before, '\n')+1:]
		replace := func(with string) {
			redirected, copied = append(append(redirected, src.text[copied:l.start]...), with...), l.end
		}

		isOpened, isJoined := openerBefore().Match(before), joinedBefore().Match(before)
		isAbsolute := absolutePath().MatchString(name) && !isJoined
		isDevice := strings.HasPrefix(name, "/dev/") || strings.HasPrefix(name, "/proc/")
		if len(name) > 255 || isDevice && (name != standardInput || runtime.GOOS != "windows") {
			continue
		}
		if isAbsolute && !isDevice && !looksLikeIO().MatchString(name) && (!isOpened || joinedAfter().Match(src.code[l.end:])) {
			replace("./") // a folder that a file's name is joined to, if the source has one
			continue
		}
		if !isOpened && !isDevice && !looksLikeIO().MatchString(name) {
			continue
		}

		namesAFile = true
		after, _, _ := bytes.Cut(src.text[l.end:min(len(src.text), l.end+12)], []byte("\n"))
		use := FileUse{
			Path: strings.ReplaceAll(name, `\\`, `\`), Line: src.lineAt(l.start), Absolute: isAbsolute,
			Written: writesOnLine().Match(before) || writesOnLine().Match(after),
		}
		// What a name is joined to is, as a rule, the program's own folder.
		use.local = path.Clean("./" + strings.TrimLeft(placeholder().ReplaceAllString(use.Path, "."), `/\`))
		if isAbsolute || isOpened && strings.ContainsFunc(name, needsRenaming) {
			use.local = fmt.Sprintf("file%d.txt", len(uses))
			replace(use.local)
		}
		if use.local != "." {
			uses = append(uses, use)
		}
	}
	if !namesAFile {
		return src, nil
	}
	return newSource(src.path, append(redirected, src.text[copied:]...), s), uses
}

// needsRenaming is true of what file systems and locales disagree about.
func needsRenaming(r rune) bool { return r > '~' || r == '\\' }
