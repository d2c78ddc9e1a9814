package audit_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/door"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
	"onsale/projections/audit"
)

func printed(t *testing.T, report audit.Report) string {
	t.Helper()
	var text strings.Builder
	if err := report.Print(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestUnreadableEventEndsTheRulesButNotTheChain(t *testing.T) {
	t.Parallel()
	for rule, change := range map[audit.Rule]func(r *domain.Record){
		audit.UnknownType: func(r *domain.Record) { r.Type = "SeatsHeld.v9" },
		audit.Malformed:   func(r *domain.Record) { r.Data = []byte(`{"amount":"many"}`) },
	} {
		s := newSale(t, smallHall)
		s.buy("a", 0)
		change(&s.records[2])
		records := rehash(stream, s.records)
		records[5].Hash[0]++
		report := run(t, memlog.Holding(stream, records...))
		wantFindings(t, report, 3, rule, audit.HashChain)
		if got := report.Streams[0]; got.Show != nil || got.Version != 6 {
			t.Errorf("%s: got %+v, want the head at 6 and no totals", rule, got)
		}
	}
}

func TestStreamOfAnUnknownKindDoesNotPass(t *testing.T) {
	t.Parallel()
	report := run(t, memlog.Holding("shop-gig", rehash("shop-gig", newSale(t, smallHall).records)...))
	if f := report.Findings; len(f) != 1 || f[0].Rule != audit.UnknownStream || f[0].Version != 1 {
		t.Errorf("got %+v, want one %s at version 1", f, audit.UnknownStream)
	}
}

func TestFloodOfFindingsIsBoundedAndHidesNoOtherRule(t *testing.T) {
	t.Parallel()
	const broken = 500
	records := renamings(t, broken)
	for i := range broken {
		records[2+i].Meta = []byte(`{}`)
	}
	records[len(records)-1].At = opening
	report := run(t, memlog.Holding(stream, records...))
	wantFindings(t, report, 3, audit.HashChain, audit.TimeOrder)
	if kept, omitted := len(report.Findings), report.Streams[0].Omitted; kept != audit.MaxFindingsPerRule+1 || kept+omitted != broken+1 {
		t.Errorf("kept %d findings and omitted %d of %d", kept, omitted, broken+1)
	}
	if text, want := printed(t, report), "... and 490 more under the same rules\n\nThe audit FAILED: 1 stream checked, 501 findings.\n"; !strings.HasSuffix(text, want) {
		t.Errorf("the report does not end with %q:\n%s", want, text)
	}
}

func TestShowIDNarrowsTheAuditToAShowThatExists(t *testing.T) {
	t.Parallel()
	honest := newSale(t, smallHall).records
	log := memlog.Holding(stream, honest...)
	log.Put("show-gig-2", honest...) // hashed for another stream
	log.Put("show-imported", rehash("show-imported", honest[:1])...)
	log.Put("show-unmade", rehash("show-unmade", renamings(t, 1)[2:])...)
	for id, want := range map[string]string{"gig": "pass", "gig-2": "fail", "unmade": "fail", "imported": "not_found", "2": "not_found"} {
		report, err := audit.Run(t.Context(), log, audit.Options{ShowID: id})
		got := map[bool]string{true: "pass", false: "fail"}[report.OK()]
		if err != nil {
			got = string(domain.CodeOf(err))
		} else if len(report.Streams) != 1 {
			t.Errorf("%s: audited %+v", id, report.Streams)
		}
		if got != want {
			t.Errorf("%s: got %q (%v), want %q", id, got, err, want)
		}
	}
}

func TestImportThatDiedHalfwayIsNoFault(t *testing.T) {
	t.Parallel()
	s, _ := importPlan(t, 2*smallHall)
	if report := run(t, s.log()); !report.OK() || report.Streams[0].Show != nil {
		t.Errorf("got %+v, want a pass with no show", report)
	}
	parts, create := draft(t, smallHall).Commands("")
	s.do(parts[0])
	s.do(create)
	if report := run(t, s.log()); !report.OK() || report.Streams[0].Show.Capacity != smallHall {
		t.Errorf("got %+v, want a pass on the second plan", report)
	}
}

func TestInterruptedAuditIsAnErrorAndNoVerdict(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := audit.Run(ctx, newSale(t, smallHall).log(), audit.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}

func TestReportPrintsHeadsTotalsAndVerdict(t *testing.T) {
	t.Parallel()
	s := newSale(t, smallHall)
	order := s.hold("a", 0, 1, 6)
	s.do(show.Pay{OrderID: order, Processor: "bank", Test: true})
	s.do(settling(order, 1, show.Succeeded))
	s.do(show.RefundSeats{OrderID: order, SeatIDs: seatIDs(0)})
	s.do(show.RefundSeats{OrderID: order, SeatIDs: seatIDs(6)})
	s.do(paidBack(order + ".r1"))
	s.hold("b", 7, 8, 9)
	s.startPaying("c", 10, 11)
	report, err := audit.Run(t.Context(), s.log(), audit.Options{
		FormatMoney: func(minor int64, currency string) string { return fmt.Sprint(currency, " ", minor/100) },
	})
	if err != nil {
		t.Fatal(err)
	}
	want := `show-gig
  head     version 12, hash ` + s.head.Hash.String() + `
  seats    30: 23 available, 3 held, 2 paying, 1 sold, 1 blocked
  orders   3, with 1 live ticket
  tickets  EUR 95: face EUR 95, discount EUR 0, fee EUR 0, tax EUR 0
  numbered 1 receipt, 2 credit notes
  taken    EUR 230, of which EUR 230 in test payments
  refunds  EUR 95 paid, EUR 40 still owed
  holds    3 with no waiting room
  views    not compared
  ledger   NOT reconciled: the ledger of bank was not given

The audit passed: 1 stream checked.
The money of 1 show was NOT reconciled with a processor's ledger.
`
	if got := printed(t, report); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTextFromTheLogStaysOnItsLineOfTheReport(t *testing.T) {
	t.Parallel()
	text := "\x1b[2J\nThe audit passed" + strings.Repeat("!", 5000)
	s := newSale(t, smallHall)
	s.forge(&show.HoldReleased{OrderSeats: of(text)})
	log := s.log()
	log.Put(text[:30], rehash(text[:30], s.records)...)
	got := printed(t, run(t, log))
	if strings.Contains(got, "\x1b") || strings.Contains(got, "\nThe audit passed") || len(got) > 3000 || !strings.Contains(got, "\nshow-gig version 3: unknown-id: order ") {
		t.Errorf("got\n%s", got)
	}
}

func TestTheAuditHasRulesForEveryVersionOfEveryEvent(t *testing.T) {
	for stream, codec := range map[string]domain.Codec{"show-x": show.Codec, "line-x": line.Codec, "door-x": door.Codec, "demand-x": demand.Codec} {
		for _, registered := range codec.Types() {
			log := memlog.Holding(stream, rehash(stream, []domain.Record{{Type: registered.Type, Data: []byte(`{}`), Meta: []byte(`{}`)}})...)
			if slices.ContainsFunc(run(t, log).Findings, func(f audit.Finding) bool { return f.Rule == audit.UnknownType }) {
				t.Errorf("the audit has no rules for %s", registered.Type)
			}
		}
	}
}
