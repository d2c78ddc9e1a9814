package door

import (
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// ErrUsed refuses what is allowed only for a ticket that has admitted nobody.
var ErrUsed = domain.Refuse(show.TicketUsed, "a ticket has already been used at the door")

const (
	// BarTime is how long tickets stay barred.
	BarTime = time.Minute
	// BarMargin is the end of a bar in which no refund may be decided. It lets a refund commit, and
	// then outlasts any scan that read the tickets before that.
	BarMargin = 30 * time.Second
	// barRenewal is how old a bar must be before a repeat renews it, so repeats cannot fill the stream.
	barRenewal = 15 * time.Second
)

// Bar keeps unused tickets out for a minute. A scan and a refund are on different streams, so a refund
// that must not follow an entry bars its tickets first.
type Bar struct {
	Chains []string // at least one
}

// Decide bars all of the chains, or none if one is used.
func (c Bar) Decide(d *Door, now time.Time) ([]domain.Event, error) {
	for _, chain := range c.Chains {
		if d.Use(chain) != nil {
			return nil, ErrUsed
		}
	}
	if c.end(d).Sub(now) > BarTime-barRenewal {
		return nil, nil
	}
	return []domain.Event{&TicketsBarred{FirstTicketIDs: c.Chains, Until: now.Add(BarTime)}}, nil
}

// Answer returns the time before which the refund must be decided.
func (c Bar) Answer(d *Door) time.Time { return c.end(d).Add(-BarMargin) }

// end is when the first of the chains admits again.
func (c Bar) end(d *Door) (end time.Time) {
	for i, chain := range c.Chains {
		if until := d.barred[chain]; i == 0 || until.Before(end) {
			end = until
		}
	}
	return end
}
