package chaos

import (
	"time"

	"github.com/google/uuid"

	"onsale/adapters/payments/sandbox"
	"onsale/commands"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/showtest"
)

func doAsFan[R any](b boxOffice, fanID string, c writer.Command[*show.Show, R]) R {
	b.t.Helper()
	result, err := commands.Operate(b.t.Context(), b.Sales, domain.Meta{Actor: domain.FanActor(fanID)}, b.showID, c)
	expect.OK(b.t, err)
	return result
}

func (b boxOffice) recordTransfers() {
	do(b, show.Correct{Changes: show.Changes{RefundsUntil: new(time.Now().Add(time.Hour))}})
	buyer, friend := uuid.NewString(), uuid.NewString()
	order := b.pay(b.hold(buyer, "", "C-1-17", "C-1-18"), sandbox.OK)
	offer := func(n int) string {
		return doAsFan(b, buyer, show.OfferTicket{TicketID: order.Tickets[n].ID, FromID: buyer, ToID: friend}).ID
	}
	doAsFan(b, friend, show.EndTransfer{TransferID: offer(0), FanID: friend})
	doAsFan(b, friend, show.AcceptTransfer{TransferID: offer(0), FanID: friend})
	offer(1)
	refund := doAsFan(b, buyer, show.RefundOwn{OrderID: order.ID, Barred: []string{order.Tickets[1].ID}, VoidBy: time.Now().Add(time.Minute)}).Refund
	report, err := b.Processor.Refund(b.t.Context(), order.Attempts[0], refund)
	expect.OK(b.t, err)
	do(b, showtest.SettleRefund{AttemptID: refund.AttemptID, RefundReport: report})
}
