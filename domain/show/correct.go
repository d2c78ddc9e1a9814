package show

import (
	"time"

	"onsale/domain"
)

// Correct changes a show's settings, or suspends or resumes its sales.
type Correct struct {
	Changes   Changes
	Suspended *bool
	Retry     domain.Retry
}

// Decide records only what really changes.
func (c Correct) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	if _, done, err := s.retries.Recall(c.Retry); done || err != nil {
		return nil, err
	}
	settings, err := s.Preview(c.Changes)
	if err != nil {
		return nil, err
	}
	var decided []domain.Event
	if domain.Digest(settings) != domain.Digest(s.Settings) {
		decided = append(decided, &Corrected{Settings: settings, Retry: c.Retry})
	}
	switch {
	case c.Suspended == nil || *c.Suspended == s.Suspended:
	case *c.Suspended:
		decided = append(decided, &SalesSuspended{Retry: c.Retry})
	default:
		decided = append(decided, &SalesResumed{Retry: c.Retry})
	}
	return decided, nil
}

// Answer returns the show as it now stands.
func (Correct) Answer(s *Show) Listing { return s.Listing }

// Preview returns the settings that changes would give the show, or refuses them.
func (l *Listing) Preview(changes Changes) (Settings, error) {
	settings := l.Settings.With(changes)
	if settings.Currency != l.Settings.Currency {
		return Settings{}, domain.Refuse(domain.Invalid, "the show is priced in %s, and a show's currency cannot change", l.Settings.Currency)
	}
	return settings, settings.Check(l.Plan)
}

// ReadListing is the command that returns the show and changes nothing.
type ReadListing struct{}

// Decide refuses a show that does not exist.
func (ReadListing) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	return nil, nil
}

// Answer returns the show.
func (ReadListing) Answer(s *Show) Listing { return s.Listing }
