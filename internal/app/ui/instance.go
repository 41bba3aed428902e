package ui

import (
	"context"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/banrye/banrye/internal/base/text"
)

// instance is the right to serve the page from one home. The system drops the lock of a process that is killed.
type instance struct {
	lock        *flock.Flock
	addressFile string
}

// claimInstance returns the right, or else the address of the page that has it.
func claimInstance(ctx context.Context, dir string) (only instance, running *url.URL, err error) {
	only = instance{flock.New(filepath.Join(dir, "running.lock")), filepath.Join(dir, "address")}
	// The other process may be starting or ending.
	for deadline := time.Now().Add(15 * time.Second); time.Now().Before(deadline) && ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		isOurs, err := only.lock.TryLock()
		if isOurs || err != nil {
			return only, nil, err
		}
		if running, isUp := only.published(); isUp {
			return only, running, nil
		}
	}
	return only, nil, text.Error("다른 banrye가 페이지를 실행 중인데 응답하지 않습니다. 그 banrye를 끝내고 다시 해 보세요", "another banrye has the page, and does not answer. End it, and try again")
}

// publish is for the user alone, since the address has the secret.
func (i instance) publish(address string) error {
	return os.WriteFile(i.addressFile, []byte(address+"\n"), 0o600)
}

func (i instance) published() (address *url.URL, isUp bool) {
	content, _ := os.ReadFile(i.addressFile) // it may not be written yet
	line, isWhole := strings.CutSuffix(string(content), "\n")
	address, err := url.Parse(line)
	if err != nil || !isWhole || !isLoopbackName(address.Host) {
		return nil, false
	}
	connection, err := net.DialTimeout("tcp4", address.Host, time.Second)
	if err != nil {
		return nil, false
	}
	return address, connection.Close() == nil
}

func (i instance) release() {
	_ = os.Remove(i.addressFile) // one that is left over leads nowhere
	_ = i.lock.Close()
}
