package readmodels

import (
	"context"
	"errors"

	"onsale/domain"
	"onsale/domain/show"
)

// unreadableError says why a stored event cannot be decoded.
type unreadableError struct{ error }

// replay calls each for the events of a show that follow a version. It ends before the first
// record for which wanted is false, which need not be readable. A nil wanted takes them all.
func replay(ctx context.Context, log domain.Reader, showID string, after int64, wanted func(domain.Record) bool, each func(domain.Fact) error) error {
	return replayStream(ctx, log, show.Codec, domain.ShowStreams.Stream(showID), after, wanted, each)
}

// replayStream is replay for a stream of any kind.
func replayStream(ctx context.Context, log domain.Reader, codec domain.Codec, stream string, after int64, wanted func(domain.Record) bool, each func(domain.Fact) error) error {
	read := func(yield func(domain.Record) error) error { return log.Read(ctx, stream, after, yield) }
	err := codec.Replay(read, func(f domain.Fact, invalid error) error {
		switch {
		case wanted != nil && !wanted(f.Record):
			return domain.ErrEnough
		case invalid != nil:
			return unreadableError{invalid}
		}
		return each(f)
	})
	if errors.Is(err, domain.ErrEnough) {
		return nil
	}
	return err
}
