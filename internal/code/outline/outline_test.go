package outline_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/cfamily"
	"github.com/banrye/banrye/internal/run/java"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/python"
)

func outlineOf(language *program.Language, code string) *outline.Outline {
	return outline.Of(source.New("file", code, language.Syntax), language.Dialect)
}

const (
	pythonSample = `import sys
def f(a, n):
    """Adds (up"""
    total = 0  # ) not code
    for i in range(n):
        if a[i] > 0: total += a[i]
    return total
print(f([1,
    2], 2))
`
	javaSample = `class Main {
    static int[] seen = new int[9];
    public static void main(String[] args) {
        @SuppressWarnings("unused") java.util.List<Integer> list = null; int k;
        for (int i = 0; i < 3; i++) if (i > 1) k = i; else break;
        do { k--; } while (k > 0);
    }
}`
	cppSample = `#include <vector>
#define N 100
#define rep(i, n) for (int i = 0; i < (n); i++)
int f(std::vector<std::pair<int, int>> &v) {
    const int big = 5; long long s = 0;
    rep(i, big) s += v[i].first << 1;
    auto &[x, y] = v[0];
    return s;
}`
)

func TestSitesAreWhatCanBeSwitched(t *testing.T) {
	for _, c := range []struct {
		language               *program.Language
		code, sites, variables string
	}{
		{python.Language, pythonSample, "total = 0 | range(n) | a[i] > 0 | total += a[i] | return total | print(f([1,\n    2], 2))", "a:list n:number total:number i:number"},
		{java.Language, javaSample, "new int[9] | null | 0 | i < 3 | i++ | i > 1 | k = i; | break; | k--; | k > 0", "seen:int args:String list:java.util.List<Integer> k:int i:int"},
		{cfamily.CPlusPlus, "struct order { bool operator()(int a, int b) { return a < b; } };", "return a < b;", "a:int b:int"},
		{cfamily.CPlusPlus, cppSample, "0 | big | s += v[i].first << 1; | return s;", "v:std::vector<std::pair<int, int>> big:int s:long long i:auto x:auto y:auto"},
	} {
		o := outlineOf(c.language, c.code)
		var sites, variables []string
		for _, site := range o.Sites {
			sites = append(sites, o.Text(site.Span))
		}
		for _, v := range o.Variables {
			variables = append(variables, fmt.Sprintf("%s:%s", v.Name, v.Type))
		}
		if strings.Join(sites, " | ") != c.sites || strings.Join(variables, " ") != c.variables {
			t.Errorf("sites %q\nvariables %q", sites, variables)
		}
	}
}

// A file that is being written, or that a macro makes sense of, may be any part of a right one.
func TestAnyPartOfAProgramHasSitesThatDoNotOverlap(t *testing.T) {
	for language, code := range map[*program.Language]string{python.Language: pythonSample, java.Language: javaSample, cfamily.CPlusPlus: cppSample} {
		tokens := outlineOf(language, code).Tokens
		for from := range tokens {
			for _, last := range tokens[from:min(from+4, len(tokens))] {
				cut := code[:tokens[from].Start] + code[last.End:]
				sites := outlineOf(language, cut).Sites
				for i := 1; i < len(sites); i++ {
					if sites[i].From < sites[i-1].To {
						t.Fatalf("sites overlap in:\n%s", cut)
					}
				}
			}
		}
	}
}

func TestAFileThatIsTooDeepHasNoOutline(t *testing.T) {
	for depth, hasSites := range map[int]bool{200: true, 300: false} {
		if o := outlineOf(cfamily.CPlusPlus, "int main() {"+strings.Repeat("if (a) ", depth)+"a++; }"); (len(o.Sites) > 0) != hasSites {
			t.Errorf("%d deep: %d sites", depth, len(o.Sites))
		}
	}
}

func TestAFileThatIsTooLargeHasNoOutline(t *testing.T) {
	if o := outlineOf(python.Language, strings.Repeat("x = 1\n", outline.MaxBytes/6+1)); len(o.Sites) > 0 {
		t.Error(len(o.Sites))
	}
}
