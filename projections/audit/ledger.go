package audit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// Ledger is a payment processor's own books.
type Ledger interface {
	// Name is what attempts record as their processor.
	Name() string
	// Ledger gives at least the entries that the query asks for, in any order.
	Ledger(ctx context.Context, q domain.LedgerQuery, each func(domain.LedgerEntry) error) error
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

// reconcile compares a show with the ledgers and the downloaded report, and then forgets its payments.
func (s *showAudit) reconcile(ctx context.Context) error {
	r := &reconciler{result: s.result(domain.ShowStreams.Stream(s.id)), payments: s.payments}
	entries := s.entries
	s.payments, s.entries, s.digests = nil, nil, entries.digests(r.processor())
	reported := s.statement.compare(r)
	if r.unreadable {
		return nil
	}
	for _, ledger := range s.ledgers {
		r.compareLedger(ledger.name, entries[ledger.name])
	}
	if reported {
		s.statement.complete(r)
	} else if maybe := s.statement.mayBeAbout(r); maybe != nil {
		s.ifReported = maybe
		trial := r.clone()
		s.statement.complete(trial)
		maybe.result = trial.result
		if err := s.confirm(ctx, trial); err != nil {
			return err
		}
	}
	return s.confirm(ctx, r)
}

// reconciler compares one show's payments with what processors say.
type reconciler struct {
	*result
	payments    map[string]*payment // by attempt
	differences []difference
}

// clone needs a show that has a Ledger.
func (r *reconciler) clone() *reconciler {
	res := *r.result
	res.found, res.Ledger = r.found.clone(), new(*r.Ledger)
	return &reconciler{result: &res, payments: r.payments, differences: slices.Clone(r.differences)}
}

// processor is empty for a show that never asked for money.
func (r *result) processor() string {
	if r.Ledger == nil {
		return ""
	}
	return r.Ledger.Processor
}

func (r *reconciler) compareLedger(processor string, entries []domain.LedgerEntry) {
	for _, e := range entries {
		r.differ(e.AttemptID, r.compareEntry(processor, e))
	}
	if r.Ledger != nil && r.Ledger.Processor == processor {
		r.Ledger.Compared = true
	}
	for _, p := range r.payments {
		if p.processor == processor && p.settled && !p.listed {
			r.differences = append(r.differences, p.missingFrom(processor))
		}
	}
}

// differ notes a difference, unless detail is empty.
func (r *reconciler) differ(attemptID, detail string) {
	if detail != "" {
		r.differences = append(r.differences, difference{attemptID, detail})
	}
}

func (p *payment) missingFrom(processor string) difference {
	return difference{p.AttemptID, fmt.Sprintf("the log says that attempt %q took %d %q, but %q has no such payment", p.AttemptID, p.Amount, p.Currency, processor)}
}

// compareEntry returns what is wrong with an entry, or "".
func (r *reconciler) compareEntry(processor string, e domain.LedgerEntry) string {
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

// confirm flags the differences whose orders have not changed since the audit began. The ledgers were read
// after that and before the show, so for an order that has changed either may be the newer.
func (a *auditor) confirm(ctx context.Context, r *reconciler) error {
	differences := r.differences
	if len(differences) == 0 {
		return nil
	}
	changed := map[string]bool{} // orders and attempts
	err := a.log.Read(ctx, r.Name, a.heads[r.Name].Version, func(record domain.Record) error {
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
