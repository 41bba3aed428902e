package cfamily

import (
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

func dialectOfC() *outline.Dialect {
	d := &outline.Dialect{Native: true, Widen: widen, Spelling: outline.SpellingOfC("", "long long", "", `puts("%s")`)}
	d.True, d.False = "1", "0"
	return d
}

func dialectOfCPlusPlus() *outline.Dialect {
	return &outline.Dialect{
		Native: true, MayBeGeneric: func(string) bool { return true }, Widen: widen, Remedy: speedUpStreams,
		Spelling: outline.SpellingOfC("", "long long", "", `std::cout << "%s\n"`),
	}
}

// widen makes the others of a declaration wide too.
func widen(o *outline.Outline, wide []outline.Variable, _ []source.Span) (edits []source.Edit, all []outline.Variable) {
	for _, v := range wide {
		edits, all = append(edits, o.Replace(v.TypeSpan, strings.ReplaceAll(v.Type, "int", "long long"))), append(all, o.DeclaredWith(v)...)
		for _, t := range o.Tokens[v.Value.From:v.Value.To] {
			if strings.Contains(t.Text, "<int>") {
				edits = append(edits, t.ReplacedBy(strings.ReplaceAll(t.Text, "<int>", "<long long>")))
			}
		}
	}
	return append(edits, widenedFormats(o, all)...), all
}

var conversion = text.Pattern(`%[-+ #\d.]*[a-zA-Z\[]`)

// widenedFormats changes the %d of each wide value that is read or printed.
func widenedFormats(o *outline.Outline, wide []outline.Variable) (edits []source.Edit) {
	ts := o.Tokens
	for i, t := range ts {
		if !t.Is("scanf", "printf") || !ts.At(i+1).Is("(") || ts.At(i+2).Kind != source.Literal {
			continue
		}
		format, arguments := ts[i+2], ts.Split(ts.Inside(i+1), ",")[1:]
		for n, at := range conversion().FindAllStringIndex(format.Text, len(arguments)) {
			if letter := format.Start + at[1] - 1; format.Text[at[1]-1] == 'd' && o.HoldsValueOf(arguments[n], wide) {
				edits = append(edits, source.Edit{Start: letter, End: letter + 1, Text: "lld"})
			}
		}
	}
	return edits
}

func speedUpStreams(o *outline.Outline, _, slowStreams bool) (edits []source.Edit) {
	if !slowStreams {
		return nil
	}
	ts, code := o.Tokens, o.File.Code()
	for _, f := range o.Functions {
		if ts[f.Name].Is("main") && strings.Contains(code, "cin") && !strings.Contains(code, "sync_with_stdio") {
			edits = append(edits, ts[ts.Find(f.Span, "{")].ReplacedBy("{ std::ios::sync_with_stdio(false); std::cin.tie(nullptr);"))
		}
	}
	for _, t := range ts {
		if t.Is("endl", "std::endl") {
			edits = append(edits, t.ReplacedBy(`'\n'`))
		}
	}
	return edits
}

var adviceForC = program.Advice{
	Traps: []program.Trap{
		{Code: `\bendl\b`, Flushes: true, Advice: text.T(`endl은 매번 출력을 내보냅니다. '\n'을 쓰세요.`, `endl writes the output out each time. Use '\n'.`)},
		{Code: program.AnyVariable + `\.(?:erase|insert)\([\pL\w]+\.begin\(\)\s*[,)]`, Declared: `vector|string`, Advice: program.ShiftsList},
		{Code: `(?:^|[^.\w])(?:find|count)\(`, Advice: program.SearchesList},
		{Code: program.AnyVariable + `\s*=[^=].*\+`, Declared: `^(?:std::)?string `, Advice: program.CopiesString("+=")},
		{Code: `\bstrlen\(`, Advice: text.T("strlen은 매번 문자열 전체를 훑습니다. 길이를 변수에 저장해 두세요.", "strlen goes through the whole string each time. Keep the length in a variable.")},
	},
	Recursion: func(*source.File) text.Text {
		return text.T("큰 지역 배열을 함수 밖으로 옮기거나 반복문으로 바꾸세요.", "move large local arrays out of the function, or turn it into a loop.")
	},
}

func adviceForCPlusPlus() program.Advice {
	return program.Advice{
		Traps: adviceForC.Traps, Recursion: adviceForC.Recursion, CopiedType: `^(std::)?(vector|string|deque|\w*map|\w*set)\b`,
		SlowReading: program.SlowReading{
			Reads: `\bcin\b`, Cure: `\bsync_with_stdio\b(?s:.*)\btie\b|\btie\b(?s:.*)\bsync_with_stdio\b`,
			Advice: text.T("main을 ios::sync_with_stdio(false); cin.tie(nullptr);로 시작하세요.", "Begin main with ios::sync_with_stdio(false); cin.tie(nullptr);"),
		},
	}
}
