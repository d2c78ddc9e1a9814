package audit_test

import (
	"bytes"
	"encoding/hex"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/show"
	"onsale/domain/testkit/memlog"
	"onsale/projections/audit"
)

// The vector of docs/events.md, computed with Python's hashlib.
func TestChainAcceptsTheDocumentedVector(t *testing.T) {
	t.Parallel()
	hash := func(text string) (h domain.Hash) {
		if _, err := hex.Decode(h[:], []byte(text)); err != nil {
			t.Fatal(err)
		}
		return h
	}
	report := run(t, memlog.Holding("show-demo", domain.Record{
		Stream: "show-demo", Version: 1, ID: uuid.MustParse("0194659c-6c00-7000-8000-000000000001"), Type: "SalesSuspended.v1",
		At: time.UnixMicro(1800000000000000), Data: []byte(`{}`), Meta: []byte(`{"actor":"staff:café"}`),
		Hash: hash("9f423b9d3337f6792034194c0bf62c540d3dfde1f063dd2a99873818168d2ee4"),
	}, domain.Record{
		Stream: "show-demo", Version: 2, ID: uuid.MustParse("0194659c-6c00-7000-8000-000000000002"), Type: "SalesResumed.v1",
		At: time.UnixMicro(1800000001000250), Data: []byte(`{}`), Meta: []byte(`{"actor":"system"}`),
		Hash: hash("4421813b93ae8958c6f4bee953ddeeb0e407c17ab74efb4b4f34eab93d549aed"),
	}))
	for _, f := range report.Findings {
		if f.Rule != audit.Creation { // the vector creates no show
			t.Errorf("unexpected finding %+v", f)
		}
	}
	if got := report.Streams[0].Version; got != 2 {
		t.Errorf("the head is at version %d, want 2", got)
	}
}

// renamings is a stream whose events from version 3 on mean nothing to the sale,
// so that only the chain can miss one.
func renamings(t *testing.T, n int) []domain.Record {
	s := newSale(t, smallHall)
	for range n {
		s.wait(time.Second)
		s.do(show.Correct{Changes: show.Changes{Name: new("Gig at " + s.now.String())}})
	}
	return s.records
}

func TestChangedByteIsFoundAtItsVersion(t *testing.T) {
	t.Parallel()
	for field, c := range map[string]struct {
		change  func(r *domain.Record)
		version int64
		also    []audit.Rule
	}{
		"stream":  {func(r *domain.Record) { r.Stream = "show-gag" }, 4, breaks(audit.ForeignRecord)},
		"version": {func(r *domain.Record) { r.Version = 9 }, 9, breaks(audit.VersionGap)},
		"id":      {func(r *domain.Record) { r.ID[15]++ }, 4, nil},
		"type":    {func(r *domain.Record) { r.Type = "ShowCorrected.v2" }, 4, breaks(audit.UnknownType)},
		"at":      {func(r *domain.Record) { r.At = r.At.Add(time.Microsecond) }, 4, nil},
		"data":    {func(r *domain.Record) { r.Data = bytes.Replace(r.Data, []byte("Gig"), []byte("Gag"), 1) }, 4, nil},
		"meta":    {func(r *domain.Record) { r.Meta = []byte(`{"actor":"System"}`) }, 4, nil},
		"hash":    {func(r *domain.Record) { r.Hash[0]++ }, 4, nil},
	} {
		t.Run(field, func(t *testing.T) {
			records := renamings(t, 4)
			c.change(&records[3])
			wantFindings(t, run(t, memlog.Holding(stream, records...)), c.version, append(breaks(audit.HashChain), c.also...)...)
		})
	}
}

func TestRearrangedStreamIsFound(t *testing.T) {
	t.Parallel()
	type records = []domain.Record
	for name, c := range map[string]struct {
		change  func(rs records) records
		version int64
		rules   []audit.Rule
	}{
		"a removed event": {func(rs records) records { return slices.Delete(rs, 3, 4) }, 5, breaks(audit.VersionGap, audit.HashChain)},
		"a removed event, with the rest hashed again": {func(rs records) records {
			return append(rs[:3], rs[4].After(domain.Head{Version: 4, Hash: rs[2].Hash}))
		}, 5, breaks(audit.VersionGap)},
		"a removed beginning": {func(rs records) records { return rs[1:] }, 2, breaks(audit.VersionGap, audit.HashChain, audit.Creation, audit.Counts)},
		"a changed event, with only itself hashed again": {func(rs records) records {
			rs[3].Meta = []byte(`{}`)
			rs[3] = rs[3].After(rs[2].Head())
			return rs
		}, 5, breaks(audit.HashChain)},
		"a swapped pair": {func(rs records) records {
			rs[3], rs[4] = rs[4], rs[3]
			rs[3].Version, rs[4].Version = 4, 5
			return rs
		}, 4, breaks(audit.HashChain, audit.TimeOrder)},
		"a swapped pair, hashed again": {func(rs records) records {
			rs[3], rs[4] = rs[4], rs[3]
			return rehash(stream, rs)
		}, 5, breaks(audit.TimeOrder)},
		"a repeated event, hashed again": {func(rs records) records { return rehash(stream, append(rs, rs[5])) }, 7, breaks(audit.RepeatedID)},
	} {
		t.Run(name, func(t *testing.T) {
			wantFindings(t, run(t, memlog.Holding(stream, c.change(renamings(t, 4))...)), c.version, c.rules...)
		})
	}
}
