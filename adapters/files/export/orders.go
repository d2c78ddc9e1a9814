package export

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

type orderRow struct{ show.OrderReport }

func (r *orderRow) currency() string             { return r.Currency }
func (r *orderRow) sortKey() (time.Time, string) { return r.HeldAt, r.ID }

// Released columns keep their order and their bytes, so new ones go at the end.
var orderColumns = slices.Concat(
	[]column[*orderRow]{
		text("show_id", func(r *orderRow) string { return show.Of(r.ID) }),
		text("order_id", func(r *orderRow) string { return r.ID }),
		text("fan_id", func(r *orderRow) string { return r.FanID }),
		text("status", func(r *orderRow) string { return string(r.Status) }),
		integer("seats", func(r *orderRow) int { return len(r.SeatIDs) }),
		label("seat_ids", func(r *orderRow) string { return strings.Join(r.SeatIDs, " ") }),
		text("currency", (*orderRow).currency),
	},
	amount("amount", func(r *orderRow) int64 { return r.Amount }),
	amount("refunded_amount", func(r *orderRow) int64 { return r.Refunded }),
	[]column[*orderRow]{
		instant("held_at", func(r *orderRow) time.Time { return r.HeldAt }),
		instant("held_until", func(r *orderRow) time.Time { return r.HeldUntil }),
	},
	saleColumns(func(r *orderRow) *show.OrderReport { return &r.OrderReport }),
)

// saleColumns say how an order came about and was paid.
func saleColumns[R any](order func(R) *show.OrderReport) []column[R] {
	return []column[R]{
		instant("paid_at", func(r R) time.Time { return order(r).PaidAt }),
		text("origin", func(r R) string { return string(order(r).Origin) }),
		label("coupon_id", func(r R) string { return order(r).CouponID }),
		label("payment_reference", func(r R) string { return order(r).Reference }),
		label("presale", func(r R) string { return order(r).Presale }),
		text("receipt", func(r R) string { return order(r).ReceiptID() }),
	}
}

// orders gives a hold past its deadline as expired, whether or not a server has been running to record that.
func (s Store) orders(ctx context.Context, sc *scope, put func(*orderRow) error) error {
	now := s.Now()
	showIDs, err := s.showsForOrders(ctx, sc, now)
	if err != nil {
		return err
	}
	rowsOf := func(o *show.ReportedOrder) []*orderRow {
		lapsed := o.Status == show.OrderHeld && !o.HeldUntil.After(now)
		if lapsed {
			o.Status = show.OrderExpired
		}
		if sc.hasChanged(o) || lapsed && o.HeldUntil.After(sc.at) {
			return []*orderRow{{o.OrderReport}}
		}
		return nil
	}
	return eachSorted(ctx, s.Log, showIDs, rowsOf, func(_ *show.Listing, r *orderRow) error { return put(r) })
}

// showsForOrders adds to an increment the shows in which a hold may have lapsed with no event. The views
// know those, but for the shows that have grown since their checkpoint.
func (s Store) showsForOrders(ctx context.Context, sc *scope, now time.Time) ([]string, error) {
	showIDs, err := s.idsIn(ctx, sc, domain.ShowStreams)
	if err != nil || sc.versions == nil {
		return showIDs, err
	}
	lapsed, checkpoint, err := s.LapsedHolds(ctx, now)
	if err != nil {
		return nil, err
	}
	lag := newIncrement(sc.showID)
	if err := s.findGrowth(ctx, lag, checkpoint, domain.ShowStreams); err != nil {
		return nil, err
	}
	grown, err := s.idsIn(ctx, lag, domain.ShowStreams)
	lapsed = slices.DeleteFunc(lapsed, func(id string) bool { return sc.showID != "" && id != sc.showID })
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(showIDs, lapsed, grown)))), err
}

func (sc *scope) hasChanged(o *show.ReportedOrder) bool {
	return sc.versions == nil || o.Version > sc.after(domain.ShowStreams.Stream(show.Of(o.ID)))
}

// eachOfChangedOrders is eachSorted for a table whose rows change only by their order's events.
func eachOfChangedOrders[R spooled](ctx context.Context, s Store, sc *scope, put func(R) error, rowsOf func(*show.ReportedOrder) []R) error {
	showIDs, err := s.idsIn(ctx, sc, domain.ShowStreams)
	if err != nil {
		return err
	}
	changed := func(o *show.ReportedOrder) []R {
		if !sc.hasChanged(o) {
			return nil
		}
		return rowsOf(o)
	}
	return eachSorted(ctx, s.Log, showIDs, changed, func(_ *show.Listing, r R) error { return put(r) })
}

// eachSorted visits the rows that the orders of some shows make: by show, and then oldest first.
func eachSorted[R spooled](ctx context.Context, log Log, showIDs []string, rowsOf func(*show.ReportedOrder) []R, visit func(*show.Listing, R) error) error {
	for _, id := range showIDs {
		rows, err := newSpool[R]()
		if err != nil {
			return err
		}
		listing, err := readmodels.ReportOrders(ctx, log, id, func(o *show.ReportedOrder) (err error) {
			for _, row := range rowsOf(o) {
				err = errors.Join(err, rows.add(row))
			}
			return err
		})
		if err == nil {
			err = rows.each(ctx, func(r R) error { return visit(listing, r) })
		}
		if err := errors.Join(err, rows.close()); err != nil {
			return err
		}
	}
	return nil
}
