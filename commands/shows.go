package commands

import (
	"cmp"
	"context"
	"time"

	"github.com/bojanz/currency"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/show"
)

// Create stores a show: its plan in parts, then the event that makes it exist.
func (s *Sales) Create(ctx context.Context, meta domain.Meta, draft show.Draft, idempotencyKey string) (show.Listing, error) {
	if err := cmp.Or(CheckCurrencyAndZone(&draft.Settings.Currency, &draft.Settings.TimeZone), s.CheckBeacon(draft.Beacon || draft.Phases.AsksForBeacon())); err != nil {
		return show.Listing{}, err
	}
	if s.Processor != nil { // commands run from a terminal have no processor; each hold checks the currency again
		if _, err := s.Processor.Minimum(draft.Settings.Currency); err != nil {
			return show.Listing{}, err
		}
	}
	parts, create := draft.Commands(idempotencyKey)
	for _, part := range parts {
		if _, err := writer.Do(ctx, s.Writers, draft.ID, meta, part); err != nil {
			return show.Listing{}, err
		}
	}
	listing, err := writer.Do(ctx, s.Writers, draft.ID, meta, create)
	if setup := draft.Setup(idempotencyKey); err == nil && setup != nil {
		return s.Correct(ctx, meta, draft.ID, *setup)
	}
	return listing, err
}

// Correct changes a show's settings, or suspends or resumes its sales. Giving allocations their
// seats takes several appends; after a failure, the same request finishes it.
func (s *Sales) Correct(ctx context.Context, meta domain.Meta, showID string, c show.Correct) (show.Listing, error) {
	if err := cmp.Or(CheckCurrencyAndZone(c.Changes.Currency, c.Changes.TimeZone), s.CheckBeacon(c.Changes.AsksForBeacon())); err != nil {
		return show.Listing{}, err
	}
	if len(c.Changes.Allocations) > 0 {
		moves, err := Operate(ctx, s, meta, showID, show.PlanMoves{TryCorrect: show.TryCorrect{Correct: c}})
		for n := 0; err == nil && n < len(moves); n++ {
			_, err = Operate(ctx, s, meta, showID, moves[n])
		}
		if err != nil {
			return show.Listing{}, err
		}
	}
	return Operate(ctx, s, meta, showID, c)
}

// Listing returns a show as the log has it now.
func (s *Sales) Listing(ctx context.Context, showID string) (show.Listing, error) {
	return Operate(ctx, s, bySystem, showID, show.ReadListing{})
}

// CheckCurrencyAndZone refuses a currency or a time zone that does not exist, which the
// domain cannot know. Either may be nil.
func CheckCurrencyAndZone(currencyCode, timeZone *string) error {
	if currencyCode != nil && !currency.IsValid(*currencyCode) {
		return domain.Refuse(domain.Invalid, "currency %.20q is not an ISO 4217 code such as EUR", *currencyCode)
	}
	if timeZone != nil {
		if _, err := time.LoadLocation(*timeZone); err != nil || *timeZone == "Local" {
			return domain.Refuse(domain.Invalid, "time_zone %.80q is not an IANA zone such as Europe/Helsinki", *timeZone)
		}
	}
	return nil
}
