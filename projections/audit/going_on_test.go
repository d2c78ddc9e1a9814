package audit_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/memlog"
	"onsale/projections/audit"
)

// auditor audits a store again and again, and keeps only the text of its state in between.
type auditor struct {
	t       *testing.T
	gig     *sale
	streams map[string][]domain.Record
	ledger  []domain.LedgerEntry
	saved   string
	read    []string // the shows that the last run read
}

// newAuditor has audited the show gig, which has one payment, and two shows that have sold nothing.
func newAuditor(t *testing.T) *auditor {
	t.Parallel()
	a := &auditor{t: t, gig: newSale(t, smallHall), streams: map[string][]domain.Record{}}
	for _, name := range []string{"show-a", "show-z"} {
		a.streams[name] = rehash(name, a.gig.records)
	}
	a.ledger = []domain.LedgerEntry{took(a.gig.buy("a", 0), gold, 0)}
	a.streams[stream] = a.gig.records
	if report := a.goOn(a.withLedger()); !report.OK() || len(a.read) != 3 {
		t.Fatalf("the first audit read %v and found %+v", a.read, report.Findings)
	}
	return a
}

func (a *auditor) withLedger() audit.Options {
	return audit.Options{Ledgers: []audit.Ledger{bank(func() ([]domain.LedgerEntry, error) { return a.ledger, nil })}}
}

type watchedLog struct {
	*memlog.Log
	mu   sync.Mutex
	read map[string]bool
}

func (l *watchedLog) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	_, showID, _ := domain.SplitStream(stream)
	l.mu.Lock()
	l.read[showID] = true
	l.mu.Unlock()
	return l.Log.Read(ctx, stream, after, each)
}

func (a *auditor) run(opts audit.Options) (audit.Report, error) {
	log := &watchedLog{Log: memlog.New(), read: map[string]bool{}}
	for name, records := range a.streams {
		log.Put(name, records...)
	}
	report, err := audit.Run(a.t.Context(), log, opts)
	a.read = slices.Sorted(maps.Keys(log.read))
	return report, err
}

func (a *auditor) tryGoingOn(opts audit.Options) (audit.Report, error) {
	var err error
	if opts.State = (&audit.State{}); a.saved != "" {
		opts.State, err = audit.ReadState(strings.NewReader(a.saved))
		expect.OK(a.t, err)
	}
	report, err := a.run(opts)
	var text strings.Builder
	expect.OK(a.t, opts.State.Write(&text))
	a.saved = text.String()
	return report, err
}

func (a *auditor) goOn(opts audit.Options) audit.Report {
	a.t.Helper()
	report, err := a.tryGoingOn(opts)
	expect.OK(a.t, err)
	return report
}

func rulesOf(findings []audit.Finding) (rules []audit.Rule) {
	for _, f := range findings {
		rules = append(rules, f.Rule)
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

func TestAuditThatGoesOnReadsOnlyWhatHasChangedAndFindsWhatAWholeOneDoes(t *testing.T) {
	for name, c := range map[string]struct {
		change func(a *auditor)
		read   string
		rules  []audit.Rule
	}{
		"nothing":     {func(*auditor) {}, "", nil},
		"a hold":      {func(a *auditor) { a.gig.hold("b", 1); a.streams[stream] = a.gig.records }, "gig", nil},
		"a new show":  {func(a *auditor) { a.streams["show-n"] = rehash("show-n", a.streams["show-a"]) }, "n", nil},
		"a new door":  {func(a *auditor) { a.streams["door-a"] = rehash("door-a", a.streams["show-a"]) }, "a", breaks(audit.UnknownType)},
		"a forgery":   {func(a *auditor) { a.gig.forge(a.gig.heldBy("b", 0, gold)); a.streams[stream] = a.gig.records }, "gig", breaks(audit.OneOwner)},
		"a removal":   {func(a *auditor) { delete(a.streams, "show-a") }, "a", breaks(audit.Vanished)},
		"a cut":       {func(a *auditor) { a.streams["show-a"] = a.streams["show-a"][:1] }, "a", breaks(audit.Shortened)},
		"a rewrite":   {func(a *auditor) { a.rewrite("show-a") }, "a", breaks(audit.Rewritten)},
		"a refund":    {func(a *auditor) { a.ledger[0].Refunded = 1 }, "gig", breaks(audit.LedgerDiffers)},
		"lost money":  {func(a *auditor) { a.ledger = nil }, "gig", breaks(audit.LedgerDiffers)},
		"stray money": {func(a *auditor) { a.ledger = append(a.ledger, took("z.1", 5, 0), took("gone.1", 5, 0)) }, "gone z", breaks(audit.LedgerDiffers)},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAuditor(t)
			whole := a.withLedger()
			whole.Heads = audit.Heads{}.After(a.goOn(a.withLedger()))
			c.change(a)
			want, err := a.run(whole)
			expect.OK(t, err)
			for _, rule := range c.rules {
				expect.Equal(t, "a whole audit finds "+string(rule), slices.Contains(rulesOf(want.Findings), rule), true)
			}
			for range 2 { // a show with findings is read each time
				report := a.goOn(a.withLedger())
				expect.Equal(t, "the findings", report.Findings, want.Findings)
				expect.Equal(t, "the shows read", strings.Join(a.read, " "), c.read)
				expect.Equal(t, "the streams read or unchanged", len(report.Streams)+report.Unchanged.Streams, len(want.Streams))
				if c.rules == nil {
					c.read = ""
				}
			}
		})
	}
}

