package domain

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
