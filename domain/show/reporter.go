package show

import (
	"math"
	"time"

	"onsale/domain"
)

// TicketReport is a ticket as exports give it. It counts in a settlement under its Category and Allocation.
type TicketReport struct {
	ID, HolderID string
	Item
	Category           string // the one that was paid for
	Allocation         Allocation
	Test               bool
	IssuedAt, VoidedAt time.Time
}

// Reporter folds a show's stream for an export. It forgets each order once that has been reported, so
// its memory does not grow with the sale. Its state therefore cannot decide commands.
type Reporter struct {
	show       *Show
	open       map[string]*openReport
	byFan      map[string]int // open orders
	report     func(*ReportedOrder) error
	extendedAt int64 // the version of the last HoldsExtended
}

type openReport struct {
	place       int // in the show's orderList
	tickets     []TicketReport
	version     int64
	replaced    Items
	refundsPaid map[string]time.Time
}

// NewReporter returns the fold of an empty stream. It calls report once for each order, in no fixed order.
func NewReporter(report func(*ReportedOrder) error) *Reporter {
	s := New()
	s.woundUp = math.MaxInt // only Due needs it, and it assumes that no order leaves the list
	return &Reporter{show: s, open: map[string]*openReport{}, byFan: map[string]int{}, report: report}
}

// Listing is the show after the events so far.
func (r *Reporter) Listing() *Listing { return &r.show.Listing }

// Apply folds one event. last says that no later event names this event's order.
func (r *Reporter) Apply(f domain.Fact, last bool) error {
	orderID := OrderIDOf(f.Event)
	var before Items
	if _, issues := f.Event.(Issuer); issues && r.show.orders[orderID] != nil {
		before = r.show.orders[orderID].Items
	}
	if err := r.show.fold(f.Event, f.At); err != nil {
		return err
	}
	clear(r.show.usedKeys)
	if _, extends := f.Event.(*HoldsExtended); extends {
		r.extendedAt = f.Version
	}
	o := r.show.orders[orderID]
	if o == nil {
		return nil
	}
	if r.open[o.ID] == nil {
		r.open[o.ID] = &openReport{place: len(r.show.orderList) - 1}
		r.byFan[o.FanID]++
	}
	open := r.open[o.ID]
	open.version = f.Version
	open.noteReplaced(before, o.Items)
	open.noteRefundPaid(f)
	r.noteTickets(o, f.At)
	if !last || o.Unpaid() { // HoldsExtended changes unpaid orders without naming them
		return nil
	}
	return r.close(o)
}

// Finish reports the orders that are left at the end of the stream.
func (r *Reporter) Finish() error {
	for len(r.show.orderList) > 0 {
		if err := r.close(r.show.orderList[0]); err != nil {
			return err
		}
	}
	return nil
}

func (r *Reporter) noteTickets(o *Order, at time.Time) {
	open := r.open[o.ID]
	for n := range o.Tickets {
		t := &o.Tickets[n]
		if n == len(open.tickets) {
			item, group := t.Item, r.show.groupOf(o, t.Item)
			if held := o.Items.forSeat(t.SeatID); held != nil && held.Total == t.Total { // an older ticket states only its total
				item.Price = held.Price
			}
			open.tickets = append(open.tickets, TicketReport{
				ID: t.ID, HolderID: t.HolderID, Item: item, Category: group.Category, Allocation: group.Allocation, Test: t.Test, IssuedAt: at,
			})
		}
		if t.Void && open.tickets[n].VoidedAt.IsZero() {
			open.tickets[n].VoidedAt = at
		}
	}
}

func (r *Reporter) close(o *Order) error {
	s, open := r.show, r.open[o.ID]
	end := len(s.orderList) - 1
	moved := s.orderList[end]
	s.orderList[open.place], r.open[moved.ID].place = moved, open.place
	s.orderList = s.orderList[:end]
	delete(s.orders, o.ID)
	delete(r.open, o.ID)
	if r.byFan[o.FanID]--; r.byFan[o.FanID] == 0 {
		delete(r.byFan, o.FanID)
		if s.fan(o.FanID).superseded == nil { // the fan's next order inherits from that one
			delete(s.fans, o.FanID)
		}
	}
	if o.Unpaid() {
		open.version = max(open.version, r.extendedAt)
	}
	return r.report(&ReportedOrder{OrderReport: o.report(), Tickets: open.tickets, Version: open.version, order: o, past: open})
}
