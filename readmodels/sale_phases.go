package readmodels

import (
	"slices"
	"time"

	"onsale/domain/show"
)

// PresaleState is how a presale stands, for those who are outside it. Its times carry the venue's offset.
type PresaleState struct {
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	State       string    `json:"state" enum:"coming,open,sold_out,closed" doc:"It is open while seats are free, or held and may come back."`
	OpensAt     time.Time `json:"opens_at"`
	ClosesAt    time.Time `json:"closes_at"`
	HasRoom     bool      `json:"has_room" doc:"Its fans come through a line of its own."`
	LineOpensAt time.Time `json:"line_opens_at,omitzero" required:"false" doc:"While its line has yet to open."`
}

// The states of a presale.
const (
	PresaleComing  = "coming"
	PresaleOpen    = "open"
	PresaleSoldOut = "sold_out"
	PresaleClosed  = "closed"
)

// NextPhase is a part of the sale that has yet to begin.
type NextPhase struct {
	Presale string    `json:"presale,omitempty" doc:"Absent for the general sale."`
	Name    string    `json:"name,omitempty" doc:"The presale's."`
	OpensAt time.Time `json:"opens_at" doc:"It carries the venue's offset."`
}

func (t *Availability) presaleStates(now time.Time) (states []PresaleState) {
	for _, p := range t.Phases.Presales {
		zone := Zone(t.Settings.TimeZone)
		phase, _ := t.In(p.ID) // it is the show's own
		s := PresaleState{
			ID: p.ID, Name: p.Name, State: PresaleOpen, OpensAt: p.OpensAt.In(zone), ClosesAt: phase.Settings.ClosesAt().In(zone), HasRoom: p.Room != nil,
		}
		switch {
		case phase.CheckNotClosed(now) != nil || !s.OpensAt.Before(s.ClosesAt):
			s.State = PresaleClosed
		case now.Before(p.OpensAt):
			s.State = PresaleComing
		case !slices.ContainsFunc(p.Allocations, t.mayHaveSeats):
			s.State = PresaleSoldOut
		}
		if s.State != PresaleClosed && p.Room != nil && now.Before(p.Room.OpensAt) {
			s.LineOpensAt = p.Room.OpensAt.In(zone)
		}
		states = append(states, s)
	}
	slices.SortStableFunc(states, func(a, b PresaleState) int { return a.OpensAt.Compare(b.OpensAt) })
	return states
}

// mayHaveSeats is true too for an allocation that is newer than the counts.
func (t *Availability) mayHaveSeats(a show.Allocation) bool {
	stock, counted := t.ByAllocation[a]
	return !counted || !stock.SoldOut()
}

// nextPhase leaves out the phase that asks. Of two that begin together, it names the general sale.
func nextPhase(l *show.Listing, presaleID string, now time.Time) (next *NextPhase) {
	consider := func(id, name string, at time.Time) {
		if id != presaleID && at.After(now) && at.Before(l.Settings.ClosesAt()) && (next == nil || at.Before(next.OpensAt)) {
			next = &NextPhase{Presale: id, Name: name, OpensAt: at.In(Zone(l.Settings.TimeZone))}
		}
	}
	consider("", "", l.Settings.OnsaleAt)
	for _, p := range l.Phases.Presales {
		consider(p.ID, p.Name, p.OpensAt)
	}
	return next
}

// moreSeatsAt promises nothing of an allocation that has sold out, or whose release comes too late.
func (t *Availability) moreSeatsAt(l *show.Listing, now time.Time) (next time.Time) {
	for name, terms := range l.Phases.Allocations {
		at := terms.ReleaseAt
		if at.After(now) && at.Before(l.Settings.ClosesAt()) && t.mayHaveSeats(name) && (next.IsZero() || at.Before(next)) {
			next = at.In(Zone(l.Settings.TimeZone))
		}
	}
	return next
}
