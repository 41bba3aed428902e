package ui

import (
	"net/http"

	"github.com/banrye/banrye/internal/app/ui/job"
	"github.com/banrye/banrye/internal/problem/chat"
)

func promptForDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	name := r.FormValue("name")
	if _, err := s.store.Problems.Dir(name); err != nil {
		return err
	}
	return startJob(w, r, s.drafts, job.Job{Prompt: name, Lang: pageLang(s)})
}

// replyForDraft takes a check's slot, since it may run programs.
func replyForDraft(s *server, w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	if _, err := s.store.Problems.Dir(query.Get("name")); err != nil {
		return err
	}
	pasted, err := readBody(r, chat.MaxReplyBytes)
	if err != nil {
		return err
	}
	reply := job.Reply{Problem: query.Get("name"), Text: string(pasted), MayRun: query.Has("run")}
	return startJob(w, r, s.checks, job.Job{Reply: &reply, Lang: pageLang(s)})
}
