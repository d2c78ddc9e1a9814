// Package support puts what happened to orders and seats into plain words, for the staff who
// answer fans. It takes and returns plain values: its caller reads them from the log and the views.
package support

import (
	"cmp"
	"slices"

	"onsale/domain/show"
	"onsale/readmodels"
)

// OrderFacts is what is known of one order.
type OrderFacts struct {
	Order   show.Order
	Listing *show.Listing             // of the order's show
	Events  []readmodels.OrderEvent   // oldest first; they come from the views, and may lag
	Actions []Action                  // what staff did to the order
	Scans   []readmodels.HistoryEntry // what happened to its tickets at the door
}

// Case is a fan's orders and what became of them.
type Case struct {
	Orders   []CaseOrder // newest first
	Received []CaseOrder // other fans', from which the fan was offered a ticket; newest first
	Lines    []StoryLine // of all the orders, oldest first
	Lagging  bool        // Lines lacks the latest events
}

// CaseOrder is an order, and how it stands in plain words.
type CaseOrder struct {
	Order         show.Order
	Verdict       string
	ShowCancelled bool
	SeatNames     map[string]string // by id, for the seats of its tickets
}

// NewCase describes some orders, which may come in any order and from several shows.
func NewCase(orders []OrderFacts) Case {
	oldestFirst := slices.SortedFunc(slices.Values(orders), func(a, b OrderFacts) int {
		return cmp.Or(a.Order.HeldAt.Compare(b.Order.HeldAt), cmp.Compare(a.Order.ID, b.Order.ID))
	})
	c := Case{Lines: []StoryLine{}}
	for _, facts := range oldestFirst {
		o := &facts.Order
		n := narratorOf(show.Of(o.ID), facts.Listing)
		c.Orders = append(c.Orders, n.caseOrder(facts, n.verdict(o, facts.Events)))
		c.Lines = slices.Concat(c.Lines, n.orderStory(o, facts.Events), n.transferStory(o, o.FanID), n.staffStory(o, facts.Actions), n.doorStory(o, facts.Scans))
		c.Lagging = c.Lagging || !accountsFor(facts.Events, o)
	}
	slices.Reverse(c.Orders)
	c.sortLines()
	return c
}

func (c *Case) sortLines() {
	slices.SortStableFunc(c.Lines, func(a, b StoryLine) int { return a.At.Compare(b.At) })
}

func (n narrator) caseOrder(facts OrderFacts, verdict string) CaseOrder {
	told := CaseOrder{Order: facts.Order, Verdict: verdict, ShowCancelled: facts.Listing.Cancelled, SeatNames: map[string]string{}}
	if told.ShowCancelled {
		told.Verdict = "The show has been cancelled. " + told.Verdict
	}
	for _, t := range facts.Order.Tickets {
		told.SeatNames[t.SeatID] = n.seats([]string{t.SeatID})
	}
	return told
}

// accountsFor reports whether the events, which come from the views, have caught up with o.
func accountsFor(events []readmodels.OrderEvent, o *show.Order) bool {
	issued, kept := 0, map[string]bool{}
	for _, e := range events {
		for _, id := range e.SeatIDs {
			kept[id] = true
			if frees(e.HistoryEntry) {
				delete(kept, id)
			}
		}
		if e.Status == show.Sold.String() && !is[*show.TransferOffered](e.Type) && !is[*show.TransferEnded](e.Type) {
			issued += len(e.SeatIDs)
		}
	}
	has := len(o.LiveTickets())
	if o.Unpaid() {
		has = len(o.Items.SeatIDs())
	}
	return len(events) > 0 && issued == len(o.Tickets) && len(kept) == has
}
