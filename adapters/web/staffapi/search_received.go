package staffapi

import (
	"context"
	"slices"

	"onsale/domain/show"
	"onsale/readmodels/support"
)

// receivedBy gathers what is known of other fans' orders from which a case's fan was offered a ticket.
func (a *searchAPI) receivedBy(ctx context.Context, c *Case) ([]support.OrderFacts, error) {
	ids, err := a.views.OrdersOfferedTo(ctx, c.FanID, show.Of(c.OrderID), maxCaseOrders)
	if err != nil {
		return nil, err
	}
	facts, err := a.factsAbout(ctx, c.FanID, ids)
	return slices.DeleteFunc(facts, func(f support.OrderFacts) bool { return f.Order.FanID == c.FanID }), err
}
