package job

import (
	"path/filepath"
	"reflect"
	"strings"

	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/report"
)

// wording puts messages as the page has them. They point to its controls, and do not name the folders that its user does not know.
type wording struct {
	// hiddenDirs have the innermost first. Only the files in them are named.
	hiddenDirs []string
	// problem's folder is hidden too, and is called by the problem's name.
	problem library.Listing
}

func (w wording) of(message text.Text) text.Text {
	var replacements []string
	for _, dir := range w.hiddenDirs {
		replacements = append(replacements, dir+string(filepath.Separator), "")
	}
	if filepath.IsAbs(w.problem.Dir) {
		replacements = append(replacements, w.problem.Dir+string(filepath.Separator), "", w.problem.Dir, w.problem.Name)
	}
	message, replacer := message.ForThePage(), strings.NewReplacer(replacements...)
	return text.Text{KO: replacer.Replace(message.KO), EN: replacer.Replace(message.EN)}
}

// ofError keeps an error that needs no other words, or is nil, as it is.
func (w wording) ofError(err error) error {
	if err == nil || w.of(text.Of(err)) == text.Of(err) {
		return err
	}
	return w.of(text.Of(err)).AsError()
}

// applyTo rewords every message in what a pointer leads to.
func (w wording) applyTo(pointer any) {
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch {
		case !v.CanInterface():
		case v.Type() == reflect.TypeFor[text.Text]():
			v.Set(reflect.ValueOf(w.of(v.Interface().(text.Text))))
		case v.Kind() == reflect.Pointer && !v.IsNil():
			visit(v.Elem())
		case v.Kind() == reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i))
			}
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				visit(v.Field(i))
			}
		}
	}
	visit(reflect.ValueOf(pointer))
}

// stepForADraft settles a doubt about a problem that was drafted on the page. It is zero for any other.
func stepForADraft(r report.Check, listing library.Listing) text.Text {
	switch {
	case !store.IsOwn(listing.Name):
	case r.Doubt.Reason == check.NoReference && !r.Oracle.KnowsAnswers() && !listing.HasReference:
		return text.T("\"형식과 맞는 풀이 고치기\"를 눌러 맞는 풀이를 추가하세요. 완전 탐색이어도 됩니다.", "Add a right solution, under \"Edit its format and solution\". A brute force will do.")
	case r.Doubt.Reason == check.GuessedFormat:
		return text.T("\"형식과 맞는 풀이 고치기\"에서 형식과 예제를 지문에 맞춰 고친 뒤, \"지문과 맞습니다\"를 누르세요.",
			"Under \"Edit its format and solution\", hold the format and the samples against the statement, correct them, and press \"It matches the statement\".")
	}
	return text.Text{}
}
