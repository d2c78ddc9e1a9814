package audit_test

import (
	"testing"
	"time"

	"onsale/domain/show"
	"onsale/projections/audit"
)

// away lets an hour pass, and returns the event that says so.
func (s *sale) away() *show.StoreInterrupted {
	e := &show.StoreInterrupted{From: s.now, Until: s.now.Add(time.Hour)}
	s.now = e.Until
	return e
}

func TestOutageOfTheStoreGivesBackNoMoreThanItTook(t *testing.T) {
	hour := &show.HoldsExtended{Seconds: 3600, Outage: true}
	checkForgeries(t, map[string]forgery{
		"more than it lasted": {breaks(audit.Extension), func(s *sale) {
			s.store(s.away())
			s.forge(&show.HoldsExtended{Seconds: 3601, Outage: true})
		}},
		"extended twice": {breaks(audit.Extension), func(s *sale) {
			s.store(s.away(), hour)
			s.forge(hour)
		}},
		"recorded twice": {breaks(audit.Extension), func(s *sale) {
			e := s.away()
			s.store(e, hour)
			s.forge(e, hour)
		}},
		"not over yet": {breaks(audit.Extension), func(s *sale) {
			e := s.away()
			s.now = s.now.Add(-time.Second)
			s.forge(e, hour)
		}},
	})
}

func TestStreamAheadOfTheClockIsAFinding(t *testing.T) {
	s := newSale(t, smallHall)
	s.now = opening.Add(2 * time.Hour)
	s.hold("a", 0)
	at := func(now time.Time) audit.Report {
		report, err := audit.Run(t.Context(), s.log(), audit.Options{Now: func() time.Time { return now }})
		if err != nil {
			t.Fatal(err)
		}
		return report
	}
	wantFindings(t, at(opening), s.head.Version, audit.AheadOfClock)
	if report := at(s.now); !report.OK() {
		t.Errorf("once the clock is there: %+v", report.Findings)
	}
}
