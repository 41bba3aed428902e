// Package cfamily is C and C++: how they are built, watched and changed.
package cfamily

import (
	"runtime"
	"strings"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/run/program"
)

const (
	mainSign    = `\bint\s+main\s*\(`
	keywordsOfC = "if else for while do break continue return switch case default goto sizeof struct enum"
)

// allowOldC turns off what became errors: the first flag for GCC 14, and the others for Clang 16.
var allowOldC = []string{"-fpermissive", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-type"}

// C is built as C11, or else as C23.
var C = withSharedSettings(program.Language{
	Name: "C", Extensions: []string{".c"}, Toolchain: toolchainOf("gcc", "clang"), Syntax: syntaxOf(keywordsOfC), Dialect: dialectOfC(), Advice: adviceForC,
	Signs: []string{`#\s*include\s*<\w+\.h>`, mainSign},
	Costs: program.Costs{Warm: 1, Cold: 4, Build: 600},
	Build: standards{system: here, all: [][]string{{"gnu11"}, {"gnu23", "gnu2x"}}, flags: allowOldC}.build,
})

// CPlusPlus is built with the newest standard that takes a source. Old code can fail under a new
// one, and a judge offers several.
var CPlusPlus = withSharedSettings(program.Language{
	Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, Toolchain: toolchainOf("g++", "clang++"), Costs: program.Costs{Warm: 1, Cold: 4, Build: 6000},
	Syntax: syntaxOf(keywordsOfC + " class new try catch throw"), Dialect: dialectOfCPlusPlus(), Advice: adviceForCPlusPlus(),
	Signs:        []string{`#\s*include\s*<(\w+|bits/.*)>`, `\busing\s+namespace\b|\bstd::\w+[^:\w]`, `\b(cin\s*>>|cout\s*<<)`, `\bvector\s*<`, `\bpublic\s*:`, mainSign},
	Declarations: program.DeclarationsInBraces(program.FollowsAType),
	Tracing:      tracing,
	Difference:   differenceOfStandards,
	// The standard library compiles a quarter faster as C++17, and most accepted solutions were written for that.
	Build: standards{system: here, all: [][]string{{"gnu++23", "gnu++2b", "gnu++20", "gnu++2a"}, {cpp17}, {"gnu++11"}}, usual: [][]string{{cpp17}}}.build,
})

// withSharedSettings adds what the two have in common.
func withSharedSettings(l program.Language) *program.Language {
	l.HasSanitizers, l.Warm, l.HostSharesNothing = true, true, runtime.GOOS != "windows"
	l.Probes = program.Probes{LineMark: "BANRYE_AT(%d)", Pick: "BANRYE_PICK(%d)", Picked: "banrye_picks[%d]", Step: "(void) (%s)"}
	return &l
}

func syntaxOf(keywords string) source.Syntax {
	return source.Syntax{LineComment: "//", BlockComments: true, Quotes: []string{`"`, `'`}, Keywords: strings.Fields(keywords)}
}
