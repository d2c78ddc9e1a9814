package saletest

import (
	"fmt"
	"time"

	"onsale/domain/show"
)

// afterSale returns something that a holder, a recipient or a buyer does with a ticket, or a change of the terms for that.
func (d *Dice) afterSale() Command {
	o, r := d.order(show.OrderPaid), d.r
	live := o.LiveTickets()
	if len(live) == 0 || r.IntN(8) == 0 {
		return show.Correct{Changes: show.Changes{
			Transfers: new(r.IntN(6) > 0), TransfersUntil: new(d.now.Add(time.Duration(r.IntN(200)) * time.Hour)),
			RefundsUntil: new(d.now.Add(time.Duration(r.IntN(100)) * time.Hour)),
			Description:  new(fmt.Sprint("An evening of songs.\n\nWith ", len(live), " guests.")),
		}}
	}
	t := oneOf(r, live...)
	if r.IntN(4) == 0 {
		var ids []string
		for _, t := range live {
			ids = append(ids, t.ID)
		}
		return show.RefundOwn{OrderID: o.ID, SeatIDs: oneOf(r, nil, []string{t.SeatID}), Barred: ids, VoidBy: d.now.Add(time.Second)}
	}
	offer := show.OfferTicket{TicketID: t.ID, FromID: t.HolderID, ToID: oneOf(r, o.FanID, fmt.Sprint("fan", r.IntN(10)), "friend")}
	if id := fmt.Sprint(o.ID, ".x", len(o.Transfers)+1); len(d.steps) == 0 {
		accept := show.AcceptTransfer{TransferID: id, FanID: offer.ToID}
		d.steps = []Command{oneOf[Command](r, accept, accept, accept,
			show.EndTransfer{TransferID: id, FanID: oneOf(r, offer.FromID, offer.ToID)}, show.Reissue{OrderID: o.ID}, show.RefundSeats{OrderID: o.ID})}
	}
	return offer
}

// ActorOf returns the actor that a command's events must have, or "" if staff may have given it.
func ActorOf(c Command, state *show.Show) string {
	switch c := c.(type) {
	case show.OfferTicket:
		return "fan:" + c.FromID
	case show.AcceptTransfer:
		return "fan:" + c.FanID
	case show.EndTransfer:
		return "fan:" + c.FanID
	case show.RefundOwn:
		return "fan:" + show.ReadOrder{OrderID: c.OrderID}.Answer(state).FanID
	}
	return ""
}
