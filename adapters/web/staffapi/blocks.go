package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// BlockRequest names seats, and says why.
type BlockRequest struct {
	Selection
	Reason string `json:"reason"`
}

// Selection names seats by category, section or row, or one by one.
type Selection struct {
	Categories []string `json:"categories,omitempty"`
	Sections   []string `json:"sections,omitempty"`
	Rows       []Row    `json:"rows,omitempty"`
	SeatIDs    []string `json:"seat_ids,omitempty"`
}

// Row names a row of a section.
type Row struct {
	Section string `json:"section"`
	Row     string `json:"row"`
}

func (s Selection) domain() seating.Selection {
	selection := seating.Selection{Categories: s.Categories, Sections: s.Sections, SeatIDs: s.SeatIDs}
	for _, row := range s.Rows {
		selection.Rows = append(selection.Rows, seating.Row(row))
	}
	return selection
}

// Blocking is what moving a selection to an allocation came to.
type Blocking struct {
	Seats  int          `json:"seats" doc:"How many of the selected seats now stand as asked."`
	Taken  []string     `json:"taken" doc:"Selected seats that fans have. They keep them, and what was asked applies when the seats come free."`
	Orders []OrderSeats `json:"orders" doc:"The orders that have those seats."`
}

// OrderSeats is some seats of one order.
type OrderSeats struct {
	OrderID string   `json:"order_id"`
	SeatIDs []string `json:"seat_ids"`
}

func blockingOf(b commands.Blocking) Blocking {
	blocking := Blocking{Seats: b.Seats, Taken: b.Taken, Orders: make([]OrderSeats, len(b.Orders))}
	for i, o := range b.Orders {
		blocking.Orders[i] = OrderSeats(o)
	}
	return blocking
}

// selectionBytes is room for the ids of the largest plan.
const selectionBytes = 16 << 20

func (a *showsAPI) blockRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/seats/block", web.Staff(), huma.Operation{
		OperationID: "blockSeats", Summary: "Withhold seats from sale", MaxBodyBytes: selectionBytes,
	}, func(ctx context.Context, c web.Caller, in *showInput[BlockRequest]) (*web.Body[Blocking], error) {
		result, err := a.sales.Allocate(ctx, c.Meta(), in.ShowID, in.Body.domain(), show.BlockedAllocation, in.Body.Reason, in.Key)
		return web.Reply(blockingOf(result)), err
	})
	web.Route(s, "POST /admin/events/{id}/seats/unblock", web.Staff(), huma.Operation{
		OperationID: "unblockSeats", Summary: "Put blocked seats on sale", MaxBodyBytes: selectionBytes,
		Description: "Seats in a named allocation stay there.",
	}, func(ctx context.Context, c web.Caller, in *showInput[BlockRequest]) (*web.Body[Blocking], error) {
		result, err := a.sales.Unblock(ctx, c.Meta(), in.ShowID, in.Body.domain(), in.Body.Reason, in.Key)
		return web.Reply(blockingOf(result)), err
	})
}
