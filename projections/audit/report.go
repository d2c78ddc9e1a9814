package audit

import "onsale/domain"

// Report is the result of an audit.
type Report struct {
	Streams  []Stream
	Findings []Finding // stream by stream, in version order

	formatMoney func(minor int64, currency string) string
}

// OK reports whether every promise holds.
func (r Report) OK() bool { return len(r.Findings) == 0 }

// Finding is a broken rule, and the event at fault.
type Finding struct {
	Stream  string
	Version int64
	Rule    Rule
	Detail  string // amounts in it are minor units, as in the event
}

// Stream is a stream as the audit read it.
type Stream struct {
	Name    string
	Version int64 // of its head
	Hash    domain.Hash
	// Show is nil for another kind of stream, for a plan whose import has not
	// ended, and for a stream with an event that could not be read.
	Show *Show
	// Omitted counts the findings beyond MaxFindingsPerRule.
	Omitted int
}

// Show is a show's totals at the head of its stream. Money is in minor units.
type Show struct {
	Capacity int
	Seats    Seats
	Orders   int // ever made
	Tickets  int // not void
	Currency string
	Taken    int64 // every settled payment, refunded or not
	Test     int64 // the part of Taken for which no real money moved
	Refunded int64 // refunds that the processor has confirmed
	Owed     int64 // refunds that it has yet to confirm
	Review   int64 // the part of Taken that waits for staff
	// Foreign counts payments that arrived in another currency. The sums leave them out.
	Foreign   int
	Cancelled bool
}

// Seats counts seats by status. A hold counts until its expiry is recorded.
type Seats struct {
	Available, Held, Paying, Sold, Blocked int
}
