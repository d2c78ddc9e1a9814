package audit_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"onsale/adapters/files/export"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

func hour(n int) time.Time { return opening.Add(time.Duration(n) * time.Hour) }

// reportedSale has a payment at each of the hours 1, 2 and 3. The second is refunded at 4, and the log ends at 6.
func reportedSale(t *testing.T) (*sale, *domain.Statement) {
	s := newSale(t, smallHall)
	statement := &domain.Statement{Processor: "bank", NamesAttempts: true, Periods: []domain.Period{{From: hour(0), Until: hour(9)}}}
	for n, fan := range []string{"a", "b", "c"} {
		s.wait(time.Hour)
		order := s.startPaying(fan, n)
		paid := settling(order, 1, show.Succeeded)
		paid.Reference = "pi_" + fan
		s.do(paid)
		statement.Payments = append(statement.Payments, domain.StatementEntry{
			LedgerEntry: domain.LedgerEntry{AttemptID: paid.AttemptID, Reference: paid.Reference, Currency: "EUR", Amount: gold}, Charged: true, First: s.now, Last: s.now,
		})
	}
	s.wait(time.Hour)
	s.do(show.RefundSeats{OrderID: "gig.2"})
	s.do(paidBack("gig.2.r1"))
	statement.Payments[1].Refunded, statement.Payments[1].Last = gold, s.now
	s.wait(2 * time.Hour)
	s.hold("d", 3)
	return s, statement
}

func TestDownloadedReportGivesNoFalsePassAndNoFalseFinding(t *testing.T) {
	t.Parallel()
	type verdict struct{ findings, unreconciled int }
	agrees, differs, unsure := verdict{0, 0}, verdict{1, 0}, verdict{0, 1}
	extra := func(attemptID string, at int) func(*domain.Statement) {
		return func(s *domain.Statement) {
			s.Payments = append(s.Payments, domain.StatementEntry{
				LedgerEntry: domain.LedgerEntry{AttemptID: attemptID, Reference: "pi_x", Currency: "EUR", Amount: 5}, Charged: true, First: hour(at), Last: hour(at),
			})
		}
	}
	for name, c := range map[string]struct {
		ofStore, ofExport verdict
		change            func(s *domain.Statement)
	}{
		"all of it":                  {agrees, agrees, func(*domain.Statement) {}},
		"other business":             {agrees, agrees, extra("", 2)},
		"a show that the log lacks":  {unsure, unsure, extra("other.1.p1", 2)},
		"only the times of its rows": {agrees, agrees, func(s *domain.Statement) { s.Periods[0] = domain.Period{From: hour(1), Until: hour(4)} }},

		"another amount":                        {differs, differs, func(s *domain.Statement) { s.Payments[0].Amount++ }},
		"a payment missing":                     {differs, differs, func(s *domain.Statement) { s.Payments = s.Payments[1:] }},
		"a payment that the log lacks":          {differs, differs, extra("gig.9.p1", 2)},
		"a refund missing":                      {differs, differs, func(s *domain.Statement) { s.Payments[1].Refunded = 0 }},
		"a refund that the log lacks":           {differs, differs, func(s *domain.Statement) { s.Payments[0].Refunded = 1 }},
		"a dispute that the log lacks":          {differs, differs, func(s *domain.Statement) { s.Payments[0].Disputed = 1 }},
		"a dispute in a report that ends early": {differs, differs, func(s *domain.Statement) { s.Payments[2].Disputed, s.Periods[0].Until = 1, hour(3) }},
		"a refund without its charge":           {differs, differs, func(s *domain.Statement) { s.Payments[1].Charged = false }},
		"nothing of the show in its times":      {verdict{3, 0}, verdict{3, 0}, func(s *domain.Statement) { s.Payments = nil; extra("", 2)(s) }},

		"a payment after the log's end": {differs, unsure, extra("gig.9.p1", 8)},
		"a refund after the log's end":  {differs, unsure, func(s *domain.Statement) { s.Payments[0].Refunded, s.Payments[0].Last = 1, hour(8) }},
		"a refund with no time":         {differs, unsure, func(s *domain.Statement) { s.Payments[0].Refunded, s.Payments[0].Undated = 1, true }},

		"it begins late":          {unsure, unsure, func(s *domain.Statement) { s.Payments, s.Periods[0].From = s.Payments[1:], hour(2) }},
		"it ends before a refund": {unsure, unsure, func(s *domain.Statement) { s.Payments[1].Refunded, s.Periods[0].Until = 0, hour(3) }},
		"it has a gap": {unsure, unsure, func(s *domain.Statement) {
			s.Payments, s.Periods = s.Payments[:2], []domain.Period{{From: hour(0), Until: hour(2)}, {From: hour(4), Until: hour(9)}}
		}},
		"it has only a refund": {unsure, unsure, func(s *domain.Statement) {
			s.Payments, s.Periods[0].From = s.Payments[1:2], hour(4)
			s.Payments[0].Charged, s.Payments[0].Amount = false, 0
		}},
		"it names no attempts": {unsure, unsure, func(s *domain.Statement) {
			s.NamesAttempts = false
			for n := range s.Payments {
				s.Payments[n].AttemptID = ""
			}
		}},
		"it is of another currency":  {unsure, unsure, func(s *domain.Statement) { s.Payments = nil; extra("", 2)(s); s.Payments[0].Currency = "USD" }},
		"it is of another processor": {unsure, unsure, func(s *domain.Statement) { s.Payments, s.Processor = nil, "other"; extra("", 2)(s) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, statement := reportedSale(t)
			c.change(statement)
			var file bytes.Buffer
			expect.OK(t, export.Store{Log: s.log()}.Export(t.Context(), &file, export.Request{Kind: export.Events, Format: export.JSONLines}))
			exported, err := audit.OpenExport(t.Context(), &file)
			expect.OK(t, err)
			defer func() { expect.OK(t, exported.Close()) }()
			for log, want := range map[audit.Log]verdict{s.log(): c.ofStore, exported: c.ofExport} {
				report, err := audit.Run(t.Context(), log, audit.Options{Statement: statement})
				expect.OK(t, err)
				if (verdict{len(report.Findings), report.Unreconciled()}) != want || slices.ContainsFunc(report.Findings, func(f audit.Finding) bool { return f.Rule != audit.LedgerDiffers }) {
					t.Errorf("%T: want %+v; got %+v and %+v", log, want, report.Findings, report.Streams[0].Ledger)
				}
			}
		})
	}
}

