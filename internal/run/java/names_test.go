package java

import (
	"testing"

	"github.com/banrye/banrye/internal/code/source"
)

func TestTheClassWithMainIsFoundInTheCodeAlone(t *testing.T) {
	const main = "public static void main(String[] a) {}"
	for code, want := range map[string]string{
		"public final class A { " + main + " }":                                        "A A",
		"package p . q;\nclass A { " + main + " } class Main { " + main + " }":         "BanryeMain p.q.Main",
		"class B { public int n; } public class A { static class C { " + main + " } }": "A A$C",
		"/* public class B { */ class A { String s = \"}\"; " + main + " }":            "BanryeMain A",
		"public class A { Class<?> c = A.class; void main(int[] n) {} }":               "A ",
		"interface A { static void main(final java.lang.String... a) {} }":             "BanryeMain A",
		"class B {} void main() {}":                                                    "BanryeMain BanryeMain",
	} {
		if public, withMain := classesOf(source.New("A.java", code, Language.Syntax)); public+" "+withMain != want {
			t.Errorf("%s: %q and %q", code, public, withMain)
		}
	}
}
