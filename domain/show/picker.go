package show

import (
	"cmp"
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
)

// picker finds the seats for one request, among the free ones of some allocations.
type picker struct {
	*Show
	scope scope
	own   []int // these count as free too, though the search takes them only within the scope
}

func (p picker) isFree(i int) bool {
	return !p.status(i).Taken() && p.seats.isIn(i, p.scope) || slices.Contains(p.own, i)
}

// choose returns all the seats asked for, or refuses.
func (p picker) choose(r resolved) (seats []int, err error) {
	if err := p.checkFree(r.named); err != nil {
		return nil, err
	}
	if seats = r.named; r.search == nil && r.standing == nil {
		return seats, nil
	}
	p.searchWithout(r.named, func() { seats, err = p.searchAll(r) })
	return seats, err
}

// searchWithout runs a search as if the picker's own seats were free, and some others taken.
// It restores the finder afterwards.
func (p picker) searchWithout(taken []int, search func()) {
	f := p.finder(p.scope)
	for _, i := range p.own {
		f.Set(i, p.OnGeneralSale(i) && p.seats.isIn(i, p.scope))
	}
	for _, i := range taken {
		f.Set(i, false)
	}
	defer func() {
		for _, i := range slices.Concat(p.own, taken) {
			f.Set(i, p.isOpen(i, p.scope))
		}
	}()
	search()
}

// searchAll adds the seats and places that the show is to choose to those that were named.
func (p picker) searchAll(r resolved) ([]int, error) {
	seats := r.named
	switch q := r.search; {
	case q == nil:
	case r.wheelchair:
		if seats = p.Plan.BestAccessible(*q, p.Stage(), p.isFree); seats == nil {
			return nil, domain.Refuse(NoSeatsMatch, "no such wheelchair place is free with %d companion seats beside it; ask for fewer, or widen the search", q.Size-1)
		}
	default:
		if seats = p.finder(p.scope).Best(*q); seats == nil {
			return nil, errNoMatch(*q)
		}
	}
	for n, span := range r.standing {
		places := p.finder(p.scope).Places(span, r.quantities[n])
		if places == nil {
			return nil, domain.Refuse(StandingFull, "%s does not have %d places left, so nothing was held", span.Name, r.quantities[n])
		}
		seats = append(seats, places...)
	}
	return seats, nil
}

func (p picker) checkFree(seats []int) error {
	var refused []string
	withheld := 0 // of those, the ones that no order has
	for _, i := range seats {
		if p.isFree(i) {
			continue
		}
		refused = append(refused, p.Plan.Seats[i].ID)
		if !p.status(i).Taken() {
			withheld++
		}
	}
	var message domain.Message
	switch {
	case refused == nil:
		return nil
	case withheld == 0:
		message = domain.Say("these seats are taken, so none was held: %s", domain.List(refused))
	case withheld == len(refused):
		message = domain.Say("these seats are not part of this sale, so none was held: %s", domain.List(refused))
	default:
		message = domain.Say("these seats are taken or are not part of this sale, so none was held: %s", domain.List(refused))
	}
	return &domain.Refusal{Code: SeatsTaken, Message: message, Taken: refused, Alternatives: p.alternatives(seats)}
}

// alternatives suggests as many neighbouring seats as a fan wanted, in the same category and if
// possible in the same section. A fan who wanted a wheelchair place is offered only a wheelchair
// place, with companion seats, in any category. The result may be empty.
func (p picker) alternatives(wanted []int) []string {
	first := &p.Plan.Seats[wanted[0]]
	n, _ := p.Plan.SectionIndex(first.Section)
	section := p.Plan.Sections[n]
	q := seating.Search{Size: len(wanted), Categories: p.Plan.CategoriesOf(wanted), Span: section}
	find, places := p.finder(p.scope).Best, p.Plan.CountAccess(wanted, seating.Wheelchair)
	switch {
	case places > 1 || places == 1 && len(wanted) > 1+MaxCompanions:
		return nil // only the fan can choose seats for such a party
	case places == 1:
		find = func(q seating.Search) []int { return p.Plan.BestAccessible(q, p.Stage(), p.isFree) }
	case first.Standing:
		find = func(q seating.Search) []int { return p.finder(p.scope).Places(section, q.Size) }
	}
	seats := find(q)
	q.Span = p.Plan.Whole()
	if seats == nil {
		seats = find(q)
	}
	q.Categories = p.Plan.CategoriesNamed()
	if seats == nil && places == 1 {
		seats = find(q)
	}
	if seats == nil {
		return nil
	}
	return p.Plan.IDs(seats)
}

// staffPicker is for seats that staff choose. Its search keeps to one allocation, or with "" to the
// general one. A seat that is named may be in any allocation for which open is true.
func (s *Show) staffPicker(search Allocation, named []int, open func(Allocation) bool) (picker, error) {
	search = cmp.Or(search, GeneralAllocation)
	if !s.Phases.Has(search) {
		return picker{}, errNoAllocation(search)
	}
	p := picker{Show: s, scope: s.seats.scopeOf(search)}
	for _, i := range named {
		if seat := s.seats.At(i); !seat.Status.Taken() && open(seat.Allocation) {
			p.own = append(p.own, i)
		}
	}
	return p, nil
}

// chooseForStaff finds the seats of a comp or an offer. Named ones may be in any allocation. The seats of
// an order that is about to be cancelled, which may be nil, count as free.
func (s *Show) chooseForStaff(c Choice, search Allocation, ending *Order) ([]int, error) {
	wanted, err := s.resolve(c)
	if err != nil {
		return nil, err
	}
	if err := domain.CheckRange("the number of seats", wanted.total, 1, MaxSeatsPerOrder); err != nil {
		return nil, err
	}
	p, err := s.staffPicker(search, wanted.named, func(Allocation) bool { return true })
	if err != nil {
		return nil, err
	}
	if ending != nil {
		p.own = append(p.own, slices.DeleteFunc(s.seatsOf(ending.Items), func(i int) bool {
			return !s.seats.isIn(i, p.scope) && !slices.Contains(wanted.named, i)
		})...)
	}
	return p.choose(wanted)
}
