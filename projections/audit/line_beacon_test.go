package audit_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/drand/drandtest"
	"onsale/domain/line"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
)

func TestForgedUseOfTheBeaconIsFoundAtItsEvent(t *testing.T) {
	t.Parallel()
	revealed := &line.Shuffled{Size: 10, Seed: lineSeed.String()}
	drawn := func(round, published uint64) *line.BeaconDrawn {
		return &line.BeaconDrawn{Round: round, Signature: drandtest.Published[published]}
	}
	due := func(q *queue) { q.fixSize(); q.pass(4 * time.Second) }
	for name, f := range map[string]struct {
		rule  audit.Rule
		forge func(q *queue)
	}{
		"a forged round": {audit.Beacon, func(q *queue) { due(q); q.fake(drawn(beaconRound, beaconRound+1)); q.put(revealed) }},
		"a round that is no hex": {audit.Beacon, func(q *queue) {
			due(q)
			q.fake(&line.BeaconDrawn{Round: beaconRound, Signature: "zz"})
			q.put(revealed)
		}},
		"another real round":           {audit.Beacon, func(q *queue) { due(q); q.fake(drawn(beaconRound+1, beaconRound+1)); q.put(revealed) }},
		"a round before its time":      {audit.Beacon, func(q *queue) { q.fixSize(); q.fake(drawn(beaconRound, beaconRound)); q.put(revealed) }},
		"a size fixed after the round": {audit.Beacon, func(q *queue) { q.pass(5 * time.Second); q.fake(&line.SizeFixed{Size: 10, Round: beaconRound}) }},
		"a size fixed too near its round": {audit.Beacon, func(q *queue) {
			q.pass(time.Second + time.Microsecond)
			q.fake(&line.SizeFixed{Size: 10, Round: beaconRound})
		}},
		"a later round than the first":   {audit.Beacon, func(q *queue) { q.fake(&line.SizeFixed{Size: 10, Round: beaconRound + 1}) }},
		"a second size":                  {audit.Beacon, func(q *queue) { due(q); q.fake(&line.SizeFixed{Size: 10, Round: beaconRound + 1}) }},
		"a shuffle without the beacon":   {audit.Beacon, func(q *queue) { q.fake(revealed) }},
		"a shuffle that does not wait":   {audit.Beacon, func(q *queue) { due(q); q.fake(revealed) }},
		"a round that nothing waits for": {audit.Beacon, func(q *queue) { q.fake(drawn(beaconRound, beaconRound)) }},
		"a round and no shuffle":         {audit.Beacon, func(q *queue) { due(q); q.fake(drawn(beaconRound, beaconRound)) }},
		"a round given up early": {audit.Beacon, func(q *queue) {
			q.fixSize()
			q.pass(30*time.Second - time.Microsecond)
			q.fake(&line.BeaconMissed{Round: beaconRound})
			q.put(revealed)
		}},
		"fans left out of the size": {audit.Shuffle, func(q *queue) { q.fake(&line.SizeFixed{Size: 9, Round: beaconRound}) }},
		"a late fan in the shuffle": {audit.Shuffle, func(q *queue) {
			due(q)
			q.join(newFans(1)...)
			q.put(drawn(beaconRound, beaconRound))
			q.fake(&line.Shuffled{Size: 11, Seed: lineSeed.String()})
		}},
	} {
		q := newBeaconQueue(t)
		f.forge(q)
		found := run(t, q.both()).Findings
		if !slices.ContainsFunc(found, func(got audit.Finding) bool { return got.Rule == f.rule && got.Version == q.forged }) {
			t.Errorf("%s: want %s at version %d, got %+v", name, f.rule, q.forged, found)
		}
	}
}

func TestAMissedRoundPassesAndTheReportSaysSo(t *testing.T) {
	t.Parallel()
	q := newBeaconQueue(t)
	q.fixSize()
	q.pass(30 * time.Second)
	q.ask(line.Draw{Seed: lineSeed, Round: beaconRound})
	q.admit()
	q.claim(q.at(1))
	report := auditWith(t, q.all(), q.proof())
	expect.Equal(t, "the findings", report.Findings, nil)
	expect.Equal(t, "the round", report.Streams[0].Beacon, &audit.BeaconUse{Round: beaconRound, State: "missed"})
	if text := printed(t, report); !strings.Contains(text, "the seed alone decided the order") {
		t.Errorf("the report does not say so:\n%s", text)
	}
}
