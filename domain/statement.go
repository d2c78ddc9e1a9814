package domain

import "time"

// Statement is what a processor's downloaded reports say. Unlike its live ledger, it covers only some time.
type Statement struct {
	Processor string
	// Periods are the times that the reports are known to cover in full. They do not overlap.
	Periods  []Period
	Payments []StatementEntry
	// NamesAttempts is false if a report lacks the column that says which attempt a payment was for.
	// A payment that the log does not have then looks like other business.
	NamesAttempts bool
}

// Period includes both of its ends.
type Period struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// StatementEntry sums up the rows about one payment. Its AttemptID is empty for other business.
type StatementEntry struct {
	LedgerEntry
	Charged     bool      // the charge is among the rows, and not only what followed it
	First, Last time.Time // of the rows
	// Undated says that a refund or a dispute has no time: it is as it stood at the download.
	Undated bool
	// Converted says that a refund or a dispute is given only in another currency, so the sums leave it out.
	Converted bool
}

// Movement is one change of a processor's balance.
type Movement struct {
	ID        string
	At        time.Time
	Refund    bool // or else a charge
	AttemptID string
	Reference string // of the payment
	Currency  string
	Amount    int64 // in minor units; negative for a refund
}
