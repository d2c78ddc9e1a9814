package audit

import (
	"encoding/json"

	"onsale/domain"
)

// Report is the result of an audit.
type Report struct {
	Streams  []Stream
	Findings []Finding // stream by stream, in version order
	// Statement is nil unless a processor's downloaded report was given.
	Statement *StatementUse
	// Unchanged is nil unless a State was given. Its shows are not among Streams.
	Unchanged *Unchanged
	// Resolved are findings in the State whose checks were made again, and now pass.
	Resolved []Finding

	anchored    bool // saved heads or proofs were given
	formatMoney func(minor int64, currency string) string
}

// OK reports whether every promise that could be checked holds.
func (r Report) OK() bool { return len(r.Findings) == 0 }

// Unreconciled counts the shows that asked for money, and whose processor's ledger was not given in full.
// It also counts a show that has payments in a downloaded report, and is not in the log.
func (r Report) Unreconciled() (shows int) {
	if r.Statement != nil {
		shows = len(r.Statement.UnknownShows)
	}
	if r.Unchanged != nil {
		shows += r.Unchanged.Unreconciled
	}
	for _, s := range r.Streams {
		if s.Ledger != nil && !s.Ledger.whole() {
			shows++
		}
	}
	return shows
}

// MarshalJSON adds the verdict.
func (r Report) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Passed       bool          `json:"passed"`
		Unreconciled int           `json:"unreconciled_shows"`
		Streams      []Stream      `json:"streams"`
		Findings     []Finding     `json:"findings"`
		Statement    *StatementUse `json:"ledger_report,omitempty"`
		Unchanged    *Unchanged    `json:"not_read_again,omitempty"`
		Resolved     []Finding     `json:"resolved,omitempty"`
	}{r.OK(), r.Unreconciled(), append([]Stream{}, r.Streams...), append([]Finding{}, r.Findings...), r.Statement, r.Unchanged, r.Resolved})
}

// Finding is a broken rule, and the event at fault.
type Finding struct {
	Stream  string `json:"stream"`
	Version int64  `json:"version"`
	Rule    Rule   `json:"rule"`
	Detail  string `json:"detail"` // amounts in it are minor units, as in the event
	// Earlier says that it comes from the State, because this audit lacks what is needed to check it again.
	Earlier bool `json:"from_earlier_audit,omitempty"`
}

// Stream is a stream as the audit read it.
type Stream struct {
	Name    string      `json:"stream"`
	Version int64       `json:"version"` // of its head; zero if the log lacks it
	Hash    domain.Hash `json:"-"`
	// Show is nil for another kind of stream, for a plan whose import has not
	// ended, and for a stream with an event that could not be read.
	Show *Show `json:"show,omitempty"`
	// Title is the show's name, and goes with Show.
	Title string `json:"name,omitempty"`
	// Holds goes with Show. It has each phase that has any, the general sale first.
	Holds []Holds `json:"holds,omitempty"`
	// Line is nil for another kind of stream.
	Line *Line `json:"line,omitempty"`
	// Door is nil for another kind of stream.
	Door *Door `json:"door,omitempty"`
	// Beacon is nil unless the stream is a line that uses the beacon.
	Beacon *BeaconUse `json:"beacon,omitempty"`
	// Proofs is nil if none was given for the stream.
	Proofs *Witnessed `json:"proofs,omitempty"`
	// ViewsAt is the version at which the views were compared, if they were.
	ViewsAt *int64 `json:"views_compared_at,omitempty"`
	// Ledger is nil if no processor was ever asked for money.
	Ledger *Reconciliation `json:"ledger,omitempty"`
	// Omitted counts the findings beyond MaxFindingsPerRule.
	Omitted int `json:"findings_omitted"`
}

// MarshalJSON writes the hash in hexadecimal.
func (s Stream) MarshalJSON() ([]byte, error) {
	type fields Stream
	return json.Marshal(struct {
		fields
		Hash string `json:"hash"`
	}{fields(s), s.Hash.String()})
}

// Show is a show's totals at the head of its stream. Money is in minor units.
type Show struct {
	Capacity  int    `json:"capacity"`
	Seats     Seats  `json:"seats"`
	Orders    int    `json:"orders"`  // ever made
	Tickets   int    `json:"tickets"` // not void
	Comps     int    `json:"comps"`   // the part of Tickets that was given away
	Cancelled bool   `json:"cancelled"`
	Currency  string `json:"currency"`

	// These are sums over the live tickets.
	Face     int64 `json:"face"`
	Discount int64 `json:"discount"`
	Fee      int64 `json:"fee"`
	Tax      int64 `json:"tax"`
	Total    int64 `json:"total"`

	FeesKept    int64 `json:"fees_kept"` // of refunded tickets, with the tax on them
	Receipts    int   `json:"receipts"`
	CreditNotes int   `json:"credit_notes"`

	Taken    int64 `json:"taken"`         // every settled payment, refunded or not
	Test     int64 `json:"taken_in_test"` // the part of Taken for which no real money moved
	Review   int64 `json:"under_review"`  // the part of Taken that waits for staff
	Refunded int64 `json:"refunded"`      // refunds that the processor has confirmed
	// RefundedOutside is failed refunds that staff say they paid by other means.
	RefundedOutside int64 `json:"refunded_outside,omitempty"`
	Owed            int64 `json:"owed"` // refunds that it has yet to confirm, or has given up
	// Disputed is what fans' banks have taken back, in disputes that are open or lost.
	Disputed int64 `json:"disputed,omitempty"`
	// Foreign counts payments that arrived in another currency. The sums leave them out.
	Foreign int `json:"payments_in_other_currencies"`
}

// Seats counts seats by status. A hold counts until its expiry is recorded.
type Seats struct {
	Available int `json:"available"`
	Held      int `json:"held"`
	Paying    int `json:"paying"`
	Sold      int `json:"sold"`
	Blocked   int `json:"blocked"`
}

// Reconciliation is how far a show was compared with its processor's ledger. What
// differs is among the findings.
type Reconciliation struct {
	Processor string `json:"processor"`
	Compared  bool   `json:"compared"`
	Payments  int    `json:"payments"`  // that the ledger has for the show
	InFlight  int    `json:"in_flight"` // those on which the processor is ahead of the log
	// NotCovered counts the payments that could not be compared in full, because a downloaded report
	// and the log do not cover the same time.
	NotCovered int `json:"not_covered,omitempty"`
	// OneWay says that a downloaded report cannot show a payment that the log lacks.
	OneWay bool `json:"one_way,omitempty"`
}

func (l *Reconciliation) whole() bool { return l.Compared && l.NotCovered == 0 && !l.OneWay }
