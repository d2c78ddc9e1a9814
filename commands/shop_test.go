package commands_test

import (
	"context"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/adapters/payments/sandbox"
	"onsale/adapters/postgres"
	"onsale/adapters/postgres/pgtest"
	"onsale/commands"
	"onsale/commands/internal/storetest"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/logtest"
	"onsale/projections"
	"onsale/projections/audit"
	"onsale/readmodels"
)

// shop sells seats 1 to 4 at 100, and seat 0 for nothing, through the sandbox.
// When the test ends, the audit must pass and agree with the sandbox's ledger.
type shop struct {
	*storetest.Store
	*commands.Sales
	bank *bank
}

func newShop(t *testing.T) *shop {
	s := &shop{Store: storetest.NewStore(t)}
	s.bank = &bank{Processor: &sandbox.Processor{Pool: s.Pool}}
	t.Cleanup(s.checkBooks)
	s.restart()
	seats := make([]seating.Seat, 5)
	for i := range seats {
		seats[i] = seating.Seat{Section: "A", Row: "1", Number: strconv.Itoa(i), Category: strconv.FormatBool(i > 0)}
	}
	plan, err := seating.NewPlan(seats)
	expect.OK(t, err)
	draft, err := show.NewDraft(storetest.ShowID, show.Changes{
		Name: new("Tour"), Currency: new("EUR"), TimeZone: new("UTC"), Prices: map[string]int64{"true": 100, "false": 0},
		OnsaleAt: new(s.Time().Add(-time.Hour)), StartsAt: new(s.Time().AddDate(1, 0, 0)),
	}, plan, seating.Selection{})
	expect.OK(t, err)
	_, err = s.Create(t.Context(), byStaff(), draft, "")
	expect.OK(t, err)
	return s
}

// restart goes on with a node that has nothing in memory.
func (s *shop) restart() {
	s.Sales = commands.NewSales(commands.SalesConfig{Log: s.Store, Processor: s.bank, Notes: postgres.Notes{Pool: s.Pool}, Now: s.Time})
	s.T.Cleanup(s.Close)
}

func byStaff() domain.Meta {
	return domain.Meta{Actor: domain.StaffActor("support"), Request: uuid.NewString()}
}

// An order is named by its fan's letter and a number, as in "a1".
func orderID(order string) string { return storetest.ShowID + "." + order }

func byFan(order string) domain.Meta { return domain.Meta{Actor: domain.FanActor(order[:1])} }

func seatIDs(seats ...int) (ids []string) {
	for _, n := range seats {
		ids = append(ids, seating.SeatID("A", "1", strconv.Itoa(n)))
	}
	return ids
}

func (s *shop) hold(order string, seats ...int) error {
	_, err := s.Hold(s.T.Context(), byFan(order), show.Hold{OrderID: orderID(order), FanID: order[:1], Choice: show.Choice{SeatIDs: seatIDs(seats...)}})
	return err
}

func (s *shop) pay(order, method string) *storetest.Pending[commands.Checkout] {
	sales := s.Sales
	return storetest.Start(func() (commands.Checkout, error) {
		return sales.Pay(s.T.Context(), byFan(order), orderID(order), method, show.Seen{}, "")
	})
}

// checkOut holds seats and pays for them as far as the method goes by itself.
func (s *shop) checkOut(order, method string, seats ...int) commands.Checkout {
	s.T.Helper()
	expect.OK(s.T, s.hold(order, seats...))
	p := s.pay(order, method)
	expect.OK(s.T, p.Wait())
	return p.Result
}

func (s *shop) is(order string, status show.OrderStatus) show.Order {
	s.T.Helper()
	o, err := s.Order(s.T.Context(), orderID(order))
	expect.OK(s.T, err)
	expect.Equal(s.T, "order "+order, o.Status, status)
	return o
}

func (s *shop) sweepAfter(d time.Duration) {
	s.T.Helper()
	s.Advance(d)
	expect.OK(s.T, (&projections.Runner{Log: s.Log, Pool: s.Pool, Locker: s.Locker}).CatchUp(s.T.Context()))
	expect.OK(s.T, (&commands.Sweeper{Sales: s.Sales, Backlog: readmodels.Views{Pool: s.Pool}}).Sweep(s.T.Context()))
}

// endsWith checks the types of the stream's last events.
func (s *shop) endsWith(want ...string) {
	s.T.Helper()
	var types []string
	for _, r := range logtest.ReadAll(s.T, s.Log, domain.ShowStreams.Stream(storetest.ShowID), 0) {
		types = append(types, show.Codec.Name(r.Type))
	}
	expect.Equal(s.T, "the last events", types[max(len(types)-len(want), 0):], want)
}

// ledger is what the sandbox has taken and paid back.
func (s *shop) ledger() (sums [2]int64) {
	expect.OK(s.T, s.Pool.QueryRow(context.Background(), `
		SELECT coalesce(sum(amount), 0), coalesce(sum(refunded), 0) FROM sandbox.charges WHERE state = 'succeeded'`,
	).Scan(&sums[0], &sums[1]))
	return sums
}

func (s *shop) checkBooks() {
	report, err := audit.Run(context.Background(), s.Log, audit.Options{})
	expect.OK(s.T, err)
	expect.Equal(s.T, "the audit's findings", report.Findings, nil)
	books := report.Streams[0].Show
	expect.Equal(s.T, "taken and refunded", [2]int64{books.Taken, books.Refunded}, s.ledger())
}

// bank is the sandbox, with faults that come before a call reaches it.
type bank struct {
	*sandbox.Processor
	faults sync.Map
}

func (b *bank) next(call string, fault func() error) { b.faults.Store(call, fault) }

func (b *bank) failNext(call string) { b.next(call, func() error { return storetest.ErrInjected }) }

func through[R any](b *bank, call string, send func() (R, error)) (none R, err error) {
	stored, _ := b.faults.LoadAndDelete(call)
	if fault, ok := stored.(func() error); ok {
		if err := fault(); err != nil {
			return none, err
		}
	}
	return send()
}

func (b *bank) Start(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return through(b, "Start", func() (commands.Charge, error) { return b.Processor.Start(ctx, a) })
}

func (b *bank) Cancel(ctx context.Context, a show.Attempt) (commands.Charge, error) {
	return through(b, "Cancel", func() (commands.Charge, error) { return b.Processor.Cancel(ctx, a) })
}

func (b *bank) Refund(ctx context.Context, a show.Attempt, r show.Refund) (show.RefundReport, error) {
	return through(b, "Refund", func() (show.RefundReport, error) { return b.Processor.Refund(ctx, a, r) })
}

// stallPayment starts to pay, and stops once the attempt is recorded.
func (s *shop) stallPayment(order string) (storetest.Gate, *storetest.Pending[commands.Checkout]) {
	g := storetest.NewGate(s.T)
	s.bank.next("Start", g.Pass)
	p := s.pay(order, sandbox.OK)
	<-g.Reached
	return g, p
}

// moneyArrives makes every charge so far succeed, and tells nobody.
func (s *shop) moneyArrives() {
	_, err := s.Pool.Exec(s.T.Context(), `UPDATE sandbox.charges SET state = 'succeeded'`)
	expect.OK(s.T, err)
}

func TestMain(m *testing.M) { pgtest.Main(m) }
