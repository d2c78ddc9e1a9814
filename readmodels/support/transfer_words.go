package support

import (
	"fmt"
	"slices"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// AddReceived adds other fans' orders from which the case's fan was offered a ticket. Their story has the fan's
// own transfers, and what happened to the fan's seats once they had them. It has nothing about money.
func (c *Case) AddReceived(fanID string, orders []OrderFacts) {
	for _, facts := range orders {
		o := &facts.Order
		n := narratorOf(show.Of(o.ID), facts.Listing)
		c.Received = append(c.Received, n.caseOrder(facts, n.holderVerdict(o, fanID)))
		c.Lines = append(c.Lines, n.transferStory(o, fanID)...)
		first := slices.IndexFunc(o.Transfers, func(t show.Transfer) bool { return t.ToID == fanID && t.State == show.Accepted })
		if first < 0 {
			continue
		}
		hadSeat := func(seatID string) bool {
			return slices.ContainsFunc(o.Tickets, func(t show.Ticket) bool { return t.SeatID == seatID && t.HolderID == fanID })
		}
		for _, line := range slices.Concat(n.orderStory(o, facts.Events), n.doorStory(o, facts.Scans)) {
			if line.At.After(o.Transfers[first].EndedAt) && slices.ContainsFunc(line.SeatIDs, hadSeat) {
				c.Lines = append(c.Lines, line)
			}
		}
	}
	slices.SortStableFunc(c.Received, func(a, b CaseOrder) int { return b.Order.HeldAt.Compare(a.Order.HeldAt) })
	c.sortLines()
}

// transferStory tells of an order's transfers as one fan was part of them. Its buyer is told of all.
func (n narrator) transferStory(o *show.Order, fanID string) (lines []StoryLine) {
	who := func(id string) string {
		if id == fanID {
			return "this fan"
		}
		return "fan " + id
	}
	for _, t := range o.Transfers {
		if fanID != o.FanID && fanID != t.FromID && fanID != t.ToID {
			continue
		}
		seatIDs := []string{o.Ticket(t.TicketID).SeatID}
		tell := func(at time.Time, actor domain.Actor, text string, args ...any) {
			text = "The ticket for " + n.seats(seatIDs) + " " + fmt.Sprintf(text, args...)
			lines = append(lines, StoryLine{At: at, Text: text, ShowID: n.showID, OrderID: o.ID, SeatIDs: seatIDs, Actor: actor})
		}
		tell(t.OfferedAt, domain.FanActor(t.FromID), "was offered by %s to %s.", who(t.FromID), who(t.ToID))
		switch t.State {
		case show.Accepted:
			tell(t.EndedAt, domain.FanActor(t.ToID), "was accepted by %s, who got a new code. The old one is void.", who(t.ToID))
		case show.TakenBack:
			tell(t.EndedAt, domain.FanActor(t.FromID), "stays with %s, who took the offer back.", who(t.FromID))
		case show.TurnedDown:
			tell(t.EndedAt, "", "stays with %s, since the offer was declined.", who(t.FromID))
		case show.Overtaken:
			tell(t.EndedAt, "", "was refunded or replaced, which ended the offer.")
		case show.OnOffer:
		}
	}
	return lines
}

// holderVerdict says what a fan has of an order's tickets.
func (n narrator) holderVerdict(o *show.Order, fanID string) string {
	text := "The fan holds no ticket of this order."
	if held := o.TicketsHeldBy(fanID); len(held) > 0 {
		text = "The fan has valid tickets for " + n.seats(show.SeatIDs(held)) + "."
	}
	for _, t := range o.Transfers {
		seat := n.seats([]string{o.Ticket(t.TicketID).SeatID})
		switch {
		case t.State != show.OnOffer:
		case t.FromID == fanID:
			text += " They have offered " + seat + " to another fan, who has not answered."
		case t.ToID == fanID:
			text += " They have been offered " + seat + ", and have not answered."
		}
	}
	if fanID != o.FanID {
		return text + " Another fan bought the order, and any refund goes to that fan."
	}
	if given := o.GivenAway(); len(given) > 0 {
		text += " They have transferred " + n.seats(show.SeatIDs(given)) + ", and only the new holder has the code."
	}
	return text
}
