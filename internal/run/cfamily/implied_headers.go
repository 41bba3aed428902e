package cfamily

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/program"
)

// impliedHeaders came along with others in some versions of GCC, by its guides to porting. So a
// judge may compile a source that does not include them.
var impliedHeaders = []string{"algorithm", "array", "cstdint", "iterator", "limits", "memory", "tuple", "utility"}

var speaksOfAnUnknownName = text.Pattern(`error: .*(?:declared|not a member|does not name|no matching|incomplete type|no member named|no template named|unknown type|undefined template)`)

// withImpliedHeaders looks into a build that failed. If those headers were all that it lacked, a solution that
// was accepted is built with them, and the user's error says so.
func withImpliedHeaders(ctx context.Context, u unit, failed error) (program.Built, error) {
	failure, refused := errors.AsType[*program.CompileError](failed)
	mayLackOne := refused && u.Language.Name != "C" && speaksOfAnUnknownName().MatchString(failure.Output.EN) && !strings.Contains(u.Source.Text(), "bits/stdc++.h")
	if !mayLackOne || u.Variant == program.Quick || !u.WasAccepted && u.Standard != "" { // a copy of the user's program has the standard that took the original
		return program.Built{}, failed
	}
	u.flags, u.standards = slices.Clone(u.flags), u.standards[:1]
	for _, header := range impliedHeaders {
		u.flags = append(u.flags, "-include", header)
	}
	built, err := buildWithNodes(ctx, u)
	if err != nil {
		return program.Built{}, failed
	}
	if u.WasAccepted {
		return built, nil
	}
	failure.Difference = &program.Difference{
		What: text.T("표준 헤더 하나가 빠져서 컴파일되지 않습니다. 컴파일러에 따라서는 다른 헤더에 딸려 와서 컴파일되기도 합니다.",
			"It does not compile for lack of a standard header, which some compilers bring along with others."),
		Step: text.T("%d번째 줄에 필요한 헤더를 #include 하세요. <%s> 가운데 하나입니다.", "Include the header that line %d needs. It is one of <%s>.", failure.Line, strings.Join(impliedHeaders, ">, <")),
	}
	return program.Built{}, failure
}
