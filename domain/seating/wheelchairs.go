package seating

import "math"

// InCategories reports whether the seat at i is in one of the categories.
func (p *Plan) InCategories(i int, categories CategorySet) bool {
	return categories.has(int(p.categoryOf[i]))
}

// BestAround returns the neighbours nearest the stage of which exactly so many are wheelchair places,
// or nil. Unlike BestAccessible, it takes ordinary seats as well as companion seats beside them.
func (p *Plan) BestAround(q Search, places int, stage Point, isFree func(i int) bool) (best []int) {
	nearest := math.Inf(1)
	for _, place := range p.wheelchairs {
		if place < q.Span.First || place >= q.Span.End || !isFree(place) {
			continue
		}
		for first := max(place-q.Size+1, 0); first <= place; first++ {
			var seats []int
			for i := first; len(seats) < q.Size && (i == first || p.NextTo(i-1)) && isFree(i) && p.InCategories(i, q.Categories); i++ {
				seats = append(seats, i)
			}
			if len(seats) < q.Size || p.CountAccess(seats, Wheelchair) != places {
				continue
			}
			if distance := squaredDistance(p.centre(first, q.Size), stage); distance < nearest {
				best, nearest = seats, distance
			}
		}
	}
	return best
}
