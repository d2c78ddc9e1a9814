package export

import (
	"context"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

type placeRow struct {
	showID, presale string
	readmodels.PlaceReport
}

var placeColumns = slices.Concat(
	[]column[*placeRow]{
		text("show_id", func(r *placeRow) string { return r.showID }),
		text("line", func(r *placeRow) string { return show.PhaseID(r.showID, r.presale) }),
		integer("number", func(r *placeRow) int { return r.Number }),
		label("presale", func(r *placeRow) string { return r.presale }),
		text("fan_id", func(r *placeRow) string { return r.FanID.String() }),
	},
	onlyIf(func(r *placeRow) bool { return r.Position > 0 }, integer("position", func(r *placeRow) int { return r.Position })),
	[]column[*placeRow]{
		text("status", func(r *placeRow) string { return r.Status }),
		integer("calls", func(r *placeRow) int { return r.Calls }),
		instant("joined_at", func(r *placeRow) time.Time { return r.JoinedAt }),
		instant("called_at", func(r *placeRow) time.Time { return r.CalledAt }),
		instant("let_in_at", func(r *placeRow) time.Time { return r.LetInAt }),
		instant("ended_at", func(r *placeRow) time.Time { return r.EndedAt }),
	},
)

func (s Store) places(ctx context.Context, sc *scope, put func(*placeRow) error) error {
	return s.eachIn(ctx, sc, domain.LineStreams, func(phaseID string, after int64) error {
		row := &placeRow{showID: show.Of(phaseID), presale: show.PresaleOf(phaseID)}
		return readmodels.ReportPlaces(ctx, s.Log, phaseID, after, func(r readmodels.PlaceReport) error {
			row.PlaceReport = r
			return put(row)
		})
	})
}
