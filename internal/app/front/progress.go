package front

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

// Progress is how far the work is. Events only store that, since a search sends thousands
// a second, and a front asks for it a few times a second.
type Progress struct {
	mu       sync.Mutex
	state    event.Progress
	building []string
}

// Progress implements event.Listener.
func (p *Progress) Progress(now event.Progress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch now.Stage {
	case event.Compiled:
		p.building = slices.DeleteFunc(p.building, func(name string) bool { return name == now.Name })
	case event.Compiling:
		p.building = append(p.building, now.Name)
	default:
		p.state = now
	}
}

// Describe puts the present state into words.
func (p *Progress) Describe() text.Text {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.building) > 0 {
		return text.T("컴파일 중(처음 한 번만): %s", "compiling, this once: %s", strings.Join(p.building, ", "))
	}
	switch p.state.Stage {
	case event.Searching:
		return text.T("반례를 찾는 중: 케이스 %s", "searching: %s", text.Count(p.state.Count, "개", "case"))
	case event.Shrinking:
		return text.T("반례를 찾았습니다. 줄이는 중: %s", "found a failure, shrinking it: %s", text.Count(p.state.Count, "바이트", "byte"))
	case event.Confirming:
		return text.T("새 프로세스에서 다시 확인하는 중", "confirming it in a fresh process")
	case event.Diagnosing:
		return text.T("더 자세히 살펴보는 중", "taking a closer look")
	case event.Mending:
		return text.T("원인과 고칠 방법을 찾는 중", "looking for the cause and a fix")
	case event.Auditing:
		return text.T("만든 입력으로 시험하는 중: %s", "trying it on drawn inputs: %s", text.Count(p.state.Count, "개", "input"))
	case event.Waiting:
		return text.T("다른 banrye가 문제 모음을 다 고치기를 기다리는 중", "waiting for another banrye to finish with the collections")
	case event.Downloading:
		return text.T("내려받는 중: %.1f MB%s", "downloading: %.1f MB%s", float64(p.state.Count)/(1<<20), share(p.state))
	case event.Unpacking:
		return text.T("압축을 푸는 중: 파일 %s%s", "unpacking: %s%s", text.Count(p.state.Count, "개", "file"), share(p.state))
	case event.Indexing:
		return text.T("문제 목록을 만드는 중", "listing the problems")
	case event.Clearing:
		return text.T("필요 없는 파일을 지우는 중%s", "deleting files that are no longer needed%s", share(p.state))
	default:
		return text.T("준비 중", "getting ready")
	}
}

func share(p event.Progress) string {
	if p.Total == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d%%)", 100*int64(p.Count)/int64(p.Total))
}
