package statement

import (
	"encoding/json"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/site"
)

// judgesReadAsText have samples that Competitive Companion takes as plain text, and limits that are always in MB.
var judgesReadAsText = []string{site.Baekjoon, "atcoder"}

// readJSON reads what Competitive Companion sends. cph saves the same fields, and some more.
func readJSON(content, name string) (Statement, error) {
	var sent struct {
		Name, URL              string
		Interactive            bool
		Local                  bool    // the user typed the tests into cph
		TimeLimit, MemoryLimit float64 // ms and MB
		Input, Output          struct{ Type, FileName string }
		Tests                  []Sample
	}
	if err := json.Unmarshal([]byte(content), &sent); err != nil {
		return Statement{}, text.Error("%s: cph나 Competitive Companion의 JSON으로 읽을 수 없습니다: %s", "%s cannot be read as the JSON of cph or Competitive Companion: %s", name, err)
	}
	s := Statement{Title: sent.Name, Link: sent.URL, Judge: judgeAt(sent.URL), Seconds: sent.TimeLimit / 1000, MemoryMB: int(sent.MemoryLimit), IsInteractive: sent.Interactive}
	// An input that is found by a pattern is one that the user downloads, to run as they like.
	if sent.Input.Type != "regex" {
		if sent.Input.Type == "file" {
			s.NamedFiles.Input = sent.Input.FileName
		}
		if sent.Output.Type == "file" {
			s.NamedFiles.Output = sent.Output.FileName
		}
	}
	for _, test := range sent.Tests {
		s.Samples = withSample(s.Samples, Sample{text.WithPlainSpaces(test.Input), text.WithPlainSpaces(test.Output)})
	}
	if sent.Local || slices.Contains(judgesReadAsText, s.Judge) {
		return s, nil
	}
	if !speaksOfMarkup().MatchString(s.Title) {
		s.Samples = samplesWithoutMarkup(s.Samples)
	}
	// For judges such as Luogu it has sent the number without its unit. Too large a limit accuses nobody.
	const mostGigabytes = 4
	if s.MemoryMB > 0 && s.MemoryMB <= mostGigabytes && s.Judge != "codeforces" {
		s.MemoryDoubt = text.T("파일에는 %d MB이지만, Competitive Companion이 GB를 MB로 읽은 것으로 봄", "the file has %d MB, which is how Competitive Companion may read %[1]d GB", s.MemoryMB)
		s.MemoryMB *= 1024
	}
	return s, nil
}
