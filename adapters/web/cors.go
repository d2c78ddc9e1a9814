package web

import (
	"net/http"
	"strings"
)

// varyOrigin is shared by all answers. It has no spare capacity, so adding to it makes a copy.
var varyOrigin = []string{"Origin"}

// withCORS lets the allowed origins call the routes for fans and the public, and passes all else to sameSite.
// Such a call loses its cookies, so only a bearer token signs it in, and it needs no protection from forgery.
func (s *Server) withCORS(sameSite http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		if r.Method == http.MethodGet || r.Method == http.MethodHead {
			h["Vary"] = varyOrigin // also with no Origin, or a cache would give this answer to the venue's page
		}
		if !s.origins.Sent(r) {
			sameSite.ServeHTTP(w, r)
			return
		}
		asked := *r
		method := r.Header.Get("Access-Control-Request-Method")
		preflight := r.Method == http.MethodOptions && method != ""
		if preflight {
			asked.Method = method
		}
		if _, pattern := s.mux.Handler(&asked); !s.fansRoutes[pattern] {
			sameSite.ServeHTTP(w, r)
			return
		}
		h.Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
		if preflight {
			h["Vary"] = varyOrigin
			h.Set("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
			h.Set("Access-Control-Allow-Headers", "Accept-Language, Authorization, Content-Type, Idempotency-Key, If-None-Match, X-Pass")
			h.Set("Access-Control-Max-Age", "7200")
			w.WriteHeader(http.StatusNoContent)
			return
		}
		h.Set("Access-Control-Expose-Headers", "Date, ETag, Retry-After")
		r.Header.Del("Cookie")
		s.serve(w, r)
	})
}

// Vary returns the header Vary for an answer that also varies by other headers. It is one line, since some caches read only the last.
func (o Origins) Vary(others string) string {
	if len(o) == 0 {
		return others
	}
	return others + ", Origin"
}

// SocketProtocol is the subprotocol that a browser asks for beside its token, and that the server agrees to.
const SocketProtocol = "onsale"

// socketToken returns the token in a subprotocol "bearer.TOKEN". A browser can set no other header on
// a WebSocket, and a token in the URL would end up in logs.
func socketToken(r *http.Request) string {
	for _, protocols := range r.Header["Sec-Websocket-Protocol"] {
		for protocol := range strings.SplitSeq(protocols, ",") {
			if token, ok := strings.CutPrefix(strings.TrimSpace(protocol), "bearer."); ok {
				return token
			}
		}
	}
	return ""
}
