package show

import (
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
)

// Best asks the show to choose seats.
type Best struct {
	Quantity   int    `json:"quantity"`
	Category   string `json:"category,omitempty"`
	Section    string `json:"section,omitempty"`
	MaxPrice   *int64 `json:"max_price,omitempty"`   // For each seat.
	AllowSplit bool   `json:"allow_split,omitempty"` // If no neighbours are left, take the fewest and closest groups.
}

func (s *Show) searchFor(b Best) (seating.Search, error) {
	q := seating.Search{Size: b.Quantity, Span: s.Plan.Whole(), Split: b.AllowSplit}
	if err := domain.CheckRange("quantity", b.Quantity, 1, MaxSeatsPerOrder); err != nil {
		return q, err
	}
	if b.Section != "" {
		n, ok := s.Plan.SectionIndex(b.Section)
		if !ok {
			return q, domain.Refuse(domain.Invalid, "this show has no section %.80q", b.Section)
		}
		q.Span = s.Plan.Sections[n]
	}
	if b.Category != "" {
		if err := s.Plan.CheckCategory(b.Category); err != nil {
			return q, err
		}
	}
	q.Categories = s.Plan.CategoriesWhere(func(category string) bool {
		return (b.Category == "" || b.Category == category) && (b.MaxPrice == nil || s.Settings.Prices[category] <= *b.MaxPrice)
	})
	return q, nil
}

func errNoMatch(q seating.Search) error {
	switch {
	case q.Size == 1:
		return domain.Refuse(NoSeatsMatch, "no such seat is free; widen the search, or join the waitlist")
	case q.Split:
		return domain.Refuse(NoSeatsMatch, "fewer than %d such seats are free; ask for fewer, widen the search, or join the waitlist", q.Size)
	}
	return domain.Refuse(NoSeatsMatch, "no %d such seats are free together; ask for fewer, widen the search, or send allow_split", q.Size)
}

func (s *Show) find() *seating.Finder {
	if s.cache.finder == nil {
		s.cache.finder = seating.NewFinder(s.Plan, s.Stage(), s.isOpen)
	}
	return s.cache.finder
}

// searchAssuming runs a search as if the seats in free were free and those in taken were taken.
// It restores the finder afterwards.
func (s *Show) searchAssuming(free, taken []int, search func()) {
	f := s.find()
	for _, i := range free {
		f.Set(i, s.OnGeneralSale(i) && s.seats.At(i).Allocation == GeneralAllocation)
	}
	for _, i := range taken {
		f.Set(i, false)
	}
	defer func() {
		for _, i := range slices.Concat(free, taken) {
			f.Set(i, s.isOpen(i))
		}
	}()
	search()
}

// alternatives suggests as many neighbouring seats as a fan wanted, in the same category and if
// possible in the same section. A fan who wanted a wheelchair place is offered only a wheelchair
// place, with companion seats, in any category. The result may be empty.
func (s *Show) alternatives(wanted []int, isFree func(i int) bool) []string {
	first := &s.Plan.Seats[wanted[0]]
	n, _ := s.Plan.SectionIndex(first.Section)
	section := s.Plan.Sections[n]
	q := seating.Search{Size: len(wanted), Categories: s.Plan.CategoriesOf(wanted), Span: section}
	find, places := s.find().Best, s.Plan.CountAccess(wanted, seating.Wheelchair)
	switch {
	case places > 1 || places == 1 && len(wanted) > 1+MaxCompanions:
		return nil // only the fan can choose seats for such a party
	case places == 1:
		find = func(q seating.Search) []int { return s.Plan.BestAccessible(q, s.Stage(), isFree) }
	case first.Standing:
		find = func(q seating.Search) []int { return s.find().Places(section, q.Size) }
	}
	seats := find(q)
	q.Span = s.Plan.Whole()
	if seats == nil {
		seats = find(q)
	}
	q.Categories = s.Plan.CategoriesNamed()
	if seats == nil && places == 1 {
		seats = find(q)
	}
	if seats == nil {
		return nil
	}
	return s.Plan.IDs(seats)
}
