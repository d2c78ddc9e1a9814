package readmodels

import (
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Availability is the counts of a show's seats that the state of its sale depends on. It is
// plain data, and small for any plan.
type Availability struct {
	show.Listing // with no plan
	Total        show.Stock
	ByCategory   map[string]show.Stock
	// The longest run of neighbouring seats on general sale, up to MaxPerOrder. LargestFree counts
	// free seats, and LargestUnsold counts held ones too. The places of a standing section count as
	// neighbours.
	LargestFree, LargestUnsold int
	// Accessible seats that are free or may come back.
	WheelchairsUnsold, CompanionsUnsold int
}

// Availability counts the seats on general sale.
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
