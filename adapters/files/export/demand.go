package export

import (
	"context"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
	"onsale/readmodels"
)

type demandRow struct {
	showID, currencyCode string
	readmodels.DemandRow
}

func (r *demandRow) currency() string { return r.currencyCode }

var demandColumns = slices.Concat(
	[]column[*demandRow]{
		text("show_id", func(r *demandRow) string { return r.showID }),
		text("demand_id", func(r *demandRow) string { return fmt.Sprintf("%s-%d-%d", r.Kind, r.Version, r.Line) }),
		text("kind", func(r *demandRow) string { return string(r.Kind) }),
		instant("second", func(r *demandRow) time.Time { return r.Second }),
		label("presale", func(r *demandRow) string { return r.Presale }),
		label("section", func(r *demandRow) string { return r.Section }),
		label("category", func(r *demandRow) string { return r.Category }),
		text("currency", (*demandRow).currency),
	},
	onlyIf(func(r *demandRow) bool { return r.Category != "" }, amount("price", func(r *demandRow) int64 { return r.Price })...),
	[]column[*demandRow]{
		text("cause", func(r *demandRow) string { return string(r.Cause) }),
		boolean("coarse", func(r *demandRow) bool { return r.Coarse }),
		integer("requests", func(r *demandRow) int64 { return r.Requests }),
		integer("seats", func(r *demandRow) int64 { return r.Seats }),
	},
)

func (s Store) demand(ctx context.Context, sc *scope, put func(*demandRow) error) error {
	showIDs, err := s.idsIn(ctx, sc, domain.ShowStreams, domain.DemandStreams)
	for n := 0; err == nil && n < len(showIDs); n++ {
		var reader readmodels.DemandReader
		id := showIDs[n]
		showAfter, refusedAfter := sc.after(domain.ShowStreams.Stream(id)), sc.after(domain.DemandStreams.Stream(id))
		err = reader.Read(ctx, s.Log, id, func(r readmodels.DemandRow) error {
			if refused := r.Kind == readmodels.RefusedDemand; refused && r.Version <= refusedAfter || !refused && r.Version <= showAfter {
				return nil
			}
			return put(&demandRow{id, reader.Currency(), r})
		})
	}
	return err
}
