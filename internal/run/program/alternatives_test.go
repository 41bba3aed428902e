package program_test

import (
	"strings"
	"testing"
	"time"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/code/outline"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
	"github.com/banrye/banrye/internal/run/runner"
)

// outputsOf builds some alternatives, and returns a function that says what the program prints with some of them.
func outputsOf(t *testing.T, recipe program.Recipe, all []program.Alternative) func(indices ...int) string {
	t.Helper()
	var wanted []int
	for index := range all {
		wanted = append(wanted, index)
	}
	points := program.SwitchPointsOf(outline.Of(recipe.Source, recipe.Language.Dialect), recipe.Language)
	built, err := program.BuildAlternatives(t.Context(), newWorkspace(t), recipe, points, all, wanted)
	if err != nil {
		t.Fatal(err)
	}
	return func(indices ...int) string {
		r, ok := built.Runner(indices...)
		if !ok {
			return "none"
		}
		outcome, err := r.Run(t.Context(), runner.Request{Time: 500 * time.Millisecond, MemoryMB: 256, MaxOutput: 1000})
		if err != nil || !outcome.OK() {
			return "none"
		}
		return strings.TrimSpace(string(outcome.Stdout))
	}
}

func TestEditsOutsideOneSiteShareTheBuildToo(t *testing.T) {
	const body = "int sum = 0;\nfor (int i = 0; i < 3; i++) { sum += steps[i]; }\nif (sum > 2) sum -= 2;\nif (sum > 4) sum *= 10;\n"
	for name, code := range map[string]string{
		"a.cpp":     "#include <cstdio>\nconst int steps[] = {1, 2, 4};\nint main() {\n" + body + "printf(\"%d\\n\", sum); }",
		"Main.java": "public class Main { static int[] steps = {1, 2, 4};\npublic static void main(String[] a) {\n" + body + "System.out.println(sum); } }",
	} {
		t.Run(name, func(t *testing.T) {
			if name == "Main.java" {
				testkit.Long(t)
			}
			edit := func(after, old, text string) source.Edit {
				at := strings.Index(code, after+old) + len(after)
				return source.Edit{Start: at, End: at + len(old), Text: text}
			}
			const loop = "for (int i = 0; i < 3; i++) { sum += steps[i]; }"
			output := outputsOf(t, recipeOf(t, name, code), []program.Alternative{
				{edit("{", "1", "3"), edit("2, ", "4", "1")},
				{edit("int sum = 0;", "", " sum++;")},
				{edit("", loop, ""), edit("sum *= 10;", "", loop)},
				{edit("2;\n", "if", "else if")},
				{edit("}\n", "if", "while")},
				{edit("sum > ", "2", "9"), edit("sum > ", "4", "9")},
			})
			got := strings.Join([]string{output(), output(0), output(1), output(2), output(3), output(4), output(5), output(0, 1)}, " ")
			if want := "50 4 60 7 5 1 7 50"; got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestEachAlternativeRunsAsItsOwnProgramWould(t *testing.T) {
	const body = "int sum = 1;\nfor (int i = 0; i < 4; i++) if (i > 0) sum += i; else sum *= 2;\n"
	for name, code := range map[string]string{
		"a.py":      "sum = 1\ni = 0\nwhile i < 4:\n    if i > 0: sum += i\n    else: sum *= 2\n    i += 1\nprint(sum)\n",
		"a.c":       "#include <stdio.h>\nint main() {\n" + body + "printf(\"%d\\n\", sum); }",
		"a.cpp":     "#include <cstdio>\nint main() {\n" + body + "printf(\"%d\\n\", sum); }",
		"Main.java": "package p;\npublic class Main { public static void main(String[] a) {\n" + body + "System.out.println(sum); } }",
	} {
		t.Run(name, func(t *testing.T) {
			if name == "Main.java" {
				testkit.Long(t)
			}
			recipe := recipeOf(t, name, code)
			var all []program.Alternative
			for _, edit := range [][2]string{{"= 1", "= 5"}, {"i < 4", "i < 3"}, {"+= i", "-= i"}, {"+= i", "+= +*"}, {"i < 4", "i < 4 + i * i % 2 + i"}, {"*= 2", "*= 3"}} {
				at := strings.Index(code, edit[0])
				all = append(all, program.Alternative{source.Edit{Start: at + 2, End: at + len(edit[0]), Text: edit[1][2:]}})
			}
			all[2][0].Start, all[2][0].Text = all[2][0].Start-2, "-= i"
			output := outputsOf(t, recipe, all)
			got := strings.Join([]string{output(), output(0), output(1), output(2), output(3), output(4), output(5), output(1, 5), output(1, 4)}, " ")
			if want := "8 16 5 -4 none none 9 6 none"; got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}
