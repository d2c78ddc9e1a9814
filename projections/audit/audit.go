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
	"maps"
	"slices"
	"time"

	"onsale/domain"
)

// Log is the store to audit. Read must end at the end of an append, because
// some promises are kept by two events that are appended together.
type Log interface {
	// Heads returns where each stream of a show ends, or with an empty showID every stream.
	Heads(ctx context.Context, showID string) (map[string]domain.Head, error)
	Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error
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
	unchanged Unchanged
}

// result is all that is kept of a stream once its show has been read.
type result struct {
	Stream
	found      *findings
	unreadable bool
}

// Run audits the log, one show at a time, and may do so while the sale goes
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
	var undecided []*showAudit
	for _, id := range slices.Sorted(maps.Keys(shows)) {
		s, err := a.auditIfChanged(ctx, id, shows[id])
		switch {
		case err != nil:
			return Report{}, err
		case s != nil && s.ifReported != nil:
			undecided = append(undecided, s)
		case s != nil:
			if err := a.keep(s); err != nil {
				return Report{}, err
			}
		}
	}
	for _, s := range undecided {
		a.statement.decide(s)
		if err := a.keep(s); err != nil {
			return Report{}, err
		}
	}
	report := a.report()
	// A show whose stream was deleted must get its findings, not this error.
	if opts.ShowID != "" && report.OK() && a.unchanged.Shows+len(report.Resolved) == 0 && !slices.ContainsFunc(report.Streams, func(s Stream) bool { return s.Show != nil }) {
		return Report{}, domain.Refuse(domain.NotFound, "there is no show %.80q", opts.ShowID)
	}
	return report, nil
}

// shows lists the streams to audit, by show. It includes those that only the saved heads, the state, the
// proofs, the views or a ledger knows, since they may have been deleted from the log.
func (a *auditor) shows(ctx context.Context) (map[string][]string, error) {
	names := slices.Collect(maps.Keys(a.heads))
	names = slices.AppendSeq(names, maps.Keys(a.Heads))
	names = slices.AppendSeq(names, maps.Keys(a.exhibits))
	names = slices.AppendSeq(names, maps.Keys(a.unsigned))
	names = append(names, a.State.streams(a.ShowID)...)
	for _, ledger := range a.ledgers {
		for id := range ledger.shows {
			names = append(names, domain.ShowStreams.Stream(id))
		}
	}
	addViews := func(views Views) (err error) {
		showIDs := []string{a.ShowID}
		if a.ShowID == "" {
			showIDs, err = views.ShowIDs(ctx)
		}
		for _, id := range showIDs {
			names = append(names, domain.ShowStreams.Stream(id))
			if _, _, stopped := views.StoppedAt(id); stopped {
				a.stopped[id] = true
			}
		}
		return err
	}
	if a.Views != nil {
		if err := a.Views(ctx, addViews); err != nil {
			return nil, err
		}
	}
	slices.Sort(names)
	shows := map[string][]string{}
	for _, name := range slices.Compact(names) {
		if _, id, _ := domain.SplitStream(name); a.covers(name) {
			shows[id] = append(shows[id], name)
		}
	}
	return shows, nil
}

// auditIfChanged returns nil for a show that the state vouches for.
func (a *auditor) auditIfChanged(ctx context.Context, showID string, streams []string) (s *showAudit, err error) {
	entries, err := a.entriesOf(showID)
	if err := cmp.Or(err, ctx.Err()); err != nil || a.passOver(showID, streams, entries) {
		return nil, err
	}
	read := func(views Views) error {
		s = a.newShowAudit(showID, views, entries)
		return s.read(ctx, streams)
	}
	if a.Views == nil {
		err = read(nil)
	} else {
		err = a.Views(ctx, read)
	}
	if err != nil {
		return nil, err
	}
	if err := s.reconcile(ctx); err != nil {
		return nil, fmt.Errorf("reconcile %s: %w", showID, err)
	}
	return s, nil
}

// keep takes a show whose audit is complete into the report and the state.
func (a *auditor) keep(s *showAudit) error {
	if a.State != nil {
		a.remember(s)
	}
	a.results = slices.AppendSeq(a.results, maps.Values(s.byStream))
	if a.AfterShow == nil {
		return nil
	}
	return a.AfterShow()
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
