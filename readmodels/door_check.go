package readmodels

import (
	"context"
	"fmt"

	"onsale/domain"
	"onsale/domain/show"
)

// CheckDoor is CheckChain for a show's door. It also requires the record that the show names, so that
// a file without the door does not read as if nobody had come. The log must not be growing.
func CheckDoor(ctx context.Context, log domain.Reader, showID string) error {
	var link show.StreamLinked
	stream := domain.DoorStreams.Stream(showID)
	err := log.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(r domain.Record) error {
		if show.Codec.Name(r.Type) != domain.NameOf[*show.StreamLinked]() {
			return ctx.Err()
		}
		fact, err := show.Codec.Decode(r)
		if e, ok := fact.Event.(*show.StreamLinked); ok && e.Stream == stream {
			link = *e
		}
		return err
	})
	if err != nil {
		return err
	}
	found := link.Version == 0
	err = chainCheckedLog{log}.Read(ctx, stream, 0, func(r domain.Record) error {
		found = found || r.Version == link.Version && r.Hash.String() == link.Hash
		return ctx.Err()
	})
	if err == nil && !found {
		return fmt.Errorf("the show's door was used, but %s is missing, cut short or rewritten; onsale audit says more", stream)
	}
	return err
}
