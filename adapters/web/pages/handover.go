package pages

import (
	"html/template"
	"net/http"
)

var handoverLayout = must(template.ParseFS(files, "templates/handover.html"))

// Handover is the blank page through which a frame's fan reaches Next, a path of our own, in a new tab.
// With no Token, the page uses the session that its tab has.
type Handover struct {
	Token, Email, Next string
}

func (h Handover) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	setPolicies(w.Header(), "handover")
	_ = handoverLayout.Execute(w, struct { // it fails only if the client has gone
		Handover
		Root string
	}{h, staticRoot()})
}
