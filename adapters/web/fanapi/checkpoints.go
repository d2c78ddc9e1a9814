package fanapi

import (
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/proofs"
	"onsale/adapters/web"
	"onsale/domain"
)

func checkpointRoutes(s *web.Server, prover *proofs.Prover) {
	web.Route(s, "GET /log-key", web.Anyone, huma.Operation{
		OperationID: "getLogKey", Summary: "Get the public key that verifies proofs",
		Description: "One key a line: the one that signs, then every other that the log has had.", Responses: web.Sends("text/plain"),
	}, func(context.Context, web.Caller, *struct{}) (*huma.StreamResponse, error) {
		return publicText(prover.KeysText()), nil
	})

	web.Route(s, "GET /events/{id}/checkpoint", web.Anyone, huma.Operation{
		OperationID: "getCheckpoints", Summary: "Get the latest signed checkpoints of a show's streams",
		Description: "The same for everyone, and cacheable for a second.", Responses: web.Sends("text/plain"),
	}, func(ctx context.Context, _ web.Caller, in *web.ShowPath) (*huma.StreamResponse, error) {
		text, err := prover.OfShow(ctx, in.ShowID)
		return publicText(text), err
	})
}

// publicText answers with text that a cache may keep for a second.
func publicText(text string) *huma.StreamResponse {
	return web.Raw(func(w http.ResponseWriter, r *http.Request) {
		h, tag := w.Header(), `"`+domain.Digest(text)+`"`
		h["Cache-Control"] = statusCacheControl
		h.Set("ETag", tag)
		if strings.Contains(r.Header.Get("If-None-Match"), tag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
		h.Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = io.WriteString(w, text) // it fails only if the client has gone
	})
}
