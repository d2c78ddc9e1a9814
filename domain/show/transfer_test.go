package show_test

import (
	"fmt"
	"testing"
	"time"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/showtest"
)

func offerTicket(ticket, from, to string) show.OfferTicket {
	return show.OfferTicket{TicketID: id(ticket), FromID: from, ToID: to}
}

func accept(transfer, fan string) show.AcceptTransfer {
	return show.AcceptTransfer{TransferID: id(transfer), FanID: fan}
}

func endTransfer(transfer, fan string) show.EndTransfer {
	return show.EndTransfer{TransferID: id(transfer), FanID: fan}
}

func offerEnded(transfer, seat string, reason show.TransferState) *show.TransferEnded {
	return &show.TransferEnded{OrderSeats: of(transfer, seat), TransferID: id(transfer), Reason: reason}
}

// onOffer has sold A1 and A2 to a, who has offered A1 to b.
func onOffer(t *testing.T) *sale {
	s := onSale(t)
	s.after(buy("a1", "A1 A2")...)
	s.decides(offerTicket("a1.t1", "a", "b"), &show.TransferOffered{OrderSeats: of("a1", "A1"), TransferID: id("a1.x1"), TicketID: id("a1.t1"), FromID: "a", ToID: "b"})
	return s
}

func (s *sale) heldBy(fan string) (ticketIDs []string) {
	for _, h := range (show.ReadHoldings{FanIDs: []string{fan}, OrderIDs: []string{id("a1")}, At: s.now}).Answer(s.state).Tickets {
		ticketIDs = append(ticketIDs, h.ID)
	}
	return ticketIDs
}

func TestAnAcceptedTicketIsReplacedByOneWithAnotherHolder(t *testing.T) {
	s := onOffer(t)
	equal(t, "the sender's, while it is on offer", s.heldBy("a"), tickets("a1.t1", "a1.t2"))
	s.refuses(accept("a1.x1", "a"), domain.NotFound)
	s.refuses(accept("a1.x1", "c"), domain.NotFound)

	replaced := issued("a1.p1", "A1")
	replaced.Tickets[0].ID, replaced.Tickets[0].HolderID, replaced.Tickets[0].Replaces = id("a1.t3"), "b", id("a1.t1")
	s.decides(accept("a1.x1", "b"), &show.TransferAccepted{TicketsIssued: *replaced, TransferID: id("a1.x1")})
	s.decides(accept("a1.x1", "b"))
	equal(t, "each fan's", [][]string{s.heldBy("a"), s.heldBy("b")}, [][]string{tickets("a1.t2"), tickets("a1.t3")})
	s.refuses(endTransfer("a1.x1", "a"), show.TransferOver)
	s.refuses(offerTicket("a1.t1", "a", "c"), domain.NotFound)
	s.refuses(offerTicket("a1.t3", "a", "c"), domain.NotFound)

	s.after(offerTicket("a1.t3", "b", "c"), accept("a1.x2", "c"))
	s.refuses(accept("a1.x1", "b"), show.TransferOver) // it must not lead to c's ticket
}

func TestATicketHasOneOpenOfferWhichEitherFanCanEnd(t *testing.T) {
	s := onOffer(t)
	s.decides(offerTicket("a1.t1", "a", "b"))
	s.refuses(offerTicket("a1.t1", "a", "c"), show.TransferOpen)
	s.refuses(offerTicket("a1.t2", "a", "a"), show.OwnAddress)
	s.refuses(endTransfer("a1.x1", "c"), domain.NotFound)
	s.decides(endTransfer("a1.x1", "a"), offerEnded("a1.x1", "A1", show.TakenBack))
	s.decides(endTransfer("a1.x1", "b"))
	s.refuses(accept("a1.x1", "b"), show.TransferOver)
	s.after(offerTicket("a1.t1", "a", "c"))
	s.decides(endTransfer("a1.x2", "c"), offerEnded("a1.x2", "A1", show.TurnedDown))
	s.after(offerTicket("a1.t1", "a", "d"))
	s.decides(show.Withdraw{LeaveWaitlist: show.LeaveWaitlist{FanID: "d"}}, offerEnded("a1.x3", "A1", show.TurnedDown))
}

