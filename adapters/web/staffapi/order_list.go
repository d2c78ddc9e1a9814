package staffapi

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels/support"
)

// OrderSearch picks a page of a show's orders.
type OrderSearch struct {
	Query    string             `json:"query,omitempty" maxLength:"1000" doc:"An address or a part of one; the id of an order, ticket, refund or fan; an order's short name; a seat's id or labels; the number of a receipt or a credit note; or the processor's reference."`
	Statuses []show.OrderStatus `json:"statuses,omitempty" maxItems:"9" enum:"held,paying,paid,expired,released,superseded,cancelled,needs_review,refunded" doc:"Default: paid, needs_review and refunded; with a query, all."`
	After    int                `json:"after,omitempty" minimum:"0" doc:"The next of the page before."`
	Limit    int                `json:"limit,omitempty" minimum:"1" maximum:"1000" default:"50"`
}

// FoundOrders is a page of the orders that match.
type FoundOrders struct {
	Orders []FoundOrder `json:"orders" doc:"Newest first."`
	Total  int          `json:"total" doc:"On all pages."`
	Next   int          `json:"next,omitempty" doc:"Pass it as after. The last page has none."`
}

// FoundOrder is an order and its buyer.
type FoundOrder struct {
	OrderID   string           `json:"order_id"`
	FanID     string           `json:"fan_id"`
	Email     string           `json:"email,omitempty" doc:"The buyer's. A guest and an erased fan have none."`
	Holders   []string         `json:"holder_emails,omitempty" doc:"Of other fans who hold some of its tickets."`
	Status    show.OrderStatus `json:"status"`
	SeatIDs   []string         `json:"seat_ids" doc:"Refunded ones too."`
	Tickets   int              `json:"tickets" doc:"Live ones."`
	Currency  string           `json:"currency"`
	Amount    int64            `json:"amount"`
	Refunded  int64            `json:"refunded_amount"`
	HeldAt    time.Time        `json:"held_at"`
	PaidAt    time.Time        `json:"paid_at,omitzero" required:"false"`
	Origin    show.Origin      `json:"origin,omitempty"`
	CouponID  string           `json:"coupon_id,omitempty"`
	Presale   string           `json:"presale,omitempty"`
	Receipt   string           `json:"receipt,omitempty" doc:"Its number, as it is printed."`
	Reference string           `json:"payment_reference,omitempty" doc:"The processor's."`
}

type orderSearchInput struct {
	web.ShowPath
	Body OrderSearch
}

func (a *buyersAPI) orderListRoute(s *web.Server) {
	const action = "searchOrders"
	web.Route(s, "POST /admin/events/{id}/orders/search", caseReaders, huma.Operation{
		OperationID: action, Summary: "List or search a show's orders, with their buyers", Middlewares: web.AtMost(4, "lists of orders"),
		Description: "It changes nothing, and is a POST to keep addresses out of URLs. Each call is recorded as an action, without its query.",
	}, func(ctx context.Context, c web.Caller, in *orderSearchInput) (*web.Body[FoundOrders], error) {
		if err := domain.CheckText("query", in.Body.Query, 1000); err != nil {
			return nil, err
		}
		listing, err := a.sales.Listing(ctx, in.ShowID)
		if err != nil {
			return nil, err
		}
		var page FoundOrders
		err = a.recorder.RecordNote(ctx, c.Meta(), commands.Note{Action: action, Subject: in.ShowID}, func() (err error) {
			page, err = a.findOrders(ctx, in.ShowID, listing.Plan, in.Body)
			return err
		})
		return web.Reply(page), err
	})
}

