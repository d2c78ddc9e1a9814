package seating

import "math"

// Search asks for seats for one party.
type Search struct {
	Size       int
	Categories CategorySet // that the seats may be in
	Span       Section     // one section, or the whole plan
	Split      bool        // the party need not sit together
}

// Whole is the span of all the plan's seats.
func (p *Plan) Whole() Section { return Section{End: len(p.Seats)} }

// Best returns the first of these that exists, or nil:
//
//  1. the neighbours nearest the stage that strand no single seat
//  2. the neighbours nearest the stage
//  3. if the search may split the party, the fewest and closest groups
func (f *Finder) Best(q Search) []int {
	if g := f.nearest(q, nil); g.rank > 0 {
		return g.appendSeats(make([]int, 0, q.Size), q.Size)
	}
	if q.Split {
		return f.bestGroups(q)
	}
	return nil
}

// bestGroups takes the largest group that is left, nearest the stage, and then for
// the rest of the party the largest groups nearest to that one. Always taking the
// largest gives the fewest groups.
func (f *Finder) bestGroups(q Search) []int {
	party := q.Size
	if q.Categories.sum(f.freeSeats) < party {
		return nil
	}
	var seats []int
	var anchor *Point
	for q.Size--; q.Size > 0; q.Size = min(q.Size, party-len(seats)) {
		g := f.nearest(q, anchor)
		if g.rank == 0 {
			q.Size--
			continue
		}
		if anchor == nil {
			anchor = new(f.plan.centre(int(g.first), q.Size))
		}
		if seats = g.appendSeats(seats, q.Size); len(seats) < party {
			f.setAll(seats[len(seats)-q.Size:], false) // until the search is over
		}
	}
	f.setAll(seats, true)
	if len(seats) < party {
		return nil
	}
	return seats
}

// Places returns the first open places of a standing section, or nil if it has too few.
func (f *Finder) Places(span Section, quantity int) []int {
	places := make([]int, 0, quantity)
	for i := f.nextOpen(span.First, span.End); i < span.End; i = f.nextOpen(i+1, span.End) {
		if places = append(places, i); len(places) == quantity {
			return places
		}
	}
	return nil
}

// BestOrStanding returns what Best does, or else places in one standing section, or nil.
func (f *Finder) BestOrStanding(q Search) []int {
	seats := f.Best(q)
	for _, span := range f.plan.standing {
		if seats == nil && q.Categories.has(int(f.plan.categoryOf[span.First])) {
			seats = f.Places(span, q.Size)
		}
	}
	return seats
}

// MayFit is a quick test before BestOrStanding. If MayFit is false, BestOrStanding finds nothing.
func (f *Finder) MayFit(q Search) bool {
	if len(f.plan.standing) > 0 && q.Categories.sum(f.freePlaces) >= q.Size {
		return true
	}
	if q.Split {
		return q.Categories.sum(f.freeSeats) >= q.Size
	}
	return f.has(q)
}

// BestAccessible returns the wheelchair place nearest the stage that has enough
// companion seats beside it, with those seats, or nil.
func (p *Plan) BestAccessible(q Search, stage Point, isFree func(i int) bool) (best []int) {
	nearest := math.Inf(1)
	usable := func(i int) bool { return isFree(i) && q.Categories.has(int(p.categoryOf[i])) }
	for _, place := range p.wheelchairs {
		if place < q.Span.First || place >= q.Span.End || !usable(place) {
			continue
		}
		distance := squaredDistance(p.Seats[place].point(), stage)
		if distance >= nearest {
			continue
		}
		seats := []int{place}
		for _, side := range [...]int{1, -1} {
			for i := place + side; len(seats) < q.Size && p.NextTo(min(i, i-side)) && p.Seats[i].Access == Companion && usable(i); i += side {
				seats = append(seats, i)
			}
		}
		if len(seats) == q.Size {
			best, nearest = seats, distance
		}
	}
	return best
}

// CountAccess counts those of the seats that have this kind of access.
func (p *Plan) CountAccess(seats []int, access Access) (n int) {
	for _, i := range seats {
		if p.Seats[i].Access == access {
			n++
		}
	}
	return n
}
