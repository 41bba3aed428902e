package draft

import (
	"fmt"

	"go.yaml.in/yaml/v3"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/problem/statement"
)

// NeedsChecker is to be said of a draft that has several answers.
var NeedsChecker = text.T("답이 여러 가지일 수 있는 문제여서 예제의 답과 다른 출력은 판정을 보류합니다. 맞는지 가리려면 checker가 필요합니다.",
	"The statement seems to accept several answers, so an output that differs from a sample's is undecided. Judging it needs a checker.")

// Files returns a draft as a folder. Where there is no script, the limits go into the metadata.
// A function cannot do without one, and gets a *Refusal.
func Files(s statement.Statement, d Draft) ([]folder.File, error) {
	files := []folder.File{{Name: "problem.star", Content: d.Script}}
	if d.Script == "" && len(s.Parameters) > 0 { // without a script, its samples would be taken for a whole program's
		return nil, refusal(NoFormat, text.T("예제에서 함수의 인자 형식을 알아내지 못했습니다. banrye new DIR 명령으로 폴더를 만들고 def arguments(r): 함수를 직접 적어 주세요",
			"the examples do not show what the function's arguments are. Start a folder with banrye new DIR, and write def arguments(r): in it"))
	}
	if d.Script == "" {
		content, err := yaml.Marshal(metadataOf(s, d))
		if err != nil {
			return nil, err
		}
		files = []folder.File{{Name: "metadata.yaml", Content: string(content)}}
	}
	for i, sample := range s.Samples {
		files = append(files, folder.File{Name: fmt.Sprintf("sample%d.in", i+1), Content: sample.Input})
		if sample.Output != "" {
			files = append(files, folder.File{Name: fmt.Sprintf("sample%d.out", i+1), Content: sample.Output})
		}
	}
	return files, nil
}

// metadataOf has the larger limit wherever the metadata cannot say what the statement does.
func metadataOf(s statement.Statement, d Draft) map[string]any {
	seconds := s.Seconds
	for _, own := range s.OwnSeconds {
		seconds = max(seconds, own)
	}
	metadata := map[string]any{"draft": true, "title": s.Title, "externalLink": s.Link, "timeLimitMs": seconds * 1000, "memoryLimitMb": s.MemoryMB}
	if d.HasSeveralAnswers { // false would promise that there is only one
		metadata["isSpecialJudge"] = true
	}
	if s.NoExtraTime && s.NoExtraMemory {
		metadata["allowances"] = false
	}
	return metadata
}
