package domain

import "time"

// LedgerEntry is money that a processor took for one of our attempts, by the
// processor's own books. Amounts are in ISO 4217 minor units.
type LedgerEntry struct {
	AttemptID string
	Reference string
	Currency  string
	Amount    int64
	Refunded  int64 // paid back, not counting refunds that are pending or have failed
	Disputed  int64 // taken back by disputes that are open or lost
}

// LedgerQuery says which entries a reader needs. A processor leaves out as many others as it can.
type LedgerQuery struct {
	ShowID string    // empty for every show
	Since  time.Time // no attempt that is needed was made before it; zero if that is not known
}
