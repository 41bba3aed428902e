// Package download fetches one file that the user named, through the system's proxy.
package download

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/text"
)

const maxSilence = time.Minute

// To writes what is at an address, unless that has more than maxBytes.
func To(ctx context.Context, file io.Writer, address string, maxBytes int64, events event.Watcher) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(maxSilence, func() {
		cancel(text.Error("서버가 %g초 동안 응답하지 않았습니다", "the server sent nothing for %g s", maxSilence.Seconds()))
	})
	defer silence.Stop()

	response, err := get(ctx, address)
	if err != nil {
		return failure(ctx, err)
	}
	defer response.Body.Close()
	tooLarge := text.Error("파일이 %s MB보다 큽니다", "the file is larger than %s MB", text.Grouped(maxBytes>>20))
	if response.StatusCode != http.StatusOK {
		return text.Error("서버의 응답: %s", "the server answered %s", response.Status)
	} else if response.ContentLength > maxBytes {
		return tooLarge
	}

	buffer := make([]byte, 64<<10)
	for received := int64(0); ; {
		n, readErr := response.Body.Read(buffer)
		received += int64(n)
		if received > maxBytes {
			return tooLarge
		}
		if _, err := file.Write(buffer[:n]); err != nil || errors.Is(readErr, io.EOF) {
			return err
		}
		if readErr != nil {
			return failure(ctx, readErr)
		}
		silence.Reset(maxSilence)
		events.Progress(event.Progress{Stage: event.Downloading, Count: int(received), Total: int(max(0, response.ContentLength))})
	}
}

func get(ctx context.Context, address string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	client := http.Client{
		// A server may call a .tar.gz an encoded .tar, and it must arrive as it is.
		Transport:     &http.Transport{Proxy: systemProxy(), DisableCompression: true, DisableKeepAlives: true},
		CheckRedirect: checkRedirect,
	}
	return client.Do(request)
}

func checkRedirect(next *http.Request, before []*http.Request) error {
	const maxRedirects = 10
	if before[0].URL.Scheme == "https" && next.URL.Scheme != "https" {
		return text.Error("암호화되지 않은 주소로 넘어갑니다: %s", "it leads on to an address that is not encrypted: %s", next.URL.Redacted())
	}
	if len(before) >= maxRedirects {
		return text.Error("다른 주소로 넘어가기를 %d번 되풀이합니다", "it was redirected %d times", maxRedirects)
	}
	return nil
}

func failure(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		if _, isOurs := errors.AsType[text.Speaker](context.Cause(ctx)); isOurs {
			return context.Cause(ctx)
		}
		return ctx.Err()
	}
	if withAddress, has := errors.AsType[*url.Error](err); has {
		err = withAddress.Err
	}
	return text.Error("내려받지 못했습니다: %s", "the download failed: %s", err)
}
