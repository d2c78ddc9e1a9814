package export

import (
	"context"
	"fmt"
	"slices"

	"onsale/domain"
	"onsale/readmodels"
)

// Checkpoints returns the heads of the streams that an export of events has, for one show or with an empty
// showID for all. An export that is begun afterwards contains each of them.
func (s Store) Checkpoints(ctx context.Context, showID string) (heads []readmodels.Checkpoint, err error) {
	if err := s.Check(ctx, Request{Kind: Events, ShowID: showID}); err != nil {
		return nil, err
	}
	err = s.events(ctx, showID, func(r *domain.Record) error {
		if n := len(heads); n > 0 && heads[n-1].Stream == r.Stream {
			heads = heads[:n-1]
		}
		heads = append(heads, readmodels.Checkpoint{Stream: r.Stream, Head: r.Head()})
		return nil
	})
	if err != nil {
		return nil, err
	}
	// A read can show events that a failover would take back. After End they are durable, if they are still there.
	if _, err := s.Feed.End(ctx); err != nil {
		return nil, err
	}
	for _, c := range heads {
		var after []domain.Head
		err := s.Log.Read(ctx, c.Stream, c.Version-1, func(r domain.Record) error { after = append(after, r.Head()); return nil })
		if err != nil {
			return nil, fmt.Errorf("confirm the head of %s: %w", c.Stream, err)
		}
		if !slices.Contains(after, c.Head) {
			return nil, domain.Refuse(domain.Unavailable, "the store has failed over in mid-read; try again")
		}
	}
	return heads, nil
}
