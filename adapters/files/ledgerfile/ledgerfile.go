// Package ledgerfile reads the reports that an auditor downloads from Stripe, and the sandbox's
// report in the same shape. It keeps ids, times and amounts, and nothing about a customer.
package ledgerfile

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"time"

	"onsale/adapters/files/listfile"
	"onsale/domain"
)

// Reader adds reports up. They may overlap. Its zero value has read none.
type Reader struct {
	// Stated, unless it is zero, is the time that the reports cover between them. A report does not
	// say that itself, so each is otherwise taken to run from its first row to its last.
	Stated domain.Period

	layout    *layout
	processor string
	unnamed   bool
	periods   []domain.Period
	payments  map[string]*domain.StatementEntry // by reference, or else by attempt
	seen      map[string]bool                   // the ids of rows
}

// Read adds one report. Every error about its content is a [domain.Refusal].
func (r *Reader) Read(file io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(file, listfile.MaxBytes+1))
	if err != nil {
		return err
	}
	if r.seen == nil {
		r.payments, r.seen = map[string]*domain.StatementEntry{}, map[string]bool{}
	}
	var head *header
	var period domain.Period
	err = listfile.Rows(data, func(line int, cells []string) error {
		if found, err := headerIn(line, cells); found != nil || err != nil {
			head = found
			return cmp.Or(err, r.adopt(head))
		}
		if head == nil { // a title
			return nil
		}
		return r.add(row{head, line, cells}, &period)
	})
	switch {
	case err != nil:
		return err
	case head == nil:
		return domain.Refuse(domain.Invalid, "no line has the headings of a report from Stripe; download %s", balanceReport.download)
	case period.From.IsZero():
		return domain.Refuse(domain.Invalid, "the report has headings but no rows")
	}
	r.periods = append(r.periods, period)
	return nil
}

func (r *Reader) adopt(h *header) error {
	if h == nil {
		return nil
	}
	if r.layout != nil && r.layout != h.layout {
		return domain.Refuse(domain.Invalid, "this is another kind of report than the one before it, so payments would count twice; give reports of one kind")
	}
	r.layout, r.unnamed = h.layout, r.unnamed || !h.has(h.attempt)
	return nil
}

func (r *Reader) add(row row, period *domain.Period) error {
	at, err := row.instant(row.created)
	if err != nil {
		return err
	}
	if !r.Stated.Until.IsZero() && (at.Before(r.Stated.From) || at.After(r.Stated.Until)) {
		return row.refuse("%s is outside the period that was given for the report, in UTC", at.Format(time.DateTime))
	}
	widen(&period.From, &period.Until, at)
	processor := cmp.Or(row.cell("processor"), "stripe")
	if r.processor = cmp.Or(r.processor, processor); r.processor != processor {
		return row.refuse("this row is from %.40q, and earlier ones from %.40q; audit with one processor's reports at a time", processor, r.processor)
	}
	key, id := cmp.Or(row.cell(row.reference), row.cell(row.attempt)), row.cell(row.id)
	if key == "" { // a fee, a payout, or a charge that onsale cannot have made
		return nil
	}
	if id != "" && r.seen[id] {
		return r.layout.again(r.payments[key], row)
	}
	r.seen[id] = true
	e := cmp.Or(r.payments[key], &domain.StatementEntry{LedgerEntry: domain.LedgerEntry{Reference: row.cell(row.reference)}})
	counts, err := r.layout.add(e, row)
	if counts && err == nil {
		e.AttemptID, r.payments[key] = cmp.Or(e.AttemptID, row.cell(row.attempt)), e
		widen(&e.First, &e.Last, at)
	}
	return err
}

func widen(from, until *time.Time, to time.Time) {
	if from.IsZero() || to.Before(*from) {
		*from = to
	}
	if to.After(*until) {
		*until = to
	}
}

// Statement returns what has been read.
func (r *Reader) Statement() *domain.Statement {
	s := &domain.Statement{Processor: r.processor, NamesAttempts: !r.unnamed, Periods: []domain.Period{r.Stated}}
	for _, key := range slices.Sorted(maps.Keys(r.payments)) {
		s.Payments = append(s.Payments, *r.payments[key])
	}
	if r.Stated.Until.IsZero() {
		s.Periods = joined(r.periods)
	}
	return s
}

func joined(periods []domain.Period) (all []domain.Period) {
	for _, p := range slices.SortedFunc(slices.Values(periods), func(a, b domain.Period) int { return a.From.Compare(b.From) }) {
		if last := len(all) - 1; last >= 0 && !p.From.After(all[last].Until) {
			widen(&all[last].From, &all[last].Until, p.Until)
		} else {
			all = append(all, p)
		}
	}
	return all
}
