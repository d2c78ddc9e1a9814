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
// A nil statementCheck does nothing.
type statementCheck struct {
	*domain.Statement

	exportedAt  map[string]time.Time               // by stream, at the earliest; nil for a log that goes on
	byStream    map[string][]domain.StatementEntry // until that show has been read
	byReference map[string][]domain.StatementEntry // those that name no attempt
	currencies  map[string]bool
	test, live  bool // it has such payments of the log
	use         StatementUse
}

func newStatementCheck(s *domain.Statement, log Log, covers func(stream string) bool) *statementCheck {
	if s == nil {
		return nil
	}
	c := &statementCheck{
		Statement: s, use: StatementUse{Processor: s.Processor, Periods: s.Periods, Payments: len(s.Payments), Others: len(s.Payments)},
		byStream: map[string][]domain.StatementEntry{}, byReference: map[string][]domain.StatementEntry{}, currencies: map[string]bool{},
	}
	if export, ok := log.(*Export); ok {
		c.exportedAt = export.readAfter
	}
	for _, e := range s.Payments {
		c.currencies[e.Currency] = true
		showID, _, _ := strings.Cut(e.AttemptID, ".")
		if stream := domain.ShowStreams.Stream(showID); e.AttemptID == "" {
			c.byReference[e.Reference] = append(c.byReference[e.Reference], e)
		} else if showID != "" && covers(stream) {
			c.byStream[stream] = append(c.byStream[stream], e)
		}
	}
	return c
}

// compare checks the statement's payments of one show. It reports whether there are any, and the show uses that processor.
func (c *statementCheck) compare(r *reconciler) bool {
	if c == nil || r.Version == 0 {
		return false
	}
	entries := c.byStream[r.Name]
	delete(c.byStream, r.Name)
	for id, p := range r.payments {
		if p.Reference != "" && p.processor == c.Processor {
			for _, e := range c.byReference[p.Reference] {
				e.AttemptID = id
				entries = append(entries, e)
			}
			delete(c.byReference, p.Reference)
		}
	}
	c.use.Others -= len(entries)
	if len(entries) == 0 || r.unreadable {
		return false
	}
	if r.Ledger == nil {
		r.Ledger = &Reconciliation{Processor: c.Processor}
	}
	for _, e := range entries {
		r.differ(e.AttemptID, c.differenceOf(r, r.payments[e.AttemptID], e))
	}
	return r.Ledger.Processor == c.Processor
}

// finish takes the shows that are left as those that the log lacks.
func (c *statementCheck) finish() *StatementUse {
	if c == nil {
		return nil
	}
	for _, stream := range slices.Sorted(maps.Keys(c.byStream)) {
		showID, _ := domain.ShowStreams.ShowID(stream)
		c.use.UnknownShows = append(c.use.UnknownShows, showID)
	}
	return &c.use
}

// differenceOf takes a nil p for a payment that the log does not have.
func (c *statementCheck) differenceOf(r *reconciler, p *payment, e domain.StatementEntry) string {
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

func (c *statementCheck) afterExport(r *reconciler, at time.Time) bool {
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

// unreported is a show of which a statement has no payment. Stripe reports test and live payments apart,
// and each currency of an account. So whether the statement should have them shows only once every show is read.
type unreported struct {
	result      *result // the show's, if it should
	test, live  bool    // the show has such payments in a currency of the statement
	tookNothing bool
}

// mayBeAbout returns nil for a show of another processor.
func (c *statementCheck) mayBeAbout(r *reconciler) *unreported {
	if c == nil || r.processor() != c.Processor {
		return nil
	}
	u := &unreported{tookNothing: r.Show != nil && r.Show.Taken == 0 && r.Show.Foreign == 0}
	for _, p := range r.payments {
		if p.settled && c.currencies[p.Currency] {
			u.test, u.live = u.test || p.test, u.live || !p.test
		}
	}
	return u
}

// decide must come after every call of compare.
func (c *statementCheck) decide(s *showAudit) {
	if u := s.ifReported; u.tookNothing || u.test && c.test || u.live && (c.live || !c.test) {
		s.byStream[u.result.Name] = u.result
	}
}

// complete accounts for the payments that the statement lacks, in a show that it is about.
func (c *statementCheck) complete(r *reconciler) {
	r.Ledger.Compared, r.Ledger.OneWay = true, !c.NamesAttempts
	for _, p := range r.payments {
		switch {
		case p.listed:
		case !p.settled: // the log says that it took nothing, which only a report of that time can confirm
			if !c.reaches(p.started) {
				r.Ledger.NotCovered++
			}
		case c.spans(p.started, p.paid):
			r.differences = append(r.differences, p.missingFrom(c.Processor))
		default:
			r.Ledger.NotCovered++
		}
	}
}
