package show

import "slices"

// tally adds payments up into a settlement.
type tally struct {
	Settlement
	show   *Show
	groups map[Group]*Figures
	shares []share // reused from one payment to the next
}

// share is a seat's part in a payment.
type share struct {
	figures *Figures
	first   int64 // what it was first sold for
	earns   int64 // what is due for it now
}

// noteAllocations remembers where an order's new seats came from, since a release later moves them.
func (s *Show) noteAllocations(o *Order, seatIDs []string) {
	if len(s.Phases.Allocations) == 0 && o.Origin == "" {
		return // with no named allocation, a fan's own seats come from the general one
	}
	for _, id := range seatIDs {
		i, known := s.Plan.Index(id)
		switch {
		case !known: // the fold of the seats refuses it
		case s.seats.At(i).Allocation == GeneralAllocation:
			delete(o.soldFrom, id)
		case o.soldFrom == nil:
			o.soldFrom = map[string]Allocation{id: s.seats.At(i).Allocation}
		default:
			o.soldFrom[id] = s.seats.At(i).Allocation
		}
	}
}

func (s *Show) groupOf(o *Order, item Item) Group {
	g := Group{Category: s.categoryPaidFor(o, item), TicketType: item.TypeID(), Allocation: GeneralAllocation, Presale: o.Presale}
	if from, named := o.soldFrom[item.SeatID]; named {
		g.Allocation = from
	}
	return g
}

func (t *tally) figuresFor(o *Order, item Item) *Figures {
	g := t.show.groupOf(o, item)
	f := t.groups[g]
	if f == nil {
		f = &Figures{}
		t.groups[g] = f
	}
	return f
}

// addPayment counts a payment and the tickets that it bought. One that bought none counts with the seats
// that its order held.
func (t *tally) addPayment(o *Order, a *Attempt) {
	b := o.Balance(a)
	if b.Currency != t.Currency {
		if known := find(t.Foreign, func(f Balance) bool { return f.Currency == b.Currency }); known != nil {
			known.add(b)
		} else {
			t.Foreign = append(t.Foreign, b)
		}
		return
	}
	t.shares = t.shares[:0]
	net := b.Taken - b.PaidBack - b.Owed
	if a == o.ticketPayment() {
		t.addTickets(o)
		t.Money.GivenBack += o.earned().Total - (net - b.Withheld)
		t.Money.TaxCharged += o.taxCharged()
	} else {
		for _, item := range o.Items {
			t.shares = append(t.shares, share{figures: t.figuresFor(o, item), first: item.Total})
		}
		t.Money.UnderReview += net - b.Withheld
	}
	t.Money.Withheld, t.Money.Owed, t.Money.PaidOutside = t.Money.Withheld+b.Withheld, t.Money.Owed+b.Owed, t.Money.PaidOutside+b.PaidOutside
	if a.Test {
		t.Money.Test += b.Taken
	}
	t.shareOut(net, b.PaidBack+b.Owed, b.Disputed)
}

// addTickets counts each of an order's tickets that no other has replaced.
func (t *tally) addTickets(o *Order) {
	for i := range o.Tickets {
		ticket := &o.Tickets[i]
		if ticket.Replaced {
			continue
		}
		f, first := t.figuresFor(o, ticket.Item), ticket
		for first.replaces > 0 {
			first = &o.Tickets[first.replaces-1]
		}
		t.shares = append(t.shares, share{f, first.Total, ticket.earns().Total})
		if ticket.Void {
			f.FeesKept += ticket.earns().Total
			continue
		}
		f.Tickets++
		if o.Origin == Complimentary {
			f.Comps++
		}
		f.Price = f.plus(o.Items.forSeat(ticket.SeatID).Price) // an older ticket states only its total
	}
}

// shareOut divides a payment's money among its seats. What is left goes by what each earns now, and
// what went back by how much less that is than it first cost. So after refunds and moves each seat has
// exactly its own money, and only goodwill and the like are divided in proportion.
func (t *tally) shareOut(net, refunded, disputed int64) {
	nets := t.divide(net, func(n int) int64 { return t.shares[n].earns })
	refunds := t.divide(refunded, func(n int) int64 { return max(t.shares[n].first-nets[n], 0) })
	disputes := t.divide(disputed, func(n int) int64 { return t.shares[n].first })
	for n, s := range t.shares {
		s.figures.add(Figures{Taken: nets[n] + refunds[n], Refunded: refunds[n], Disputed: disputes[n]})
	}
}

// divide spreads an amount by weights. If those are all zero it goes by the first prices, or else evenly.
func (t *tally) divide(amount int64, weight func(n int) int64) []int64 {
	weights := make([]int64, len(t.shares))
	if amount == 0 {
		return weights
	}
	for _, weight := range []func(int) int64{weight, func(n int) int64 { return t.shares[n].first }, func(int) int64 { return 1 }} {
		for n := range weights {
			weights[n] = weight(n)
		}
		if slices.Max(weights) > 0 {
			break
		}
	}
	parts := spread(max(amount, -amount), weights)
	if amount < 0 { // more has gone back than was taken, until the processor refuses one of the refunds
		for n := range parts {
			parts[n] = -parts[n]
		}
	}
	return parts
}
