package runner

import "github.com/banrye/banrye/internal/base/text"

// RunsCold warns that a program goes without the host that its language has.
type RunsCold struct {
	Reason  ColdReason
	Feature string // for UsesFeature
}

// ColdReason is why a host is not used.
type ColdReason int

// The reasons.
const (
	UsesFeature ColdReason = iota // the source does something that no host reproduces
	HostNotBuilt
	HostKeepsEnding
	ResultsDiffer
)

// Note implements event.Warning.
func (w RunsCold) Note() text.Note {
	reason := [...]text.Text{
		UsesFeature:     text.T("소스에서 %s 사용", "it uses %s", w.Feature),
		HostNotBuilt:    text.T("빠른 실행기를 컴파일하지 못함", "the warm host could not be compiled"),
		HostKeepsEnding: text.T("빠른 실행기가 계속 종료됨", "it keeps ending the warm host"),
		ResultsDiffer:   text.T("새 프로세스에서와 결과가 다름", "it gives other results in a fresh process"),
	}[w.Reason]
	return text.NewNote("runs-cold", "케이스마다 새 프로세스로 실행해서 평소보다 적게 시도했습니다(%s).",
		"Each case ran in a fresh process, so fewer were tried than usual: %s.", reason)
}
