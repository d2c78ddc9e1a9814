package staffapi

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"onsale/commands"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

// caseFacts gathers what is known of one case's orders. It asks a show's writer, its views and its door for all of them at once.
type caseFacts struct {
	*searchAPI
	asked show.Order           // the one that the query names, if it names one
	used  map[string]door.Step // of all the orders so far, by ticket
}

// fanBehind fills in the ids that a query leads to.
func (f *caseFacts) fanBehind(ctx context.Context, query string) (Case, error) {
	if email, err := domain.ParseEmail(query); err == nil {
		id, known, err := f.fans.Find(ctx, email)
		if err == nil && !known {
			id, known, err = f.fans.FindFormer(ctx, email)
		}
		if !known {
			return Case{}, err
		}
		return Case{FanID: id.String()}, nil
	}
	if id, err := uuid.Parse(strings.TrimPrefix(query, string(domain.FanActor("")))); err == nil {
		return Case{FanID: id.String()}, nil
	}
	query = support.BareID(query)
	if ticketID, ok := f.signer.CheckTicketCode(query); ok {
		query = ticketID
	}
	orderID, ok := support.OrderNamed(query)
	if !ok {
		return Case{}, nil
	}
	order, err := f.sales.OrderForStaff(ctx, orderID)
	if domain.CodeOf(err) == domain.NotFound {
		return Case{}, nil
	}
	f.asked = order
	found := Case{FanID: order.FanID, OrderID: order.ID}
	if t := order.Ticket(query); t != nil {
		found.TicketID = query
		if t.HolderID != order.FanID {
			found.HolderID = t.HolderID
		}
	}
	return found, err
}

// receivedBy is about other fans' orders from which a case's fan was offered a ticket.
func (f *caseFacts) receivedBy(ctx context.Context, c *Case) ([]support.OrderFacts, error) {
	ids, err := f.views.OrdersOfferedTo(ctx, c.FanID, show.Of(c.OrderID), maxCaseOrders)
	if err != nil {
		return nil, err
	}
	facts, err := f.about(ctx, c.FanID, ids)
	return slices.DeleteFunc(facts, func(o support.OrderFacts) bool { return o.Order.FanID == c.FanID }), err
}

// about reads all the orders before any events, so that the views have had the most time to catch up.
func (f *caseFacts) about(ctx context.Context, fanID string, orderIDs []string) (facts []support.OrderFacts, err error) {
	ids, orders := map[string][]string{}, map[string][]show.Order{}
	for _, id := range orderIDs {
		ids[show.Of(id)] = append(ids[show.Of(id)], id)
	}
	for showID, ofShow := range ids {
		if len(ofShow) == 1 && ofShow[0] == f.asked.ID {
			orders[showID] = []show.Order{f.asked}
		} else if orders[showID], err = commands.Operate(ctx, f.sales, domain.Meta{Actor: domain.System}, showID, show.ReadSomeOrders{OrderIDs: ofShow}); err != nil {
			return nil, err
		}
	}
	for showID, ofShow := range orders {
		more, err := f.inShow(ctx, showID, fanID, ofShow)
		if err != nil {
			return nil, err
		}
		facts = append(facts, more...)
	}
	return facts, nil
}

func (f *caseFacts) inShow(ctx context.Context, showID, fanID string, orders []show.Order) ([]support.OrderFacts, error) {
	listing, err := f.live.Listing(ctx, showID)
	if err != nil {
		return nil, err
	}
	events, err := f.views.OrderEvents(ctx, showID, fanID, orders)
	if err != nil {
		return nil, err
	}
	facts := make([]support.OrderFacts, len(orders))
	for n, o := range orders {
		facts[n] = support.OrderFacts{Order: o, Listing: &listing, Events: events[o.ID]}
		if facts[n].Actions, err = f.actions.Actions(ctx, support.ActionQuery{Subject: o.ID, Limit: maxOrderActions}); err != nil {
			return nil, err
		}
	}
	return facts, f.addScans(ctx, showID, facts)
}

// addScans adds what happened to the orders' tickets at the door, with staff's reasons.
func (f *caseFacts) addScans(ctx context.Context, showID string, facts []support.OrderFacts) error {
	if !slices.ContainsFunc(facts, func(o support.OrderFacts) bool { return len(o.Order.Tickets) > 0 }) {
		return nil
	}
	err := f.live.ReadDoor(ctx, showID, func(d *door.Door) {
		for n := range facts {
			maps.Copy(f.used, d.Used(&facts[n].Order))
			for _, t := range facts[n].Order.Tickets {
				for _, step := range d.StepsOf(t.ID) { // only a chain's first ticket has any
					facts[n].Scans = append(facts[n].Scans, readmodels.DoorHistoryEntry(step))
				}
			}
		}
	})
	for n := 0; err == nil && n < len(facts); n++ {
		err = f.views.AddReasons(ctx, facts[n].Scans)
	}
	return err
}

func (f *caseFacts) caseOrders(told []support.CaseOrder) []CaseOrder {
	orders := make([]CaseOrder, len(told))
	for i, o := range told {
		orders[i] = CaseOrder{OrderRecord: recordOf(o.Order), Verdict: o.Verdict, ShowCancelled: o.ShowCancelled, SeatNames: o.SeatNames}
		markUsed(&orders[i].OrderRecord, f.used)
	}
	return orders
}
