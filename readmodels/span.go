package readmodels

import (
	"time"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// A Span is one section of a seat map at one moment, or all of the map.
type Span struct {
	show.Listing
	Version  int64
	Sections []seating.Section

	// Both begin with the first seat of Sections.
	Seats       []show.Status
	Allocations show.Allocations
}

// sectionsOf returns one section, or for an empty name all, and the seats that they cover.
func sectionsOf(plan *seating.Plan, name string) (sections []seating.Section, first, end int, err error) {
	if name == "" {
		return plan.Sections, 0, len(plan.Seats), nil
	}
	n, ok := plan.SectionIndex(name)
	if !ok {
		return nil, 0, 0, domain.Refuse(domain.NotFound, "this show has no section %.80q", name)
	}
	return plan.Sections[n : n+1], plan.Sections[n].First, plan.Sections[n].End, nil
}

// Span is Snapshot for one section, or with an empty name for all. It copies no other seat.
func (m *SeatMap) Span(now time.Time, section string) (Span, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	sections, first, end, err := sectionsOf(m.listing.Plan, section)
	return Span{m.listing, m.version, sections, m.statusesAt(now, first, end, nil), m.allocations.Slice(first, end)}, err
}

// Span returns one section of the snapshot, or with an empty name all of it.
func (s *Snapshot) Span(section string) (Span, error) {
	sections, first, end, err := sectionsOf(s.Plan, section)
	return Span{s.Listing, s.Version, sections, s.Seats[first:end], s.Allocations.Slice(first, end)}, err
}

// ForFans turns the span, which is the staff's, into what the fans of a presale see, or with "" those
// of the general sale. It changes Seats in place.
func (s Span) ForFans(presaleID string) (Span, error) {
	phase, err := Snapshot{Listing: s.Listing, Seats: s.Seats, Allocations: s.Allocations}.In(presaleID)
	for i, status := range s.Seats {
		s.Seats[i] = ForFans(status)
	}
	s.Listing = phase.Listing
	return s, err
}