// findOrders looks at addresses last, since a number or a seat's id may also be a part of many.
func (a *buyersAPI) findOrders(ctx context.Context, showID string, plan *seating.Plan, search OrderSearch) (FoundOrders, error) {
	query := strings.TrimSpace(search.Query)
	if query == "" {
		if len(search.Statuses) == 0 {
			search.Statuses = []show.OrderStatus{show.OrderPaid, show.OrderNeedsReview, show.OrderRefunded}
		}
		return a.pageOf(ctx, showID, search, nil)
	}
	if page, err := a.pageOf(ctx, showID, search, support.OrdersNamed(showID, plan, query)); err != nil || page.Total > 0 {
		return page, err
	}
	fanIDs, err := a.fansAt(ctx, query)
	if err == nil && fanIDs == nil {
		fanIDs, err = a.fansWithPart(ctx, showID, search.Statuses, query)
	}
	if err != nil || len(fanIDs) == 0 {
		return FoundOrders{}, err
	}
	return a.pageOf(ctx, showID, search, support.OrdersOfFans(fanIDs))
}

// fansAt returns the ids of the fan who has this address in any spelling, or nil.
func (a *buyersAPI) fansAt(ctx context.Context, address string) (fanIDs map[string]bool, err error) {
	if email, notAnAddress := domain.ParseEmail(address); notAnAddress == nil {
		id, known, err := a.fans.Find(ctx, email)
		if err != nil || !known {
			return nil, err
		}
		former, err := a.guestIDs(ctx, id.String())
		fanIDs = map[string]bool{id.String(): true}
		for _, guestID := range former {
			fanIDs[guestID] = true
		}
		return fanIDs, err
	}
	return nil, nil
}

// fansWithPart returns those of a show's buyers and holders whose addresses contain a text.
func (a *buyersAPI) fansWithPart(ctx context.Context, showID string, statuses []show.OrderStatus, part string) (map[string]bool, error) {
	orders, _, err := a.sales.Orders(ctx, showID, show.ReadOrders{Statuses: statuses})
	if err != nil {
		return nil, err
	}
	addresses, err := a.addressesIn(ctx, orders)
	fanIDs, part := map[string]bool{}, strings.ToLower(part)
	for id, address := range addresses {
		if strings.Contains(strings.ToLower(address), part) {
			fanIDs[id] = true
		}
	}
	return fanIDs, err
}

func (a *buyersAPI) addressesIn(ctx context.Context, orders []show.OrderEntry) (map[string]string, error) {
	var ids []string
	for n := range orders {
		ids = append(append(ids, orders[n].FanID), orders[n].HolderIDs...)
	}
	if ids == nil {
		return nil, nil
	}
	slices.Sort(ids)
	return a.fans.Addresses(ctx, slices.Compact(ids))
}

// pageOf goes by the orders' places, so that new orders do not shift the later pages.
func (a *buyersAPI) pageOf(ctx context.Context, showID string, search OrderSearch, match func(*show.Order) bool) (FoundOrders, error) {
	orders, total, err := a.sales.Orders(ctx, showID, show.ReadOrders{Statuses: search.Statuses, Match: match, Before: search.After, Latest: search.Limit + 1})
	if err != nil {
		return FoundOrders{}, err
	}
	page := FoundOrders{Orders: []FoundOrder{}, Total: total}
	if len(orders) > search.Limit {
		orders = orders[1:]
		page.Next = orders[0].Place
	}
	addresses, err := a.addressesIn(ctx, orders)
	for _, o := range slices.Backward(orders) {
		found := FoundOrder{
			OrderID: o.ID, FanID: o.FanID, Email: addresses[o.FanID], Status: o.Status, SeatIDs: o.SeatIDs, Tickets: o.Tickets,
			Currency: o.Currency, Amount: o.Amount, Refunded: o.Refunded, HeldAt: o.HeldAt.UTC(), PaidAt: o.PaidAt.UTC(),
			Origin: o.Origin, CouponID: o.CouponID, Presale: o.Presale, Receipt: o.ReceiptID(), Reference: o.Reference,
		}
		for _, id := range o.HolderIDs {
			if address := addresses[id]; address != "" {
				found.Holders = append(found.Holders, address)
			}
		}
		page.Orders = append(page.Orders, found)
	}
	return page, err
}
