// Package audit replays the log and checks the promises of the sale.
//
// It is a second opinion, so it shares no code with what it checks: it has its
// own structs for the stored JSON, its own hash and its own books. Each kind of
// stream has a checker, and each family of rules has a file that also declares
// the events it reads. The books are then compared with whatever else is given:
// saved heads, the SQL views and the processors' ledgers.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// Log is the store to audit, and is safe for concurrent use. Read must end at the end of an
// append, because some promises are kept by two events that are appended together.
type Log interface {
	// Heads returns where each stream of a show ends, or with an empty showID every stream.
	Heads(ctx context.Context, showID string) (map[string]domain.Head, error)
	domain.Reader
}

// Options narrow an audit, give it more to compare the log with, and shape its report.
type Options struct {
	// ShowID names the one show to audit. Empty means every stream.
	ShowID string
	// Heads are from an earlier audit. The log must still have each of them.
	Heads Heads
	// Proofs must each be signed by one of LogKeys, and be in the log.
	Proofs  []Proof
	LogKeys LogKeys
	// Views, unless nil, calls look with a new snapshot of the views, and again if a rebuild has spoilt
	// that one. Each show gets its own, so no transaction lasts as long as the audit.
	Views func(ctx context.Context, look func(Views) error) error
	// Ledgers are matched to shows by their processor's name.
	Ledgers []Ledger
	// Statement, unless nil, takes the place of its processor's ledger.
	Statement *domain.Statement
	// State, unless nil, is what earlier audits found. Run passes over the shows that have not changed
	// since, and brings it up to date show by show, so it is worth saving after an error too.
	State *State
	// Reread passes over no show, whatever State says.
	Reread bool
	// Release names this program. State vouches only for the shows that the same release has audited.
	Release string
	// AfterShow, unless nil, is called after each show that was read. Its error ends the audit.
	AfterShow func() error
	// Now is the clock that no stream may be ahead of. Nil leaves that unchecked.
	Now func() time.Time
	// FormatMoney writes the totals in Report.Print. Nil leaves them in minor units.
	FormatMoney func(minor int64, currency string) string
}

func (o *Options) covers(stream string) bool { return isOfShow(stream, o.ShowID) }

// isOfShow is true of every stream if showID is empty.
func isOfShow(stream, showID string) bool {
	_, id, _ := domain.SplitStream(stream)
	return showID == "" || id == showID
}

// auditor is one run of the audit.
type auditor struct {
	Options
	log       Log
	heads     map[string]domain.Head // as they were before the ledgers were read
	exhibits  map[string][]exhibit   // by stream
	unsigned  map[string]*findings   // of the proofs that have no good signature, by stream
	stopped   map[string]bool        // the shows whose views have stopped
	ledgers   []*ledgerCopy
	statement *statementCheck // nil unless a report was given

	results   []*result
	undecided []*showAudit // they wait for the end of the statement's check
	unchanged Unchanged
}

// result is all that is kept of a stream once its show has been read.
type result struct {
	Stream
	found      *findings
	unreadable bool
}

// Run audits the log, show by show, and may do so while the sale goes
// on. A broken promise is a Finding. An error means that the audit was not made.
func Run(ctx context.Context, log Log, opts Options) (_ Report, err error) {
	a := &auditor{Options: opts, log: log, unsigned: map[string]*findings{}, stopped: map[string]bool{}}
	if a.exhibits, err = a.openProofs(); err != nil {
		return Report{}, err
	}
	if a.heads, err = log.Heads(ctx, a.ShowID); err != nil {
		return Report{}, fmt.Errorf("list the streams: %w", err)
	}
	defer func() { err = errors.Join(err, a.closeLedgers()) }()
	if err := a.copyLedgers(ctx); err != nil {
		return Report{}, err
	}
	shows, err := a.shows(ctx)
	if err != nil {
		return Report{}, fmt.Errorf("list the shows: %w", err)
	}
	a.statement = newStatementCheck(a.Statement, log, a.covers)
	if err := a.auditShows(ctx, shows); err != nil {
		return Report{}, err
	}
	report := a.report()
	// A show whose stream was deleted must get its findings, not this error.
	if opts.ShowID != "" && report.OK() && a.unchanged.Shows+len(report.Resolved) == 0 && !slices.ContainsFunc(report.Streams, func(s Stream) bool { return s.Show != nil }) {
		return Report{}, domain.Refuse(domain.NotFound, "there is no show %.80q", opts.ShowID)
	}
	return report, nil
}

func (a *auditor) report() Report {
	report := Report{Statement: a.statement.finish(), formatMoney: a.FormatMoney, anchored: len(a.Heads)+len(a.Proofs) > 0}
	if a.State != nil {
		report.Unchanged, report.Resolved = &a.unchanged, a.takeResolved()
		report.anchored = report.anchored || a.unchanged.anchored
	}
	slices.SortFunc(a.results, func(a, b *result) int { return cmp.Compare(a.Name, b.Name) })
	for _, r := range a.results {
		r.Omitted = r.found.omitted
		if r.Version != 0 || len(r.found.kept) > 0 {
			report.Streams = append(report.Streams, r.Stream)
		}
		report.Findings = append(report.Findings, r.found.byVersion()...)
	}
	return report
}
