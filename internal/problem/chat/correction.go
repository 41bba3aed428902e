package chat

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/folder"
)

var lineOfScript = text.Pattern(`problem\.star:(\d+)`)

// Correction is the message to paste back about files that failed their test in a folder.
func Correction(fault text.Text, dir string, files []folder.File) text.Text {
	forModel := func(said string) string {
		said = strings.ReplaceAll(said, dir+string(filepath.Separator), "")
		return said + quotedLine(said, files)
	}
	return text.T("파일을 시험했더니 이렇게 실패했습니다:\n\n%s\n\n원인을 찾아 고쳐 주세요. 바뀌는 파일은 전체를 다시 쓰고, 첫 줄의 file: 주석은 그대로 두세요.",
		"I tested the files, and they failed:\n\n%s\n\nFind the cause and correct it. Write each file that changes again in full, with its file: comment as the first line.",
		text.Text{KO: forModel(fault.KO), EN: forModel(fault.EN)})
}

// quotedLine is the script's line that a message names, if any. The model cannot count to it, since lines were added above.
func quotedLine(message string, files []folder.File) string {
	number, _ := strconv.Atoi(text.FirstGroup(lineOfScript(), message))
	for _, file := range files {
		if lines := strings.Split(file.Content, "\n"); file.Name == folder.ScriptName && 0 < number && number <= len(lines) {
			return "\n    " + strings.TrimSpace(lines[number-1])
		}
	}
	return ""
}
