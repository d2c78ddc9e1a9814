package commands_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/payments/sandbox"
	"onsale/commands"
	"onsale/commands/internal/storetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// owedRefunds is a backlog of nothing else.
type owedRefunds []string

func (owedRefunds) ShowsWithWorkDue(context.Context, time.Time) ([]string, error) { return nil, nil }
func (owedRefunds) OpenAttempts(context.Context, time.Time) ([]string, error)     { return nil, nil }
func (ids owedRefunds) OpenRefunds(context.Context, time.Time) ([]string, error)  { return ids, nil }

// refusingBank fails every refund, and counts those that come in the background.
type refusingBank struct {
	commands.Processor
	calls  atomic.Int64
	answer error
}

func (b *refusingBank) Refund(ctx context.Context, _ show.Attempt, _ show.Refund) (show.RefundReport, error) {
	if commands.IsBackground(ctx) {
		b.calls.Add(1)
	}
	return show.RefundReport{}, b.answer
}

func (s *shop) oweARefund() (*refusingBank, string) {
	s.checkOut("a1", sandbox.OK, 1)
	bank := &refusingBank{Processor: s.bank, answer: storetest.ErrInjected}
	s.Processor = bank
	expect.OK(s.T, s.refund("ill", "").Wait())
	return bank, orderID("a1.r1")
}

func TestRefundThatKeepsFailingIsTriedEverMoreRarely(t *testing.T) {
	s := newShop(t)
	bank, id := s.oweARefund()
	sweeper, now := &commands.Sweeper{Sales: s.Sales, Backlog: owedRefunds{id}}, s.Time()
	s.Now = func() time.Time { return now }
	for range 100 {
		expect.OK(t, sweeper.Sweep(t.Context()))
		now = now.Add(time.Second)
	}
	expect.Equal(t, "tries, at 0, 2, 6, 14, 30, 60 and 90 s", bank.calls.Load(), 7)
}

func TestOneShowsRefundsThatFailCannotFillAPass(t *testing.T) {
	s := newShop(t)
	bank, id := s.oweARefund()
	sweeper := &commands.Sweeper{Sales: s.Sales, Backlog: slices.Repeat(owedRefunds{id}, 1000)}
	expect.OK(t, sweeper.Sweep(t.Context()))
	expect.Equal(t, "tries", bank.calls.Load(), 256)
}

func TestOneShowsRefundsGoBeyondTheirShareUntilThePassHasLastedLong(t *testing.T) {
	s := newShop(t)
	bank, id := s.oweARefund()
	bank.answer = commands.ErrBusy // which is no failure
	now := s.Time()
	for each, want := range map[time.Duration]int64{0: 400, time.Second: 256} {
		s.Now = func() time.Time { return now.Add(time.Duration(bank.calls.Load()) * each) }
		expect.OK(t, (&commands.Sweeper{Sales: s.Sales, Backlog: slices.Repeat(owedRefunds{id}, 400)}).Sweep(t.Context()))
		expect.Equal(t, "tries", bank.calls.Swap(0), want)
	}
}

// slowBank leaves every refund pending, and counts how often it is asked about them.
type slowBank struct {
	commands.Processor
	reads int
}

func (*slowBank) Refund(_ context.Context, _ show.Attempt, r show.Refund) (show.RefundReport, error) {
	return show.RefundReport{Key: r.Key(), Reference: "re_1", Amount: r.Amount, State: show.RefundPending}, nil
}

func (b *slowBank) Refunds(context.Context, show.Attempt) ([]show.RefundReport, error) {
	b.reads++
	return nil, nil
}

func TestRefundThatIsPendingForAMonthTakesFewReads(t *testing.T) {
	s := newShop(t)
	s.checkOut("a1", sandbox.OK, 1)
	bank := &slowBank{Processor: s.bank}
	s.Processor = bank
	expect.OK(t, s.refund("ill", "").Wait())
	sweeper, now := &commands.Sweeper{Sales: s.Sales, Backlog: owedRefunds{orderID("a1.r1")}}, s.Time()
	s.Now = func() time.Time { return now }
	for range 30 * 24 {
		now = now.Add(time.Hour)
		expect.OK(t, sweeper.Sweep(t.Context()))
	}
	if bank.reads < 10 || bank.reads > 20 {
		t.Errorf("got %d reads, want 10 to 20", bank.reads)
	}
}
