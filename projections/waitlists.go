package projections

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// waitlists has a row for each fan who waits for a show, has its offer, or let that lapse.
type waitlists struct {
	places map[placeKey]*placeRow // as the page leaves them
	offers map[string]*placeRow   // made in this page, by order

	endings   []placeRow // of orders from earlier pages, few of which are offers
	cancelled []string   // shows
}

type placeKey struct{ fanID, showID string }

type placeRow struct {
	placeKey
	orderID  string
	state    string // empty once the place has ended
	quantity int
	at       time.Time
}

func newWaitlists() *waitlists {
	return &waitlists{places: map[placeKey]*placeRow{}, offers: map[string]*placeRow{}}
}

func (w *waitlists) see(showID string, f domain.Fact) error {
	set := func(fanID, orderID, state string, quantity int) *placeRow {
		row := &placeRow{placeKey{fanID, showID}, orderID, state, quantity, f.At}
		w.places[row.placeKey] = row
		return row
	}
	switch e := f.Event.(type) {
	case *show.WaitlistJoined:
		set(e.FanID, e.OrderID, readmodels.PartyWaits, e.Quantity)
	case *show.WaitlistLeft:
		set(e.FanID, "", "", 0)
	case *show.SeatsHeld:
		if e.Origin == show.Offered {
			w.offers[e.OrderID] = set(e.FanID, e.OrderID, readmodels.OfferMade, len(e.SeatIDs))
		}
	case *show.Cancelled: // every place ends now, although WaitlistEnded follows later
		w.cancelled = append(w.cancelled, showID)
	default:
		switch show.StatusAfter(e) {
		case "", show.OrderHeld, show.OrderPaying:
			return errNotMine
		case show.OrderExpired:
			w.endOrder(show.OrderIDOf(e), readmodels.OfferLapsed, f.At)
		default:
			w.endOrder(show.OrderIDOf(e), "", f.At)
		}
	}
	return nil
}

func (w *waitlists) endOrder(orderID, state string, at time.Time) {
	if row := w.offers[orderID]; row != nil {
		row.state, row.at = state, at
	} else {
		w.endings = append(w.endings, placeRow{orderID: orderID, state: state, at: at})
	}
}

func (w *waitlists) write(ctx context.Context, tx pgx.Tx) error {
	hasEnded := func(r placeRow) bool { return r.state == "" }
	orderID := func(r placeRow) string { return r.orderID }
	at := func(r placeRow) time.Time { return r.at }
	fanID := func(r placeRow) string { return r.fanID }
	showID := func(r placeRow) string { return r.showID }

	var batch pgx.Batch
	ended, lapsed := split(w.endings, hasEnded)
	if len(lapsed) > 0 {
		batch.Queue(`
			UPDATE waitlists w SET state = $3, at = l.at
			FROM unnest($1::text[], $2::timestamptz[]) AS l (order_id, at) WHERE w.order_id = l.order_id`,
			column(lapsed, orderID), column(lapsed, at), readmodels.OfferLapsed)
	}
	if len(ended) > 0 {
		batch.Queue(`DELETE FROM waitlists WHERE order_id = ANY ($1)`, column(ended, orderID))
	}
	left, kept := split(column(slices.Collect(maps.Values(w.places)), func(r *placeRow) placeRow { return *r }), hasEnded)
	if len(left) > 0 {
		batch.Queue(`DELETE FROM waitlists WHERE (fan_id, show_id) IN (SELECT * FROM unnest($1::text[], $2::text[]))`,
			column(left, fanID), column(left, showID))
	}
	if len(kept) > 0 {
		batch.Queue(`
			INSERT INTO waitlists (fan_id, show_id, order_id, state, quantity, at)
			SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::bigint[], $6::timestamptz[])
			ON CONFLICT (fan_id, show_id) DO UPDATE
			SET order_id = excluded.order_id, state = excluded.state, quantity = excluded.quantity, at = excluded.at`,
			column(kept, fanID), column(kept, showID), column(kept, orderID), column(kept, func(r placeRow) string { return r.state }),
			column(kept, func(r placeRow) int { return r.quantity }), column(kept, at))
	}
	if len(w.cancelled) > 0 {
		batch.Queue(`DELETE FROM waitlists WHERE show_id = ANY ($1)`, w.cancelled)
	}
	return send(ctx, tx, &batch)
}

// split separates the rows that pass a test from the rest.
func split[T any](rows []T, test func(T) bool) (pass, rest []T) {
	for _, row := range rows {
		if test(row) {
			pass = append(pass, row)
		} else {
			rest = append(rest, row)
		}
	}
	return pass, rest
}
