package demand

import (
	"time"

	"onsale/domain"
)

// Batches is the fold of a demand stream: the last batch of each counter.
type Batches struct{ last map[string]int64 }

// New returns the state of an empty stream.
func New() *Batches { return &Batches{last: map[string]int64{}} }

// Apply folds the stream's next event.
func (b *Batches) Apply(e domain.Event, _ time.Time) error {
	refused, ok := e.(*HoldsRefused)
	if !ok {
		return domain.Unhandled(e)
	}
	b.last[refused.Counter] = refused.Batch
	return nil
}

// Due returns nothing.
func (*Batches) Due(time.Time) []domain.Event { return nil }

// NextDue is always zero.
func (*Batches) NextDue(time.Time) time.Time { return time.Time{} }

// Record is the command that stores a batch. The caller repeats it until it succeeds, and only then sends the next.
type Record struct{ *HoldsRefused }

// Decide has nothing to do for a batch that is stored already.
func (c Record) Decide(b *Batches, _ time.Time) ([]domain.Event, error) {
	if c.Batch <= b.last[c.Counter] {
		return nil, nil
	}
	return []domain.Event{c.HoldsRefused}, nil
}

// Answer is empty.
func (Record) Answer(*Batches) struct{} { return struct{}{} }
