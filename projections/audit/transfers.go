package audit

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// Rules of what fans do with tickets that they have.
const (
	Transfer     Rule = "transfer"      // only a holder offers a ticket, while transfers are open, and only the fan who was asked gets it
	RefundWindow Rule = "refund-window" // a buyer refunds only tickets that they hold and paid for, in full, while the window is open
)

// Limits of transfers.
const (
	offersPerTicket      = 10
	transferOffersPerDay = 50
	transfersPerSeat     = 10
)

var transferEvents = eventTypes[*showChecker]{
	"AfterSaleSet.v1":     onShow((*showChecker).afterSaleSet),
	"TransferOffered.v1":  onOrder((*showChecker).transferOffered),
	"TransferEnded.v1":    onOrder((*showChecker).transferEnded),
	"TransferAccepted.v1": onOrder((*showChecker).transferAccepted),
}

type afterSale struct {
	TransfersOff   bool      `json:"transfers_off"`
	TransfersUntil time.Time `json:"transfers_until"`
	RefundsUntil   time.Time `json:"refunds_until"`
}

// transferBook is what the audit knows of a show's transfers.
type transferBook struct {
	afterSale afterSale
	transfers map[string]*transfer
	offersBy  map[string][]time.Time // each fan's of the last day
	overtaken []*transfer
}

type transfer struct {
	id, ticketID   string
	ticket         *ticket
	from, to       string
	state          string
	offered, ended time.Time
	endedAt        int64 // a version, or zero
}

// ticketTransfers is a ticket's part in transfers.
type ticketTransfers struct {
	offer    *transfer // the open one
	offers   int
	passedOn int // the tickets that it replaces count too
}

func (c *showChecker) afterSaleSet(e *afterSale) { c.afterSale = *e }

type transferOffered struct {
	ofSeats
	TransferID string `json:"transfer_id"`
	TicketID   string `json:"ticket_id"`
	From       string `json:"from_fan_id"`
	To         string `json:"to_fan_id"`
}

func (c *showChecker) transferOffered(o *order, e *transferOffered) {
	t := c.tickets[e.TicketID]
	if t == nil || t.order != o {
		c.flag(UnknownID, "order %q has no ticket %q", o.id, e.TicketID)
		return
	}
	x := &transfer{id: e.TransferID, ticketID: e.TicketID, ticket: t, from: e.From, to: e.To, state: "open", offered: c.now}
	if !register(c, c.transfers, "transfer", x.id, x) {
		return
	}
	c.checkMoves(e.ofSeats, []string{t.SeatID})
	switch {
	case t.voidedAt != 0:
		c.flag(Transfer, "ticket %q is offered, but was voided at version %d", e.TicketID, t.voidedAt)
	case e.From != t.holderID:
		c.flag(Transfer, "fan %q offers ticket %q, which fan %q holds", e.From, e.TicketID, t.holderID)
	case e.To == e.From || e.To == "":
		c.flag(Transfer, "ticket %q is offered to fan %q, who is not another fan", e.TicketID, e.To)
	case t.offer != nil:
		c.flag(Transfer, "ticket %q is offered while its offer %q is open", e.TicketID, t.offer.id)
	}
	c.checkActor(Transfer, e.From, "offer "+x.id)
	c.checkTransfersOpen(x, "made")
	t.offer, t.offers = x, t.offers+1
	today := append(slices.DeleteFunc(c.offersBy[e.From], func(at time.Time) bool { return c.now.Sub(at) >= 24*time.Hour }), c.now)
	c.offersBy[e.From] = today
	if t.offers > offersPerTicket || t.passedOn >= transfersPerSeat || len(today) > transferOffersPerDay {
		c.flag(Limit, "offer %q is number %d of its ticket and number %d of its fan's day, and the seat has been passed on %s; the limits are %d, %d and %d",
			x.id, t.offers, len(today), plural(t.passedOn, "time"), offersPerTicket, transferOffersPerDay, transfersPerSeat)
	}
}

type transferEnded struct {
	ofSeats
	TransferID string `json:"transfer_id"`
	Reason     string `json:"reason"`
}

func (c *showChecker) transferEnded(o *order, e *transferEnded) {
	x := c.closeOffer(o, e.TransferID, e.Reason)
	if x == nil {
		return
	}
	c.checkMoves(e.ofSeats, []string{x.ticket.SeatID})
	switch e.Reason {
	case "taken_back":
		c.checkActor(Transfer, x.from, "taking back "+x.id)
	case "declined":
		if !strings.HasPrefix(c.actorName(), "staff:") { // who decline for a fan whom they erase
			c.checkActor(Transfer, x.to, "declining "+x.id)
		}
	case "overtaken":
		c.overtaken = append(c.overtaken, x)
	default:
		c.flag(Malformed, "offer %q ends for the unknown reason %q", x.id, e.Reason)
	}
}

type transferAccepted struct {
	ticketsIssued
	TransferID string `json:"transfer_id"`
}

