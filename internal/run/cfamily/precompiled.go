package cfamily

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/program"
)

const (
	wholeLibrary = "bits/stdc++.h"
	preludeFile  = "banrye_prelude.h"
)

// slowHeaderOf returns the header that takes most of a file's compilation, or "". To include that before
// the file changes nothing, since only the standard library's own come before it.
func slowHeaderOf(u unit) string {
	switch {
	case u.Language.Name == "C":
		return ""
	case u.Function != "" && u.Called.IsLeetCodes(): // whose caller includes it
		return wholeLibrary
	}
	ts, at := u.Source.Tokens(), 0
	for i, name := range includedNames(u.Source) {
		isStandard := ts.At(at+2).Is("<") && !strings.Contains(name, "/")
		switch {
		case !ts.At(at).Is("#") || !ts.At(at+1).Is("include"):
			return ""
		case name == wholeLibrary, name == testlib && i == 0:
			return name
		case !isStandard:
			return ""
		}
		for at++; at < len(ts) && !ts[at].BeginsLine; {
			at++
		}
	}
	return ""
}

// changesHeaders matches the flags with which a header must have been compiled. The others are for the linker, or name files.
var changesHeaders = text.Pattern(`^-(?:std=|[ODUIg]|f(?:[^n]|no-san)|w$|pthread$|static$|Wp,|idirafter|iquote)`)

// headerFor returns the unit's slow header, as it is compiled for some arguments.
func headerFor(u unit, args []string) program.Header {
	output := preludeFile + ".gch"
	files := u.headerFiles()
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "banrye_") }) // no header includes these, and a new banrye changes them
	files[preludeFile] = "#include \"" + u.slowHeader + "\"\n"
	flags := slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
		return !changesHeaders().MatchString(arg) || arg == junkInUnsetVariables.flag && !isClang(u.Tool) // so that two variants share one
	})
	return program.Header{Files: files, Output: output, Args: append(flags, "-MD", "-MF", program.DependencyRule, "-x", "c++-header", preludeFile, "-o", output)}
}

// compileOnce runs the compiler, with a precompiled header if the cache has one.
func compileOnce(ctx context.Context, u unit, dir string, args []string) error {
	if u.slowHeader == "" {
		return u.RunTool(ctx, dir, nil, args...)
	}
	header := headerFor(u, args)
	headerDir, isKnown := header.Find(u.Builder)
	if !isKnown {
		giveUp := header.Begin(u.Builder)
		err := u.RunTool(ctx, dir, nil, args...)
		if err != nil { // as under a standard that is only being tried
			giveUp()
		}
		return err
	}
	if headerDir == "" {
		return u.RunTool(ctx, dir, nil, args...)
	}

	using := []string{"-include", filepath.Join(headerDir, preludeFile)}
	if !isClang(u.Tool) { // which lists the header's own files unasked
		using = append(using, "-fpch-deps")
	}
	err := u.RunTool(ctx, dir, nil, slices.Concat(using, args)...)
	if err == nil || ctx.Err() != nil || expectsRefusal(u, err) {
		return err
	}
	// The header may be at fault, and the user's errors should not speak of it.
	err = u.RunTool(ctx, dir, nil, args...)
	if err == nil {
		header.Reject(u.Builder)
	}
	return err
}

// expectsRefusal is true of an error in code that was added to a source which compiles.
func expectsRefusal(u unit, err error) bool {
	failure, refused := errors.AsType[*program.CompileError](err)
	return refused && failure.Line > 0 && (u.Variant == program.Switched || u.Variant == program.Traced)
}
