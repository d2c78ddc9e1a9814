package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"onsale/adapters/files/ledgerfile"
	"onsale/domain"
	"onsale/projections/audit"
)

// ledgerFlags give the audit a processor's downloaded reports.
type ledgerFlags struct {
	Ledger      []string `help:"Reconcile with this report, downloaded from Stripe or made by onsale export sandbox-ledger. It needs no key. Repeat it for several." placeholder:"FILE" sep:"none" group:"Ledger"`
	LedgerFrom  string   `help:"When the reports begin: a day in UTC, or an instant. Default: each report's first row." placeholder:"TIME" and:"period" group:"Ledger"`
	LedgerUntil string   `help:"When they end: their last day in UTC, or an instant. Default: each report's last row." placeholder:"TIME" and:"period" group:"Ledger"`
}

// statement returns nil if no report is given.
func (f ledgerFlags) statement() (*domain.Statement, error) {
	period, err := f.period()
	if err != nil || len(f.Ledger) == 0 {
		return nil, err
	}
	reports := ledgerfile.Reader{Stated: period}
	for _, path := range f.Ledger {
		if _, err := readAuditFile(path, func(file io.Reader) (struct{}, error) { return struct{}{}, reports.Read(file) }); err != nil {
			return nil, err
		}
	}
	return reports.Statement(), nil
}

func (f ledgerFlags) period() (p domain.Period, err error) {
	if f.LedgerFrom+f.LedgerUntil == "" {
		return p, nil
	}
	if len(f.Ledger) == 0 {
		return p, errors.New("--ledger-from and --ledger-until need --ledger")
	}
	if p.From, err = dayOrInstant("--ledger-from", f.LedgerFrom, 0); err != nil {
		return p, err
	}
	p.Until, err = dayOrInstant("--ledger-until", f.LedgerUntil, 24*time.Hour-time.Second)
	if err == nil && !p.From.Before(p.Until) {
		err = errors.New("--ledger-from must be before --ledger-until")
	}
	return p, err
}

func dayOrInstant(flag, text string, intoDay time.Duration) (time.Time, error) {
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day.Add(intoDay), nil
	}
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return at, fmt.Errorf("%s is %.40q; give a day such as 2027-03-01, or an instant such as 2027-03-01T00:00:00+02:00", flag, text)
	}
	return at.UTC(), nil
}

func (f ledgerFlags) adviseOnPeriod(t terminal, report audit.Report) {
	notCovered := func(s audit.Stream) bool { return s.Ledger != nil && s.Ledger.NotCovered > 0 }
	if f.LedgerFrom == "" && slices.ContainsFunc(report.Streams, notCovered) {
		t.remark("Each report was taken to run from its first row to its last. If it covers more, give its time with --ledger-from and --ledger-until.")
	}
}
