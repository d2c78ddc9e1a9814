package readmodels

import (
	"context"
	"fmt"

	"onsale/domain"
	"onsale/domain/show"
)

// SettlementAt folds a show's stream up to a moment, or with the zero Moment to its end. It checks the
// hash chain of all that it counts, so the log may be a file from somebody else.
func SettlementAt(ctx context.Context, log domain.Reader, showID string, at Moment) (_ Settlement, err error) {
	if show.CheckID(showID) != nil {
		return Settlement{}, show.ErrNoShow
	}
	state, head, hasMore, midMove := show.New(), domain.Head{}, false, false
	defer func() {
		if p := recover(); p != nil { // the fold trusts its events further than a forged file deserves
			err = fmt.Errorf("the events of show %s up to version %d break the rules (%v); run onsale audit", showID, head.Version, p)
		}
	}()
	wanted := func(r domain.Record) bool {
		hasMore = !at.includes(r)
		return !hasMore
	}
	err = replay(ctx, chainCheckedLog{log}, showID, 0, wanted, func(f domain.Fact) error {
		head = f.Head()
		_, midMove = f.Event.(*show.TicketsVoided)
		if err := state.Apply(f.Event, f.At); err != nil {
			return fmt.Errorf("%s version %d: %w", f.Stream, f.Version, err)
		}
		return nil
	})
	switch {
	case err != nil:
		return Settlement{}, err
	case state.Empty() && hasMore:
		return Settlement{}, errBeforeCreation
	case state.Empty():
		return Settlement{}, show.ErrNoShow
	case head.Version < at.Version:
		return Settlement{}, errAfterEnd(head.Version)
	case midMove:
		return Settlement{}, domain.Refuse(domain.Invalid, "version %d is in the middle of a move; take the one before or after it", head.Version)
	}
	return NewSettlement(showID, head, show.ReadSettlement{}.Answer(state)), nil
}

// CheckChain checks the hashes of a show's whole stream.
func CheckChain(ctx context.Context, log domain.Reader, showID string) error {
	return chainCheckedLog{log}.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(domain.Record) error { return ctx.Err() })
}

// chainCheckedLog passes a record on only if it follows from those before it. It reads whole streams only.
type chainCheckedLog struct{ domain.Reader }

func (l chainCheckedLog) Read(ctx context.Context, stream string, _ int64, each func(domain.Record) error) error {
	var head domain.Head
	return l.Reader.Read(ctx, stream, 0, func(r domain.Record) error {
		if r.Version != head.Version+1 || r.Hash != r.Sum(head.Hash) {
			return fmt.Errorf("the hash chain of %s is broken at version %d: events were changed, removed or reordered; onsale audit says more", stream, r.Version)
		}
		head = r.Head()
		return each(r)
	})
}
