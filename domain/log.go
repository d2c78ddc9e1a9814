package domain

import (
	"errors"
	"strings"
	"time"
)

// Errors that every log reports in the same way. domain/testkit/logtest is the
// contract in full.
var (
	// ErrConflict says that an append was certainly not stored, because the
	// stream does not end where the writer believed.
	ErrConflict = errors.New("the stream has another version than expected")
	// ErrBadCursor says that a cursor was not issued by this log.
	ErrBadCursor = errors.New("the cursor does not come from this log")
)

// MaxAppendBytes bounds the sum of Record.Size over one append. EventStoreDB
// takes 1 MiB.
const MaxAppendBytes = 900 << 10

// Kinds of stream. A stream is named by its kind followed by a show's id.
const (
	ShowStreams   Kind = "show-"
	LineStreams   Kind = "line-"
	DoorStreams   Kind = "door-"
	DemandStreams Kind = "demand-"
	AllStreams    Kind = "" // in a feed query: every kind above
)

// Kinds lists every kind of stream.
var Kinds = []Kind{ShowStreams, LineStreams, DoorStreams, DemandStreams}

// Kind is the prefix that a kind of stream shares.
type Kind string

// Stream names the stream of this kind for a show. A presale's line goes by the show's id, a dot and its own.
func (k Kind) Stream(showID string) string { return string(k) + showID }

// ShowID returns the id that Stream was given, and false for a stream of another kind. For a line
// that may include a presale; SplitStream tells them apart.
func (k Kind) ShowID(stream string) (string, bool) { return strings.CutPrefix(stream, string(k)) }

// SplitStream takes a name such as line-tour.fanclub apart. Only a presale's line has a presale.
func SplitStream(stream string) (kind, showID, presaleID string) {
	kind, id, _ := strings.Cut(stream, "-")
	showID, presaleID, _ = strings.Cut(id, ".")
	return kind, showID, presaleID
}

// Turn is what a writer learns on taking its turn at a stream.
type Turn struct {
	Now    time.Time // the store's clock, not the node's
	Missed []Record  // what others appended after the head that the writer knew
	// Outages are the store's recent ones, if the log keeps track of them.
	Outages Outages
	// Prefetch, if the log sets it, receives the records decided so far, so the store can start
	// writing them. The Append must begin with those records. It never blocks.
	Prefetch func([]Record)
}

// Append is what a writer asks the log to store in one turn.
type Append struct {
	// Records continue the stream from the last record that the writer saw. They
	// are stored all or none, and only if the stream still ends there.
	Records []Record
	// Confirm asks, when there are no Records, for proof that what the writer has
	// read is durable. A replicated store can show rows that a failover would lose.
	Confirm bool
}

// Decide turns a Turn into an Append. It must not wait for anything.
type Decide func(Turn) (Append, error)

// Cursor is a place in the feed over all streams. It is safe in a URL and means
// something only to the log that issued it. The empty Cursor is the beginning.
type Cursor string

// Entry is a record in the feed, with the cursor that resumes just after it.
type Entry struct {
	Record
	Cursor Cursor
}

// FeedQuery asks for the records that follow a cursor.
type FeedQuery struct {
	After Cursor
	Kind  Kind
	Limit int // records in a page; a page of large records may hold fewer
}

// Page is a stretch of the feed. Each stream's records come in version order.
type Page struct {
	Entries []Entry // empty only when the reader has caught up
	Next    Cursor  // resumes after this page
}

// FilledBy reports whether a page is full, by count or by size. A page from Feed that is not
// full has reached the end of the feed.
func (q FeedQuery) FilledBy(p Page) bool {
	const large = 4 << 20 // no log cuts a smaller page short
	size := 0
	for i := range p.Entries {
		size += p.Entries[i].Size()
	}
	return len(p.Entries) >= q.Limit || size >= large
}
