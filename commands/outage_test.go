package commands_test

import (
	"context"
	"testing"
	"time"

	"onsale/adapters/expect"
	"onsale/adapters/sandbox"
	"onsale/commands"
	"onsale/domain/show"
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
	w.outages = &commands.Outages{Sales: s.Sales, Rooms: &commands.Rooms{Memory: w}, Views: readmodels.Views{Pool: s.pool}}
	return w
}

func (w *watch) Ping(context.Context) error { w.pings++; return w.answer }

func (w *watch) Listing(ctx context.Context, id string) (show.Listing, error) {
	return w.shop.Listing(ctx, id)
}

// check reports whether payments are down after one more look.
func (w *watch) check(answer error) bool {
	s := w.shop
	w.answer = answer
	expect.OK(s.t, (&projections.Runner{Log: s.Log, Pool: s.pool, Locker: s.Locker}).CatchUp(s.t.Context()))
	expect.OK(s.t, w.outages.Check(s.t.Context()))
	listing, err := s.Listing(s.t.Context(), showID)
	expect.OK(s.t, err)
	return listing.PaymentsDown
}

func TestBusyProcessorIsNotEvenPinged(t *testing.T) {
	s := newShop(t)
	w := s.watch()
	s.bank.next("Start", func() error { return commands.ErrBusy })
	expect.Equal(t, "status", s.checkOut("a1", sandbox.OK, 1).Order.Status, show.OrderPaying)
	w.check(errInjected)
	expect.Equal(t, "pings", w.pings, 0)
}

func TestOutageTakesTwoPingsInARowToBeginAndToEnd(t *testing.T) {
	s := newShop(t)
	w := s.watch()
	s.bank.failNext("Start")
	s.checkOut("a1", sandbox.OK, 1)
	var down []bool
	for _, answer := range []error{errInjected, errInjected, nil, errInjected, nil, nil} {
		down = append(down, w.check(answer))
	}
	expect.Equal(t, "down", down, []bool{false, true, true, true, true, false})
}

func TestHoldMadeLateInAnOutageDoesNotGainAllOfIt(t *testing.T) {
	s := newShop(t)
	w := s.watch()
	s.bank.failNext("Start")
	s.checkOut("a1", sandbox.OK, 1)
	w.check(errInjected)
	w.check(errInjected)
	expect.OK(t, s.Release(t.Context(), byFan("a1"), orderID("a1")))
	s.advance(time.Hour)
	w.check(errInjected)
	expect.OK(t, s.hold("b1", 1))
	w.check(errInjected)
	if left := s.is("b1", show.OrderHeld).HeldUntil.Sub(s.now()); left > 11*time.Minute {
		t.Errorf("a hold of ten minutes has %s left", left)
	}
}
