package support

import (
	"fmt"
	"slices"

	"onsale/domain/show"
	"onsale/readmodels"
)

// verdict says how an order stands and why: what support tells the fan.
func (n narrator) verdict(o *show.Order, events []readmodels.OrderEvent) string {
	var text string
	switch o.Status {
	case show.OrderHeld:
		text = "The seats are held until " + n.clock(o.HeldUntil) + "."
	case show.OrderPaying:
		text = "A payment is under way. The seats are safe until the payment processor answers."
	case show.OrderPaid:
		text = n.holderVerdict(o, o.FanID)
	default:
		text = n.loss(o, events)
	}
	moved := balanceWords(o)
	switch {
	case o.OpenAttempt() != nil && o.Status != show.OrderPaying:
		return text + moved + " A payment is still open at the payment processor."
	case o.Status == show.OrderPaying:
		return text
	case moved == "" && slices.ContainsFunc(o.Attempts, func(a show.Attempt) bool { return a.State == show.Declined }):
		return text + " A payment was declined, and no money was taken."
	case moved == "":
		return text + " No money was taken."
	case o.Status == show.OrderNeedsReview:
		return text + moved + " The money waits for staff, who must attach seats or refund it."
	}
	return text + moved
}

// loss says why an order has no seats.
func (n narrator) loss(o *show.Order, events []readmodels.OrderEvent) string {
	for _, e := range slices.Backward(events) {
		if text := wordsFor(e.Type).loss; text != "" {
			if is[*show.HoldExpired](e.Type) {
				e.At = o.HeldUntil // the expiry is recorded a little later
			}
			return fmt.Sprintf(text, n.clock(e.At))
		}
	}
	return "The order no longer has its seats."
}
