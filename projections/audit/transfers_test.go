package audit_test

import (
	"fmt"
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/projections/audit"
)

// ticketToOffer sells seat 0 to ann, and returns her offer of it to bob, with its acceptance.
func (s *sale) ticketToOffer() (show.OfferTicket, show.AcceptTransfer) {
	order := s.buy("ann", 0)
	return show.OfferTicket{TicketID: order + ".t1", FromID: "ann", ToID: "bob"}, show.AcceptTransfer{TransferID: order + ".x1", FanID: "bob"}
}

func (s *sale) offered() show.AcceptTransfer {
	offer, accept := s.ticketToOffer()
	s.do(offer)
	return accept
}

func (s *sale) closeTransfersNow() {
	s.do(show.Correct{Changes: show.Changes{TransfersUntil: new(s.now)}})
}

func TestForgedTransfersAreCaught(t *testing.T) {
	t.Parallel()
	forgedOffer := func(actor string, change func(*show.TransferOffered)) forgery {
		return forgery{breaks(audit.Transfer), func(s *sale) {
			offer, _ := s.ticketToOffer()
			s.actor = actor
			tamper(s, offer, change)
		}}
	}
	forgedAcceptance := func(rule audit.Rule, actor string, change func(*show.TransferAccepted)) forgery {
		return forgery{breaks(rule), func(s *sale) {
			accept := s.offered()
			s.actor = actor
			tamper(s, accept, change)
		}}
	}
	acceptedAfter := func(meanwhile func(*sale, show.AcceptTransfer)) forgery {
		return forgery{breaks(audit.Transfer), func(s *sale) {
			accept := s.offered()
			s.stale(accept, func() { meanwhile(s, accept); s.actor = "fan:bob" })
		}}
	}
	checkForgeries(t, map[string]forgery{
		"an offer by a fan who is not the holder": forgedOffer("fan:eve", func(e *show.TransferOffered) { e.FromID = "eve" }),
		"an offer in the holder's name":           forgedOffer("staff:anna", func(*show.TransferOffered) {}),
		"an offer to oneself":                     forgedOffer("fan:ann", func(e *show.TransferOffered) { e.ToID = "ann" }),
		"an offer after the close": {breaks(audit.Transfer), func(s *sale) {
			offer, _ := s.ticketToOffer()
			s.stale(offer, func() { s.closeTransfersNow(); s.actor = "fan:ann" })
		}},
		"a second open offer": {breaks(audit.Transfer), func(s *sale) {
			offer, _ := s.ticketToOffer()
			s.actor = "fan:ann"
			repeat(s, offer, func(e *show.TransferOffered) { e.TransferID += "0" })
		}},
		"more offers than a ticket may have": {breaks(audit.Limit), func(s *sale) {
			offer, _ := s.ticketToOffer()
			extra := s.decide(offer)[0].(*show.TransferOffered)
			for n := range show.TransferOffersPerTicket {
				s.do(offer)
				s.do(show.EndTransfer{TransferID: fmt.Sprint(extra.OrderID, ".x", n+1), FanID: "bob"})
			}
			extra.TransferID, s.actor = extra.OrderID+".x99", "fan:ann"
			s.forge(extra)
		}},
		"a transfer with no offer": {breaks(audit.Transfer), func(s *sale) {
			order := s.buy("ann", 0)
			issued := s.decide(show.Reissue{OrderID: order})[0].(*show.TicketsReissued).TicketsIssued
			issued.Tickets[0].HolderID, s.actor = "eve", "fan:eve"
			s.forge(&show.TransferAccepted{TicketsIssued: issued, TransferID: order + ".x1"})
		}},
		"a ticket for another fan than was asked": forgedAcceptance(audit.Transfer, "fan:bob", func(e *show.TransferAccepted) { e.Tickets[0].HolderID = "eve" }),
		"an acceptance by another fan":            forgedAcceptance(audit.Transfer, "fan:eve", func(*show.TransferAccepted) {}),
		"a ticket that gets dearer on its way":    forgedAcceptance(audit.Price, "fan:bob", func(e *show.TransferAccepted) { raise(&e.Tickets[0].Item, 1) }),
		"a transfer with a receipt":               forgedAcceptance(audit.ReceiptNumber, "fan:bob", func(e *show.TransferAccepted) { e.Receipt = 3 }),
		"an acceptance after the close":           acceptedAfter(func(s *sale, _ show.AcceptTransfer) { s.closeTransfersNow() }),
		"an acceptance with transfers off": acceptedAfter(func(s *sale, _ show.AcceptTransfer) {
			s.do(show.Correct{Changes: show.Changes{Transfers: new(false)}})
		}),
		"an acceptance of an offer that was taken back": acceptedAfter(func(s *sale, c show.AcceptTransfer) {
			s.do(show.EndTransfer{TransferID: c.TransferID, FanID: "ann"})
		}),
		"a reissue under an open offer": {breaks(audit.Transfer), func(s *sale) {
			s.forge(s.decide(show.Reissue{OrderID: show.OrderOf(s.offered().TransferID)})[1])
		}},
		"an offer that nothing has overtaken": {breaks(audit.Transfer), func(s *sale) {
			s.forge(s.decide(show.Reissue{OrderID: show.OrderOf(s.offered().TransferID)})[0])
		}},
		"a refund that hides the holder": {breaks(audit.Transfer), func(s *sale) {
			accept := s.offered()
			s.do(accept)
			tamper(s, show.RefundSeats{OrderID: show.OrderOf(accept.TransferID)}, func(e *show.RefundOrdered) { e.HolderIDs = nil })
		}},
	})
}

func TestForgedRefundsByBuyersAreCaught(t *testing.T) {
	t.Parallel()
	// Each forgery calls a refund by staff the buyer's own.
	forged := func(window time.Duration, actor string, order func(s *sale) string) forgery {
		return forgery{breaks(audit.RefundWindow), func(s *sale) {
			id := order(s)
			s.try(show.Correct{Changes: show.Changes{RefundsUntil: new(s.now.Add(window))}})
			s.actor = actor
			tamper(s, show.RefundSeats{OrderID: id}, func(e *show.RefundOrdered) { e.Cause = show.ByFan })
		}}
	}
	bought := func(s *sale) string { return s.buy("ann", 0) }
	checkForgeries(t, map[string]forgery{
		"outside the window": forged(0, "fan:ann", bought),
		"by another fan":     forged(time.Hour, "fan:eve", bought),
		"of a transferred ticket": forged(time.Hour, "fan:ann", func(s *sale) string {
			accept := s.offered()
			s.do(accept)
			return show.OrderOf(accept.TransferID)
		}),
		"of comps": forged(time.Hour, "fan:ann", func(s *sale) string {
			hold := s.holding("ann", 0)
			s.do(show.Give{OrderID: hold.OrderID, FanID: "ann", Choice: hold.Choice, Processor: "bank"})
			return hold.OrderID
		}),
	})
}
