package cfamily

import (
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/program"
)

// system is where a program is built and run, in Go's names. A judge's is Linux on amd64.
type system struct{ os, arch string }

var here = system{runtime.GOOS, runtime.GOARCH}

// flags make a compiler there behave as a judge's does.
func (s system) flags(stack int64) (flags []string) {
	if s.os == "windows" {
		flags = append(flags,
			fmt.Sprintf("-Wl,--stack,%d", stack),
			// Microsoft's printf and scanf take a long double for a double, and the older ones lack %lld.
			"-D__USE_MINGW_ANSI_STDIO=1",
		)
	}
	if s.arch == "arm64" { // where a * b + c is otherwise rounded once, and Linux has an unsigned char
		flags = append(flags, "-ffp-contract=off", "-fsigned-char")
	}
	return flags
}

// hostFlags let the warm host on Windows see a program end, and go on with the next case.
func (s system) hostFlags() []string {
	if s.os != "windows" {
		return nil
	}
	return []string{"-Wl,--wrap=exit,--wrap=_exit,--wrap=_Exit,--wrap=atexit,--wrap=__cxa_atexit"}
}

// glibcNames are those that solutions use and only Linux is sure to have, each with what can take its place.
var glibcNames = map[string]string{
	"uint": "unsigned", "ushort": "unsigned short", "ulong": "unsigned long long",
	"getchar_unlocked": "getchar", "putchar_unlocked": "putchar", "getc_unlocked": "getc", "putc_unlocked": "putc",
	"fread_unlocked": "fread", "fwrite_unlocked": "fwrite", "fgets_unlocked": "fgets", "fputs_unlocked": "fputs",
}

// unknownName has the words of GCC, Clang and the linkers. One of its groups is the name.
var unknownName = text.Pattern(`(\w+)\W+ (?:was not declared|has not been declared|does not name a type|undeclared)|` +
	`(?:unknown type name|undeclared identifier|undefined reference to|undefined symbol:) \W*(\w+)|"_(\w+)", referenced`)

// standInsFor returns the flags that define the names of glibc's of which a compiler complained. They wait for
// that, because a source may define the names itself.
func (s system) standInsFor(err error, flags []string) (further []string) {
	failure, refused := errors.AsType[*program.CompileError](err)
	if !refused || s.os == "linux" {
		return nil
	}
	for _, match := range unknownName().FindAllStringSubmatch(failure.Output.EN, -1) {
		name := match[1] + match[2] + match[3]
		standIn, known := glibcNames[name]
		if flag := "-D" + name + "=" + standIn; known && !slices.Contains(flags, flag) && !slices.Contains(further, flag) {
			further = append(further, flag)
		}
	}
	return further
}
