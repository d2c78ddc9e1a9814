package audit_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections/audit"
)

// bank is a ledger that lists whatever a test says, when it is asked.
type bank func() ([]domain.LedgerEntry, error)

func (bank) Name() string { return "bank" }

func (b bank) Ledger(_ context.Context, _ domain.LedgerQuery, each func(domain.LedgerEntry) error) error {
	entries, err := b()
	for _, e := range entries {
		err = errors.Join(err, each(e))
	}
	return err
}

func took(order string, amount, refunded int64) domain.LedgerEntry {
	return domain.LedgerEntry{AttemptID: order + ".p1", Reference: "ch_1", Currency: "EUR", Amount: amount, Refunded: refunded}
}

func TestLedgerIsReconciledAndEachDifferenceNamed(t *testing.T) {
	t.Parallel()
	type entries = []domain.LedgerEntry
	const order = "gig.1"
	nothing := func(*sale) {}
	start := func(s *sale) { s.startPaying("a", 0) }
	buy := func(s *sale) {
		start(s)
		s.do(show.Settle{AttemptID: order + ".p1", State: show.Succeeded, Reference: "ch_1"})
	}
	refund := func(states ...show.RefundState) func(*sale) {
		return func(s *sale) {
			buy(s)
			s.do(show.RefundSeats{OrderID: order})
			for _, state := range states {
				s.do(reporting(order, state))
			}
		}
	}
	disputed := func(s *sale) {
		refund(show.RefundRejected)(s)
		s.do(disputing(order, show.DisputeOpen))
	}
	lost := func(e domain.LedgerEntry) domain.LedgerEntry {
		e.Disputed = e.Amount
		return e
	}
	for name, c := range map[string]struct {
		before, meanwhile func(*sale) // the ledger is read
		ledger            entries
		inFlight          int
		difference        string
	}{
		"a payment":                        {buy, nothing, entries{took(order, gold, 0)}, 0, ""},
		"a refund":                         {refund(show.RefundPaid), nothing, entries{took(order, gold, gold)}, 0, ""},
		"an open attempt, unpaid":          {start, nothing, nil, 0, ""},
		"an open attempt, paid":            {start, nothing, entries{took(order, gold, 0)}, 1, ""},
		"a pending refund, unpaid":         {refund(show.RefundPending), nothing, entries{took(order, gold, 0)}, 0, ""},
		"an owed refund, paid":             {refund(), nothing, entries{took(order, gold, gold)}, 1, ""},
		"a refund that failed late":        {refund(show.RefundPaid, show.RefundRejected), nothing, entries{took(order, gold, 0)}, 0, ""},
		"a payment since the log was read": {nothing, buy, entries{took(order, gold, 0)}, 0, ""},
		"a failed refund, paid by hand": {func(s *sale) {
			refund(show.RefundRejected)(s)
			s.do(show.SettleRefundOutside{RefundID: order + ".r1"})
		}, nothing, entries{took(order, gold, 0)}, 0, ""},
		"a dispute, with its refund withheld": {disputed, nothing, entries{lost(took(order, gold, 0))}, 0, ""},
		"a refund since the log was read":     {buy, func(s *sale) { s.do(show.RefundSeats{OrderID: order}) }, entries{took(order, gold, gold)}, 1, ""},

		"a payment that was never taken":     {buy, func(s *sale) { s.hold("b", 1) }, nil, 0, `"bank" has no such payment`},
		"a payment that was never asked":     {nothing, nothing, entries{took(order, gold, 0)}, 0, "never asked"},
		"a payment for a show that is gone":  {nothing, nothing, entries{took("gone.1", gold, 0)}, 0, "never asked"},
		"a payment taken twice":              {buy, nothing, entries{took(order, gold, 0), took(order, gold, 0)}, 0, "another payment"},
		"another amount":                     {buy, nothing, entries{took(order, gold+1, 0)}, 0, "the log says 9500"},
		"another currency":                   {buy, nothing, entries{{AttemptID: order + ".p1", Amount: gold, Currency: "USD"}}, 0, `the log says 9500 "EUR"`},
		"another reference":                  {buy, nothing, entries{{AttemptID: order + ".p1", Amount: gold, Currency: "EUR"}}, 0, `names the payment "ch_1"`},
		"a refund that the log lacks":        {buy, nothing, entries{took(order, gold, 1)}, 0, "has refunded 1, but the log says that 0"},
		"a refund that was never paid":       {refund(show.RefundPaid), nothing, entries{took(order, gold, 0)}, 0, "has refunded 0, but the log says that 9500"},
		"a failed refund that was paid":      {refund(show.RefundRejected), nothing, entries{took(order, gold, gold)}, 0, "has refunded 9500"},
		"a dispute that the log lacks":       {buy, nothing, entries{lost(took(order, gold, 0))}, 0, "has lost 9500 to disputes, but the log says 0"},
		"a dispute that the processor lacks": {disputed, nothing, entries{took(order, gold, 0)}, 0, "has lost 0 to disputes, but the log says 9500"},
		"money for a declined attempt": {
			func(s *sale) { start(s); s.do(settling(order, 1, show.Declined)) }, nothing, entries{took(order, gold, 0)}, 0, "no money was taken",
		},
	} {
		s := newSale(t, smallHall)
		c.before(s)
		log := s.log()
		report, err := audit.Run(t.Context(), log, audit.Options{Ledgers: []audit.Ledger{bank(func() (entries, error) {
			c.meanwhile(s)
			log.Put(stream, s.records[len(log.Records(stream)):]...)
			return c.ledger, nil
		})}})
		switch f, l := report.Findings, report.Streams[0].Ledger; {
		case err != nil, report.Unreconciled() != 0, l != nil && l.InFlight != c.inFlight:
			t.Errorf("%s: got %+v (error: %v)", name, l, err)
		case c.difference == "" && len(f) == 0:
		case len(f) != 1 || c.difference == "" || f[0].Rule != audit.LedgerDiffers || !strings.Contains(f[0].Detail, c.difference):
			t.Errorf("%s: got %+v, want %q", name, f, c.difference)
		}
	}
}

func TestShowIsNotReconciledWithAnotherProcessorsLedgerOrAFailingOne(t *testing.T) {
	t.Parallel()
	s := newSale(t, smallHall)
	s.do(show.Pay{OrderID: s.hold("a", 0), Processor: "other"})
	var failure error
	opts := audit.Options{Ledgers: []audit.Ledger{bank(func() ([]domain.LedgerEntry, error) { return nil, failure })}}
	report, err := audit.Run(t.Context(), s.log(), opts)
	if text := printed(t, report); err != nil || report.Unreconciled() != 1 || !strings.Contains(text, "NOT reconciled: the ledger of other was not given") {
		t.Errorf("got %v and\n%s", err, text)
	}
	failure = errors.New("no answer")
	if _, err := audit.Run(t.Context(), s.log(), opts); !errors.Is(err, failure) {
		t.Errorf("got %v, want %v", err, failure)
	}
}
