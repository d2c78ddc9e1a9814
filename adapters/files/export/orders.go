package export

import (
	"context"
	"errors"
	"fmt"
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
func (s Store) orders(ctx context.Context, showID string, put func(*orderRow) error) error {
	now := s.Now()
	rowsOf := func(o show.OrderReport, _ []show.TicketReport) []*orderRow {
		if o.Status == show.OrderHeld && !o.HeldUntil.After(now) {
			o.Status = show.OrderExpired
		}
		return []*orderRow{{o}}
	}
	return eachSorted(ctx, s.Log, showID, rowsOf, func(_ *show.Listing, r *orderRow) error { return put(r) })
}

// eachSorted visits the rows that the orders of one show, or of all, make: by show, and then oldest first.
func eachSorted[R spooled](
	ctx context.Context, log Log, showID string, rowsOf func(show.OrderReport, []show.TicketReport) []R, visit func(*show.Listing, R) error,
) error {
	showIDs, err := showsIn(ctx, log, showID)
	if err != nil {
		return err
	}
	for _, id := range showIDs {
		rows, err := newSpool[R]()
		if err != nil {
			return err
		}
		listing, err := readmodels.ReportOrders(ctx, log, id, func(o show.OrderReport, tickets []show.TicketReport) (err error) {
			for _, row := range rowsOf(o, tickets) {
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

func showsIn(ctx context.Context, log Log, showID string) (ids []string, err error) {
	if showID != "" {
		return []string{showID}, nil
	}
	streams, err := log.Streams(ctx)
	if err != nil {
		return nil, fmt.Errorf("list the streams: %w", err)
	}
	for _, stream := range streams {
		if id, ok := domain.ShowStreams.ShowID(stream); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}
