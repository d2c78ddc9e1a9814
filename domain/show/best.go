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
	q := search{question: question{size: b.Quantity}, span: Section{End: len(s.seats)}, split: b.AllowSplit}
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
//  3. with split, the largest group chosen as above, then for the rest of the
//     party the largest groups nearest to that one
//
// Always taking the largest gives the fewest groups.
func (s *Show) best(q search) (seats []int) {
	f := s.find()
	defer func(party int) {
		for _, i := range seats {
			f.set(i, true)
		}
		if len(seats) < party {
			seats = nil
		}
	}(q.size)

	var anchor *Point
	for left := q.size; q.size > 0; {
		g := f.nearest(q.question, q.span, anchor)
		switch first := int(g.first); {
		case g.rank > 0:
			if anchor == nil {
				anchor = new(s.Plan.centre(first, q.size))
			}
			for i := first; i < first+q.size; i++ {
				if seats = append(seats, i); q.size < left {
					f.set(i, false) // until the search is over
				}
			}
			left -= q.size
			q.size = min(q.size, left)
		case q.split:
			q.size--
		default:
			return nil
		}
	}
	return seats
}

// supposing runs a search as if some seats were free, and others not.
func (s *Show) supposing(free, taken []int, search func()) {
	f := s.find()
	for _, i := range free {
		f.set(i, s.OnGeneralSale(i))
	}
	for _, i := range taken {
		f.set(i, false)
	}
	defer func() {
		for _, i := range slices.Concat(free, taken) {
			f.set(i, s.isOpen(i))
		}
	}()
	search()
}

// alternatives suggests as many neighbours as a fan wanted, in the same category:
// in the same section if it has them. It may find none.
func (s *Show) alternatives(wanted []int) []string {
	q := search{question: question{size: len(wanted)}}
	for _, i := range wanted {
		q.categories.add(int(s.Plan.categoryOf[i]))
	}
	section, _ := s.Plan.SectionIndex(s.Plan.Seats[wanted[0]].Section)
	for _, q.span = range [...]Section{s.Plan.Sections[section], {End: len(s.seats)}} {
		if seats := s.best(q); seats != nil {
			return s.Plan.ids(seats)
		}
	}
	return nil
}
