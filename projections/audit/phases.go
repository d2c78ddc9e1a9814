package audit

import (
	"maps"
	"slices"
	"time"
)

type phases struct {
	Allocations map[string]allocationTerms `json:"allocations"`
	Presales    []presale                  `json:"presales"`
	Beacon      bool                       `json:"beacon"`
}

type allocationTerms struct {
	ReleaseAt time.Time `json:"release_at"`
}

type presale struct {
	ID          string    `json:"id"`
	OpensAt     time.Time `json:"opens_at"`
	ClosesAt    time.Time `json:"closes_at"`
	Allocations []string  `json:"allocations"`
	MaxPerFan   int       `json:"max_per_fan"`
	Room        *room     `json:"room"`
	Beacon      bool      `json:"beacon"`
}

// presale returns nil for an unknown id, and so for the empty one of the general sale.
func (p *phases) presale(id string) *presale {
	if n := slices.IndexFunc(p.Presales, func(other presale) bool { return other.ID == id }); n >= 0 {
		return &p.Presales[n]
	}
	return nil
}

func (p *phases) has(allocation string) bool {
	_, named := p.Allocations[allocation]
	return named || allocation == general || allocation == blocked
}

// nextRelease is zero if no allocation has a time for its release.
func (p *phases) nextRelease() (next time.Time) {
	for _, terms := range p.Allocations {
		if at := terms.ReleaseAt; !at.IsZero() && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	return next
}

func (c *showChecker) phasesSet(e *phases) {
	for _, name := range slices.Sorted(maps.Keys(c.phases.Allocations)) {
		if !e.has(name) && c.hasSeatsIn(name) {
			c.flag(Settings, "the allocation %q disappears, but has seats", name)
		}
	}
	for _, p := range e.Presales {
		for _, name := range p.Allocations {
			if name == blocked || !e.has(name) {
				c.flag(Settings, "presale %q sells the allocation %q, which is blocked or unknown", p.ID, name)
			}
		}
	}
	c.phases = *e
}

func (c *showChecker) hasSeatsIn(allocation string) bool {
	for _, s := range c.seats {
		if s.allocation == allocation {
			return true
		}
	}
	return false
}

// offers reports whether a phase sells the seats of an allocation.
func (c *showChecker) offers(presaleID, allocation string) bool {
	if p := c.phases.presale(presaleID); p != nil {
		return slices.Contains(p.Allocations, allocation)
	}
	return allocation == general
}

// checkPresaleLimit counts the order with the tickets that its fan has from the same presale.
func (c *showChecker) checkPresaleLimit(o *order) {
	p := c.phases.presale(o.presale)
	if total := o.fan.presaleTickets[o.presale] + len(o.seatIDs); p != nil && p.MaxPerFan > 0 && total > p.MaxPerFan {
		c.flag(Limit, "order %q brings fan %q to %s in presale %q, whose max_per_fan is %d", o.id, o.fan.id, plural(total, "seat"), p.ID, p.MaxPerFan)
	}
}
