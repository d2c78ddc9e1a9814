package commands

import (
	"context"
	"slices"
	"time"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/door"
	"onsale/domain/show"
)

// DoorMemory is a node's copy of what the door decides on. Each call first catches up with all that any
// node had stored when the call began. read must be quick, and change and keep nothing.
type DoorMemory interface {
	ReadTickets(ctx context.Context, showID string, read func(*door.Tickets)) error
	ReadDoor(ctx context.Context, showID string, read func(*door.Door)) error
}

// Doors carries out everything at the doors of shows. It takes no turn of a show's writer.
type Doors struct {
	Writers *writer.Writers[*door.Door]
	config  DoorsConfig
}

// DoorsConfig is what Doors works with.
type DoorsConfig struct {
	Log writer.Log
	// Committed, if set, hears each door's new events before their commands are answered.
	Committed func(showID string, facts []domain.Fact)
	Memory    DoorMemory
	Notes     Notes
	// CheckCode returns the ticket whose signed code this is.
	CheckCode func(code string) (ticketID string, ok bool)
	// TestTickets says that tickets bought with test payments admit.
	TestTickets bool
}

// NewDoors starts nothing: a door's writer starts with its first command.
func NewDoors(c DoorsConfig) *Doors {
	return &Doors{Writers: writer.New(c.Log, domain.DoorStreams, door.Codec, door.New, c.Committed), config: c}
}

// Close refuses new commands, and returns when those that wait are answered.
func (d *Doors) Close() { d.Writers.Close() }

// TestTickets reports whether tickets bought with test payments admit on this node.
func (d *Doors) TestTickets() bool { return d.config.TestTickets }

// Used is door.Door.Used for some orders of one show. The answer has every scan that was answered before
// the call, on any node. A scan may follow at once: use Bar where that matters.
func (d *Doors) Used(ctx context.Context, orders ...*show.Order) (used map[string]door.Step, err error) {
	if slices.ContainsFunc(orders, func(o *show.Order) bool { return len(o.Tickets) > 0 }) {
		err = d.config.Memory.ReadDoor(ctx, show.Of(orders[0].ID), func(state *door.Door) { used = state.Used(orders...) })
	}
	return used, err
}

// Bar closes the door to some of an order's tickets for about a minute, or refuses with door.ErrUsed if one
// of them is used. Call it just before voiding tickets that must be unused, and after every other check,
// since a failed refund leaves them barred for the rest of the minute.
//
// The decision that voids them must refuse unless its now is before voidBy, which is 15 to 30 seconds away.
// Then no online scan can admit one of them as well. Repeating the call is safe.
func (d *Doors) Bar(ctx context.Context, meta domain.Meta, order *show.Order, ticketIDs []string) (voidBy time.Time, err error) {
	var bar door.Bar
	for _, id := range ticketIDs {
		chain := order.FirstTicketID(id)
		if chain == "" {
			return voidBy, domain.Refuse(domain.NotFound, "this order has no ticket %.200q", id)
		}
		bar.Chains = append(bar.Chains, chain)
	}
	if bar.Chains == nil {
		return voidBy, domain.Refuse(domain.Invalid, "name at least one ticket")
	}
	return writer.Do(ctx, d.Writers, show.Of(order.ID), meta, bar)
}

// Undo takes an entry back. The reason is filed under the ticket's order, so that erasing its fan blanks it.
func (d *Doors) Undo(ctx context.Context, meta domain.Meta, showID, entryID, reason string) (door.Step, error) {
	if err := checkReason(reason); err != nil {
		return door.Step{}, err
	}
	var orderID string
	err := d.config.Memory.ReadDoor(ctx, showID, func(state *door.Door) {
		if entry := state.Entry(entryID); entry != nil {
			orderID = show.OrderOf(entry.TicketID)
		}
	})
	if err == nil && orderID == "" {
		err = door.ErrNoEntry
	}
	if err == nil {
		err = d.config.Notes.Save(ctx, meta, orderID, reason)
	}
	if err != nil {
		return door.Step{}, err
	}
	return writer.DoReserved(ctx, d.Writers, showID, meta, door.Undo{ScanDigest: entryID})
}
