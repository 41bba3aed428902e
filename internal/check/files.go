package check

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/process"
	"github.com/banrye/banrye/internal/program"
	"github.com/banrye/banrye/internal/text"
)

// probeFiles finds out whether the program really reads a file that its source
// names, which may well stand behind #ifndef ONLINE_JUDGE: it runs a few cases with
// the file and without.
func (c *checker) probeFiles(ctx context.Context, fixed []problem.Case) error {
	read := slices.DeleteFunc(c.program.NamedFiles(), func(use program.FileUse) bool { return use.Written })
	if len(read) == 0 {
		return nil
	}
	for _, kase := range c.firstSamples(ctx, fixed, 4) {
		request := c.request(kase, time.Second)
		request.Cold = true
		with, err := c.program.Run(ctx, request)
		if err != nil || with.Breach != process.NoBreach {
			return err
		}
		request.WithoutFiles, request.Time = true, 500*time.Millisecond+4*with.Elapsed
		without, err := c.program.Run(ctx, request)
		if err != nil {
			return err
		}
		if without.Breach != with.Breach || without.Crash != with.Crash || !bytes.Equal(without.Stdout, with.Stdout) {
			return c.readsFile(read)
		}
	}
	return nil
}

func (c *checker) readsFile(read []program.FileUse) error {
	if !slices.ContainsFunc(read, func(use program.FileUse) bool { return !use.Absolute }) {
		return text.Error("%s %d번째 줄: 절대 경로 %s에서 입력을 읽습니다. 채점기에는 그 파일이 없으니 그 줄을 지우고 표준 입력에서 읽게 해 주세요",
			"%s, line %d: the program reads its input from the absolute path %s. The judge has no such file: remove that line, and read standard input",
			c.Source, read[0].Line, read[0].Path)
	}
	use := read[slices.IndexFunc(read, func(use program.FileUse) bool { return !use.Absolute })]
	c.warn("reads-a-file", text.T("%d번째 줄에서 %s 파일을 읽습니다. 여기서는 입력을 그 파일에 넣어 주었지만 채점기는 그러지 않으니 제출 전에 지우세요.",
		"Line %d reads the file %s. Each case was put there, but the judge will not do that: remove the line before you submit.", use.Line, use.Path))
	return nil
}

// explainOutput warns of the two ways in which a source, not its logic, spoils the output.
func (c *checker) explainOutput(t *trial) {
	for _, use := range c.program.NamedFiles() {
		if use.Written && len(t.Stdout) == 0 {
			c.warn("writes-a-file", text.T("%d번째 줄에서 %s 파일에 씁니다. 채점기는 표준 출력만 봅니다.",
				"Line %d writes to the file %s. The judge looks at standard output only.", use.Line, use.Path))
		}
	}
	if source := c.program.Source; source != nil && slices.ContainsFunc(t.Answer, func(b byte) bool { return b > '~' }) && source.ForeignString() > 0 {
		c.warn("not-utf8", text.T("%d번째 줄의 문자열이 UTF-8이 아닙니다(아마 CP949). 파일을 UTF-8로 저장해 주세요.",
			"The string on line %d is not UTF-8 (CP949, probably). Save the file as UTF-8.", source.ForeignString()))
	}
}