func (c *showChecker) transferAccepted(o *order, e *transferAccepted) {
	if len(e.Tickets) != 1 {
		c.flag(Malformed, "transfer %q needs one ticket", e.TransferID)
		return
	}
	issued := e.Tickets[0]
	if x := c.closeOffer(o, e.TransferID, "accepted"); x != nil {
		if issued.Replaces != x.ticketID || issued.HolderID != x.to {
			c.flag(Transfer, "fan %q gets a ticket in place of %q, but offer %q is of ticket %q to fan %q", issued.HolderID, issued.Replaces, x.id, x.ticketID, x.to)
		}
		c.checkActor(Transfer, x.to, "accepting "+x.id)
		c.checkTransfersOpen(x, "accepted")
	}
	e.transferred = true
	c.ticketsReissued(o, &e.ticketsIssued)
	if t := c.tickets[issued.ID]; t != nil {
		t.passedOn++
	}
}

// closeOffer ends an open offer of the order. It flags any other, and returns nil.
func (c *showChecker) closeOffer(o *order, id, state string) *transfer {
	switch x := c.transfers[id]; {
	case x == nil || x.ticket.order != o:
		c.flag(Transfer, "order %q has no offer %q", o.id, id)
	case x.endedAt != 0:
		c.flag(Transfer, "offer %q ended at version %d already", id, x.endedAt)
	default:
		x.state, x.ended, x.endedAt, x.ticket.offer = state, c.now, c.version, nil
		return x
	}
	return nil
}

func (c *showChecker) checkTransfersOpen(x *transfer, what string) {
	closes := c.afterSale.TransfersUntil
	if closes.IsZero() {
		closes = c.settings.StartsAt
	}
	switch {
	case c.afterSale.TransfersOff || c.cancelledAt != 0:
		c.flag(Transfer, "offer %q is %s while transfers are switched off or the show is cancelled", x.id, what)
	case !c.now.Before(closes):
		c.flag(Transfer, "offer %q is %s at %s, but transfers closed at %s", x.id, what, instant(c.now), instant(closes))
	}
}

// checkOvertakenWereVoided requires that the ticket of an overtaken offer was voided in the same append.
func (c *showChecker) checkOvertakenWereVoided() {
	for _, x := range c.overtaken {
		if !x.ticket.voided.Equal(x.ended) {
			c.flagAt(x.endedAt, Transfer, "offer %q is said to be overtaken, but ticket %q was not voided then", x.id, x.ticketID)
		}
	}
}

// checkRefundsHolders comes before a refund voids its tickets.
func (c *showChecker) checkRefundsHolders(o *order, a *attempt, e *refundOrdered) {
	var others []string
	for _, id := range e.TicketIDs {
		if t := c.tickets[id]; t != nil && t.order == o && t.holderID != o.fan.id && !slices.Contains(others, t.holderID) {
			others = append(others, t.holderID)
		}
	}
	if !slices.Equal(others, e.HolderIDs) {
		c.flag(Transfer, "refund %q names the other holders %q, but they are %q", e.RefundID, e.HolderIDs, others)
	}
	if e.Cause != "fan" {
		return
	}
	c.checkActor(RefundWindow, o.fan.id, "refund "+e.RefundID)
	switch {
	case !c.now.Before(c.afterSale.RefundsUntil) || c.cancelledAt != 0:
		c.flag(RefundWindow, "the buyer makes refund %q at %s, when no refund window is open", e.RefundID, instant(c.now))
	case others != nil:
		c.flag(RefundWindow, "the buyer makes refund %q, of tickets that the fans %q hold", e.RefundID, others)
	case o.origin == comp || a.disputed.blocks():
		c.flag(RefundWindow, "the buyer makes refund %q, of tickets that were complimentary or whose payment is disputed", e.RefundID)
	case len(e.TicketIDs) == 0 || e.FeeKept != 0:
		c.flag(RefundWindow, "the buyer makes refund %q, which must void tickets and give their fees back", e.RefundID)
	}
}

// checkActor requires that the record being checked names a fan as its actor.
func (c *showChecker) checkActor(rule Rule, fanID, what string) {
	if name := c.actorName(); name != "fan:"+fanID {
		c.flag(rule, "%s is for fan %q to decide, but the actor is %q", printable(what), fanID, name)
	}
}

// actorName is empty if the meta of the record being checked cannot be read.
func (c *showChecker) actorName() string {
	var by actor
	_ = json.Unmarshal(c.meta, &by)
	return by.Name
}

func (c *showChecker) transferRows(showID string) table {
	columns := []string{"id", "order_id", "show_id", "ticket_id", "from_fan_id", "to_fan_id", "state", "offered_at", "ended_at"}
	return newTable("transfers", columns, c.transfers, func(id string, x *transfer) []any {
		return []any{id, x.ticket.order.id, showID, x.ticketID, x.from, x.to, x.state, x.offered, orNull(x.ended)}
	})
}

// givenTo is the ticket's holder, or nil if that is its buyer.
func (t *ticket) givenTo() any {
	if t.holderID == t.order.fan.id {
		return nil
	}
	return t.holderID
}
