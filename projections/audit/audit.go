// Package audit replays the log and checks the promises of the sale.
//
// It is a second opinion, so it shares no code with what it checks: it has its
// own structs for the stored JSON, its own hash and its own books. Each kind of
// stream has a checker, and each family of rules has a file that also declares
// the events it reads. The books are then compared with whatever else is given:
// saved heads, the SQL views and the processors' ledgers.
package audit

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"onsale/domain"
)

// Log is the store to audit. Read must end at the end of an append, because
// some promises are kept by two events that are appended together.
type Log interface {
	Streams(ctx context.Context) ([]string, error)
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
	// Views are compared with the log, unless nil.
	Views Views
	// Ledgers are matched to shows by their processor's name.
	Ledgers []Ledger
	// Statement, unless nil, takes the place of its processor's ledger.
	Statement *domain.Statement
	// Now is the clock that no stream may be ahead of. Nil leaves that unchecked.
	Now func() time.Time
	// FormatMoney writes the totals in Report.Print. Nil leaves them in minor units.
	FormatMoney func(minor int64, currency string) string
}

func (o *Options) covers(stream string) bool {
	_, showID, _ := domain.SplitStream(stream)
	return o.ShowID == "" || showID == o.ShowID
}

// auditor is one run of the audit.
type auditor struct {
	Options
	log      Log
	results  map[string]*result              // by stream
	lines    map[string]map[string]*lineBook // by show and presale, until that show has been read
	exhibits map[string][]exhibit            // by stream

	statementUse *StatementUse
}

// result is all that is kept of a stream once it has been read.
type result struct {
	Stream
	found      *findings
	unreadable bool
	payments   map[string]*payment // by attempt
}

// Run audits the log, one stream at a time, and may do so while the sale goes
// on. A broken promise is a Finding. An error means that the audit was not made.
func Run(ctx context.Context, log Log, opts Options) (Report, error) {
	a := &auditor{Options: opts, log: log, results: map[string]*result{}, lines: map[string]map[string]*lineBook{}}
	var err error
	if a.exhibits, err = a.openProofs(); err != nil {
		return Report{}, err
	}
	names, err := a.streams(ctx)
	if err != nil {
		return Report{}, fmt.Errorf("list the streams: %w", err)
	}
	for _, name := range names {
		if err := a.auditStream(ctx, a.result(name)); err != nil {
			return Report{}, fmt.Errorf("audit %s: %w", name, err)
		}
	}
	a.checkOrphans()
	if err := a.reconcile(ctx); err != nil {
		return Report{}, err
	}
	report := a.report()
	// A show whose stream was deleted must get its findings, not this error.
	if opts.ShowID != "" && report.OK() && !slices.ContainsFunc(report.Streams, func(s Stream) bool { return s.Show != nil }) {
		return Report{}, domain.Refuse(domain.NotFound, "there is no show %.80q", opts.ShowID)
	}
	return report, nil
}

// streams lists the streams to audit. It includes those that only the heads, the proofs or the views know,
// since they may have been deleted from the log.
func (a *auditor) streams(ctx context.Context) ([]string, error) {
	names, err := a.log.Streams(ctx)
	if err != nil {
		return nil, err
	}
	names = slices.AppendSeq(names, maps.Keys(a.Heads))
	names = slices.AppendSeq(names, maps.Keys(a.exhibits))
	switch {
	case a.ShowID != "":
		names = append(names, domain.ShowStreams.Stream(a.ShowID))
	case a.Views != nil:
		showIDs, err := a.Views.ShowIDs(ctx)
		if err != nil {
			return nil, err
		}
		for _, id := range showIDs {
			names = append(names, domain.ShowStreams.Stream(id))
		}
	}
	slices.SortFunc(names, showByShow)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !a.covers(name) }), nil
}

// showByShow puts each show's streams together, and its own last. A show is checked against its
// lines, and then nothing of them need be kept.
func showByShow(a, b string) int {
	key := func(stream string) []string {
		kind, showID, _ := domain.SplitStream(stream)
		return []string{showID, strconv.FormatBool(kind == "show"), stream}
	}
	return slices.Compare(key(a), key(b))
}

// keepBook keeps what a line's show is to be checked against.
func (a *auditor) keepBook(res *result, book *lineBook) {
	if res.unreadable {
		book = newLineBook(res.found)
	}
	book.version, book.unreadable = res.Version, res.unreadable
	_, showID, presaleID := domain.SplitStream(res.Name)
	if a.lines[showID] == nil {
		a.lines[showID] = map[string]*lineBook{}
	}
	a.lines[showID][presaleID] = book
}

func (a *auditor) result(stream string) *result {
	r := a.results[stream]
	if r == nil {
		r = &result{Stream: Stream{Name: stream}, found: newFindings(stream)}
		a.results[stream] = r
	}
	return r
}

func (a *auditor) auditStream(ctx context.Context, res *result) error {
	links, rules := newChain(res.found, a.Heads[res.Name], a.Now), checkerFor(res.Name, res.found)
	show, isShow := rules.(*showChecker)
	if _, showID, _ := domain.SplitStream(res.Name); isShow {
		show.lines = a.lines[showID]
		delete(a.lines, showID)
	}
	views, proofs := newComparison(a.Views, rules), newWitness(res.found, a.exhibits[res.Name])
	if err := views.compareIfDue(ctx, res); err != nil {
		return err
	}
	err := readAhead(ctx, a.log, res.Name, func(r *hashed) error {
		res.found.version = r.Version
		links.check(r)
		proofs.check(&r.Record)
		res.unreadable = res.unreadable || !rules.check(&r.Record)
		if res.unreadable {
			return nil
		}
		return views.compareIfDue(ctx, res)
	})
	if err != nil {
		return err
	}
	links.finish()
	res.Version, res.Hash = links.head.Version, links.head.Hash
	proofs.finish(&res.Stream)
	if line, ok := rules.(*lineChecker); ok {
		a.keepBook(res, line.book)
	}
	if res.unreadable {
		return nil
	}
	views.finish(res)
	if dependent, ok := rules.(showDependent); ok && res.Version != 0 {
		if err := dependent.checkAgainstShow(ctx, a.log); err != nil {
			return err
		}
	}
	if isShow && res.Version != 0 {
		if err := show.checkAgainstOthers(ctx, a.log); err != nil {
			return err
		}
	}
	rules.finish(&res.Stream)
	if isShow {
		res.payments, res.Ledger = show.payments()
	}
	return nil
}

func (a *auditor) report() Report {
	report := Report{Statement: a.statementUse, formatMoney: a.FormatMoney, anchored: len(a.Heads)+len(a.Proofs) > 0}
	for _, name := range slices.Sorted(maps.Keys(a.results)) {
		r := a.results[name]
		r.Omitted = r.found.omitted
		if r.Version != 0 || len(r.found.kept) > 0 {
			report.Streams = append(report.Streams, r.Stream)
		}
		report.Findings = append(report.Findings, r.found.byVersion()...)
	}
	return report
}
