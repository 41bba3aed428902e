package cause

import (
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
)

// trap is code that looks cheap and is not.
type trap struct {
	// code matches the line. Its group, if it has one, is a variable whose type and line, joined, must match declared.
	code, declared string
	advice         text.Text
	flushes        bool
}

func trapsOf(dialect outline.Dialect) []trap {
	const name, pythonList, javaList = `([\pL\w]+)`, `=\s*(\[|list\(|sorted\(|deque\(|.*split\(\)$)`, `List\b|Deque\b|Queue\b|Stack\b`
	searches := text.T("리스트에서 값을 찾으면 매번 처음부터 훑습니다. 집합이나 맵을 쓰세요.", "Looking for a value in a list goes through all of it each time. Use a set or a map.")
	shifts := text.T("맨 앞에서 빼거나 넣으면 매번 나머지를 모두 옮깁니다. 덱(deque)을 쓰세요.", "Removing or inserting at the front moves all the rest each time. Use a deque.")
	copiesString := func(instead string) text.Text {
		return text.T("문자열에 덧붙일 때마다 전체를 복사합니다. %s을(를) 쓰세요.", "Adding to a string copies all of it each time. Use %s.", instead)
	}
	switch dialect {
	case outline.Python:
		return []trap{
			{code: `\.pop\(\s*0\s*\)|\.insert\(\s*0\s*,|\bdel\s.*\[\s*0\s*\]`, advice: shifts},
			{code: `\.(?:index|count)\(`, advice: searches},
			{code: name + `\.remove\(`, declared: pythonList, advice: searches},
			{code: `(?:^(?:if|elif|while)\b|\bif\b|print\(|=)(?:[^f]|f[^o]|fo[^r])*\sin\s+` + name + `\s*(?:[:)]|$|else|and|or)`, declared: pythonList, advice: searches},
			{code: `\b(?:sum|max|min|sorted)\(\s*` + name + `\s*\)`, declared: pythonList,
				advice: text.T("매번 리스트 전체를 훑습니다. 결과를 변수나 힙에 유지하세요.", "That goes through the whole list each time. Keep the result up to date in a variable or a heap.")},
			{code: name + `\s*\+=`, declared: `=\s*["']`, advice: copiesString(`"".join(parts)`)},
			{code: `\[[^\[\]]*:[^\[\]]*\]|\bdeepcopy\(|\.copy\(`, advice: text.T("슬라이스나 복사는 매번 그 길이만큼 걸립니다. 인덱스만 옮기세요.", "A slice or a copy costs its whole length each time. Move an index instead.")},
		}
	case outline.Java:
		return []trap{
			{code: name + `\.(?:remove\(\s*[^\s)]|contains\()`, declared: `PriorityQueue`,
				advice: text.T("PriorityQueue의 remove(x)와 contains는 전체를 훑습니다. TreeMap을 쓰거나, 지운 값을 표시해 두었다가 꺼낼 때 건너뛰세요.",
					"PriorityQueue's remove(x) and contains go through all of it. Use a TreeMap, or mark removed values and skip them when they come up.")},
			{code: name + `\.(?:remove\(\s*0\s*\)|add\(\s*0\s*,)`, declared: `ArrayList`, advice: shifts},
			{code: name + `\.(?:contains|indexOf)\(`, declared: javaList, advice: searches},
			{code: name + `\.get\(`, declared: `LinkedList`, advice: text.T("LinkedList의 get은 그 위치까지 걸어갑니다. ArrayList를 쓰세요.", "LinkedList's get walks to that place. Use an ArrayList.")},
			{code: name + `\s*(?:\+=|=.*\+)`, declared: `^String `, advice: copiesString("StringBuilder")},
			{code: `System\.out\.print`, advice: text.T("System.out은 호출할 때마다 출력을 내보냅니다. StringBuilder에 모아 한 번에 출력하세요.", "System.out writes on every call. Collect the output in a StringBuilder, and print it once.")},
		}
	default:
		return []trap{
			{code: `\bendl\b`, flushes: true, advice: text.T(`endl은 매번 출력을 내보냅니다. '\n'을 쓰세요.`, `endl writes the output out each time. Use '\n'.`)},
			{code: name + `\.(?:erase|insert)\([\pL\w]+\.begin\(\)\s*[,)]`, declared: `vector|string`, advice: shifts},
			{code: `(?:^|[^.\w])(?:find|count)\(`, advice: searches},
			{code: name + `\s*=[^=].*\+`, declared: `^(?:std::)?string `, advice: copiesString("+=")},
			{code: `\bstrlen\(`, advice: text.T("strlen은 매번 문자열 전체를 훑습니다. 길이를 변수에 저장해 두세요.", "strlen goes through the whole string each time. Keep the length in a variable.")},
		}
	}
}

// trapOn returns the trap on a line, or the zero one.
func trapOn(o *outline.Outline, line int) trap {
	if name := copiedParameter(o, line); name != "" {
		return trap{advice: text.T("호출할 때마다 매개변수 %s 전체가 복사됩니다. 참조(&)로 받으세요.", "Each call copies all of the parameter %s. Take it by reference, with &.", name)}
	}
	for _, t := range trapsOf(o.Dialect) {
		for _, match := range regexp.MustCompile(t.code).FindAllStringSubmatch(o.File.CodeLine(line), -1) {
			isDeclaredSo := func(v outline.Variable) bool {
				return v.Name == match[1] && regexp.MustCompile(t.declared).MatchString(v.Type+" "+o.File.CodeLine(o.Line(v.At)))
			}
			if len(match) == 1 || slices.ContainsFunc(o.Variables, isDeclaredSo) {
				return t
			}
		}
	}
	return trap{}
}

// copiedParameter names a container that a C++ function called on a line takes by value.
func copiedParameter(o *outline.Outline, line int) string {
	for _, v := range o.Variables {
		isContainer := regexp.MustCompile(`^(std::)?(vector|string|deque|\w*map|\w*set)\b`).MatchString(v.Type)
		if o.Dialect != outline.CPlusPlus || !v.IsParameter || v.IsReference || !isContainer {
			continue
		}
		if strings.Contains(o.File.CodeLine(line), o.Tokens[o.FunctionAt(v.At).Name].Text+"(") {
			return v.Name
		}
	}
	return ""
}