func TestDeclinedAttemptOutsideTheReportsTimeIsNotCovered(t *testing.T) {
	t.Parallel()
	s, statement := reportedSale(t)
	s.do(settling(s.startPaying("e", 6), 1, show.Declined))
	for until, want := range map[int]int{5: 1, 7: 0} {
		statement.Periods[0].Until = hour(until)
		report, err := audit.Run(t.Context(), s.log(), audit.Options{Statement: statement})
		expect.OK(t, err)
		expect.Equal(t, "findings, and payments not covered", []int{len(report.Findings), report.Streams[0].Ledger.NotCovered}, []int{0, want})
	}
}

func TestShowThatAReportLacksIsJudgedByThePaymentsOfShowsAfterIt(t *testing.T) {
	t.Parallel()
	for testPayment, want := range map[bool][]int{false: {1, 0}, true: {0, 1}} {
		s := newSale(t, smallHall)
		s.wait(time.Hour)
		s.buy("a", 0)
		other := newSale(t, smallHall)
		other.wait(time.Hour)
		other.do(show.Hold{OrderID: "z.1", FanID: "b", Choice: show.Choice{SeatIDs: seatIDs(0)}})
		other.do(show.Pay{OrderID: "z.1", Processor: "bank", Test: testPayment})
		other.do(settling("z.1", 1, show.Succeeded))
		log := s.log()
		log.Put("show-z", rehash("show-z", other.records)...)
		report, err := audit.Run(t.Context(), log, audit.Options{Statement: &domain.Statement{
			Processor: "bank", NamesAttempts: true, Periods: []domain.Period{{From: hour(0), Until: hour(9)}},
			Payments: []domain.StatementEntry{{LedgerEntry: took("z.1", gold, 0), Charged: true, First: hour(1), Last: hour(1)}},
		}})
		expect.OK(t, err)
		expect.Equal(t, "findings, and shows not reconciled", []int{len(report.Findings), report.Unreconciled()}, want)
	}
}
