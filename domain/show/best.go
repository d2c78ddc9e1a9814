package show

import (
	"slices"

	"onsale/domain"
)

// Best asks the show to choose seats.
type Best struct {
	Quantity   int    `json:"quantity"`
	Category   string `json:"category,omitempty"`
	Section    string `json:"section,omitempty"`
	MaxPrice   *int64 `json:"max_price,omitempty" doc:"For each seat."`
	AllowSplit bool   `json:"allow_split,omitempty" doc:"If no neighbours are left, take the fewest and closest groups."`
}

// search is a Best whose names have been looked up.
type search struct {
	question
	span  Section
	split bool
}

func (s *Show) searchFor(b Best) (search, error) {
	q := search{question: question{size: b.Quantity}, span: s.wholePlan(), split: b.AllowSplit}
	if err := within("quantity", b.Quantity, 1, MaxSeatsPerOrder); err != nil {
		return q, err
	}
	if b.Section != "" {
		n, ok := s.Plan.SectionIndex(b.Section)
		if !ok {
			return q, domain.Refuse(domain.Invalid, "this show has no section %.80q", b.Section)
		}
		q.span = s.Plan.Sections[n]
	}
	if b.Category != "" && !slices.Contains(s.Plan.Categories, b.Category) {
		return q, s.Plan.errNoCategory(b.Category)
	}
	for n, category := range s.Plan.Categories {
		if (b.Category == "" || b.Category == category) && (b.MaxPrice == nil || s.Settings.Prices[category] <= *b.MaxPrice) {
			q.categories.add(n)
		}
	}
	return q, nil
}

func (q search) errNoMatch() error {
	switch {
	case q.size == 1:
		return domain.Refuse(NoSeatsMatch, "no such seat is free; widen the search, or join the waitlist")
	case q.split:
		return domain.Refuse(NoSeatsMatch, "fewer than %d such seats are free; ask for fewer, widen the search, or join the waitlist", q.size)
	}
	return domain.Refuse(NoSeatsMatch, "no %d such seats are free together; ask for fewer, widen the search, or send allow_split", q.size)
}

func (s *Show) find() *finder {
	if s.finder == nil {
		s.finder = newFinder(s.Plan, s.Stage(), s.isOpen)
	}
	return s.finder
}

// best returns the first of these that exists, or nil:
//
//  1. the neighbours nearest the stage that strand no single seat
//  2. the neighbours nearest the stage
//  3. if the search may split the party, the fewest and closest groups
func (s *Show) best(q search) []int {
	if g := s.find().nearest(q.question, q.span, nil); g.rank > 0 {
		return g.appendSeats(make([]int, 0, q.size), q.size)
	}
	if q.split {
		return s.bestGroups(q)
	}
	return nil
}

// bestGroups takes the largest group that is left, nearest the stage, and then for
// the rest of the party the largest groups nearest to that one. Always taking the
// largest gives the fewest groups.
func (s *Show) bestGroups(q search) []int {
	f, party := s.find(), q.size
	if q.categories.sum(f.freeSeats) < party {
		return nil
	}
	var seats []int
	var anchor *Point
	for q.size--; q.size > 0; q.size = min(q.size, party-len(seats)) {
		g := f.nearest(q.question, q.span, anchor)
		if g.rank == 0 {
			q.size--
			continue
		}
		if anchor == nil {
			anchor = new(s.Plan.centre(int(g.first), q.size))
		}
		if seats = g.appendSeats(seats, q.size); len(seats) < party {
			f.setAll(seats[len(seats)-q.size:], false) // until the search is over
		}
	}
	if f.setAll(seats, true); len(seats) < party {
		return nil
	}
	return seats
}

// supposing runs a search as if some seats were free, and others not.
func (s *Show) supposing(free, taken []int, search func()) {
	f := s.find()
	for _, i := range free {
		f.set(i, s.OnGeneralSale(i) && !s.withheld[i])
	}
	f.setAll(taken, false)
	defer func() {
		for _, i := range slices.Concat(free, taken) {
			f.set(i, s.isOpen(i))
		}
	}()
	search()
}

// alternatives suggests as many neighbours as a fan wanted, in the same category:
// in the same section if it has them. Whoever wanted a wheelchair place is offered
// only that, with companion seats, in any category. It may find none.
func (s *Show) alternatives(wanted []int, isFree func(i int) bool) []string {
	first := &s.Plan.Seats[wanted[0]]
	n, _ := s.Plan.SectionIndex(first.Section)
	section := s.Plan.Sections[n]
	q := search{question: question{size: len(wanted)}, span: section}
	for _, i := range wanted {
		q.categories.add(int(s.Plan.categoryOf[i]))
	}
	find, places := s.best, s.countAccess(wanted, Wheelchair)
	switch {
	case places > 1 || places == 1 && len(wanted) > 1+MaxCompanions:
		return nil // only the fan can tell what would do for such a party
	case places == 1:
		find = func(q search) []int { return s.bestAccessible(q, isFree) }
	case first.Standing:
		find = func(q search) []int { return s.places(section, q.size) }
	}
	seats := find(q)
	if q.span = s.wholePlan(); seats == nil {
		seats = find(q)
	}
	if q.categories = s.categorySet(nil); seats == nil && places == 1 {
		seats = find(q)
	}
	if seats == nil {
		return nil
	}
	return s.Plan.ids(seats)
}

func (s *Show) wholePlan() Section { return Section{End: len(s.seats)} }

// categorySet looks names up. None stands for every category.
func (s *Show) categorySet(names []string) (set categorySet) {
	for n, category := range s.Plan.Categories {
		if len(names) == 0 || slices.Contains(names, category) {
			set.add(n)
		}
	}
	return set
}
