package commands

import (
	"context"
	"maps"
	"slices"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// RefundWindow lets buyers refund their own tickets.
type RefundWindow struct {
	Sales *Sales
	Doors *Doors
}

// Refund closes the door to the tickets first, so that a scan and a refund cannot both succeed. The refund
// stands even if the processor does not answer: it stays owed, and the sweeper asks again.
func (w RefundWindow) Refund(ctx context.Context, meta domain.Meta, c show.RefundOwn) (show.Repayment, error) {
	listed, err := w.Sales.ListedOrder(ctx, c.OrderID)
	if err != nil {
		return show.Repayment{}, err
	}
	order := &listed.Order
	meta = as(meta, order.FanID)
	if c.Used, err = w.used(ctx, order, &listed.Listing); err != nil {
		return show.Repayment{}, err
	}
	// A refusal here is left to the writer, which first looks whether the request is a repeat.
	if tickets, refused := listed.Listing.Returnable(order, c.SeatIDs, c.Used, w.Sales.Now()); refused == nil {
		for _, t := range tickets {
			c.Barred = append(c.Barred, t.ID)
		}
		if c.VoidBy, err = w.Doors.Bar(ctx, meta, order, c.Barred); err != nil {
			return show.Repayment{}, err
		}
	}
	r, err := writer.Do(ctx, w.Sales.Writers, show.Of(c.OrderID), meta, c)
	if err != nil {
		return r, err
	}
	return w.Sales.payRefund(ctx, r), nil
}

// Refundable returns the tickets that a Refund with no seats named would refund now.
func (w RefundWindow) Refundable(ctx context.Context, o *show.Order, l *show.Listing) ([]show.Ticket, error) {
	used, err := w.used(ctx, o, l)
	tickets, _ := l.Returnable(o, nil, used, w.Sales.Now()) // a refusal leaves none
	return tickets, err
}

// used returns the ids of an order's used tickets. It asks the door only while the window is open.
func (w RefundWindow) used(ctx context.Context, o *show.Order, l *show.Listing) (ticketIDs []string, err error) {
	if l.CheckRefundsOpen(w.Sales.Now()) == nil {
		entries, err := w.Doors.Used(ctx, o)
		return slices.Collect(maps.Keys(entries)), err
	}
	return nil, nil
}
