package staffapi

import (
	"context"
	"io"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/files/export"
	"onsale/adapters/web"
	"onsale/domain"
)

type auditExportInput struct {
	Show   string        `query:"show" doc:"Default: every show."`
	Format export.Format `query:"format" enum:"csv,xlsx,parquet,jsonl" default:"csv"`
}

// auditExportRoutes are the downloads that are for auditors, and not for analysts.
func (a *analystsAPI) auditExportRoutes(s *web.Server, limit huma.Middlewares) {
	auditors := web.Staff(domain.Auditor)
	route := func(kind export.Kind, id, summary string) {
		web.Route(s, "GET /admin/exports/"+string(kind), auditors, huma.Operation{
			OperationID: id, Summary: summary, Responses: web.Sends(export.MediaTypes()...), Middlewares: limit,
		}, func(ctx context.Context, _ web.Caller, in *auditExportInput) (*huma.StreamResponse, error) {
			wanted := export.Request{Kind: kind, ShowID: in.Show, Format: in.Format}
			return a.stream(ctx, auditors, &download{wanted: wanted}, func(out io.Writer) error { return a.exports.Export(ctx, out, wanted) }), nil
		})
	}
	route(export.Actions, "exportActions", "Download what staff have done, without their reasons")
	route(export.SandboxLedger, "exportSandboxLedger", "Download the sandbox's ledger, in the shape of Stripe's balance report")
}
