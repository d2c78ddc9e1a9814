package audit_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/drand/drandtest"
	"onsale/adapters/proofs"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/projections/audit"
	"onsale/readmodels"
)

// beaconRound is the round of a line that newBeaconQueue writes. Quicknet has published it, and the next.
const beaconRound = 32285085

var logKey = bytes.Repeat([]byte{7}, 32)

// newBeaconQueue is newQueue for a room with the beacon. Ten fans have joined, and the on-sale has just come.
func newBeaconQueue(tb testing.TB) *queue {
	onsale := line.RoundDueAt(beaconRound).Add(-4 * time.Second)
	d := draft(tb, smallHall)
	d.Settings, d.Beacon = d.Settings.With(show.Changes{OnsaleAt: &onsale, Room: &show.RoomChanges{Capacity: new(3), RatePerSecond: new(100.0)}}), true
	q := &queue{sale: &sale{tb: tb, state: show.New(), now: onsale.Add(-time.Hour)}, line: line.New()}
	parts, create := d.Commands("")
	q.do(parts[0])
	q.do(create)
	joined(q)
	q.pass(time.Hour)
	return q
}

func (q *queue) fixSize() {
	q.ask(line.Prepare{Seed: lineSeed, OnsaleAt: q.settings().OnsaleAt, Beacon: true})
}

// draw waits for the line's round, and shuffles with the signature of a published one.
func (q *queue) draw(published uint64) {
	round := q.line.Beacon().Round
	q.pass(max(line.RoundDueAt(round).Sub(q.now), 0))
	signature, _ := hex.DecodeString(drandtest.Published[published])
	q.ask(line.Draw{Seed: lineSeed, Round: round, Signature: signature})
}

// fork returns a second history of the line, which is the same so far.
func (q *queue) fork() *queue {
	sale := *q.sale
	other := &queue{sale: &sale, line: line.New(), entries: slices.Clone(q.entries), fans: slices.Clone(q.fans)}
	for _, r := range q.entries {
		fact, err := line.Codec.Decode(r)
		expect.OK(q.tb, err)
		expect.OK(q.tb, other.line.Apply(fact.Event, r.At))
	}
	return other
}

func (q *queue) checkpoint() readmodels.Checkpoint {
	records := rehash(lineStream, q.entries)
	return readmodels.Checkpoint{Stream: lineStream, Head: records[len(records)-1].Head(), Line: q.line.Statement()}
}

// proof is what a fan gets who asks now.
func (q *queue) proof() string { return signed(q.tb, logKey, q.checkpoint()) }

func (s *sale) proof() string {
	return signed(s.tb, logKey, readmodels.Checkpoint{Stream: stream, Head: s.head})
}

func signed(tb testing.TB, key []byte, c readmodels.Checkpoint) string {
	notary, err := proofs.NewNotary(key)
	expect.OK(tb, err)
	text, err := notary.SignAll([]readmodels.Checkpoint{c})
	expect.OK(tb, err)
	return text
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func withProofs(tb testing.TB, files ...string) audit.Options {
	tb.Helper()
	keys, err := audit.ReadLogKeys(strings.NewReader(proofs.VerifierKey(logKey)))
	expect.OK(tb, err)
	opts := audit.Options{LogKeys: keys}
	for _, text := range files {
		p, err := audit.ReadProof(strings.NewReader(text))
		expect.OK(tb, err)
		p.Name = "proof.txt"
		opts.Proofs = append(opts.Proofs, p)
	}
	return opts
}

// auditWith audits an export of these records, with some files of proofs.
func auditWith(tb testing.TB, records []domain.Record, files ...string) audit.Report {
	tb.Helper()
	log, err := audit.OpenExport(tb.Context(), strings.NewReader(exported(records...)))
	expect.OK(tb, err)
	defer func() { expect.OK(tb, log.Close()) }()
	report, err := audit.Run(tb.Context(), log, withProofs(tb, files...))
	expect.OK(tb, err)
	return report
}

func (q *queue) all() []domain.Record { return slices.Concat(rehash(lineStream, q.entries), q.records) }

func rulesBroken(report audit.Report) (rules []audit.Rule) {
	for _, f := range report.Findings {
		rules = append(rules, f.Rule)
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}
