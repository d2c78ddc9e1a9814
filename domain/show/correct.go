package show

import (
	"strings"
	"time"

	"onsale/domain"
)

// Correct changes a show's settings, or suspends or resumes its sales.
type Correct struct {
	Changes   Changes
	Suspended *bool
	// PresalesVersion, unless it is empty, names the presales that the changes were based on.
	PresalesVersion string `json:",omitempty"`
	Key             domain.IdempotencyKey
}

// Decide records only what really changes.
func (c Correct) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	if c.PresalesVersion != "" && c.PresalesVersion != s.Phases.PresalesVersion() {
		return nil, domain.Refuse(PresalesOutdated, "the presales have changed since they were read; look at them, and try again")
	}
	rescheduled, err := s.checkReschedule(s.Settings.With(c.Changes), now)
	if err != nil {
		return nil, err
	}
	settings, err := s.Preview(c.Changes)
	if err != nil {
		return nil, err
	}
	phases, err := s.PreviewPhases(c.Changes)
	if err != nil {
		return nil, err
	}
	tariff, err := s.PreviewTariff(c.Changes)
	if err != nil {
		return nil, err
	}
	afterSale, err := s.PreviewAfterSale(c.Changes)
	if err != nil {
		return nil, err
	}
	presentation, err := s.PreviewPresentation(c.Changes)
	if err != nil {
		return nil, err
	}
	var decided []domain.Event
	if domain.Digest(settings) != domain.Digest(s.Settings) {
		decided = append(decided, &Corrected{Settings: settings, IdempotencyKey: c.Key})
	}
	if rescheduled {
		decided = append(decided, &Rescheduled{StartsAt: settings.StartsAt, Venue: settings.Venue, WasStartsAt: s.Settings.StartsAt, WasVenue: s.Settings.Venue})
	}
	if domain.Digest(phases) != domain.Digest(s.Phases) {
		decided = append(decided, &PhasesSet{Phases: phases, IdempotencyKey: c.Key})
	}
	decided = append(decided, s.setTariff(tariff, c.Key)...)
	decided = append(decided, s.setAfterSale(afterSale, c.Key)...)
	decided = append(decided, s.setPresentation(presentation, c.Key)...)
	switch {
	case c.Suspended == nil || *c.Suspended == s.Suspended:
	case *c.Suspended:
		decided = append(decided, &SalesSuspended{IdempotencyKey: c.Key})
	default:
		decided = append(decided, &SalesResumed{IdempotencyKey: c.Key})
	}
	return decided, nil
}

// checkReschedule reports whether the settings have another start or venue.
func (s *Show) checkReschedule(wanted Settings, now time.Time) (bool, error) {
	moved := !wanted.StartsAt.Equal(s.Settings.StartsAt)
	switch {
	case !moved && wanted.Venue == s.Settings.Venue:
		return false, nil
	case s.Cancelled:
		return false, domain.Refuse(CalledOff, "this show is cancelled, so its start and venue stay as fans were told them")
	case moved:
		return true, wanted.checkStart(now)
	}
	return true, nil
}

// Answer returns the show as it now stands.
func (Correct) Answer(s *Show) Listing { return s.Listing }

// Preview returns the settings that changes would give the show, or refuses them.
func (l *Listing) Preview(changes Changes) (Settings, error) {
	settings := l.Settings.With(changes)
	if settings.Currency != l.Settings.Currency {
		return Settings{}, domain.Refuse(domain.Invalid, "the show is priced in %s, and a show's currency cannot change", l.Settings.Currency)
	}
	if was := &l.Settings; !settings.StartsAt.Equal(was.StartsAt) {
		switch {
		case changes.SalesCloseAt == nil && !was.SalesCloseAt.IsZero():
			settings.SalesCloseAt = was.SalesCloseAt.Add(settings.StartsAt.Sub(was.StartsAt))
			if !settings.OnsaleAt.Before(settings.SalesCloseAt) {
				return Settings{}, domain.Refuse(domain.Invalid, "sales_close_at would move with the start, to before sales open; give it a new time")
			}
		case settings.SalesCloseAt.Equal(was.ClosesAt()):
			return Settings{}, domain.Refuse(domain.Invalid,
				"starts_at changes, but sales_close_at is given as it was; give it a new time, or leave it out so that it moves with the start")
		}
	}
	return settings, settings.checkTerms(l.Plan)
}

// PreviewPhases returns the phases that changes would give the show, or refuses them.
func (l *Listing) PreviewPhases(changes Changes) (Phases, error) {
	phases := l.Phases.With(changes)
	if err := phases.Check(); err != nil {
		return Phases{}, err
	}
	_, _, err := l.selectedFor(changes.Allocations)
	return phases, err
}

// PreviewTariff returns the tariff that changes would give the show, or refuses them.
func (l *Listing) PreviewTariff(changes Changes) (Tariff, error) {
	tariff, was := l.Tariff.With(changes), l.Tariff.Tax
	if err := tariff.Check(l.Plan); err != nil {
		return Tariff{}, err
	}
	// A new rate for an included tax may be meant either way, and a guess would change every price.
	if changes.TaxUnsaid && was.Included && tariff.Tax.Percent != 0 && (changes.Tax.Name == "" || strings.EqualFold(tariff.Tax.Name, was.Name)) {
		return Tariff{}, domain.Refuse(domain.Invalid, "tax.included is missing; the show's prices include %s now, so say whether they still do", was.Name)
	}
	return tariff, nil
}

// setTariff returns no event if the show has this tariff.
func (l *Listing) setTariff(t Tariff, key domain.IdempotencyKey) []domain.Event {
	if domain.Digest(t) == domain.Digest(l.Tariff) {
		return nil
	}
	return events(&TariffSet{Version: l.TariffVersion + 1, Tariff: t, IdempotencyKey: key})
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
