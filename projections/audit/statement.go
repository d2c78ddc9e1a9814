package audit

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"onsale/domain"
)

// statementTolerance allows for the processor's clock, and for times that are cut to the minute.
const statementTolerance = 2 * time.Minute

// StatementUse is what the audit made of a processor's downloaded reports.
type StatementUse struct {
	Processor string          `json:"processor"`
	Periods   []domain.Period `json:"periods"`
	Payments  int             `json:"payments"`
	// Others counts the payments that are not of an audited show.
	Others int `json:"other_payments"`
	// UnknownShows have payments in the reports, but are not in the log that was audited.
	UnknownShows []string `json:"shows_not_in_the_log,omitempty"`
}

// statementCheck compares a log with a statement. A difference is a finding only if the time that
// either covers cannot explain it. Otherwise the payment is not covered, and its show not reconciled.
type statementCheck struct {
	*auditor
	*domain.Statement
	differences map[*result][]difference

	exportedAt  map[string]time.Time // by stream, at the earliest; nil for a log that goes on
	byReference map[string]string
	matched     map[*result]bool
	currencies  map[string]bool
	unknown     map[string]bool
	test, live  bool // it has such payments of the log
	use         StatementUse
}

func (a *auditor) compareStatement(s *domain.Statement, differences map[*result][]difference) *StatementUse {
	c := &statementCheck{
		auditor: a, Statement: s, differences: differences, use: StatementUse{Processor: s.Processor, Periods: s.Periods, Payments: len(s.Payments)},
		byReference: map[string]string{}, matched: map[*result]bool{}, currencies: map[string]bool{}, unknown: map[string]bool{},
	}
	if export, ok := a.log.(*Export); ok {
		c.exportedAt = export.readAfter
	}
	for _, r := range a.results {
		for id, p := range r.payments {
			if p.Reference != "" && p.processor == s.Processor {
				c.byReference[p.Reference] = id
			}
		}
	}
	for _, e := range s.Payments {
		c.compare(e)
	}
	for _, r := range a.results {
		if c.isAbout(r) {
			c.finish(r)
		}
	}
	c.use.UnknownShows = slices.Sorted(maps.Keys(c.unknown))
	return &c.use
}

func (c *statementCheck) compare(e domain.StatementEntry) {
	if c.currencies[e.Currency] = true; e.AttemptID == "" {
		e.AttemptID = c.byReference[e.Reference]
	}
	showID, _, _ := strings.Cut(e.AttemptID, ".")
	stream := domain.ShowStreams.Stream(showID)
	r := c.results[stream]
	if r == nil || r.Version == 0 {
		c.use.Others++
		if showID != "" && c.covers(stream) {
			c.unknown[showID] = true
		}
		return
	}
	if r.unreadable {
		return
	}
	if c.matched[r] = true; r.Ledger == nil {
		r.Ledger = &Reconciliation{Processor: c.Processor}
	}
	if detail := c.differenceOf(r, r.payments[e.AttemptID], e); detail != "" {
		c.differences[r] = append(c.differences[r], difference{e.AttemptID, detail})
	}
}

// differenceOf takes a nil p for a payment that the log does not have.
func (c *statementCheck) differenceOf(r *result, p *payment, e domain.StatementEntry) string {
	if p != nil {
		c.test, c.live = c.test || p.test, c.live || !p.test
	}
	if (p == nil || !p.settled) && c.afterExport(r, e.First) {
		r.Ledger.NotCovered++
		return ""
	}
	if p == nil {
		return r.compareEntry(c.Processor, e.LedgerEntry)
	}
	mayBeNewer := c.afterExport(r, e.Last) || e.Undated && c.exportedAt != nil
	tooMuch := e.Refunded > p.Refunded+p.inFlight || e.Disputed > 0 && !p.everDisputed // whenever the statement ends
	if !e.Charged {                                                                    // finish looks for the charge
		if tooMuch && !mayBeNewer && !e.Converted && e.Currency == p.Currency {
			return fmt.Sprintf("%q has refunded %d of attempt %q and lost %d to disputes, but the log has %d refunded, %d on its way and %d disputed",
				c.Processor, e.Refunded, e.AttemptID, e.Disputed, p.Refunded, p.inFlight, p.Disputed)
		}
		return ""
	}
	differs := tooMuch || e.Refunded < p.Refunded || e.Disputed != p.Disputed
	mayBeOlder := !tooMuch && !c.spans(p.started, p.changed)
	if e.Converted || differs && (mayBeNewer || mayBeOlder) {
		r.Ledger.NotCovered++
		e.Refunded, e.Disputed = p.Refunded, p.Disputed // the charge is still compared
	}
	return r.compareEntry(c.Processor, e.LedgerEntry)
}

func (c *statementCheck) afterExport(r *result, at time.Time) bool {
	return c.exportedAt != nil && at.Add(statementTolerance).After(c.exportedAt[r.Name])
}

// spans reports whether the statement must have all that the processor did between two times of the log.
func (c *statementCheck) spans(from, until time.Time) bool {
	return slices.ContainsFunc(c.Periods, func(p domain.Period) bool {
		return from.Sub(p.From) >= statementTolerance && p.Until.Sub(until) >= statementTolerance
	})
}

// reaches reports whether a time of the log is roughly within the statement's.
func (c *statementCheck) reaches(at time.Time) bool {
	return slices.ContainsFunc(c.Periods, func(p domain.Period) bool {
		return p.From.Sub(at) <= statementTolerance && at.Sub(p.Until) <= statementTolerance
	})
}

// isAbout reports whether the statement should have a show's payments. Stripe reports test and live
// payments apart, and each currency of an account.
func (c *statementCheck) isAbout(r *result) bool {
	if r.Ledger == nil || r.Ledger.Processor != c.Processor {
		return false
	}
	if c.matched[r] {
		return true
	}
	for _, p := range r.payments {
		if p.settled && c.currencies[p.Currency] && (p.test && c.test || !p.test && (c.live || !c.test)) {
			return true
		}
	}
	return r.Show != nil && r.Show.Taken == 0 && r.Show.Foreign == 0
}

func (c *statementCheck) finish(r *result) {
	r.Ledger.Compared, r.Ledger.OneWay = true, !c.NamesAttempts
	for _, p := range r.payments {
		switch {
		case p.listed:
		case !p.settled: // the log says that it took nothing, which only a report of that time can confirm
			if !c.reaches(p.started) {
				r.Ledger.NotCovered++
			}
		case c.spans(p.started, p.paid):
			c.differences[r] = append(c.differences[r], p.missingFrom(c.Processor))
		default:
			r.Ledger.NotCovered++
		}
	}
}
