package commands_test

import (
	"testing"

	"onsale/adapters/payments/sandbox"
	"onsale/commands"
	"onsale/commands/internal/storetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestSecondCardFollowsADeclineAndManyTabsChargeItOnce(t *testing.T) {
	s := newShop(t)
	expect.OK(t, s.hold("a1", 1, 2))
	expect.Equal(t, "refusal", domain.CodeOf(s.pay("a1", sandbox.Declined).Wait()), show.PaymentDeclined)
	s.is("a1", show.OrderHeld)
	var tabs []*storetest.Pending[commands.Checkout]
	for range 10 {
		tabs = append(tabs, s.pay("a1", sandbox.OK))
	}
	for _, tab := range tabs {
		expect.OK(t, tab.Wait())
		expect.Equal(t, "tickets", len(tab.Result.Order.Tickets), 2)
	}
	expect.Equal(t, "ledger", s.ledger(), [2]int64{200, 0})
}

func TestFreeOrderNeverReachesTheProcessor(t *testing.T) {
	s := newShop(t)
	s.bank.next("Start", func() error { t.Error("the processor was called"); return nil })
	expect.Equal(t, "status", s.checkOut("a1", sandbox.Declined, 0).Order.Status, show.OrderPaid)
}

func TestRefreshBelievesOnlyTheProcessor(t *testing.T) {
	s := newShop(t)
	first := s.checkOut("a1", sandbox.Redirect, 1)
	if again := s.checkOut("a1", sandbox.Redirect, 1); first.RedirectURL == "" || again.RedirectURL != first.RedirectURL {
		t.Fatalf("the fan is sent to %q and then to %q", first.RedirectURL, again.RedirectURL)
	}
	for _, want := range []show.OrderStatus{show.OrderPaying, show.OrderPaid, show.OrderPaid} {
		order, err := s.Refresh(t.Context(), orderID("a1.p1"))
		expect.OK(t, err)
		expect.Equal(t, "status", order.Status, want)
		s.moneyArrives()
	}
}

func TestNewHoldOrReleaseEndsThePaymentFirst(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.Redirect, 1)
	s.bank.failNext("Cancel")
	expect.Equal(t, "refusal", domain.CodeOf(s.hold("a2", 2)), show.PaymentInProgress)
	expect.OK(t, s.hold("a2", 2))
	s.endsWith("PaymentFailed", "HoldSuperseded", "SeatsHeld")

	s.checkOut("b1", sandbox.Timeout, 3)
	expect.Equal(t, "refusal", domain.CodeOf(s.Release(t.Context(), byFan("b1"), orderID("b1"))), show.AlreadyPaid)
}

func TestFullQueueShedsHoldsButNotAPaymentsResult(t *testing.T) {
	s := newShop(t)
	expect.OK(t, s.hold("a1", 1))
	processor, paying := s.stallPayment("a1")
	busy := storetest.Occupy(s.Store, s.Writers, show.ReadListing{})
	crowd := make([]*storetest.Pending[show.Listing], max(writer.QueueLimit, 4096))
	for i := range crowd {
		crowd[i] = storetest.Start(func() (show.Listing, error) { return s.Listing(t.Context(), storetest.ShowID) })
	}
	storetest.AwaitQueue(t, s.Writers, len(crowd))
	expect.Equal(t, "refusal", domain.CodeOf(s.hold("b1", 2)), domain.Overloaded)
	processor.Open(nil)
	storetest.AwaitQueue(t, s.Writers, len(crowd)+1)
	busy.Open(nil)
	expect.OK(t, paying.Wait())
	expect.Equal(t, "status", paying.Result.Order.Status, show.OrderPaid)
	for _, p := range crowd {
		expect.OK(t, p.Wait())
	}
}
