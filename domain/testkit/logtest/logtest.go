// Package logtest is the contract that every log must meet, as a test suite.
package logtest

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

// Log is all that onsale asks of a store of events.
type Log interface {
	// Read calls each for a stream's records after a version, in order, up to at
	// least everything that was committed before the call. A stream that does not
	// exist is empty.
	Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error
	// Streams names every stream that has a record, in byte order.
	Streams(ctx context.Context) ([]string, error)
	// Heads returns where each stream of a show ends, or with an empty showID every stream. It may
	// leave out a presale's line if the show's stream has never named that presale.
	Heads(ctx context.Context, showID string) (map[string]domain.Head, error)
	// VersionAt returns a stream's last version before a cursor.
	VersionAt(ctx context.Context, stream string, cursor domain.Cursor) (int64, error)
	// Write takes the stream's turn, tells decide what came after head, and stores
	// what it returns. It calls decide at most once. It returns nil only when the
	// append is durable, domain.ErrConflict when it is certainly not stored, and
	// another error when it may be. A head that the stream does not hold conflicts.
	Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error
	// Feed returns the next page of the feed over all streams, without waiting.
	Feed(ctx context.Context, q domain.FeedQuery) (domain.Page, error)
	// Follow calls each with every page that has entries, as it is committed, until
	// ctx ends or something fails.
	Follow(ctx context.Context, q domain.FeedQuery, each func(domain.Page) error) error
	// End returns a cursor after everything committed so far.
	End(ctx context.Context) (domain.Cursor, error)
}

// Connect returns one node's handle on a store. With turns false, the handle's
// writers take no turn, which leaves only the version check.
type Connect func(turns bool) Log

// Run checks a log against the contract. newStore is called for each rule. The
// store need not be empty: every rule uses streams of its own.
func Run(t *testing.T, newStore func(t *testing.T) Connect) {
	for name, rule := range map[string]func(*testing.T, Connect){
		"a record comes back byte for byte":                         recordsComeBackWhole,
		"a stream that does not exist is empty":                     missingStreamIsEmpty,
		"a long stream is read whole, from any version":             longStreamIsReadWhole,
		"a reader's error stops the read":                           readerErrorStopsRead,
		"a turn is told the time and what it missed":                turnSeesWhatItMissed,
		"a head that the stream does not hold conflicts":            foreignHeadConflicts,
		"an append that leaves a gap conflicts":                     gapConflicts,
		"a failed or empty decision stores nothing":                 failedDecisionStoresNothing,
		"writers that take turns never conflict":                    turnsPreventConflicts,
		"without turns, one of many racing appends wins, whole":     versionCheckLeavesOneWinner,
		"a full batch is stored":                                    fullBatchIsStored,
		"the feed resumes after any entry, at any page size":        feedResumesAnywhere,
		"the feed keeps to the kind of stream that is asked for":    feedFiltersByKind,
		"the feed refuses a cursor that it did not issue":           feedRefusesForeignCursor,
		"heads are listed for one show, or for all":                 headsAreOfOneShowOrAll,
		"a stream's version at a cursor is what the feed had given": versionAtCountsWhatTheFeedHasGiven,
		"followers see each record once, in stream order":           followersSeeEverythingOnce,
	} {
		t.Run(name, func(t *testing.T) { rule(t, newStore(t)) })
	}
}

// NewStream names a stream of this kind that no other test uses.
func NewStream(kind domain.Kind) string { return kind.Stream(uuid.NewString()) }

// Records makes n records that follow head.
func Records(stream string, head domain.Head, n int) []domain.Record {
	records := make([]domain.Record, n)
	for i := range records {
		records[i] = domain.Record{
			Stream: stream, ID: uuid.New(), Type: "Counted.v1", At: time.Now().UTC().Truncate(time.Microsecond),
			Data: fmt.Appendf(nil, `{"n":%d}`, head.Version+1), Meta: []byte(`{"actor":"system"}`),
		}.After(head)
		head = records[i].Head()
	}
	return records
}

// Extend appends n records to the end of a stream whose head was last seen at
// head, and returns them.
func Extend(ctx context.Context, log Log, stream string, head domain.Head, n int) (records []domain.Record, err error) {
	err = log.Write(ctx, stream, head, func(turn domain.Turn) (domain.Append, error) {
		if len(turn.Missed) > 0 {
			head = last(turn.Missed).Head()
		}
		records = Records(stream, head, n)
		return bitByBit(turn, records), nil
	})
	return records, err
}

// MustExtend is Extend for a test that expects it to work.
func MustExtend(t *testing.T, log Log, stream string, n int) []domain.Record {
	t.Helper()
	records, err := Extend(t.Context(), log, stream, domain.Head{}, n)
	if err != nil {
		t.Fatal(err)
	}
	return records
}

// ReadAll returns a stream's records after a version.
func ReadAll(t *testing.T, log Log, stream string, after int64) (records []domain.Record) {
	t.Helper()
	err := log.Read(t.Context(), stream, after, func(r domain.Record) error {
		records = append(records, r)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return records
}

// Drain reads the feed until it is caught up, and returns the last cursor too.
func Drain(t *testing.T, log Log, q domain.FeedQuery) ([]domain.Entry, domain.Cursor) {
	t.Helper()
	var entries []domain.Entry
	for {
		page, err := log.Feed(t.Context(), q)
		if err != nil {
			t.Fatal(err)
		}
		if len(page.Entries) > q.Limit {
			t.Fatalf("a page holds %d entries, over its limit of %d", len(page.Entries), q.Limit)
		}
		if len(page.Entries) == 0 {
			return entries, page.Next
		}
		entries, q.After = append(entries, page.Entries...), page.Next
	}
}

// WantSame fails unless got is want, byte for byte.
func WantSame(t *testing.T, got, want []domain.Record) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d records, want %d", len(got), len(want))
	}
	for i := range got {
		if g, w := describe(got[i]), describe(want[i]); g != w {
			t.Fatalf("record %d is\n%.500s\nwant\n%.500s", i, g, w)
		}
	}
}

// Of returns the records in entries.
func Of(entries []domain.Entry) []domain.Record {
	records := make([]domain.Record, len(entries))
	for i, e := range entries {
		records[i] = e.Record
	}
	return records
}

// manyRecords is enough for a log to start storing an append before it is whole.
const manyRecords = 600

// bitByBit prefetches records one by one, as a writer does while it decides.
func bitByBit(turn domain.Turn, records []domain.Record) domain.Append {
	for n := 1; turn.Prefetch != nil && n <= len(records); n++ {
		turn.Prefetch(records[:n])
	}
	return domain.Append{Records: records}
}

func describe(r domain.Record) string {
	return fmt.Sprintf("%s %d %s %s %s %s %q %q", r.Stream, r.Version, r.ID, r.Type, r.At.Format(time.RFC3339Nano), r.Hash, r.Meta, r.Data)
}

func last(records []domain.Record) *domain.Record { return &records[len(records)-1] }

func store(records ...domain.Record) domain.Decide {
	return func(domain.Turn) (domain.Append, error) { return domain.Append{Records: records}, nil }
}
