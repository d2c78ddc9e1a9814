package export

import (
	"context"
	"maps"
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
	before, err := s.Log.Heads(ctx, showID)
	if err != nil {
		return nil, err
	}
	// A read can show events that a failover would take back. After End they are durable, if they are still there.
	if _, err := s.Feed.End(ctx); err != nil {
		return nil, err
	}
	after, err := s.Log.Heads(ctx, showID)
	if err != nil {
		return nil, err
	}
	for _, stream := range slices.Sorted(maps.Keys(before)) {
		if after[stream] != before[stream] {
			if err := s.confirmHead(ctx, stream, before[stream]); err != nil {
				return nil, err
			}
		}
		heads = append(heads, readmodels.Checkpoint{Stream: stream, Head: before[stream]})
	}
	return heads, nil
}

// confirmHead refuses a head that a stream does not have.
func (s Store) confirmHead(ctx context.Context, stream string, head domain.Head) error {
	first, err := domain.RecordAfter(ctx, s.Log, stream, head.Version-1)
	if err == nil && first.Head() != head {
		return domain.Refuse(domain.Unavailable, "the store has failed over in mid-read; try again")
	}
	return err
}
