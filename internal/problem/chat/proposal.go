package chat

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/files"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/folder"
	"github.com/banrye/banrye/internal/run/languages"
	"github.com/banrye/banrye/internal/run/program"
)

const (
	// failedDir keeps the files of a reply that failed, since its correction may have only some of them.
	failedDir = ".failed-reply"
	// replacedDir keeps whatever a reply has replaced, in a numbered folder for each.
	replacedDir = ".replaced"
)

// The mark is in the first line of each file that a model wrote. Any other program of a folder is the user's.
var mark = text.T("채팅 모델이 쓴 파일입니다.", "A chat model wrote this file.")

// Proposal is what a reply would change in a problem folder.
type Proposal struct {
	Dir   string
	Files []folder.File
	// Replaced are the paths of the folder's files that would go.
	Replaced []string

	reply Reply
}

// Propose joins a reply with the one that it corrects. It changes nothing.
func Propose(dir string, reply Reply, lang text.Lang) (Proposal, error) {
	if folder.IsEmpty(dir) {
		return Proposal{}, text.Error("%s: 문제 폴더가 아닙니다. 먼저: banrye new %s --from 지문_파일 --prompt",
			"%s is not a problem folder. First: banrye new %s --from STATEMENT --prompt", dir, text.Quoted(dir))
	}
	p := Proposal{Dir: dir, reply: failedReply(dir)}
	maps.Copy(p.reply, reply)
	if reply.dropsChecker() {
		delete(p.reply, checkerStem)
		p.Replaced, _ = filesOfRole(dir, checkerStem)
	}
	for _, file := range p.reply.Files() {
		stem := stemOf(file.Name)
		modelsOwn, usersOwn := filesOfRole(dir, stem)
		switch {
		case stem == scriptStem:
			file.Content = asDraft(file.Content, readText(filepath.Join(dir, file.Name)), lang)
			modelsOwn = append(modelsOwn, usersOwn...)
		case len(usersOwn) > 0 && stem == checkerStem:
			continue
		case len(usersOwn) > 0: // a name that sorts after all of those, since the first by name is the reference
			file.Name = stemOf(filepath.Base(slices.Max(usersOwn))) + "_model" + filepath.Ext(file.Name)
		}
		p.Files, p.Replaced = append(p.Files, marked(file, lang)), append(p.Replaced, modelsOwn...)
	}
	if _, hasScript := p.reply[scriptStem]; hasScript {
		return p.withoutSecondMark(), nil
	}
	return p.withMarkPutBack(), nil
}

// withMarkPutBack makes a draft again of a folder that was confirmed, since nobody has confirmed its new programs.
func (p Proposal) withMarkPutBack() Proposal {
	path := filepath.Join(p.Dir, folder.ScriptName)
	if script := readText(path); script != "" && !isDraft().MatchString(script) {
		p.Files = append(p.Files, folder.File{Name: folder.ScriptName, Content: draftLine + "\n" + draftSetting().ReplaceAllString(script, "")})
		p.Replaced = append(p.Replaced, path)
	}
	return p
}

// withoutSecondMark leaves it to the script to say that the folder is a draft. One that had no script says so in its metadata.
func (p Proposal) withoutSecondMark() Proposal {
	path := filepath.Join(p.Dir, folder.MetadataName)
	if metadata := readText(path); draftInMetadata().MatchString(metadata) {
		p.Files = append(p.Files, folder.File{Name: folder.MetadataName, Content: draftInMetadata().ReplaceAllString(metadata, "")})
		p.Replaced = append(p.Replaced, path)
	}
	return p
}

// readText is empty for a file that is missing or cannot be read. The test of the folder reports the second.
func readText(path string) string {
	content, _ := problem.ReadFile(path)
	return text.WithPlainLineEnds(string(input.Decoded(content)))
}

