package ui

import (
	"bytes"
	"embed"
	"encoding/json"
	"html/template"
	"io/fs"
	"net/http"
	"path"

	"github.com/banrye/banrye/internal/app/ui/store"
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/report"
	"github.com/banrye/banrye/internal/run/languages"
)

//go:embed web
var web embed.FS

func routes(s *server) http.Handler {
	mux := http.NewServeMux()
	for pattern, h := range map[string]handler{
		"GET /{$}":           index,
		"GET /web/{name}":    assetFrom(web),
		"GET /report/{name}": assetFrom(report.Web),
		"GET /api/events":    events,
		"POST /api/quit":     quit,
		"POST /api/tokens":   issueToken,

		"GET /api/editor":     getEditor,
		"PUT /api/editor":     putEditor,
		"GET /api/references": getReferences,
		"PUT /api/references": putReferences,
		"POST /api/decode":    decode,
		"POST /api/identify":  identify,
		"GET /api/files":      listFiles,

		"GET /api/problems": searchProblems,
		"GET /api/problem":  describeProblem,
		"GET /api/example":  example,
		"POST /api/explain": explain,

		"POST /api/checks":                   startCheck,
		"GET /api/checks":                    listChecks,
		"DELETE /api/checks":                 clearChecks,
		"GET /api/checks/{id}":               getCheck,
		"DELETE /api/checks/{id}":            deleteCheck,
		"POST /api/checks/{id}/restore":      restoreCheck,
		"GET /api/checks/{id}/view":          checkView,
		"GET /api/checks/{id}/panel/{panel}": checkPanel,

		"GET /api/drafts":        listDrafts,
		"POST /api/drafts":       createDraft,
		"GET /api/draft":         getDraft,
		"PUT /api/draft":         putDraft,
		"DELETE /api/draft":      deleteDraft,
		"POST /api/draft/rename": renameDraft,
		"POST /api/draft/prompt": promptForDraft,
		"POST /api/draft/reply":  replyForDraft,
		"POST /api/preview":      previewDraft,

		"GET /api/toolchains":            listToolchains,
		"GET /api/collections":           listCollections,
		"POST /api/collections":          addCollection,
		"PUT /api/collections/{name}":    uploadCollection,
		"DELETE /api/collections/{name}": removeCollection,
	} {
		mux.Handle(pattern, h.on(s))
	}
	return mux
}

// assetFrom has its own table of types, since Windows' registry may call a script plain text.
func assetFrom(files fs.FS) handler {
	return func(_ *server, w http.ResponseWriter, r *http.Request) error {
		kind := map[string]string{".js": "text/javascript", ".css": "text/css"}[path.Ext(r.PathValue("name"))]
		content, err := fs.ReadFile(files, "web/"+r.PathValue("name"))
		if err != nil || kind == "" {
			http.NotFound(w, r)
			return nil
		}
		write(w, kind, content)
		return nil
	}
}

func index(s *server, w http.ResponseWriter, _ *http.Request) error {
	page, err := template.New("index.html").Funcs(report.BothLanguages()).ParseFS(web, "web/index.html")
	if err != nil {
		return err
	}
	var out bytes.Buffer
	latest, _ := s.companion.latest()
	err = page.Execute(&out, map[string]any{
		"Lang": pageLang(s), "Languages": languages.Names(), "Syntaxes": syntaxes(), "Compares": problem.Compares(), "Styles": report.Styles, "Scripts": report.Scripts,
		"Explained": library.ListExplained(), "CompanionPort": s.companion.port, "Received": latest.Count, "KeptChecks": store.KeptChecks,
	})
	if err == nil {
		write(w, "text/html", out.Bytes())
	}
	return err
}

// syntaxes tells the editor, as JSON, how each language writes its comments and strings.
func syntaxes() string {
	all := map[string]source.Syntax{}
	for _, name := range languages.Names() {
		fileName, _, _ := languages.FileNameFor("", name)
		language, _ := languages.Of(fileName, false) // both know every language that is listed
		all[name] = language.Syntax
	}
	encoded, _ := json.Marshal(all)
	return string(encoded)
}

// pageLang is the language that the user last chose on the page, or else the system's.
func pageLang(s *server) text.Lang {
	editor, _ := s.store.Editor() // getEditor reports what is wrong with it
	for _, lang := range []text.Lang{text.Korean, text.English} {
		if editor.Lang == lang.String() {
			return lang
		}
	}
	return s.lang
}

func quit(s *server, w http.ResponseWriter, _ *http.Request) error {
	writeEmpty(w)
	s.quit()
	return nil
}
