package commands_test

import (
	"context"
	"testing"
	"time"

	"onsale/adapters/payments/sandbox"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestLostAnswerEndsInTicketsAfterARestart(t *testing.T) {
	s := newShop(t)
	expect.Equal(t, "status", s.checkOut("a1", sandbox.Timeout, 1).Order.Status, show.OrderPaying)
	s.restart()
	s.sweepAfter(2 * time.Second)
	s.is("a1", show.OrderPaid)
	expect.Equal(t, "ledger", s.ledger(), [2]int64{100, 0})
}

func TestAttemptThatNeverReachedTheProcessorIsGivenUpAndItsLateStartTakesNoMoney(t *testing.T) {
	s := newShop(t)
	expect.OK(t, s.hold("a1", 1))
	processor, stalled := s.stallPayment("a1")
	s.restart()
	s.sweepAfter(2 * time.Second)
	s.is("a1", show.OrderPaying)
	s.sweepAfter(10 * time.Second)
	s.is("a1", show.OrderHeld)
	processor.Open(nil)
	expect.Equal(t, "refusal", domain.CodeOf(stalled.Wait()), show.PaymentDeclined)
	expect.Equal(t, "ledger", s.ledger(), [2]int64{0, 0})
}

func TestPaymentDeadlineCancelsFirstAndReleasesSecond(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.Redirect, 1)
	s.sweepAfter(800 * time.Second)
	s.is("a1", show.OrderPaying)
	s.bank.failNext("Cancel")
	s.sweepAfter(100 * time.Second)
	expect.Equal(t, "refusal", domain.CodeOf(s.hold("b1", 1)), show.SeatsTaken)
	s.sweepAfter(0)
	s.endsWith("PaymentFailed", "HoldExpired")
}

func TestMoneyThatBeatsTheCancellationBuysTheSeats(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.Redirect, 1)
	s.moneyArrives()
	s.sweepAfter(time.Hour)
	s.is("a1", show.OrderPaid)
}

func TestLapsedHoldOfAShowWithNoWriterIsRecorded(t *testing.T) {
	s := newShop(t)
	expect.OK(t, s.hold("a1", 1))
	s.Writers.Close()
	s.restart()
	s.sweepAfter(602 * time.Second)
	s.endsWith("SeatsHeld", "HoldExpired")
}

func TestLateMoneyIsPaidBackOnceAfterARestart(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.Redirect, 1)
	expect.OK(t, s.Release(t.Context(), byFan("a1"), orderID("a1")))
	s.checkOut("b1", sandbox.OK, 1)
	s.moneyArrives()
	_, err := s.Refresh(t.Context(), orderID("a1.p1"))
	expect.OK(t, err)
	s.restart()
	s.sweepAfter(2 * time.Second)
	s.sweepAfter(time.Minute)
	expect.Equal(t, "tickets", s.is("a1", show.OrderRefunded).Tickets, nil)
	s.is("b1", show.OrderPaid)
	expect.Equal(t, "ledger", s.ledger(), [2]int64{200, 100})
}

// busyBank puts every call about an open attempt off. Otherwise it creates a missing charge, as Stripe's adapter does.
type busyBank struct {
	commands.Processor
	busy bool
}

func (b *busyBank) Start(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	if b.busy {
		return commands.Charge{}, commands.ErrBusy
	}
	return b.Processor.Start(ctx, a)
}

func (b *busyBank) Fetch(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return b.Start(ctx, a)
}

func TestFanWhomABusyProcessorKeptWaitingStillGetsTheTimeToPay(t *testing.T) {
	s := newShop(t)
	bank := &busyBank{Processor: s.bank, busy: true}
	s.Processor = bank
	s.checkOut("a1", sandbox.Redirect, 1)
	s.sweepAfter(20 * time.Minute)
	bank.busy = false
	s.sweepAfter(time.Second)
	s.sweepAfter(4 * time.Minute)
	again := s.pay("a1", sandbox.Redirect)
	expect.OK(t, again.Wait())
	expect.Equal(t, "sent to the bank", again.Result.RedirectURL != "", true)
	s.sweepAfter(2 * time.Minute)
	s.is("a1", show.OrderExpired)
}
