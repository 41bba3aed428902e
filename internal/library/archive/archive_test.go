package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

const to = testkit.LinkTo

// unpacked has "path=content" for each file, or else the error.
func unpacked(t *testing.T, packed string) string {
	t.Helper()
	dir := testkit.Folder(t, "archive", packed)
	from, err := os.Open(filepath.Join(dir, "archive"))
	if err != nil {
		t.Fatal(err)
	}
	defer from.Close()
	spool, err := os.Create(filepath.Join(dir, "spool"))
	if err != nil {
		t.Fatal(err)
	}
	defer spool.Close()
	files, err := Files(t.Context(), from, spool)
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, f := range files {
		reader, err := f.Open()
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(reader)
		if err != nil {
			return Damaged(err).Error()
		}
		all = append(all, f.Path+"="+string(content))
	}
	return strings.Join(all, " ")
}

func TestLinksBecomeFilesOrAreDropped(t *testing.T) {
	for want, files := range map[string][]string{
		"a/x=1 b/y=1":       {"b/y", to + "../a/x", "./a/x", "1"},
		"a/x=1 b/x=1 c=1":   {"a/x", "1", "b", to + "a/", "c", to + "b/x"},
		"a/x=2":             {"a/x", "2", "a/up", to + "../../x", "a/abs", to + "/etc/passwd", "a/drive", to + `C:\x`, "a/none", to + "y"},
		"a/x=3":             {"a/x", "3", "a/self", to + "self", "a/top", to + "..", "a/here", to + "."},
		"a/b/y=4 b/y=4":     {"b/y", "4", "a/b", to + "../b", "b/a", to + "../a"},
		"x=5":               {"x", "5", "out", to + "../outside", "out/file", "through a link"},
		"백준/x=7":            {"\xb9\xe9\xc1\xd8/x", "7"},
		"windows/style/x=6": {`windows\style\x`, "6"},
	} {
		for _, pack := range []func(*testing.T, ...string) string{testkit.ZIP, testkit.TarGz} {
			if got := unpacked(t, pack(t, files...)); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
}

func TestWhatIsRefusedHasItsCause(t *testing.T) {
	var huge bytes.Buffer
	w := zip.NewWriter(&huge)
	if _, err := w.CreateRaw(&zip.FileHeader{Name: "x", UncompressedSize64: MaxUnpackedBytes + 1}); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	doubling := []string{"0/x", ""}
	for level := 1; level < 40; level++ {
		doubling = append(doubling, fmt.Sprint(level, "/a"), fmt.Sprint(to, "../", level-1), fmt.Sprint(level, "/b"), fmt.Sprint(to, "../", level-1))
	}
	whole, tarred := testkit.ZIP(t, "x", "the content"), testkit.TarGz(t, "x", "the content")
	for _, c := range [][2]string{
		{testkit.ZIP(t, "a/../../x", ""), "leaves the archive"},
		{testkit.ZIP(t, `..\x`, ""), "leaves the archive"},
		{testkit.ZIP(t, "C:/x", ""), "leaves the archive"},
		{testkit.TarGz(t, "/x", ""), "leaves the archive"},
		{huge.String(), "more than 2 GB"},
		{testkit.ZIP(t, doubling...), "more than 500,000"},
		{whole[:len(whole)-9], "damaged"},
		{strings.Replace(whole, "content", "CONTENT", 1), "damaged"},
		{tarred[:len(tarred)-4], "damaged"},
		{"\n<!DOCTYPE html>", "web page"},
		{"", "neither"},
	} {
		if got := unpacked(t, c[0]); !strings.Contains(got, c[1]) {
			t.Errorf("got %.200s, want %s", got, c[1])
		}
	}
}
