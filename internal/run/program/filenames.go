package program

import (
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
)

// fileName is a string literal that a source uses in the name of a file.
type fileName struct {
	source.Token
	direct  bool // it is by itself the argument of a call that opens or tests a file
	joined  bool // something else comes before it in the path
	written bool
}

var (
	// opener is a function or a type whose first argument names a file.
	opener = text.Pattern(`^(?:(?:fre|f)?open(?:_s|Sync)?|[io]?fstream|File(?:InputStream|OutputStream|Reader|Writer)?|RandomAccessFile|Print(?:Stream|Writer)|Paths?|` +
		`(?:read|write|append)File(?:Sync)?|create(?:Read|Write)Stream|Open(?:File)?|[cC]reate|(?:Read|Write)File|read_to_string|` +
		`exists(?:Sync)?|isfile|isdir|_?access|[sS]tat|chdir)$`)
	writerName    = text.Pattern(`^(?:ofstream|FileOutputStream|FileWriter|Print(?:Stream|Writer)|(?:[wW]rite|append)File(?:Sync)?|createWriteStream|[cC]reate)$`)
	writeMode     = text.Pattern(`^(?:[wax][bt+]*|r[bt]?\+b?|rw)$`)
	interpolated  = text.Pattern(`[{$](\w+)`)
	writingMethod = text.Pattern(`^(?:write(?:Text|Bytes|_text|_bytes)|(?:print|buffered)Writer|outputStream)$`)
)

// fileNames follows the argument of each call that opens a file back through the
// variables in it, and returns the literals that it comes from.
func fileNames(file *source.File) (names []fileName) {
	code := newTokenList(file)
	assigned := code.assignments()
	found := map[int]int{} // a token's place in names
	var follow func(expression span, written bool, visited map[string]bool)
	follow = func(expression span, written bool, visited map[string]bool) {
		for at := expression.from; at < expression.to; at++ {
			token := code.tokens[at]
			if token.Kind == source.String {
				if _, seen := found[at]; !seen {
					found[at], names = len(names), append(names, fileName{Token: token, joined: code.isJoined(at)})
				}
				name := &names[found[at]]
				name.written = name.written || written
				name.direct = name.direct || len(visited) == 0 && code.onlyString(expression)
			}
			for _, variable := range code.variablesAt(at) {
				if visited[variable] {
					continue
				}
				visited[variable] = true
				for _, value := range assigned[variable] {
					follow(value, written, visited)
				}
			}
		}
	}
	for at := range code.tokens {
		if argument, written, isCall := code.openerCall(at); isCall {
			follow(argument, written, map[string]bool{})
		}
	}
	slices.SortFunc(names, func(a, b fileName) int { return a.Start - b.Start })
	return names
}

// span is the tokens from one index up to another.
type span struct{ from, to int }

// longestExpression bounds how far an argument or an assigned value is read.
const longestExpression = 60

// tokenList finds calls and assignments, as far as that is alike in all our languages.
type tokenList struct {
	content string
	tokens  []source.Token
	defined map[string]bool // the file's own functions
}

func newTokenList(file *source.File) tokenList {
	l := tokenList{file.Text(), file.Tokens(), map[string]bool{}}
	for at := range l.tokens {
		if l.text(at+1) == "(" && slices.Contains([]string{"def", "fun", "func", "function", "fn", "void", "bool", "boolean", "int", "string", "String"}, l.text(at-1)) {
			l.defined[l.text(at)] = true
		}
	}
	return l
}

func (l tokenList) opensAnything() bool {
	for at := range l.tokens {
		if _, _, isCall := l.openerCall(at); isCall {
			return true
		}
	}
	return false
}

// text is a word or a symbol, and "" for a string or a place outside the file.
func (l tokenList) text(at int) string {
	if at < 0 || at >= len(l.tokens) || l.tokens[at].Kind == source.String {
		return ""
	}
	return l.tokens[at].Text
}