func TestWhateverVoidsATicketFirstEndsItsOffer(t *testing.T) {
	for name, c := range map[string]decider{
		"a refund": refund("a1", "A1"), "a refund in bulk": show.RefundInBulk{OrderID: id("a1")}, "a move": move("a1", "A1", "A3"),
		"a reissue": show.Reissue{OrderID: id("a1")}, "a cancellation": show.Cancel{},
		"a refund at the processor": showtest.SettleRefund{AttemptID: id("a1.p1"), RefundReport: show.RefundReport{Reference: "re", Amount: 200, State: show.RefundPaid}},
	} {
		s := onOffer(t)
		s.after(c)
		equal(t, "the offer after "+name, s.order("a1").Transfers[0].State, show.Overtaken)
		why := show.TransferOver
		if s.state.Cancelled {
			why = show.CalledOff
		}
		s.refuses(accept("a1.x1", "b"), why)
	}
	s := onOffer(t)
	s.after(refund("a1", "A2"))
	equal(t, "the offer after another seat's refund", s.order("a1").Transfers[0].State, show.OnOffer)
}

func TestAReceivedTicketStaysItsHoldersAndCountsForItsBuyer(t *testing.T) {
	s := onOffer(t)
	s.after(accept("a1.x1", "b"), show.Correct{Changes: show.Changes{MaxPerFan: new(2)}}, move("a1", "A1", "A3"), show.Reissue{OrderID: id("a1"), SeatIDs: ids("A3")})
	equal(t, "the holder's, after a move and a reissue", s.heldBy("b"), tickets("a1.t5"))
	s.refuses(hold("a2", "A4"), show.FanLimit)
	s.after(hold("b1", "A5 A6"))
	equal(t, "tickets in the settlement", show.ReadSettlement{}.Answer(s.state).Totals.Tickets, 2)
	want := owed(show.ByStaff, "a1.r1", "a1.p1", "A3", 100, "a1.t5")
	want.HolderIDs = []string{"b"}
	s.decides(refund("a1", "A3"), want)
}

func TestTransfersCloseWhenTheOperatorSaysAndFollowANewDate(t *testing.T) {
	s := onOffer(t)
	start, day := s.state.Settings.StartsAt, 24*time.Hour
	s.decides(show.Correct{Changes: show.Changes{Transfers: new(false)}}, &show.AfterSaleSet{AfterSale: show.AfterSale{TransfersOff: true}})
	s.refuses(accept("a1.x1", "b"), show.TransfersClosed)
	s.refuses(offerTicket("a1.t2", "a", "b"), show.TransfersClosed)
	s.after(show.Correct{Changes: show.Changes{Transfers: new(true), StartsAt: new(start.Add(day))}})
	equal(t, "the default", s.state.TransfersCloseAt(), start.Add(day))
	s.after(show.Correct{Changes: show.Changes{TransfersUntil: &start, RefundsUntil: &start}}, show.Correct{Changes: show.Changes{StartsAt: new(start.Add(3 * day))}})
	equal(t, "after a new date", s.state.AfterSale, show.AfterSale{TransfersUntil: start.Add(2 * day), RefundsUntil: start})
	s.refuses(show.Correct{Changes: show.Changes{RefundsUntil: new(start.AddDate(900, 0, 0))}}, domain.Invalid)

	s.now = start.Add(2*day - time.Microsecond)
	s.after(offerTicket("a1.t2", "a", "b"))
	s.now = start.Add(2 * day)
	s.refuses(accept("a1.x1", "b"), show.TransfersClosed)
	s.decides(endTransfer("a1.x1", "a"), offerEnded("a1.x1", "A1", show.TakenBack))
}

func TestOffersAreLimitedForATicketAndForAFansDay(t *testing.T) {
	s := onSale(t)
	s.after(buy("a1", "A1 A2 A3 A4 A5 A6")...)
	for n := range show.TransferOffersPerDay {
		s.at(n)
		s.after(offerTicket(fmt.Sprint("a1.t", 1+n/show.TransferOffersPerTicket), "a", "b"), endTransfer(fmt.Sprint("a1.x", n+1), "a"))
	}
	s.refuses(offerTicket("a1.t1", "a", "b"), show.TransferLimit)
	equal(t, "the wait", s.refuses(offerTicket("a1.t6", "a", "b"), domain.RateLimited).Wait, second(24*3600).Sub(s.now))
	s.at(24 * 3600)
	s.after(offerTicket("a1.t6", "a", "b"))
}

func TestASeatIsPassedOnALimitedNumberOfTimes(t *testing.T) {
	s, fans := onSale(t), [2]string{"a", "b"}
	s.after(buy("a1", "A1")...)
	for n := range show.TransfersPerSeat {
		s.after(offerTicket(fmt.Sprint("a1.t", n+1), fans[n%2], fans[1-n%2]), accept(fmt.Sprint("a1.x", n+1), fans[1-n%2]))
	}
	s.after(show.Reissue{OrderID: id("a1")})
	s.refuses(offerTicket("a1.t12", "a", "b"), show.TransferLimit)
}
