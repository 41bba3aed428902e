package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
)

var likeC = Syntax{LineComment: "//", BlockComments: true, Quotes: []string{`"""`, `"`, `'`}}

func TestTokensLeaveOutCommentsAndKeepStringsWhole(t *testing.T) {
	for content, want := range map[string]string{
		`a1+=값; // "no"`:       `a1|+=|값|;`,
		`f("x\"// y") /* z */`: `f|(|"x\"// y"|)`,
		"\"\"\"a\n\"b\"\"\" c": "\"\"\"a\n\"b\"\"\"|c",
		"&'a str\n'b'":         `&|'|a|str|'b'`,
		"a /*/ never closed":   `a`,
		"1'000'000>>=.5e-3f-x": `1'000'000|>>=|.5e-3f|-|x`,
		`case'a':L"b"`:         `case|'a'|:|L"b"`,
	} {
		file := New("main.c", content, likeC)
		var got []string
		for _, token := range file.Tokens() {
			got = append(got, content[token.Start:token.End])
		}
		if strings.Join(got, "|") != want || len(file.Code()) != len(content) {
			t.Errorf("%q has the tokens %q", content, got)
		}
	}
}

func TestAnyTextIsCutIntoTokensThatKnowTheirPlaces(t *testing.T) {
	pieces := []string{"a", "r", "1", ".", "e", "값", "\xff", " ", "\n", "\r\n", `\`, `"`, `"""`, "'", "//", "/*", "*/", "(", ")", "{", "}", ">", "="}
	testkit.Property(t, func(t *rapid.T) {
		content := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		file, end := New("main.c", content, likeC), 0
		for _, token := range file.Tokens() {
			inside := token.Content()
			if token.Start < end || content[token.Start:token.End] != token.Text || token.Line != file.LineAt(token.Start) {
				t.Fatalf("%+v is out of place", token)
			}
			if left := file.Code()[end:token.Start] + file.Code()[inside.Start:inside.End]; strings.Trim(left, " \r\n\\") != "" {
				t.Fatalf("%q is taken for code at %+v", left, token)
			}
			end = token.End
		}
	})
}

func TestAnEditGivesANewFile(t *testing.T) {
	file := New("dir/main.c", "int a;\n  int b = \"c\"; // d\n", likeC)
	tokens := file.Tokens()
	edited := file.Edited(tokens[3].ReplacedBy("long"), tokens[0].ReplacedBy("char"))
	if edited.Line(1) != "char a;" || edited.CodeLine(2) != `long b = " ";` || edited.Name() != "main.c" || edited.Line(3) != "" {
		t.Errorf("%q", edited.Text())
	}
	if got := file.Edited(tokens[0].ReplacedBy("char"), Edit{0, 0, "const "}).Line(1); got != "const char a;" {
		t.Errorf("an insertion at the start of a replacement gave %q", got)
	}
	if file.Line(1) != "int a;" || file.LineAt(tokens[3].Start) != 2 {
		t.Errorf("the original became %q", file.Text())
	}
}

func TestAFileIsReadAsItWasSavedOrRefusedWithTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"\xef\xbb\xbfa":                 "a",
		"\xff\xfea\x00":                 "a",
		"\r\n\r\n":                      "is empty",
		strings.Repeat("a", MaxBytes+1): "at most 8 MB",
	} {
		path := filepath.Join(t.TempDir(), "main.c")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := Read(path, likeC)
		if err == nil && file.Text() != want || err != nil && (len(want) == 1 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%.20q: %v", content, err)
		}
	}
}

func TestOnlyAStatementNamesAPackage(t *testing.T) {
	for content, want := range map[string]string{"package boj.p1000;\nclass A {}": "boj.p1000", "package = 10000\n": "", "class A {}": ""} {
		if got := New("a", content, Syntax{}).Package().Text; got != want {
			t.Errorf("%q: %q", content, got)
		}
	}
}
