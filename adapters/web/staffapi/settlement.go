package staffapi

import (
	"bytes"
	"context"
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/sync/semaphore"

	"onsale/adapters/files/export"
	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/readmodels"
)

// Limits of one node.
const (
	maxSettlements     = 8 // requests at once
	maxPastSettlements = 2 // of those; each holds a whole show in memory
)

// settlementAPI says what a show has sold and taken.
type settlementAPI struct {
	sales *commands.Sales
	log   domain.Reader
	// reading lets one settlement at a time take a writer's time, so that holds go on between them.
	reading, folding *semaphore.Weighted
}

func newSettlementAPI(sales *commands.Sales, log domain.Reader) *settlementAPI {
	return &settlementAPI{sales: sales, log: log, reading: semaphore.NewWeighted(1), folding: semaphore.NewWeighted(maxPastSettlements)}
}

// MomentQuery picks a point in a show's past. It is exported so that huma can fill it.
type MomentQuery struct {
	At        string `query:"at" doc:"Count the events up to this instant. Default: all."`
	AtVersion int64  `query:"at_version" minimum:"1" doc:"Count the events up to this version of the show's stream."`
}

type settlementInput struct {
	web.ShowPath
	MomentQuery
}

type settlementFileInput struct {
	ShowID string        `query:"show" required:"true"`
	Format export.Format `query:"format" enum:"csv,xlsx,parquet,jsonl" default:"csv"`
	MomentQuery
}

func (a *settlementAPI) settlementRoutes(s *web.Server) {
	limit := web.AtMost(maxSettlements, "settlements")
	web.Route(s, "GET /admin/events/{id}/settlement", streamReaders, huma.Operation{
		OperationID: "getSettlement", Summary: "Read what a show has sold and taken, now or as it stood", Middlewares: limit,
	}, func(ctx context.Context, _ web.Caller, in *settlementInput) (*web.Body[readmodels.Settlement], error) {
		settlement, err := a.settlement(ctx, in.ShowID, in.MomentQuery)
		return web.Reply(settlement), err
	})

	web.Route(s, "GET /admin/exports/settlement", streamReaders, huma.Operation{
		OperationID: "exportSettlement", Summary: "Download a show's settlement as a table", Responses: web.Sends(export.MediaTypes()...), Middlewares: limit,
	}, func(ctx context.Context, _ web.Caller, in *settlementFileInput) (*huma.StreamResponse, error) {
		settlement, err := a.settlement(ctx, in.ShowID, in.MomentQuery)
		if err != nil {
			return nil, err
		}
		var file bytes.Buffer
		err = export.Settlement(&file, in.Format, &settlement)
		return web.Raw(func(w http.ResponseWriter, _ *http.Request) {
			attach(w.Header(), fmt.Sprintf("settlement-%s-%d", in.ShowID, settlement.Version), in.Format)
			_, _ = file.WriteTo(w) // it fails only if the client has gone
		}), err
	})
}

func (a *settlementAPI) settlement(ctx context.Context, showID string, q MomentQuery) (none readmodels.Settlement, err error) {
	at, err := ParseMoment(q.At, q.AtVersion)
	switch {
	case err != nil:
		return none, err
	case at == readmodels.Moment{}:
		return a.current(ctx, showID)
	case !a.folding.TryAcquire(1):
		return none, domain.Refuse(domain.Overloaded, "this server is busy with %d past settlements; try again in a moment", maxPastSettlements)
	}
	defer a.folding.Release(1)
	return readmodels.SettlementAt(ctx, a.log, showID, at)
}

func (a *settlementAPI) current(ctx context.Context, showID string) (none readmodels.Settlement, err error) {
	if err := a.reading.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer a.reading.Release(1)
	settlement, head, err := a.sales.Settlement(ctx, showID)
	return readmodels.NewSettlement(showID, head, settlement), err
}

// ParseMoment reads an instant or a version. With neither, it returns the zero Moment.
func ParseMoment(instant string, version int64) (readmodels.Moment, error) {
	at, err := web.Instant("at", instant)
	switch {
	case err != nil:
	case instant != "" && version != 0:
		err = domain.Refuse(domain.Invalid, "give an instant or a version, not both")
	case version < 0:
		err = domain.Refuse(domain.Invalid, "a stream's versions count from 1")
	case instant != "" && at.IsZero():
		err = domain.Refuse(domain.Invalid, "the show had not been created by then")
	}
	return readmodels.Moment{Version: version, Time: at}, err
}
