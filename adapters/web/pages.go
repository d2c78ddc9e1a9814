package web

import (
	"net/http"
	"strings"
)

// Page serves something that is no part of the API, by its pattern in an http.ServeMux. Register it after the
// routes. If one of them has the same path, the page gets the requests that do not ask for JSON.
func (s *Server) Page(pattern string, page http.Handler) {
	path, isGet := strings.CutPrefix(pattern, "GET ")
	if item := s.api.OpenAPI().Paths[path]; isGet && item != nil && item.Get != nil {
		s.sharedPaths[path] = page
		return
	}
	s.mux.Handle(pattern, page)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	if page := s.sharedPaths[r.URL.Path]; page != nil && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
		if !asksForJSON(r) {
			page.ServeHTTP(w, r) // with no Vary, or a browser's offline copy would match no later visit
			return
		}
		w.Header().Add("Vary", "Accept, Authorization")
	}
	s.mux.ServeHTTP(w, r)
}

func asksForJSON(r *http.Request) bool {
	accept := r.Header.Get("Accept")
	return !strings.Contains(accept, "text/html") && (strings.Contains(accept, "json") || Bearer(r) != "")
}
