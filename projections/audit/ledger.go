package audit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"onsale/domain"
)

// Ledger is a payment processor's own books.
type Ledger interface {
	// Name is what attempts record as their processor.
	Name() string
	Ledger(ctx context.Context, each func(domain.LedgerEntry) error) error
}

// payment is what the log says about an attempt that asked for money, or got some.
type payment struct {
	domain.LedgerEntry  // as the processor should have it
	orderID, processor  string
	version             int64
	open, settled, test bool
	everDisputed        bool
	started, paid       time.Time
	changed             time.Time // of its order's last event
	inFlight            int64     // refunds that the processor may or may not have paid
	listed              bool      // in the ledger
}

func (c *showChecker) payments() (payments map[string]*payment, status *Reconciliation) {
	payments = make(map[string]*payment, len(c.attempts))
	for id, a := range c.attempts {
		if a.amount != 0 || a.taken != 0 {
			payments[id] = &payment{
				LedgerEntry: domain.LedgerEntry{AttemptID: id, Reference: a.reference, Currency: a.currency, Amount: a.taken, Disputed: a.disputed.amount},
				orderID:     a.order.id, processor: a.processor, version: cmp.Or(a.settledAt, a.startedAt), open: a.open, settled: a.taken != 0,
				test: a.test, started: a.started, paid: a.paid, changed: a.order.changed, everDisputed: a.disputed.since != 0,
			}
		}
	}
	for _, r := range c.refunds {
		switch p := payments[r.attempt.id]; {
		case p == nil, r.kept():
		case r.state == refundPaid:
			p.Refunded += r.amount
		default:
			p.inFlight += r.amount
		}
	}
	if len(payments) == 0 {
		return nil, nil
	}
	return payments, &Reconciliation{Processor: c.processor}
}

// difference is a mismatch with a ledger. It becomes a finding unless its order has changed in
// the log meanwhile.
type difference struct {
	attemptID string
	detail    string
}

// reconcile reads the ledgers after the log, so they have every payment that the log had. They
// may also have newer ones, so each difference is checked against the events that were appended
// since.
func (a *auditor) reconcile(ctx context.Context) error {
	differences := map[*result][]difference{}
	if a.Statement != nil {
		a.statementUse = a.compareStatement(a.Statement, differences)
	}
	for _, ledger := range a.Ledgers {
		if a.Statement != nil && a.Statement.Processor == ledger.Name() {
			continue
		}
		if err := a.compareLedger(ctx, ledger, differences); err != nil {
			return fmt.Errorf("read the ledger of %s: %w", ledger.Name(), err)
		}
	}
	for r, found := range differences {
		if err := a.confirm(ctx, r, found); err != nil {
			return fmt.Errorf("audit %s: %w", r.Name, err)
		}
	}
	return nil
}

func (a *auditor) compareLedger(ctx context.Context, ledger Ledger, differences map[*result][]difference) error {
	name := ledger.Name()
	err := ledger.Ledger(ctx, func(e domain.LedgerEntry) error {
		showID, _, _ := strings.Cut(e.AttemptID, ".")
		if stream := domain.ShowStreams.Stream(showID); a.covers(stream) && !a.result(stream).unreadable {
			r := a.result(stream)
			if detail := r.compareEntry(name, e); detail != "" {
				differences[r] = append(differences[r], difference{e.AttemptID, detail})
			}
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	for _, r := range a.results {
		if r.Ledger != nil && r.Ledger.Processor == name {
			r.Ledger.Compared = true
		}
		for p := range maps.Values(r.payments) {
			if p.processor == name && p.settled && !p.listed {
				differences[r] = append(differences[r], p.missingFrom(name))
			}
		}
	}
	return nil
}

func (p *payment) missingFrom(processor string) difference {
	return difference{p.AttemptID, fmt.Sprintf("the log says that attempt %q took %d %q, but %q has no such payment", p.AttemptID, p.Amount, p.Currency, processor)}
}

// compareEntry returns what is wrong with an entry, or "".
func (r *result) compareEntry(processor string, e domain.LedgerEntry) string {
	took := func(format string, args ...any) string {
		return fmt.Sprintf("%q took %d %q as %q for attempt %q, ", processor, e.Amount, e.Currency, e.Reference, e.AttemptID) + fmt.Sprintf(format, args...)
	}
	p := r.payments[e.AttemptID]
	if p == nil || p.processor != processor {
		return took("which the log never asked it for")
	}
	twice := p.listed
	p.listed = true
	r.Ledger.Payments++
	switch {
	case twice:
		return took("and has another payment for it too")
	case p.open:
		r.Ledger.InFlight++
	case !p.settled:
		return took("but the log says that no money was taken")
	case e.Amount != p.Amount || e.Currency != p.Currency:
		return took("but the log says %d %q", p.Amount, p.Currency)
	case p.Reference != "" && e.Reference != p.Reference:
		return took("but the log names the payment %q", p.Reference)
	case e.Refunded < p.Refunded || e.Refunded > p.Refunded+p.inFlight:
		return took("and has refunded %d, but the log says that %d is refunded and %d on its way", e.Refunded, p.Refunded, p.inFlight)
	case e.Disputed != p.Disputed:
		return took("and has lost %d to disputes, but the log says %d", e.Disputed, p.Disputed)
	case e.Refunded > p.Refunded:
		r.Ledger.InFlight++
	}
	return ""
}

// confirm flags the differences whose orders have not changed since the stream was read.
func (a *auditor) confirm(ctx context.Context, r *result, differences []difference) error {
	changed := map[string]bool{} // orders and attempts
	err := a.log.Read(ctx, r.Name, r.Version, func(record domain.Record) error {
		if e := (paymentOpened{}); json.Unmarshal(record.Data, &e) == nil && e.OrderID != "" {
			changed[e.OrderID], changed[cmp.Or(e.AttemptID, e.OrderID)] = true, true
		}
		return ctx.Err()
	})
	slices.SortStableFunc(differences, func(a, b difference) int { return cmp.Compare(a.attemptID, b.attemptID) })
	for _, d := range differences {
		switch p := r.payments[d.attemptID]; {
		case changed[d.attemptID] || p != nil && changed[p.orderID]:
			if r.Ledger != nil {
				r.Ledger.InFlight++
			}
		case p != nil:
			r.found.flagAt(p.version, LedgerDiffers, "%s", d.detail)
		default:
			r.found.flagAt(r.Version, LedgerDiffers, "%s", d.detail)
		}
	}
	return err
}
