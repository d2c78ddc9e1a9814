package staffapi

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels/support"
)

// OrderSelection names the orders with tickets that match any of its lists.
type OrderSelection struct {
	OrderIDs []string  `json:"order_ids,omitempty" maxItems:"100000"`
	FanIDs   []string  `json:"fan_ids,omitempty" maxItems:"100000" doc:"All their orders, except complimentary ones."`
	Domains  []string  `json:"domains,omitempty" maxItems:"1000" doc:"The same for every fan whose address is at exactly one of these."`
	PaidBy   time.Time `json:"paid_by,omitzero" required:"false" doc:"Leaves out what was paid for later. Send a preview's, to refund no more than it showed."`
}

// BulkRefundRequest refunds a selection of orders in full.
type BulkRefundRequest struct {
	OrderSelection
	Ban    bool   `json:"ban,omitempty" doc:"First ban the orders' fans and those in fan_ids, from every show. Their holds and places on waitlists end."`
	Reason string `json:"reason"`
}

// RefundTotals sums the refunds of some orders.
type RefundTotals struct {
	Orders   int    `json:"orders"`
	Fans     int    `json:"fans"`
	Seats    int    `json:"seats"`
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
	Disputed int    `json:"disputed_orders" doc:"They are counted above, but what their fans' banks have taken back is not paid again."`
}

// BulkRefundPreview is what a refund in bulk would come to.
type BulkRefundPreview struct {
	RefundTotals
	PaidBy  time.Time `json:"paid_by" doc:"Send it with the refund."`
	Skipped []string  `json:"skipped_order_ids" doc:"Those of order_ids that have no tickets, or were paid for too late."`
	Used    int       `json:"used_tickets,omitempty" doc:"How many of the seats' tickets were used at the door."`
}

// BulkRefund is what one request has refunded. A repeat counts only what was left to do.
type BulkRefund struct {
	RefundTotals
	Progress RefundProgress `json:"progress" doc:"Of all the show's refunds in bulk."`
}

const bulkRefundBytes = 16 << 20

func (a *buyersAPI) bulkRefundRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/refunds/preview", caseReaders, huma.Operation{
		OperationID: "previewBulkRefund", Summary: "Count what a refund in bulk would come to", MaxBodyBytes: bulkRefundBytes,
		Description: "It changes nothing.", Middlewares: web.AtMost(4, "previews of refunds"),
	}, a.previewRefund)

	web.Route(s, "POST /admin/events/{id}/refunds", web.Staff(), huma.Operation{
		OperationID: "refundInBulk", Summary: "Refund many orders, by id, by fan or by mail domain", DefaultStatus: http.StatusAccepted, MaxBodyBytes: bulkRefundBytes,
		Description: "The tickets are void and the seats free when it answers. The money follows by itself, through any restart.",
		Middlewares: web.AtMost(2, "refunds in bulk"),
	}, a.refund)
}

func (a *buyersAPI) previewRefund(ctx context.Context, _ web.Caller, in *bulkInput[OrderSelection]) (*web.Body[BulkRefundPreview], error) {
	purchases, currency, err := a.selected(ctx, in.ShowID, in.Body)
	if err != nil {
		return nil, err
	}
	preview, found := BulkRefundPreview{RefundTotals: totalsOf(purchases, currency), Skipped: []string{}}, map[string]bool{}
	// This is the time of a payment, and not of a clock, so that it fits the log exactly.
	preview.PaidBy = time.Unix(0, 0).UTC()
	for _, p := range purchases {
		found[p.OrderID] = true
		if p.PaidAt.After(preview.PaidBy) {
			preview.PaidBy = p.PaidAt.UTC()
		}
	}
	for _, id := range in.Body.OrderIDs {
		if !found[id] {
			preview.Skipped = append(preview.Skipped, id)
		}
	}
	preview.Used, err = a.countUsed(ctx, in.ShowID, found)
	return web.Reply(preview), err
}

func (a *buyersAPI) refund(ctx context.Context, c web.Caller, in *showInput[BulkRefundRequest]) (*web.Body[BulkRefund], error) {
	key, err := in.KeyOf("refund in bulk", []any{in.Body.OrderSelection, in.Body.Ban})
	if err != nil {
		return nil, err
	}
	purchases, currency, err := a.selected(ctx, in.ShowID, in.Body.OrderSelection)
	if err != nil {
		return nil, err
	}
	request := commands.BulkRefund{Purchases: purchases, Reason: in.Body.Reason, Key: key}
	if in.Body.Ban {
		request.Bans, request.AlsoBan = &a.bans, in.Body.FanIDs
	}
	refunded, err := a.sales.RefundInBulk(ctx, c.Meta(), in.ShowID, request)
	if err != nil {
		return nil, err
	}
	progress, err := commands.Operate(ctx, a.sales, c.Meta(), in.ShowID, show.ReadRefunds{Cause: show.InBulk})
	return web.Reply(BulkRefund{totalsOf(refunded, currency), RefundProgress(progress)}), err
}

// selected returns the purchases that a selection names, and the show's currency.
func (a *buyersAPI) selected(ctx context.Context, showID string, s OrderSelection) (_ []show.Purchase, currency string, err error) {
	listing, err := a.sales.Listing(ctx, showID)
	if err != nil {
		return nil, "", err
	}
	orders, fans, domains, err := s.sets(showID)
	if err != nil {
		return nil, "", err
	}
	purchases, err := a.sales.Purchases(ctx, showID)
	if err != nil {
		return nil, "", err
	}
	if len(domains) > 0 {
		addresses, err := a.fans.Addresses(ctx, fansOf(purchases))
		if err != nil {
			return nil, "", err
		}
		known := support.Domains{}
		for fanID, address := range addresses {
			fans[fanID] = fans[fanID] || domains[known.Of(address)]
		}
	}
	return slices.DeleteFunc(commands.PaidBy(purchases, s.PaidBy), func(p show.Purchase) bool {
		return !orders[p.OrderID] && (!fans[p.FanID] || p.Origin == show.Complimentary)
	}), listing.Settings.Currency, nil
}

func (s OrderSelection) sets(showID string) (orders, fans, domains map[string]bool, err error) {
	if len(s.OrderIDs)+len(s.FanIDs)+len(s.Domains) == 0 {
		return nil, nil, nil, domain.Refuse(domain.Invalid, "name some orders: by order_ids, fan_ids or domains")
	}
	orders, fans, domains = map[string]bool{}, map[string]bool{}, map[string]bool{}
	for n, id := range s.OrderIDs {
		if show.Of(id) != showID {
			return nil, nil, nil, domain.Refuse(domain.Invalid, "order_ids[%d] is not an order of this show", n)
		}
		orders[id] = true
	}
	for n, id := range s.FanIDs {
		if parsed, err := uuid.Parse(id); err != nil || parsed.String() != id {
			return nil, nil, nil, domain.Refuse(domain.Invalid, "fan_ids[%d] is not a fan's id, which is a UUID in lower case", n)
		}
		fans[id] = true
	}
	for _, typed := range s.Domains {
		name, err := mailDomain(typed)
		if err != nil {
			return nil, nil, nil, err
		}
		domains[name] = true
	}
	return orders, fans, domains, nil
}

func totalsOf(purchases []show.Purchase, currency string) RefundTotals {
	totals := RefundTotals{Orders: len(purchases), Fans: len(fansOf(purchases)), Currency: currency}
	for _, p := range purchases {
		totals.Seats, totals.Amount = totals.Seats+p.Seats, totals.Amount+p.Refundable
		if p.Disputed {
			totals.Disputed++
		}
	}
	return totals
}
