package staffapi

import (
	"compress/gzip"
	"context"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/export"
	"onsale/adapters/web"
)

const (
	maxExports = 4 // at once on one node; each may hold a database connection
	// exportStall is how long a client may take nothing. It stands in for the server's
	// limit on a whole answer, which a large export would exceed.
	exportStall = time.Minute
)

type exportInput struct {
	Kind export.Kind `path:"kind" enum:"events,orders,tickets"`
	Show string      `query:"show" doc:"Default: every show."`
}

func (a *analystsAPI) exportRoute(s *web.Server, who web.Access) {
	web.Route(s, "GET /admin/exports/{kind}", who, huma.Operation{
		OperationID: "export", Summary: "Download events as JSON Lines, or orders or tickets as CSV",
		Description: "A failure in mid-answer breaks the connection. Accept gzip, and its checksum shows that through any proxy.",
		Responses:   web.Sends("application/jsonl", "text/csv"), Middlewares: web.AtMost(maxExports, "exports"),
	}, func(ctx context.Context, _ web.Caller, in *exportInput) (*huma.StreamResponse, error) {
		return web.Raw(func(w http.ResponseWriter, r *http.Request) {
			d := &download{w: w, kind: in.Kind, gzipped: strings.Contains(r.Header.Get("Accept-Encoding"), "gzip")}
			d.checkKey = func() error {
				_, err := a.guard.Identify(r, who)
				return err
			}
			err := d.send(func(out io.Writer) error { return a.exports.Export(ctx, out, in.Kind, in.Show) })
			switch {
			case err == nil:
			case !d.begun:
				web.WriteProblem(ctx, w, err)
			default:
				slog.WarnContext(ctx, "an export broke off", "kind", in.Kind, "show", in.Show, "error", err)
				panic(http.ErrAbortHandler) // returning would end the answer as if it were whole
			}
		}), nil
	})
}

// download is an answer of any length. Until its first byte it can still become a problem.
type download struct {
	w       http.ResponseWriter
	kind    export.Kind
	gzipped bool
	begun   bool
	// checkKey is asked before each write, so that revoking a key ends its downloads.
	checkKey func() error
}

func (d *download) send(write func(io.Writer) error) error {
	// A deadline that has passed cannot be extended, and the first byte may be long in coming.
	if err := d.writeBy(time.Time{}); err != nil {
		return err
	}
	if !d.gzipped {
		return write(d)
	}
	zip, _ := gzip.NewWriterLevel(d, gzip.BestSpeed) // the level is valid
	if err := write(zip); err != nil {
		return err
	}
	return zip.Close()
}

func (d *download) Write(p []byte) (int, error) {
	if err := d.checkKey(); err != nil {
		return 0, err
	}
	if !d.begun {
		d.begun = true
		mediaType, fileName := d.kind.Format()
		h := d.w.Header()
		h.Set("Content-Type", mediaType)
		h.Set("Content-Disposition", "attachment; filename="+fileName)
		if d.gzipped {
			h.Set("Content-Encoding", "gzip")
		}
	}
	if err := d.writeBy(time.Now().Add(exportStall)); err != nil {
		return 0, err
	}
	return d.w.Write(p)
}

func (d *download) writeBy(deadline time.Time) error {
	return http.NewResponseController(d.w).SetWriteDeadline(deadline)
}
