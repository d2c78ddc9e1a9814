package show

import (
	"cmp"
	"slices"
	"time"
)

// Settlement is what a show has sold and what money it has taken, in the show's currency. Each list adds
// up to Totals.
type Settlement struct {
	Name, TimeZone string
	LastEventAt    time.Time

	Currency string
	Totals   Figures
	Seats    SeatCounts
	Money    MoneyStanding
	// Rows has each category and ticket type that has had a ticket or money. The other lists are by one
	// name each, and leave the rest of the Group empty. The general sale is the presale "".
	Rows, Categories, TicketTypes, Allocations, Presales []SettlementRow

	Receipts, CreditNotes int
	Foreign               []Balance // money that was taken in another currency by mistake
}

// Group says what a row of a settlement is about. A ticket counts in the category that was paid for, and
// in the allocation from which it was sold.
type Group struct {
	Category, TicketType string
	Allocation           Allocation
	Presale              string
}

// SettlementRow is the figures of a group. Only a row for a category or an allocation counts seats.
type SettlementRow struct {
	Group
	Figures
	Seats SeatCounts
}

// Figures are of live tickets, and of all the money that moved. Money follows a ticket through its moves.
type Figures struct {
	Tickets, Comps int   // Tickets counts the comps too
	Price                // of the live tickets
	FeesKept       int64 // of refunded tickets, with the tax on them
	Taken          int64
	Refunded       int64 // paid back or owed
	Disputed       int64 // taken back by fans' banks, for good or until they decide
}

// Net is what was taken and not refunded. Disputes are not taken off it.
func (f Figures) Net() int64 { return f.Taken - f.Refunded }

func (f *Figures) add(g Figures) {
	*f = Figures{
		f.Tickets + g.Tickets, f.Comps + g.Comps, f.plus(g.Price), f.FeesKept + g.FeesKept,
		f.Taken + g.Taken, f.Refunded + g.Refunded, f.Disputed + g.Disputed,
	}
}

// SeatCounts counts seats by where they are now. The last four add up to Seats.
type SeatCounts struct {
	Seats, Sold, Held int
	Blocked           int // free, in the allocation blocked
	Unsold            int // free, in any other
}

// MoneyStanding explains a settlement's net, which is Total + FeesKept + UnderReview + Withheld − GivenBack.
type MoneyStanding struct {
	UnderReview int64 // it has bought no tickets, and has not been refunded
	Withheld    int64 // refunds that are not paid because of a dispute
	GivenBack   int64 // goodwill and refunds at the processor, on tickets or fees that still count

	Owed        int64 // of Refunded: the processor has not paid it
	PaidOutside int64 // of Refunded: staff paid it by other means
	Test        int64 // of Taken: no real money moved
	TaxCharged  int64 // the tax on all receipts, less that on all credit notes
}

// ReadSettlement is the command that returns the Settlement.
type ReadSettlement struct{ ReadListing }

// Answer looks at every order and every seat.
func (ReadSettlement) Answer(s *Show) Settlement {
	t := tally{show: s, groups: map[Group]*Figures{}}
	t.Name, t.TimeZone, t.LastEventAt = s.Settings.Name, s.Settings.TimeZone, s.lastAt
	t.Currency, t.Receipts, t.CreditNotes = s.Settings.Currency, s.receipts, s.creditNotes
	for o := range s.liveOrders() {
		for i := range o.Attempts {
			if a := &o.Attempts[i]; a.State == Succeeded {
				t.addPayment(o, a)
			}
		}
	}
	byCategory, byAllocation := map[Group]*SettlementRow{}, map[Group]*SettlementRow{}
	var category, allocation *SettlementRow // of the seat before, which most seats share
	for i := range s.Plan.Seats {
		if name := s.Plan.Seats[i].Category; category == nil || category.Category != name {
			category = rowIn(byCategory, Group{Category: name})
		}
		if name := s.seats.At(i).Allocation; allocation == nil || allocation.Allocation != name {
			allocation = rowIn(byAllocation, Group{Allocation: name})
		}
		for _, counts := range [...]*SeatCounts{&t.Seats, &category.Seats, &allocation.Seats} {
			counts.count(s.status(i), allocation.Allocation)
		}
	}
	for _, f := range t.groups {
		t.Totals.add(*f)
	}
	t.Rows = t.by(map[Group]*SettlementRow{}, func(g Group) Group { return Group{Category: g.Category, TicketType: g.TicketType} })
	t.Categories = t.by(byCategory, func(g Group) Group { return Group{Category: g.Category} })
	t.TicketTypes = t.by(map[Group]*SettlementRow{}, func(g Group) Group { return Group{TicketType: g.TicketType} })
	t.Allocations = t.by(byAllocation, func(g Group) Group { return Group{Allocation: g.Allocation} })
	t.Presales = t.by(map[Group]*SettlementRow{}, func(g Group) Group { return Group{Presale: g.Presale} })
	return t.Settlement
}

func (c *SeatCounts) count(status Status, in Allocation) {
	c.Seats++
	switch {
	case status == Sold:
		c.Sold++
	case status.Taken():
		c.Held++
	case in == BlockedAllocation:
		c.Blocked++
	default:
		c.Unsold++
	}
}

func rowIn(rows map[Group]*SettlementRow, g Group) *SettlementRow {
	row := rows[g]
	if row == nil {
		row = &SettlementRow{Group: g}
		rows[g] = row
	}
	return row
}

// by adds the groups up into rows, and returns those in the order of their names.
func (t *tally) by(rows map[Group]*SettlementRow, key func(Group) Group) []SettlementRow {
	for g, f := range t.groups {
		rowIn(rows, key(g)).add(*f)
	}
	sorted := make([]SettlementRow, 0, len(rows))
	for _, row := range rows {
		sorted = append(sorted, *row)
	}
	slices.SortFunc(sorted, func(a, b SettlementRow) int {
		return cmp.Or(cmp.Compare(a.Category, b.Category), cmp.Compare(a.TicketType, b.TicketType), cmp.Compare(a.Allocation, b.Allocation), cmp.Compare(a.Presale, b.Presale))
	})
	return sorted
}
