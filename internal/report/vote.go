package report

import (
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/run/judge"
)

type voteJSON struct {
	Output  string   `json:"output"`
	Sources []string `json:"sources"`
}

func votesJSON(r Check) (votes []voteJSON) {
	for _, side := range r.split().Sides {
		votes = append(votes, voteJSON{string(side.Output), side.Sources})
	}
	return votes
}

func outvoted(r Check) (why, step text.Text) {
	why = text.T("기준 풀이가 없어 풀이끼리 비교했는데, 더 많은 풀이가 다른 답을 냅니다.", "With no reference, the solutions were compared with each other, and more of them give another answer.")
	if r.split().IsTie(r.Program) {
		why = text.T("기준 풀이가 없어 풀이끼리 비교했는데, 답이 갈리고 어느 쪽도 더 많지 않습니다.", "With no reference, the solutions were compared with each other. Their answers differ, and none has the most votes.")
	}
	if r.Problem.IsDraft {
		return why, text.T("입력 형식이 아직 초안입니다. 문제에서 아래 입력을 허용하는지 보고, 답을 직접 구해 보세요.", "The format is still a draft. See that the statement allows the input below, and work out its answer by hand.")
	}
	return why, text.T("아래 입력의 답을 직접 구해 보세요.", "Work out the answer to the input below by hand.")
}

// addSplit says who answers what, and reports whether an answer had to be cut.
func addSplit(t *Terminal, split check.Split, comparison judge.Comparison) (cut bool) {
	for i, side := range split.Sides {
		mark, other := nowhere, split.Sides[0]
		if i == 0 {
			other = split.Sides[len(split.Sides)-1]
		}
		if !short(side.Output) && comparison.IsInOrder() && !comparison.OfValues {
			_, mark = firstDifference(other.Output, side.Output, comparison)
		}
		t.Prose(Bold, text.T("%s: %s", "%s: %s", text.Count(len(side.Sources), "표", "vote"), strings.Join(side.Sources, ", ")))
		cut = addBlock(t, side.Output, outputLines, mark) || cut
	}
	if len(split.Silent) > 0 {
		t.Prose(Normal, text.T("답을 내지 못함: %s", "No answer: %s", strings.Join(split.Silent, ", ")))
	}
	if len(split.Copies) > 0 {
		t.Prose(Normal, text.T("복사본이어서 표가 없음: %s", "Copies, which have no vote: %s", strings.Join(split.Copies, ", ")))
	}
	return cut
}

// votedNote says what answers rest on that only other solutions gave.
func votedNote(r Check) text.Note {
	return text.NewNote("voted", "기준 풀이가 없어 답을 다른 풀이 %s와 비교했습니다. 여럿이 똑같이 틀린 곳은 찾지 못합니다.",
		"With no reference, answers were compared with %s. A mistake that most of them share goes unseen.", text.Count(r.Oracle.Voters(), "개", "other solution"))
}
