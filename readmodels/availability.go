package readmodels

import (
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Availability is the counts of a show's seats that the state of its sale depends on. It is
// plain data, and small for any plan.
type Availability struct {
	show.Listing // with no plan
	// Show is the listing of the whole show, where Listing is a presale's view of it.
	Show       *show.Listing `json:"-"`
	Total      show.Stock
	ByCategory map[string]show.Stock
	// The longest run of neighbouring seats on general sale, up to MaxPerOrder. LargestFree counts
	// free seats, and LargestUnsold counts held ones too. The places of a standing section count as
	// neighbours.
	LargestFree, LargestUnsold int
	// Accessible seats that are free or may come back.
	WheelchairsUnsold, CompanionsUnsold int
	// ByAllocation covers the whole show, whatever the phase. It is nil for a show with no named
	// allocation and no presale.
	ByAllocation map[show.Allocation]show.Stock
}

// AvailabilityIn counts the seats that a presale offers, or with "" the general sale. The snapshot
// must be the staff's, and In changes its Seats.
func (s Snapshot) AvailabilityIn(presaleID string) (Availability, error) {
	whole, byAllocation := s.Listing, s.stockByAllocation()
	s, err := s.In(presaleID)
	if err != nil {
		return Availability{}, err
	}
	t := s.Availability()
	t.ByAllocation = byAllocation
	return t.For(whole, presaleID)
}

// For returns the same counts for one phase of a show, whose listing may be newer than they are.
func (t Availability) For(whole show.Listing, presaleID string) (_ Availability, err error) {
	whole.Plan, whole.Description = nil, ""
	if presaleID != "" {
		t.Show = new(whole)
	}
	t.Listing, err = whole.In(presaleID)
	return t, err
}

func (s *Snapshot) stockByAllocation() map[show.Allocation]show.Stock {
	if len(s.Phases.Allocations)+len(s.Phases.Presales) == 0 {
		return nil
	}
	stocks := map[show.Allocation]show.Stock{show.GeneralAllocation: {}}
	for name := range s.Phases.Allocations {
		stocks[name] = show.Stock{}
	}
	for i := 0; i < len(s.Seats); { // a run of seats at a time, since neighbours mostly share an allocation
		name := s.Allocations.Of(i)
		stock := stocks[name]
		for ; i < len(s.Seats) && s.Allocations.Of(i) == name; i++ {
			switch status := s.Seats[i]; {
			case !s.OnGeneralSale(i):
			case status.Taken():
				stock.Count(status, 1)
			default:
				stock.Free++
			}
		}
		stocks[name] = stock
	}
	return stocks
}

// Availability counts the seats as the snapshot shows them.
func (s *Snapshot) Availability() Availability {
	total, byCategory := s.Stock()
	t := Availability{Listing: s.Listing, Total: total, ByCategory: make(map[string]show.Stock, len(byCategory))}
	t.Plan = nil
	for category, stock := range byCategory {
		t.ByCategory[category] = *stock
	}
	t.LargestFree = s.largestGroup(func(status show.Status) bool { return status == show.Available })
	t.LargestUnsold = s.largestGroup(unsold)
	for i, status := range s.Seats {
		switch access := s.Plan.Seats[i].Access; {
		case access == seating.Wheelchair && unsold(status):
			t.WheelchairsUnsold++
		case access == seating.Companion && unsold(status):
			t.CompanionsUnsold++
		}
	}
	return t
}

func unsold(status show.Status) bool { return status != show.Sold && status != show.Blocked }

func (s *Snapshot) largestGroup(counts func(show.Status) bool) (largest int) {
	for _, section := range s.Plan.Sections {
		standing, run := s.Plan.Seats[section.First].Standing, 0
		for i := section.First; i < section.End; i++ {
			switch {
			case counts(s.Seats[i]) && s.OnGeneralSale(i):
				if !standing && !s.Plan.NextTo(i-1) {
					run = 0
				}
				run++
				if largest = max(largest, run); largest >= s.Settings.MaxPerOrder {
					return largest
				}
			case !standing:
				run = 0
			}
		}
	}
	return largest
}