// failedReply leaves out a file whose namesake in the folder the user has edited since.
func failedReply(dir string) Reply {
	reply := Reply{}
	entries, _ := os.ReadDir(filepath.Join(dir, failedDir)) // usually there is none
	for _, entry := range entries {
		waiting, err := entry.Info()
		own, missing := os.Stat(filepath.Join(dir, entry.Name()))
		if err == nil && (missing != nil || !own.ModTime().After(waiting.ModTime())) {
			reply[stemOf(entry.Name())] = folder.File{Name: entry.Name(), Content: readText(filepath.Join(dir, failedDir, entry.Name()))}
		}
	}
	return reply
}

func filesOfRole(dir, stem string) (modelsOwn, usersOwn []string) {
	for _, path := range folder.Files(dir) {
		name := filepath.Base(path)
		if !strings.HasPrefix(name, stem) || name != folder.ScriptName && !languages.IsSource(name) || !program.IsRegularFile(path) {
			continue
		}
		first, _, _ := strings.Cut(readText(path), "\n")
		if strings.Contains(first, mark.KO) || strings.Contains(first, mark.EN) {
			modelsOwn = append(modelsOwn, path)
		} else {
			usersOwn = append(usersOwn, path)
		}
	}
	return modelsOwn, usersOwn
}

// marked takes the place of the comment that named the file, so that a program's lines keep their numbers.
func marked(file folder.File, lang text.Lang) folder.File {
	comment := "// "
	if slices.Contains([]string{".py", ".star"}, filepath.Ext(file.Name)) {
		comment = "# "
	}
	return folder.File{Name: file.Name, Content: comment + mark.In(lang) + "\n" + file.Content}
}

// WriteCopy writes the folder as it would be into an empty one.
func (p Proposal) WriteCopy(to string) error {
	contents := map[string]string{}
	for _, path := range folder.Files(p.Dir) {
		content, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) || slices.Contains(p.Replaced, path) {
			continue
		}
		name, relErr := filepath.Rel(p.Dir, path)
		if err := cmp.Or(err, relErr); err != nil {
			return err
		}
		contents[name] = string(content)
	}
	for _, file := range p.Files {
		contents[file.Name] = file.Content
	}
	return files.WriteAll(to, contents)
}

// Reject keeps the reply for its correction, apart from the folder's files.
func (p Proposal) Reject() error {
	dir := filepath.Join(p.Dir, failedDir)
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	_, err := folder.CreateWith(dir, "", p.reply.Files())
	return err
}

// Accept writes the files, and returns their paths and the folder that has those which they replace. After an error, nothing has changed.
func (p Proposal) Accept() (paths []string, keptIn string, err error) {
	keptIn, err = p.newReplacedDir()
	if err != nil {
		return nil, "", err
	}
	var moved []string
	for _, path := range p.Replaced {
		err = os.Rename(path, filepath.Join(keptIn, filepath.Base(path)))
		if err != nil {
			break
		}
		moved = append(moved, path)
	}
	if err == nil {
		paths, err = folder.CreateWith(p.Dir, "", p.Files)
	}
	if err != nil {
		for _, path := range moved {
			err = errors.Join(err, os.Rename(filepath.Join(keptIn, filepath.Base(path)), path))
		}
		return nil, "", err
	}
	return paths, keptIn, os.RemoveAll(filepath.Join(p.Dir, failedDir))
}

// newReplacedDir returns "" if nothing is replaced.
func (p Proposal) newReplacedDir() (string, error) {
	if len(p.Replaced) == 0 {
		return "", nil
	}
	if err := os.MkdirAll(filepath.Join(p.Dir, replacedDir), 0o777); err != nil {
		return "", err
	}
	for number := 1; ; number++ {
		dir := filepath.Join(p.Dir, replacedDir, strconv.Itoa(number))
		if err := os.Mkdir(dir, 0o777); !errors.Is(err, fs.ErrExist) {
			return dir, err
		}
	}
}
