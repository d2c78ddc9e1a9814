package commands_test

import (
	"context"
	"testing"
	"time"

	"onsale/adapters/payments/sandbox"
	"onsale/commands"
	"onsale/commands/internal/storetest"
	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// backlogged returns a shop in which a1 to d1 hold a seat each, and a slice is one event.
func backlogged(t *testing.T) *shop {
	s := newShop(t)
	s.Writers.Close()
	s.restart()
	s.Writers.Slice, s.Writers.Patience = time.Nanosecond, time.Hour
	for i, order := range []string{"a1", "b1", "c1", "d1"} {
		expect.OK(t, s.hold(order, i+1))
	}
	return s
}

func TestLapsedHoldDeepInABacklogIsNeitherExtendedNorShownAsHeld(t *testing.T) {
	s := backlogged(t)
	busy := storetest.Occupy(s.Store, s.Writers, show.ReadListing{})
	s.Advance(time.Hour)
	extension := storetest.Enqueue(t, s.Writers, show.Extend{OrderID: orderID("d1")})
	reading := storetest.Enqueue(t, s.Writers, show.ReadOrder{OrderID: orderID("c1")})
	everyone := storetest.Enqueue(t, s.Writers, show.ExtendAll{Seconds: 7200})
	busy.Open(nil)
	expect.Equal(t, "the extension", extension.Wait(), show.ErrHoldExpired)
	expect.OK(t, reading.Wait())
	expect.Equal(t, "the order read", reading.Result.Status, show.OrderExpired)
	expect.OK(t, everyone.Wait())
	s.is("b1", show.OrderExpired)
}

func TestCancelledShowTakesNoMoneyForOrdersThatAreStillToBeWoundUp(t *testing.T) {
	s := backlogged(t)
	s.checkOut("d1", sandbox.Redirect, 4)
	attempt := s.is("d1", show.OrderPaying).Attempts[0]
	s.moneyArrives()
	busy := storetest.Occupy(s.Store, s.Writers, show.ReadListing{})
	storetest.Enqueue(t, s.Writers, show.Cancel{})
	settling := storetest.Enqueue(t, s.Writers, show.Settle{AttemptID: attempt.ID, State: show.Succeeded, Reference: attempt.Reference})
	paying := storetest.Enqueue(t, s.Writers, show.Pay{OrderID: orderID("c1"), Processor: s.bank.Name()})
	busy.Open(nil)
	expect.Equal(t, "a new payment", domain.CodeOf(paying.Wait()), show.HoldEnded)
	expect.OK(t, settling.Wait())
	expect.Equal(t, "tickets and refunds", [2]int{len(settling.Result.Order.Tickets), len(settling.Result.Order.Refunds)}, [2]int{0, 1})
}

func TestStaffReadAnOrderThroughAFullQueueAndGoFirst(t *testing.T) {
	s := newShop(t)
	expect.OK(t, s.hold("a1", 1))
	busy := storetest.Occupy(s.Store, s.Writers, show.ReadListing{})
	release := storetest.Enqueue(t, s.Writers, show.Release{OrderID: orderID("a1")})
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	for range writer.QueueLimit {
		_, _ = s.Order(gone, orderID("a1"))
	}
	_, err := s.Order(t.Context(), orderID("a1"))
	expect.Equal(t, "a fan's reading", domain.CodeOf(err), domain.Overloaded)
	staff := storetest.Start(func() (show.Order, error) { return s.OrderForStaff(t.Context(), orderID("a1")) })
	storetest.AwaitQueue(t, s.Writers, writer.QueueLimit+1)
	busy.Open(nil)
	expect.OK(t, staff.Wait())
	expect.OK(t, release.Wait())
	expect.Equal(t, "what staff saw", staff.Result.Status, show.OrderHeld)
}

func TestOutageIsMadeUpForOnceAndBeforeAnyExpiry(t *testing.T) {
	s := newShop(t)
	expect.OK(t, s.hold("a1", 1))
	s.Advance(5 * time.Minute)
	s.checkOut("b1", sandbox.Redirect, 2)
	before := s.is("b1", show.OrderPaying)
	expect.OK(t, s.hold("c1", 3))
	s.Advance(7 * time.Minute) // a1 lapses unnoticed
	s.LoseStoreFor(time.Hour)

	for range 2 {
		s.is("a1", show.OrderExpired)
		s.is("c1", show.OrderHeld)
		after := s.is("b1", show.OrderPaying)
		expect.Equal(t, "the hold's gain", after.HeldUntil.Sub(before.HeldUntil), time.Hour)
		expect.Equal(t, "the payment's gain", after.Attempts[0].PayUntil.Sub(before.Attempts[0].PayUntil), time.Hour)
		s.endsWith("StoreInterrupted", "HoldsExtended", "HoldExpired")
		s.restart()
	}
}

func TestOutagesOfTheStoreAndTheProcessorAtOnceCountOnce(t *testing.T) {
	s := newShop(t)
	expect.OK(t, s.hold("a1", 1))
	before := s.is("a1", show.OrderHeld)
	report := func() {
		_, err := commands.Operate(t.Context(), s.Sales, storetest.ByTest, storetest.ShowID, show.ReportPayments{Down: true})
		expect.OK(t, err)
	}
	report()
	s.LoseStoreFor(time.Hour)
	report()
	gain := s.is("a1", show.OrderHeld).HeldUntil.Sub(before.HeldUntil)
	expect.Equal(t, "the hold's gain, a minute ahead of the processor's outage", gain.Round(time.Minute), time.Hour+time.Minute)
}
