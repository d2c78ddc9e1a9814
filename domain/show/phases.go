package show

import (
	"maps"
	"strings"
	"time"

	"onsale/domain"
)

// Limits of a show's phases.
const (
	MaxAllocations = 60 // named ones
	MaxPresales    = 20
)

// Phases is how a sale is divided: which named allocations the show has, and its presales.
// It is stored in PhasesSet, and never changed in place. A show that uses neither has the zero value.
type Phases struct {
	Allocations map[Allocation]AllocationTerms `json:"allocations,omitempty"`
	Presales    []Presale                      `json:"presales,omitempty"`
	// Beacon is room.beacon of the general sale. It is kept here because Room is a released shape.
	Beacon bool `json:"beacon,omitempty"`
}

// AllocationTerms is what a show keeps about a named allocation, apart from its seats.
type AllocationTerms struct {
	// ReleaseAt is when its seats go to the general allocation. It is cleared once they have.
	ReleaseAt time.Time `json:"release_at,omitzero"`
	// ReleasedAt is the last ReleaseAt that was carried out. Giving that time again releases nothing.
	ReleasedAt time.Time `json:"released_at,omitzero"`
	// Selection is a digest of the selection that the settings last gave it. Giving the same
	// again moves no seat, so a show file does not undo what staff have done since.
	Selection string `json:"selection,omitempty"`
}

// Released reports whether a time of release has been carried out, and no other is set.
func (t AllocationTerms) Released() bool { return !t.ReleasedAt.IsZero() && t.ReleaseAt.IsZero() }

// Presale is a window in which fans who have unlocked it may buy the seats of some allocations.
type Presale struct {
	ID          string       `json:"id"`
	Name        string       `json:"name"`
	OpensAt     time.Time    `json:"opens_at"`
	ClosesAt    time.Time    `json:"closes_at"`
	Allocations []Allocation `json:"allocations"`
	MaxPerFan   int          `json:"max_per_fan,omitempty"` // in this presale; the show's own limit applies too
	Room        *Room        `json:"room,omitempty"`
	Beacon      bool         `json:"beacon,omitempty"` // of its room
}

// ErrNoPresale refuses an unknown presale.
var ErrNoPresale = domain.Refuse(domain.NotFound, "this show has no presale with this id")

// Presale returns the presale with this id, or nil.
func (p *Phases) Presale(id string) *Presale {
	for n := range p.Presales {
		if p.Presales[n].ID == id {
			return &p.Presales[n]
		}
	}
	return nil
}

// PresalesVersion is a digest of the presales, so it changes whenever one of them does.
func (p *Phases) PresalesVersion() string { return domain.Digest(Phases{Presales: p.Presales}) }

// Has reports whether the show has this allocation.
func (p *Phases) Has(a Allocation) bool {
	_, named := p.Allocations[a]
	return named || !a.Named()
}

// NextRelease returns the allocation that is next to be released, and when. The time is zero if none is.
func (p *Phases) NextRelease() (next Allocation, at time.Time) {
	for name, terms := range p.Allocations {
		if t := terms.ReleaseAt; !t.IsZero() && (at.IsZero() || t.Before(at) || t.Equal(at) && name < next) {
			next, at = name, t
		}
	}
	return next, at
}

func (p Phases) withTerms(a Allocation, terms AllocationTerms) Phases {
	allocations := map[Allocation]AllocationTerms{}
	maps.Copy(allocations, p.Allocations)
	allocations[a] = terms
	p.Allocations = allocations
	return p
}

// PhaseID names one phase of a show's sale: by the show's id for the general sale, and with a dot
// and its own id for a presale. A phase's line, places and passes all go by it. Of gives the show.
func PhaseID(showID, presaleID string) string {
	if presaleID == "" {
		return showID
	}
	return showID + "." + presaleID
}

// PresaleOf returns the presale in a PhaseID, or "".
func PresaleOf(phaseID string) string {
	_, presaleID, _ := strings.Cut(phaseID, ".")
	return presaleID
}

// In returns the listing as one phase sees it. For a presale, the on-sale, the close of sales and the
// waiting room are the presale's. For "" it is the listing itself.
func (l Listing) In(presaleID string) (Listing, error) {
	if presaleID == "" {
		return l, nil
	}
	p := l.Phases.Presale(presaleID)
	if p == nil {
		return Listing{}, ErrNoPresale
	}
	closes := l.Settings.ClosesAt()
	if p.ClosesAt.Before(closes) {
		closes = p.ClosesAt
	}
	l.Presale, l.RoomClosed, l.RoomSoldOut, l.FirstOnsaleAt = p, false, false, p.OpensAt
	l.Settings.OnsaleAt, l.Settings.SalesCloseAt, l.Settings.Room = p.OpensAt, closes, p.Room
	return l, nil
}

// OnOffer returns the allocations whose seats the listing's phase sells.
func (l *Listing) OnOffer() []Allocation {
	if l.Presale != nil {
		return l.Presale.Allocations
	}
	return generalOnly
}

var generalOnly = []Allocation{GeneralAllocation}

// FindPresale is the command that checks that a show has a presale. It changes nothing.
type FindPresale struct {
	ID        string
	NotClosed bool // the presale must be coming or open
}

// Decide names the show's presales if it has none with this id.
func (c FindPresale) Decide(s *Show, now time.Time) ([]domain.Event, error) {
	if s.Empty() {
		return nil, ErrNoShow
	}
	phase, _ := s.In(c.ID)
	switch {
	case phase.Presale == nil:
		ids := make([]string, len(s.Phases.Presales))
		for n, p := range s.Phases.Presales {
			ids[n] = p.ID
		}
		return nil, domain.Refuse(domain.NotFound, "this show has no presale with this id; its presales are %q", ids)
	case c.NotClosed:
		return nil, phase.CheckNotClosed(now)
	}
	return nil, nil
}

// Answer is empty.
func (FindPresale) Answer(*Show) struct{} { return struct{}{} }
