package problem

import (
	"path/filepath"
	"testing"

	"github.com/banrye/banrye/internal/base/testkit"
)

func TestAnInputsAnswerIsBesideIt(t *testing.T) {
	for in, want := range map[string]string{"a.in": "a.out", "my.in.d/a.in.txt": "my.in.d/a.out.txt", "my.in.d/testcase": ""} {
		if got := AnswerPath(in); got != want {
			t.Errorf("%s: %q", in, got)
		}
	}
}

func TestAnEmptyAnswerIsNotAMissingOne(t *testing.T) {
	dir := testkit.Folder(t, "empty.out", "\r\n", "saved.out", "\xef\xbb\xbf 1 \r\n\r\n2\r\n\r\n")
	for name, want := range map[string][]byte{"empty.out": {}, "saved.out": []byte(" 1\n\n2\n"), "absent.out": nil} {
		got, err := ReadAnswer(filepath.Join(dir, name))
		if err != nil || string(got) != string(want) || (got == nil) != (want == nil) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}
