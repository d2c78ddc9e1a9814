package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// StreamLinked names a record of one of the show's lines, or of its door. It changes nothing in the
// sale. It lets the audit tell a stream that was removed from one that was never used.
type StreamLinked struct {
	Stream  string `json:"linked_stream"` // not "stream", which a search of an export would take for the record's own
	Version int64  `json:"version"`
	Hash    string `json:"hash"` // in hexadecimal
}

// EventType is the stored name.
func (*StreamLinked) EventType() string { return "StreamLinked.v1" }

func (*StreamLinked) aboutListing() {}

// Link records a StreamLinked. The record that it names must be durable.
type Link StreamLinked

// Decide links each stream once.
func (c Link) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	if slices.Contains(s.linked, c.Stream) {
		return nil, nil
	}
	return events(new(StreamLinked(c))), nil
}

// Answer is empty.
func (Link) Answer(*Show) struct{} { return struct{}{} }
