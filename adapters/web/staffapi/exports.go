package staffapi

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/export"
	"onsale/adapters/internal/gzipped"
	"onsale/adapters/language"
	"onsale/adapters/web"
	"onsale/commands"
)

const (
	maxExports = 4 // at once on one node; each may hold a database connection
	// exportStall is how long a client may take nothing. It stands in for the server's
	// limit on a whole answer, which a large export would exceed.
	exportStall = time.Minute
)

type exportInput struct {
	Kind   export.Kind   `path:"kind" enum:"events,seats,orders,items,tickets,payments,refunds,places,entries,demand"`
	Show   string        `query:"show" doc:"Default: every show."`
	Format export.Format `query:"format" enum:"csv,xlsx,parquet,jsonl" doc:"Default: jsonl for events, and csv for the rest."`
	Since  export.Cursor `query:"since" maxLength:"1000" doc:"Only the rows of a table that have changed since this cursor, or with 'start' all. The header Onsale-Cursor has the next."`
}

type buyersExportInput struct {
	Show   string        `query:"show" required:"true"`
	Format export.Format `query:"format" enum:"csv,xlsx,parquet,jsonl" default:"csv"`
	Reason string        `header:"X-Reason" doc:"Why, for /admin/actions, in percent-encoded UTF-8."`
}

func (a *analystsAPI) exportRoutes(s *web.Server, who web.Access) {
	limit := web.AtMost(maxExports, "exports")
	a.auditExportRoutes(s, limit)
	web.Route(s, "GET /admin/exports/{kind}", who, huma.Operation{
		OperationID: "export", Summary: "Download the events, or a flat table",
		Description: "A failure in mid-answer breaks the connection. Accept gzip, and its checksum shows that through any proxy.",
		Responses:   web.Sends(export.MediaTypes()...), Middlewares: limit,
	}, func(ctx context.Context, _ web.Caller, in *exportInput) (*huma.StreamResponse, error) {
		wanted := export.Request{Kind: in.Kind, ShowID: in.Show, Format: cmp.Or(in.Format, in.Kind.UsualFormat()), Since: in.Since}
		next, err := a.exports.NextCursor(ctx, wanted)
		return a.stream(ctx, who, &download{wanted: wanted, next: next}, func(out io.Writer) error { return a.exports.Export(ctx, out, wanted) }), err
	})

	web.Route(s, "GET /admin/exports/buyers", caseReaders, huma.Operation{
		OperationID: export.BuyersAction, Summary: "Download a show's live tickets with their holders' addresses",
		Description: "Each call is recorded as an action.", Responses: web.Sends(export.MediaTypes()...), Middlewares: limit,
	}, func(ctx context.Context, c web.Caller, in *buyersExportInput) (*huma.StreamResponse, error) {
		reason, err := web.DecodeReason(in.Reason)
		if err != nil {
			return nil, err
		}
		wanted := export.Request{Kind: export.Buyers, ShowID: in.Show, Format: in.Format}
		if err := a.exports.Check(ctx, wanted); err != nil {
			return nil, err
		}
		return a.stream(ctx, caseReaders, &download{wanted: wanted}, func(out io.Writer) error {
			note := commands.Note{Action: export.BuyersAction, Subject: in.Show, Reason: reason}
			return a.recorder.RecordNote(ctx, c.Meta(), note, func() error { return a.exports.Export(ctx, out, wanted) })
		}), nil
	})
}

func (a *analystsAPI) stream(ctx context.Context, who web.Access, d *download, write func(io.Writer) error) *huma.StreamResponse {
	return web.Raw(func(w http.ResponseWriter, r *http.Request) {
		d.w, d.gzipped = w, gzipped.Accepted(r)
		d.checkKey = func() error {
			_, err := a.guard.Identify(r, who)
			return err
		}
		switch err := d.send(write); {
		case err == nil:
		case !d.begun:
			web.WriteProblem(ctx, w, language.English, err)
		default:
			slog.WarnContext(ctx, "an export broke off", "kind", d.wanted.Kind, "show", d.wanted.ShowID, "error", err)
			panic(http.ErrAbortHandler) // returning would end the answer as if it were whole
		}
	})
}

// attach has a browser save the answer as a file.
func attach(h http.Header, name string, format export.Format) {
	h.Set("Content-Type", format.MediaType())
	h.Set("Content-Disposition", "attachment; filename="+name+"."+string(format))
}

// download is an answer of any length. Until its first byte it can still become a problem.
type download struct {
	w       http.ResponseWriter
	wanted  export.Request
	next    export.Cursor // or none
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
		err := write(d)
		if err == nil && !d.begun { // JSON Lines with no rows still needs its headers
			_, err = d.Write(nil)
		}
		return err
	}
	return gzipped.Write(d, write)
}

func (d *download) Write(p []byte) (int, error) {
	if err := d.checkKey(); err != nil {
		return 0, err
	}
	if !d.begun {
		d.begun = true
		attach(d.w.Header(), string(d.wanted.Kind), d.wanted.Format)
		if d.next != "" {
			d.w.Header().Set(export.CursorHeader, string(d.next))
		}
		if d.gzipped {
			d.w.Header().Set("Content-Encoding", "gzip")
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
