package support

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"onsale/domain"
	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/readmodels"
)

// StoryLine is one thing that happened, in plain words.
type StoryLine struct {
	At      time.Time            `json:"at"`
	Text    string               `json:"text"`
	ShowID  string               `json:"show_id"`
	OrderID string               `json:"order_id,omitempty"`
	Version int64                `json:"version,omitempty" doc:"Of the event, if it moved seats."`
	Status  string               `json:"status,omitempty" doc:"Of those seats, after it."`
	SeatIDs []string             `json:"seat_ids,omitempty"`
	Actor   domain.Actor         `json:"actor,omitempty" doc:"fan:ID, staff:KEY-NAME or system."`
	Reason  string               `json:"reason,omitempty" doc:"Why, if staff did it."`
	Door    *readmodels.DoorScan `json:"door,omitempty" doc:"Given for what happened at the door."`

	stage stage
}

// stage orders an order's lines that share an instant, as those of one append do.
type stage int

const (
	holding stage = iota
	paying
	settled
	ticketing
	refunding
	afterwards
)

func lineOf(showID string, e readmodels.HistoryEntry, text string) StoryLine {
	return StoryLine{At: e.At, Text: text, ShowID: showID, OrderID: e.OrderID, Version: e.Version, Status: e.Status, Actor: e.Actor, Reason: e.Reason, Door: e.Door}
}

var (
	originWords = map[show.Origin]string{
		show.Offered: "Was offered %s from the waitlist.", show.Complimentary: "Was given %s, free of charge.",
		show.BoxOffice: "Was offered %s by the box office.",
	}
	resultWords = map[show.AttemptState]string{
		show.Succeeded: "The payment of %s went through.",
		show.Declined:  "The payment of %s was declined. No money was taken.",
		show.Abandoned: "The payment of %s was not completed, and was called off. No money was taken.",
	}
	causeWords = map[show.RefundCause]string{
		"staff": "by staff", "fan": "by the fan, within the refund window", "bulk": "by staff, as one of many", "lost_seats": "because the money came after the order had lost its seats",
		"paid_twice": "because the order was paid twice", "cheaper_seats": "because the new tickets cost less", "goodwill": "by staff as goodwill, and voids no ticket",
		"show_cancelled": "because the show was cancelled", "at_processor": "in the payment processor's own dashboard",
	}
	refundWords = map[show.RefundState]string{
		show.RefundOwed: "It has yet to reach the payment processor.", show.RefundPending: "The payment processor is working on it.",
		show.RefundPaid: "It has been paid.", show.RefundRejected: "It failed, so the money is still owed.",
		show.RefundDisputed: "It is not paid, because the payment is disputed.",
	}
)

// orderStory tells of an order, given the events that moved its seats.
func (n narrator) orderStory(o *show.Order, events []readmodels.OrderEvent) (lines []StoryLine) {
	tell := func(s stage, at time.Time, text string, args ...any) {
		lines = append(lines, StoryLine{At: at, Text: fmt.Sprintf(text, args...), ShowID: n.showID, OrderID: o.ID, stage: s})
	}
	for i, e := range events {
		words := wordsFor(e.Type)
		switch {
		case keepsSeats(events, i+1):
			continue
		case keepsSeats(events, i):
			words.order = "The ticket type was changed for %s, with new tickets."
		}
		if words.order == "" {
			continue
		}
		if is[*show.SeatsHeld](e.Type) {
			words.order = cmp.Or(originWords[o.Origin], words.order)
		}
		line := lineOf(n.showID, e.HistoryEntry, fmt.Sprintf(words.order, n.seats(e.SeatIDs)))
		if is[*show.SeatsHeld](e.Type) && o.Presale != "" {
			line.Text += fmt.Sprintf(" This was in the presale “%s”.", n.presale(o.Presale))
		}
		line.Text += n.typeWords(e)
		if is[*show.TicketsIssued](e.Type) && o.Receipt.Number > 0 {
			line.Text += " The receipt is " + show.ReceiptID(n.showID, o.Receipt.Number) + "."
		}
		line.SeatIDs, line.stage = e.SeatIDs, words.stage
		lines = append(lines, line)
		for taken := e.NextTaken; len(taken) > 0; {
			var ids []string
			first := taken[0]
			for ; len(taken) > 0 && taken[0].OrderID == first.OrderID; taken = taken[1:] {
				ids = append(ids, taken[0].SeatID)
			}
			tell(afterwards, first.At, "Another fan took %s.", n.seats(ids))
			lines[len(lines)-1].SeatIDs = ids
		}
	}
	for _, a := range o.Attempts {
		if amount := money.Format(a.Amount, a.Currency); a.Amount > 0 {
			tell(paying, a.StartedAt, "Started to pay %s.", amount)
			if a.State != show.Open {
				tell(settled, a.EndedAt, resultWords[a.State], amount)
			}
		}
	}
	for _, r := range o.Refunds {
		if r.Amount > 0 {
			currency := o.Attempt(r.AttemptID).Currency
			tell(refunding, r.OrderedAt, "A refund of %s was ordered %s. %s%s", money.Format(r.Amount, currency), causeWords[r.Cause],
				strings.TrimSpace(refundWords[r.State]+" "+WhyUnpaid(r)), creditNoteWords(o, r))
		}
	}
	for _, d := range o.Disputes {
		amount := money.Format(d.Amount, o.Attempt(d.AttemptID).Currency)
		tell(refunding, d.OpenedAt, "Disputed the payment with their bank, which took %s back. The reason given: %s.", amount, spaced(d.Reason))
		if d.State != show.DisputeOpen {
			tell(afterwards, d.ClosedAt, disputeWords[d.State], amount)
		}
	}
	slices.SortStableFunc(lines, func(a, b StoryLine) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.stage, b.stage)) })
	return lines
}

// keepsSeats reports whether the ith event is a move to the very seats that the one before it has freed.
func keepsSeats(events []readmodels.OrderEvent, i int) bool {
	return i > 0 && i < len(events) && is[*show.TicketsMoved](events[i].Type) && slices.Equal(events[i-1].SeatIDs, events[i].SeatIDs)
}

// staffStory tells what staff did to an order without moving a seat.
func (n narrator) staffStory(o *show.Order, actions []Action) (lines []StoryLine) {
	texts := map[string]string{
		"resendTickets": "The tickets were mailed again.", "retryRefund": "A failed refund was sent again.",
		"settleRefundOutside": "A failed refund was recorded as paid by other means.",
	}
	if len(o.Tickets) == 0 {
		texts["refundOrder"] = "The review ended with a decision to refund."
	}
	for _, a := range actions {
		if text, ok := texts[a.Action]; ok && a.Outcome == "done" {
			lines = append(lines, StoryLine{At: a.At, Text: text, ShowID: n.showID, OrderID: o.ID, Actor: a.Actor, Reason: a.Reason})
		}
	}
	return lines
}