func (a *auditor) rewrite(name string) {
	records := slices.Clone(a.streams[name])
	records[0].Meta = []byte(`{"actor":"staff:nobody"}`)
	a.streams[name] = rehash(name, records)
}

func TestChangeThatLeavesTheLastHashIsFoundByRereadingAndTheReportSaysSo(t *testing.T) {
	a := newAuditor(t)
	a.streams["show-a"][0].Meta = []byte(`{}`)
	if text := printed(t, a.goOn(a.withLedger())); !strings.Contains(text, "NOT read again: 3 shows with 3 streams") || !strings.Contains(text, "earlier records") ||
		!strings.Contains(text, "0 streams checked, and 3 unchanged") {
		t.Errorf("got\n%s", text)
	}
	expect.Equal(t, "on rereading", rulesOf(a.goOn(audit.Options{Reread: true}).Findings), breaks(audit.HashChain))
	expect.Equal(t, "from then on", rulesOf(a.goOn(audit.Options{}).Findings), breaks(audit.HashChain))
}

func TestFindingCannotBeHiddenByRewritingWhatCameAfterTheLastPass(t *testing.T) {
	a := newAuditor(t)
	honest := a.streams[stream]
	a.gig.forge(&show.HoldReleased{OrderSeats: of("gig.9")})
	a.streams[stream] = a.gig.records
	expect.Equal(t, "at first", rulesOf(a.goOn(a.withLedger()).Findings), breaks(audit.UnknownID))
	a.streams[stream] = honest
	report := a.goOn(a.withLedger())
	expect.Equal(t, "found, and no longer", [][]audit.Rule{rulesOf(report.Findings), rulesOf(report.Resolved)}, [][]audit.Rule{{audit.Shortened}, {audit.UnknownID}})
}

func TestFindingStandsUntilItsCheckIsRepeatedAndIsThenReportedAsGone(t *testing.T) {
	a := newAuditor(t)
	a.ledger[0].Refunded = 1
	found := a.goOn(a.withLedger()).Findings
	a.ledger[0].Refunded = 0
	for range 2 {
		if f := a.goOn(audit.Options{}).Findings; len(f) != 1 || !f[0].Earlier || f[0].Detail != found[0].Detail {
			t.Fatalf("without the ledger: got %+v", f)
		}
	}
	interrupted := a.withLedger()
	interrupted.AfterShow = func() error { return context.Canceled }
	_, err := a.tryGoingOn(interrupted)
	expect.Equal(t, "the interruption", errors.Is(err, context.Canceled), true)
	report := a.goOn(a.withLedger())
	expect.Equal(t, "passed, and what is gone", []any{report.OK(), report.Resolved}, []any{true, found})
	expect.Equal(t, "what is gone the next time", a.goOn(a.withLedger()).Resolved, nil)
}

