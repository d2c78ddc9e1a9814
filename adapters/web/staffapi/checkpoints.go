package staffapi

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/export"
	"onsale/adapters/language"
	"onsale/adapters/proofs"
	"onsale/adapters/web"
)

func checkpointsRoute(s *web.Server, who web.Access, exports export.Store, notary *proofs.Notary) {
	web.Route(s, "GET /admin/checkpoints", who, huma.Operation{
		OperationID: "exportCheckpoints", Summary: "Download a signed checkpoint of every stream",
		Description: "Ask for them before an export of events, which then contains each. It reads as much of the log as that export does.",
		Responses:   web.Sends("text/plain"), Middlewares: web.AtMost(maxExports, "exports of checkpoints"),
	}, func(ctx context.Context, _ web.Caller, in *web.ShowFilter) (*huma.StreamResponse, error) {
		return web.Raw(func(w http.ResponseWriter, _ *http.Request) {
			answer := http.NewResponseController(w)
			_ = answer.SetWriteDeadline(time.Time{}) // reading a large log takes longer than an answer may; it fails only if the client has gone
			heads, err := exports.Checkpoints(ctx, in.ShowID)
			var text string
			if err == nil {
				text, err = notary.SignAll(heads)
			}
			_ = answer.SetWriteDeadline(time.Now().Add(exportStall))
			if err != nil {
				web.WriteProblem(ctx, w, language.English, err)
				return
			}
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			_, _ = io.WriteString(w, text)
		}), nil
	})
}