// variablesAt returns a word that is no member of something, or the names that a string interpolates.
func (l tokenList) variablesAt(at int) (names []string) {
	token := l.tokens[at]
	if token.Kind == source.Word && l.text(at-1) != "." {
		return []string{token.Text}
	}
	for _, match := range interpolated().FindAllStringSubmatch(token.Text, -1) {
		names = append(names, match[1])
	}
	return names
}

func (l tokenList) beginsLine(at int) bool {
	return strings.Contains(l.content[l.tokens[at-1].End():l.tokens[at].Start], "\n")
}

// expression reads up to a comma, a closing bracket or the end of the statement.
func (l tokenList) expression(from int) span {
	const operators = "+?:=/"
	depth, to := 0, from
	for ; to < min(len(l.tokens), from+longestExpression); to++ {
		symbol := l.text(to)
		continues := to == from || strings.ContainsAny(symbol+l.text(to-1), operators)
		if depth == 0 && (strings.ContainsAny(symbol, ",;)]}") || l.beginsLine(to) && !continues) {
			break
		}
		if strings.ContainsAny(symbol, "([{") {
			depth++
		} else if strings.ContainsAny(symbol, ")]}") {
			depth--
		}
	}
	return span{from, to}
}

// assignments returns the values that each name is given, by "=" or by #define.
func (l tokenList) assignments() map[string][]span {
	values := map[string][]span{}
	for at := 1; at+1 < len(l.tokens); at++ {
		name := at - 1
		switch {
		case l.text(at-1) == "define":
			name = at
		case l.text(at) != "=" || l.text(at+1) == "=":
			continue
		case l.text(name) == ":": // Go's :=
			name--
		case l.text(name) == "]" && l.text(name-1) == "[": // char path[] =
			name -= 2
		}
		values[l.text(name)] = append(values[l.text(name)], l.expression(at+1))
	}
	return values
}

// openerCall returns the file argument of the call that begins at a token, if one does.
func (l tokenList) openerCall(at int) (argument span, written, isCall bool) {
	name, bracket := l.text(at), at+1
	if name == "" || l.defined[name] && l.text(at-1) != "." || !opener().MatchString(name) {
		return span{}, false, false
	}
	if strings.HasSuffix(name, "fstream") && l.text(bracket) != "(" { // ifstream in("a.txt")
		bracket++
	} else if strings.HasPrefix(name, "Path") && l.text(bracket) == "." { // Paths.get("a.txt")
		bracket += 2
	}
	if l.text(bracket) != "(" && (l.text(bracket) != "{" || !strings.HasSuffix(name, "fstream")) {
		return span{}, false, false
	}
	argument = l.expression(bracket + 1)
	if first := l.text(argument.from); strings.HasPrefix(name, "Print") && (first == "System" || first == "new") {
		return span{}, false, false // it wraps a stream
	}
	if strings.HasSuffix(name, "open_s") { // whose first argument is the result
		argument = l.expression(argument.to + 1)
	}

	written = writerName().MatchString(name) || l.text(argument.to+1) == "." && writingMethod().MatchString(l.text(argument.to+2))
	if l.text(argument.to) == "," {
		mode := l.expression(argument.to + 1)
		for _, token := range l.tokens[mode.from:mode.to] {
			written = written || token.Kind == source.String && writeMode().MatchString(token.Text) || token.Text == "out"
		}
	}
	return argument, written, true
}

// onlyString reports whether an expression is one literal, perhaps with a prefix such as r.
func (l tokenList) onlyString(expression span) bool {
	length := expression.to - expression.from
	return length == 1 || length == 2 && len(l.text(expression.from)) == 1
}

// isJoined reports whether a literal continues a path, as in dir + "/a.txt".
func (l tokenList) isJoined(at int) bool {
	before := l.text(at - 1)
	followsResult := l.text(at-3) == "&" // as in fopen_s(&file, "a.txt")
	return before == "+" || before == "," && l.text(at-2) != "" && !followsResult
}
