package audit

import (
	"slices"
	"time"
)

// maxTypeChanges is how often the types of one held order may change.
const maxTypeChanges = 200

type ticketType struct {
	ID          string           `json:"id"`
	Name        string           `json:"name"`
	Prices      map[string]int64 `json:"prices"`
	MaxPerOrder int              `json:"max_per_order"`
	MaxPerShow  int              `json:"max_per_show"`
}

// ticketType returns nil for the standard type, whose id is empty, and for an unknown one.
func (t *tariff) ticketType(id string) *ticketType {
	if n := slices.IndexFunc(t.Types, func(k ticketType) bool { return k.ID == id }); n >= 0 && id != "" {
		return &t.Types[n]
	}
	return nil
}

// typePrice is today's face value in a category of a type other than the standard one.
func (c *showChecker) typePrice(typeID, category string) (face int64, sold bool) {
	if k := c.tariffNow().ticketType(typeID); k != nil {
		face, sold = k.Prices[category]
	}
	return face, sold
}

// checkNewType requires that a type which an item has just been given is sold for its seat, under today's name.
func (c *showChecker) checkNewType(o *order, it item) {
	name := ""
	if it.TicketType != "" {
		category := c.categoryOf(it.SeatID)
		if _, sold := c.typePrice(it.TicketType, category); !sold {
			c.flag(TicketType, "order %q has seat %q with the type %q, which is not sold in %q", o.id, it.SeatID, it.TicketType, category)
			return
		}
		name = c.tariffNow().ticketType(it.TicketType).Name
	}
	if it.TypeName != name {
		c.flag(TicketType, "order %q calls the type of seat %q %q, but its name is %q", o.id, it.SeatID, it.TypeName, name)
	}
}

// countTypes adds to the held seats and live tickets of each item's type.
func (c *showChecker) countTypes(n int, items ...item) {
	for _, it := range items {
		if it.TicketType != "" {
			c.typesInUse[it.TicketType] += n
		}
	}
}

// checkTypeLimits lets a fan keep as many of a type as they had before, whatever its limits are now.
func (c *showChecker) checkTypeLimits(o *order, before []item) {
	count := func(items []item, typeID string) (n int) {
		for _, it := range items {
			if it.TicketType == typeID {
				n++
			}
		}
		return n
	}
	for _, k := range c.tariffNow().Types {
		switch n := count(o.items, k.ID); {
		case n <= count(before, k.ID):
		case k.MaxPerOrder > 0 && n > k.MaxPerOrder:
			c.flag(Limit, "order %q has %d of the type %q, but its max_per_order is %d", o.id, n, k.ID, k.MaxPerOrder)
		case k.MaxPerShow > 0 && c.typesInUse[k.ID] > k.MaxPerShow:
			c.flag(Limit, "order %q brings the type %q to %d, but its max_per_show is %d", o.id, k.ID, c.typesInUse[k.ID], k.MaxPerShow)
		}
	}
}

type ticketTypesChosen struct {
	ofSeats
	Items     []item    `json:"items"`
	Amount    int64     `json:"amount"`
	Discount  int64     `json:"discount"`
	HeldUntil time.Time `json:"held_until"`
}

func (c *showChecker) ticketTypesChosen(o *order, e *ticketTypesChosen) {
	switch {
	case o.status != held || !c.now.Before(o.deadline):
		c.flag(OutOfTurn, "order %q gets other ticket types at %s, but is %s and was held until %s", o.id, instant(c.now), o.status, instant(o.deadline))
		return
	case !slices.Equal(seatsOf(e.Items), o.seatIDs):
		c.flag(OrderSeats, "order %q gets ticket types for the seats %q, but holds %q", o.id, seatsOf(e.Items), o.seatIDs)
		return
	case !e.HeldUntil.Equal(o.deadline):
		c.flag(Deadline, "new ticket types move the deadline of order %q from %s to %s", o.id, instant(o.deadline), instant(e.HeldUntil))
	}
	c.checkMoves(e.ofSeats, o.seatIDs)
	c.checkNotCancelled(o, "gets other ticket types")
	if o.typeChanges++; o.typeChanges > maxTypeChanges {
		c.flag(Limit, "the types of order %q change %d times, but the limit is %d", o.id, o.typeChanges, maxTypeChanges)
	}
	before := o.items
	o.items, o.amount, o.discount = e.Items, e.Amount, e.Discount
	c.countTypes(-1, before...)
	c.countTypes(1, o.items...)
	for _, it := range o.items {
		if keptFrom(before, it) == nil {
			o.notePricing(it.SeatID, c.version)
		}
	}
	c.checkItems(o, before)
	c.checkDiscount(o)
	c.checkTypeLimits(o, before)
}
