package web

import (
	"io"
	"net/http"
	"reflect"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"onsale/adapters/internal/gzipped"
)

// Raw answers with a plain handler.
func Raw(serve http.HandlerFunc) *huma.StreamResponse {
	return &huma.StreamResponse{Body: func(ctx huma.Context) {
		r, w := humago.Unwrap(ctx)
		serve(w, r)
	}}
}

// Responds documents the JSON that a raw answer holds.
func (s *Server) Responds(status int, t reflect.Type) map[string]*huma.Response {
	schema := s.api.OpenAPI().Components.Schemas.Schema(t, true, "")
	return map[string]*huma.Response{strconv.Itoa(status): {
		Description: http.StatusText(status), Content: map[string]*huma.MediaType{"application/json": {Schema: schema}},
	}}
}

// SendBytes answers with a body that is encoded already.
func SendBytes(mediaType string, content []byte) *huma.StreamResponse {
	return Raw(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		_, _ = w.Write(content) // it fails only if the client has gone
	})
}

// Sends documents an answer that has no schema of its own.
func Sends(mediaTypes ...string) map[string]*huma.Response {
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		content[mediaType] = &huma.MediaType{}
	}
	return map[string]*huma.Response{"200": {Description: http.StatusText(http.StatusOK), Content: content}}
}

// Compressed answers with JSON that is large and repeats itself.
func Compressed(answer any) *huma.StreamResponse {
	return Raw(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		write := func(out io.Writer) error { return WriteJSON(out, answer) }
		if gzipped.Accepted(r) {
			w.Header().Set("Content-Encoding", "gzip")
			_ = gzipped.Write(w, write) // it fails only if the client has gone
		} else {
			_ = write(w)
		}
	})
}
