package show

import (
	"slices"
	"time"

	"onsale/domain"
)

// PhasesWithRooms returns the listing as each phase that has a waiting room sees it, the general sale first.
func (l Listing) PhasesWithRooms() (phases []Listing) {
	if l.Settings.Room != nil {
		phases = append(phases, l)
	}
	for _, p := range l.Phases.Presales {
		if p.Room != nil {
			phase, _ := l.In(p.ID) // it is the show's own
			phases = append(phases, phase)
		}
	}
	return phases
}

// PresaleID returns the presale whose view the listing is, or "" for the general sale.
func (l *Listing) PresaleID() string {
	if l.Presale == nil {
		return ""
	}
	return l.Presale.ID
}

// ChangePresaleRoom changes one presale's waiting room, and nothing else about the show.
type ChangePresaleRoom struct {
	Presale string
	Changes *RoomChanges // nil removes the room, so that nobody needs a pass
	Key     domain.IdempotencyKey
}

// Decide gives a room to a presale that has none, with the defaults for what is left out.
func (c ChangePresaleRoom) Decide(s *Show, _ time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	if _, done, err := s.usedKeys.Recall(c.Key); done || err != nil {
		return nil, err
	}
	phases := s.Phases
	phases.Presales = slices.Clone(phases.Presales)
	switch presale := phases.Presale(c.Presale); {
	case presale == nil:
		return nil, ErrNoPresale
	case c.Changes == nil:
		presale.Room, presale.Beacon = nil, false
	default:
		presale.Room = Settings{Room: presale.Room}.With(Changes{Room: c.Changes}).Room
		presale.Beacon = c.Changes.beaconAfter(presale.Beacon)
	}
	if err := phases.Check(); err != nil || domain.Digest(phases) == domain.Digest(s.Phases) {
		return nil, err
	}
	return events(&PhasesSet{Phases: phases, IdempotencyKey: c.Key}), nil
}

// Answer returns the show.
func (ChangePresaleRoom) Answer(s *Show) Listing { return s.Listing }