func TestUnchangedShowIsReconciledOnlyIfItsLedgerIsGivenThisTime(t *testing.T) {
	a := newAuditor(t)
	expect.Equal(t, "without it", []int{a.goOn(audit.Options{}).Unreconciled(), len(a.read)}, []int{1, 0})
	expect.Equal(t, "with it", []int{a.goOn(a.withLedger()).Unreconciled(), len(a.read)}, []int{0, 0})
	a.goOn(audit.Options{Reread: true})
	a.ledger = nil
	expect.Equal(t, "when it is first given, and empty", rulesOf(a.goOn(a.withLedger()).Findings), breaks(audit.LedgerDiffers))
}

func TestNewInputOrAnotherReleaseHasAShowReadAgain(t *testing.T) {
	a := newAuditor(t)
	older := audit.Options{Heads: audit.Heads{stream: {a.gig.records[1].Head()}}}
	for _, step := range []struct {
		opts audit.Options
		read string
	}{{older, "gig"}, {older, ""}, {audit.Options{Statement: &domain.Statement{Processor: "other"}}, "a gig z"}, {audit.Options{Release: "2"}, "a gig z"}} {
		expect.Equal(t, "passed, and the shows read", []any{a.goOn(step.opts).OK(), strings.Join(a.read, " ")}, []any{true, step.read})
	}
}

func TestInterruptedAuditAndAuditOfOneShowLeaveTheRestForTheNext(t *testing.T) {
	a := newAuditor(t)
	for name := range a.streams {
		a.rewrite(name)
	}
	rewritten := a.saved
	_, err := a.tryGoingOn(audit.Options{AfterShow: func() error { return context.Canceled }})
	expect.Equal(t, "interrupted", errors.Is(err, context.Canceled) && a.saved != rewritten, true)
	expect.Equal(t, "findings in one show", len(a.goOn(audit.Options{ShowID: "gig"}).Findings), 1)
	expect.Equal(t, "findings in all", len(a.goOn(audit.Options{}).Findings), 3)

	a.saved = ""
	_, _ = a.tryGoingOn(audit.Options{AfterShow: func() error { return context.Canceled }})
	a.goOn(audit.Options{})
	expect.Equal(t, "read after an interrupted first run", a.read, []string{"gig", "z"})
}

func TestStateIsReadHoweverItWasSavedButNeverInPart(t *testing.T) {
	a := newAuditor(t)
	whole := a.saved
	for form, file := range asPeopleSave(t, whole) {
		a.saved = file
		expect.Equal(t, "unchanged shows with "+form, a.goOn(audit.Options{}).Unchanged.Shows, 3)
	}
	lines := strings.SplitAfter(whole, "\n")
	for file, want := range map[string]string{
		"":                                      "is empty or was cut short",
		lines[0] + lines[1]:                     "is empty or was cut short",
		whole[:len(whole)/2]:                    "was cut short; put back a whole copy",
		whole + whole:                           "comes after",
		lines[0] + lines[1] + lines[1]:          "has a line already",
		lines[1]:                                "begins with",
		"# onsale heads: stream version hash\n": "give it with --heads",
		strings.Replace(whole, `"show":"a"`, `"show":"b"`, 1):      "is not of the show",
		strings.Replace(whole, `"show-a":["2 `, `"show-a":["2`, 1): "version",
	} {
		if _, err := audit.ReadState(strings.NewReader(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestLedgerTooLargeForMemoryIsComparedInFull(t *testing.T) {
	a := newAuditor(t)
	const stray = 3000 // of 4 KB each, in turn for three shows
	for n := range stray {
		e := took(fmt.Sprint("gone", n%3, ".", n), 1, 0)
		e.Reference = strings.Repeat("x", 4000)
		a.ledger = append(a.ledger, e)
	}
	report, err := a.run(a.withLedger())
	expect.OK(t, err)
	omitted := map[string]int{}
	for _, s := range report.Streams {
		omitted[s.Name] = s.Omitted
	}
	const each = stray/3 - audit.MaxFindingsPerRule
	expect.Equal(t, "findings beyond those kept", omitted, map[string]int{"show-a": 0, stream: 0, "show-z": 0, "show-gone0": each, "show-gone1": each, "show-gone2": each})
	expect.Equal(t, "findings kept", len(report.Findings), 3*audit.MaxFindingsPerRule)
}
