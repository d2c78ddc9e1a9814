package commands_test

import (
	"context"
	"testing"
	"time"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/postgres"
	"onsale/commands"
	"onsale/commands/internal/storetest"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections"
	"onsale/readmodels"
)

// watch is an Outages with a processor whose pings the test decides.
type watch struct {
	commands.Processor
	commands.RoomMemory
	shop    *shop
	outages *commands.Outages
	answer  error
	pings   int
}

func (s *shop) watch() *watch {
	w := &watch{Processor: s.bank, shop: s}
	s.Processor = w
	w.outages = &commands.Outages{Sales: s.Sales, Rooms: commands.NewRooms(commands.RoomsConfig{Memory: w}), Views: readmodels.Views{Pool: s.Pool}, Checks: postgres.ProcessorChecks{Pool: s.Pool}}
	return w
}

func (w *watch) Ping(context.Context) error { w.pings++; return w.answer }

func (w *watch) Phase(ctx context.Context, id string) (show.Listing, error) {
	return w.shop.Listing(ctx, id)
}

// check reports whether payments are down after one more look, three seconds on.
func (w *watch) check(answer error) bool {
	s := w.shop
	w.answer = answer
	s.Advance(3 * time.Second)
	expect.OK(s.T, (&projections.Runner{Log: s.Log, Pool: s.Pool, Locker: s.Locker}).CatchUp(s.T.Context()))
	expect.OK(s.T, w.outages.Check(s.T.Context()))
	listing, err := s.Listing(s.T.Context(), storetest.ShowID)
	expect.OK(s.T, err)
	return listing.PaymentsDown
}

func TestBusyProcessorIsNotEvenPinged(t *testing.T) {
	s := newShop(t)
	w := s.watch()
	s.bank.next("Start", func() error { return commands.ErrBusy })
	expect.Equal(t, "status", s.checkOut("a1", sandbox.OK, 1).Order.Status, show.OrderPaying)
	w.check(storetest.ErrInjected)
	expect.Equal(t, "pings", w.pings, 0)
}

func TestOutageTakesTwoPingsInARowToBeginAndToEnd(t *testing.T) {
	s := newShop(t)
	w := s.watch()
	s.bank.failNext("Start")
	s.checkOut("a1", sandbox.OK, 1)
	var down []bool
	for _, answer := range []error{storetest.ErrInjected, storetest.ErrInjected, nil, storetest.ErrInjected, nil, nil} {
		down = append(down, w.check(answer))
	}
	expect.Equal(t, "down", down, []bool{false, true, true, true, true, false})
}

func TestNodeThatAloneCannotReachTheProcessorStandsAsideUntilNoOtherVouchesForIt(t *testing.T) {
	s := newShop(t)
	healthy := s.watch()
	s.restart()
	sick := s.watch()
	s.bank.failNext("Start")
	s.checkOut("a1", sandbox.OK, 1)
	expect.OK(t, s.hold("b1", 2))
	deadline := s.is("b1", show.OrderHeld).HeldUntil
	for range 10 {
		expect.Equal(t, "down", sick.check(storetest.ErrInjected) || healthy.check(nil), false)
	}
	expect.Equal(t, "the deadline", s.is("b1", show.OrderHeld).HeldUntil, deadline)
	expect.Equal(t, "alerts", []bool{sick.outages.Sales.ProcessorFails(), healthy.outages.Sales.ProcessorFails()}, []bool{true, false})
	expect.Equal(t, "paying on the sick node", domain.CodeOf(s.pay("b1", sandbox.OK).Wait()), domain.Unavailable)
	s.is("b1", show.OrderHeld)

	s.Advance(30 * time.Second)
	expect.Equal(t, "down once the healthy node has gone", sick.check(storetest.ErrInjected), true)
	expect.OK(t, s.CheckNotCutOff())
}

func TestHoldMadeLateInAnOutageDoesNotGainAllOfIt(t *testing.T) {
	s := newShop(t)
	w := s.watch()
	s.bank.failNext("Start")
	s.checkOut("a1", sandbox.OK, 1)
	w.check(storetest.ErrInjected)
	w.check(storetest.ErrInjected)
	expect.OK(t, s.Release(t.Context(), byFan("a1"), orderID("a1")))
	s.Advance(time.Hour)
	w.check(storetest.ErrInjected)
	expect.OK(t, s.hold("b1", 1))
	w.check(storetest.ErrInjected)
	if left := s.is("b1", show.OrderHeld).HeldUntil.Sub(s.Time()); left > 11*time.Minute {
		t.Errorf("a hold of ten minutes has %s left", left)
	}
}
