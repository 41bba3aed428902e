package java

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/jvm"
	"github.com/banrye/banrye/internal/run/program"
)

var dialect = &outline.Dialect{
	Managed: true, MayBeGeneric: isCapitalised, Widen: widen,
	Spelling: outline.SpellingOfC("Math.", "long", "L", `System.out.println("%s")`),
}

// widen splits a declaration, since a long cannot be an index or an array's length.
func widen(o *outline.Outline, wide []outline.Variable, values []source.Span) (edits []source.Edit, all []outline.Variable) {
	ts, typeIfWide := o.Tokens, map[bool]string{false: "int", true: "long"}
	for _, v := range wide {
		together := o.DeclaredWith(v)
		if together[0].IsAmong(wide) {
			edits = append(edits, o.Replace(v.TypeSpan, "long"))
		}
		modifiers, brackets := "", o.Text(source.Span{From: v.TypeSpan.To, To: together[0].At})
		if ts.At(v.TypeSpan.From - 1).Is("static") {
			modifiers = "static "
		}
		for i := 1; i < len(together); i++ {
			if isWide := together[i].IsAmong(wide); isWide != together[i-1].IsAmong(wide) {
				edits = append(edits, ts[together[i].At-1].ReplacedBy("; "+modifiers+typeIfWide[isWide]+brackets))
			}
		}
	}
	for _, value := range values {
		for i := value.From; i < value.To; i++ {
			switch {
			case ts[i].Is("nextInt"):
				edits = append(edits, ts[i].ReplacedBy("nextLong"))
			case ts[i].Is("parseInt") && ts[i-2].Is("Integer"):
				edits = append(edits, o.Replace(source.Span{From: i - 2, To: i + 1}, "Long.parseLong"))
			case ts[i].Is("MAX_VALUE", "MIN_VALUE") && ts[i-2].Is("Integer"):
				edits = append(edits, ts[i-2].ReplacedBy("Long"))
			case ts[i].Is("int") && ts[i-1].Is("new", "("):
				edits = append(edits, ts[i].ReplacedBy("long"))
			}
		}
	}
	return edits, wide
}

// firstValues sets every local that is declared with no value. Otherwise an alternative that
// skips an assignment would be an error on some other line.
func firstValues(o *outline.Outline) (edits []source.Edit) {
	for _, v := range o.Variables {
		isUnset := v.Statement != nil && v.Statement.Kind == outline.Declaration && o.Tokens.At(v.At+1).Is(",", ";")
		if !isUnset || o.Tokens[v.Statement.From].Is("final") {
			continue
		}
		value := "null"
		if v.IsNumber() || v.Dimensions == 0 && v.Type == "char" {
			value = "0"
		} else if v.Dimensions == 0 && v.Type == "boolean" {
			value = "false"
		}
		edits = append(edits, o.Tokens[v.At].ReplacedBy(v.Name+" = "+value))
	}
	return edits
}

var advice = program.Advice{
	Traps: []program.Trap{
		{Code: program.AnyVariable + `\.(?:remove\(\s*[^\s)]|contains\()`, Declared: `PriorityQueue`,
			Advice: text.T("PriorityQueue의 remove(x)와 contains는 전체를 훑습니다. TreeMap을 쓰거나, 지운 값을 표시해 두었다가 꺼낼 때 건너뛰세요.",
				"PriorityQueue's remove(x) and contains go through all of it. Use a TreeMap, or mark removed values and skip them when they come up.")},
		{Code: program.AnyVariable + `\.(?:remove\(\s*0\s*\)|add\(\s*0\s*,)`, Declared: `ArrayList`, Advice: program.ShiftsList},
		{Code: program.AnyVariable + `\.(?:contains|indexOf)\(`, Declared: `List\b|Deque\b|Queue\b|Stack\b`, Advice: program.SearchesList},
		{Code: program.AnyVariable + `\.get\(`, Declared: `LinkedList`, Advice: text.T("LinkedList의 get은 그 위치까지 걸어갑니다. ArrayList를 쓰세요.", "LinkedList's get walks to that place. Use an ArrayList.")},
		{Code: program.AnyVariable + `\s*(?:\+=|=.*\+)`, Declared: `^String `, Advice: program.CopiesString("StringBuilder")},
		{Code: `System\.out\.print`, Advice: text.T("System.out은 호출할 때마다 출력을 내보냅니다. StringBuilder에 모아 한 번에 출력하세요.", "System.out writes on every call. Collect the output in a StringBuilder, and print it once.")},
	},
	SlowReading: program.SlowReading{
		Reads: `\.(next(Int|Long|Double|Line)?|hasNext\w*)\s*\(`, Cure: `\bclass\s+\w*Scanner\b|\bBufferedReader\b`,
		Advice: text.T("Scanner 대신 BufferedReader와 StringTokenizer를 쓰세요.", "Use BufferedReader and StringTokenizer in place of Scanner."),
	},
	Recursion: jvm.RecursionAdvice,
}
