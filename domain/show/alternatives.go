package show

import "slices"

// alternativeReach bounds the search either side of the seats that a fan wanted.
// In a stampede nearly every hold loses, so losing has to be cheap.
const alternativeReach = 200

// alternatives suggests as many free neighbours as the fan wanted, in the same
// category and as near in plan order as they come. It may find none.
func (s *Show) alternatives(wanted []int) []string {
	origin := slices.Min(wanted)
	category := s.Plan.Seats[origin].Category
	for distance := range alternativeReach {
		for _, first := range [...]int{origin + distance, origin - distance} {
			if s.freeTogether(first, len(wanted), category) {
				ids := make([]string, len(wanted))
				for n := range ids {
					ids[n] = s.Plan.Seats[first+n].ID
				}
				return ids
			}
		}
	}
	return nil
}

func (s *Show) freeTogether(first, count int, category string) bool {
	if first < 0 || first+count > len(s.seats) {
		return false
	}
	for i := first; i < first+count; i++ {
		if s.seats[i] != Available {
			return false
		}
		if seat := &s.Plan.Seats[i]; seat.Category != category || seat.Access != "" || (i > first && !s.Plan.NextTo(i-1)) {
			return false
		}
	}
	return true
}
