package readmodels

import (
	"cmp"
	"slices"
	"time"

	"onsale/domain/show"
)

// Sale is how a sale stands. It is worked out here alone, so that every screen says the same.
type Sale struct {
	Phase        Phase     `json:"phase" enum:"cancelled,ended,suspended,presale,announced,line_open,sold_out,paused,all_held,selling" doc:"The first of these that applies."`
	Postponed    bool      `json:"postponed" doc:"The on-sale lies ahead, and is later than was first announced."`
	Joining      Joining   `json:"joining" enum:"not_yet,shuffled,in_order,not_needed,closed" doc:"The place in line that a newcomer gets."`
	LineOpensAt  time.Time `json:"line_opens_at,omitzero" required:"false" doc:"While joining is not_yet. It carries the venue's offset."`
	Waitlist     Waitlist  `json:"waitlist" enum:"closed,unseated,open" doc:"When unseated, it takes only a party that the seats which are left cannot take."`
	FromPrice    *int64    `json:"from_price,omitempty" doc:"The least at which a seat is free or, if none is, may come back."`
	LargestGroup int       `json:"largest_group" doc:"The most free neighbours, up to max_per_order."`

	Presales    []PresaleState `json:"presales,omitempty" doc:"In the order in which they open. A presale's own status has none."`
	NextPhase   *NextPhase     `json:"next_phase,omitempty" doc:"The next presale, or the general sale, that has yet to begin, other than this one."`
	MoreSeatsAt time.Time      `json:"more_seats_at,omitzero" required:"false" doc:"When seats that are kept back next go to the general sale."`
}

// Phase is where a sale has got to.
type Phase string

// The phases of a sale.
const (
	Cancelled Phase = "cancelled"
	Ended     Phase = "ended"
	Suspended Phase = "suspended"
	InPresale Phase = "presale"   // as Announced, while a presale is open
	Announced Phase = "announced" // before the on-sale, with no line to join yet
	LineOpen  Phase = "line_open" // before the on-sale
	SoldOut   Phase = "sold_out"
	Paused    Phase = "paused" // the line; those inside go on
	AllHeld   Phase = "all_held"
	Selling   Phase = "selling"
)

// Joining is the place in line that a newcomer gets.
type Joining string

// What joining a line gives.
const (
	JoinNotYet    Joining = "not_yet"
	JoinShuffled  Joining = "shuffled"
	JoinInOrder   Joining = "in_order"
	JoinNotNeeded Joining = "not_needed"
	JoinClosed    Joining = "closed"
)

// Waitlist says which parties a show's waitlist accepts.
type Waitlist string

// The values of Waitlist.
const (
	WaitlistClosed   Waitlist = "closed"
	WaitlistUnseated Waitlist = "unseated"
	WaitlistOpen     Waitlist = "open"
)

// SaleFacts is what a sale's state follows from.
type SaleFacts struct {
	Availability
	LinePaused, Shuffled bool
}

// SaleOf works out how one phase of a sale stands at now.
func SaleOf(f SaleFacts, now time.Time) Sale {
	s := Sale{Phase: f.phase(now), Joining: f.joining(now), Waitlist: WaitlistOpen, LargestGroup: f.LargestFree}
	if s.Joining == JoinClosed {
		s = Sale{Phase: s.Phase, Joining: JoinClosed, Waitlist: WaitlistClosed}
	}
	if whole := cmp.Or(f.Show, &f.Listing); whole.CheckNotClosed(now) == nil {
		s.NextPhase, s.MoreSeatsAt = nextPhase(whole, f.PresaleID(), now), f.moreSeatsAt(whole, now)
	}
	if f.Presale == nil {
		s.Presales = f.presaleStates(now)
	}
	if s.Phase == Announced && slices.ContainsFunc(s.Presales, func(p PresaleState) bool { return p.State == PresaleOpen }) {
		s.Phase = InPresale
	}
	if s.Joining == JoinClosed {
		return s
	}
	s.Postponed = now.Before(f.Settings.OnsaleAt) && f.Settings.OnsaleAt.After(f.FirstOnsaleAt)
	if s.Joining == JoinNotYet {
		s.LineOpensAt = f.Settings.Room.OpensAt.In(Zone(f.Settings.TimeZone))
	}
	if f.Presale != nil || f.CheckWaitlistOpen(now) != nil { // the waitlist belongs to the general sale
		s.Waitlist = WaitlistClosed
	} else if f.NeedsPass() {
		s.Waitlist = WaitlistUnseated
	}
	for category, stock := range f.ByCategory {
		price, _ := f.TotalFor(category)
		left := stock.Free > 0 || f.Total.Free == 0 && stock.Held > 0
		if left && (s.FromPrice == nil || price < *s.FromPrice) {
			s.FromPrice = &price
		}
	}
	return s
}

func (f *SaleFacts) phase(now time.Time) Phase {
	joining := f.joining(now)
	switch early := now.Before(f.Settings.OnsaleAt); {
	case f.Cancelled:
		return Cancelled
	case joining == JoinClosed:
		return Ended
	case f.Suspended:
		return Suspended
	case joining == JoinNotYet, early && joining == JoinNotNeeded:
		return Announced
	case early:
		return LineOpen
	case f.Total.SoldOut():
		return SoldOut
	case f.LinePaused && f.NeedsPass():
		return Paused
	case f.Total.Free == 0:
		return AllHeld
	}
	return Selling
}

func (f *SaleFacts) joining(now time.Time) Joining {
	switch {
	case f.CheckNotClosed(now) != nil:
		return JoinClosed
	case !f.NeedsPass():
		return JoinNotNeeded
	case now.Before(f.Settings.Room.OpensAt):
		return JoinNotYet
	case now.Before(f.Settings.OnsaleAt) && !f.Shuffled:
		return JoinShuffled
	}
	return JoinInOrder
}

// TooFewFor reports that a party would find no seats even if every held seat came back. Only
// such a party may join the waitlist before it is called from the line, so it cannot take seats
// that fans in line could buy.
func (t *Availability) TooFewFor(p show.Party) bool {
	switch {
	case p.Wheelchair:
		return t.WheelchairsUnsold == 0 || p.Quantity > t.WheelchairsUnsold+t.CompanionsUnsold
	case p.AllowSplit:
		return p.Quantity > t.Total.Free+t.Total.Held
	}
	return p.Quantity > t.LargestUnsold
}
