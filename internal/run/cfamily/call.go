package cfamily

import (
	"context"
	"fmt"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/program"
)

const callerHeader, callerFile = "banrye_call.h", "banrye_call.cpp"

// answerTags are the header's names for the places of an answer.
var answerTags = map[problem.InPlace]string{problem.NotInPlace: "InResult", problem.InPlaceAll: "InArgument", problem.InPlaceFirstK: "InFirstItems"}

// callerSource includes the function's file, whose lines so stay as they are. A main of its own is set aside.
func callerSource(u unit) string {
	d := u.Called
	implied, callee := "", d.Name
	if d.IsLeetCodes() {
		implied = "#include <bits/stdc++.h>\nusing namespace std;\n"
	}
	for _, kind := range u.providedNodes {
		implied += fmt.Sprintf("#include \"banrye_%s.h\"\n", kind)
	}
	if d.Class != "" {
		callee = d.Class + "::" + d.Name
	}
	return fmt.Sprintf("#include %q\n%s#define main banrye_own_main\n#include %q\n#undef main\nsigned main() { banrye_call::call<banrye_call::%s>(&%s); }\n",
		callerHeader, implied, u.file, answerTags[d.InPlace], callee)
}

var includedFromCaller = text.Pattern(`(?m)^(?:In file included|\s+) from banrye_call.*\n`)

// aroseInCaller reports whether a compiler's first error is in the caller, and so is the signature's fault.
func aroseInCaller(output string) bool {
	for line := range strings.Lines(output) {
		if strings.Contains(line, "error") {
			return strings.Contains(line, "banrye_call")
		}
	}
	return false
}

var conditional = text.Pattern(`(?m)^\s*#\s*if`)

// buildWithNodes provides the nodes that no file defines. A definition may stand under an #if that is for the
// user's own machine, so a source that has one and does not compile is tried with ours too.
func buildWithNodes(ctx context.Context, u unit) (program.Built, error) {
	if u.Function == "" {
		return buildWithJudgesWidths(ctx, u)
	}
	used, missing := program.NodesIn(append([]*source.File{u.Source}, u.includes.files...)...)
	u.providedNodes = missing
	built, err := buildWithJudgesWidths(ctx, u)
	if err == nil || len(used) == len(missing) || !conditional().MatchString(u.Source.Text()) {
		return built, err
	}
	u.providedNodes = used
	if withOurs, failure := buildWithJudgesWidths(ctx, u); failure == nil {
		return withOurs, nil
	}
	return built, err
}
