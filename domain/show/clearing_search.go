package show

import (
	"cmp"
	"math"
	"slices"

	"onsale/domain"
	"onsale/domain/seating"
)

// way is one way to seat a party: which of its seats it gives up, and how new ones are found.
type way struct {
	from []int
	find func(seating.Search) []int
}

// seat returns the seats that a party gives up and those that it gets, which may share some. Staying
// together counts for more than the category.
func (c *Clearing) seat(o *Order, party []int) (from, to []int, err error) {
	s := c.show
	p := picker{Show: s, scope: s.seats.scopeOf(c.terms.sources()...), own: slices.DeleteFunc(slices.Clone(party), c.has)}
	ways := c.waysFor(p, party)
	search := func(dearer bool) (from, to []int) {
		p.searchWithout(nil, func() {
			for _, w := range ways {
				if from, to = w.from, c.bestFor(o, w, dearer, dearer && c.terms.Upgrade); to != nil {
					return
				}
			}
		})
		return from, to
	}
	if from, to = search(c.terms.Upgrade); to != nil {
		return from, to, nil
	}
	if !c.terms.Upgrade {
		from, to = search(true)
	}
	switch {
	case to != nil && o.Origin == Complimentary: // a guest has paid nothing, and may have any seat
		return from, to, nil
	case to != nil:
		return nil, nil, domain.Refuse(DearerSeat, "only dearer seats are free for this party of %d; allow an upgrade", len(party))
	case s.Plan.CountAccess(party, seating.Wheelchair) > 0:
		return nil, nil, domain.Refuse(NoSeatsMatch, "no wheelchair place is free with room for this party of %d", len(party))
	}
	return nil, nil, domain.Refuse(NoSeatsMatch, "no seats are free together for this party of %d", len(party))
}

// waysFor lists the ways to seat a party, the best first.
func (c *Clearing) waysFor(p picker, party []int) []way {
	plan, selected := p.Plan, except(party, p.own)
	if places := plan.CountAccess(party, seating.Wheelchair); places > 0 { // never split, so nobody loses their companion
		return []way{{party, func(q seating.Search) []int { return p.bestWithWheelchairs(q, places) }}}
	}
	f := p.finder(p.scope)
	n, _ := plan.SectionIndex(plan.Seats[party[0]].Section)
	section := plan.Sections[n]
	// apart finds seats beside none of those that the party keeps, in its own section if it can.
	apart := func(find func(seating.Search) []int, spans ...seating.Section) way {
		return way{selected, func(q seating.Search) (seats []int) {
			picker{Show: p.Show, scope: p.scope}.searchHiding(p.own, func() {
				for n := 0; seats == nil && n < len(spans); n++ {
					q.Span = spans[n]
					seats = find(q)
				}
			})
			return seats
		}}
	}
	ways := []way{{party, f.Best}}
	if plan.Seats[party[0]].Standing {
		ways = []way{apart(p.standingPlaces, section), {party, p.standingPlaces}, {party, f.Best}}
	}
	if len(p.own) > 0 {
		ways = append(ways, apart(f.Best, section, plan.Whole()))
	}
	if c.terms.AllowSplit || !c.together(party) {
		split := func(q seating.Search) []int { q.Split = true; return f.Best(q) }
		ways = append(ways, apart(split, section, plan.Whole()))
	}
	return ways
}

// searchHiding runs a search without some seats, and then leaves the finder as it was.
func (p picker) searchHiding(seats []int, search func()) {
	f := p.finder(p.scope)
	for _, i := range seats {
		f.Set(i, false)
	}
	search()
	for _, i := range seats {
		f.Set(i, p.OnGeneralSale(i) && p.seats.isIn(i, p.scope))
	}
}

// bestFor tries the categories that the party paid for, and then each other one: those at the same price, then the
// cheaper ones from the top, then the dearer ones from the bottom. With dearerFirst those two change
// places. Last it tries any mix.
func (c *Clearing) bestFor(o *Order, w way, dearer, dearerFirst bool) []int {
	s := c.show
	worth := func(seats []int) (sum int64) {
		for _, i := range seats {
			sum += s.faceValue(i)
		}
		return sum
	}
	var had int64
	var paidFor []string
	for _, i := range w.from {
		item := *o.Items.forSeat(s.Plan.Seats[i].ID)
		had, paidFor = had+s.worthNow(o, item), append(paidFor, s.categoryPaidFor(o, item))
	}
	extra := func(category string) int64 { return s.Settings.Prices[category]*int64(len(w.from)) - had }
	group := func(extra int64) int {
		switch {
		case extra == 0:
			return 0
		case extra > 0 == dearerFirst:
			return 1
		}
		return 2
	}
	others := slices.DeleteFunc(slices.Clone(s.Plan.Categories), func(category string) bool { return !dearer && extra(category) > 0 })
	slices.SortStableFunc(others, func(a, b string) int {
		x, y := extra(a), extra(b)
		return cmp.Or(cmp.Compare(group(x), group(y)), cmp.Compare(max(x, -x), max(y, -y)))
	})
	try := func(categories seating.CategorySet, most int64) []int {
		if seats := w.find(seating.Search{Size: len(w.from), Categories: categories, Span: s.Plan.Whole()}); worth(seats) <= most {
			return seats
		}
		return nil
	}
	seats := try(s.Plan.CategoriesNamed(paidFor...), had)
	for n := 0; seats == nil && n < len(others); n++ {
		seats = try(s.Plan.CategoriesNamed(others[n]), math.MaxInt64)
	}
	if seats == nil && len(others) > 1 {
		seats = try(s.Plan.CategoriesNamed(others...), math.MaxInt64)
	}
	return seats
}

// standingPlaces returns places in the first standing section that fits the search.
func (p picker) standingPlaces(q seating.Search) []int {
	for _, section := range p.Plan.Sections {
		if section.First < q.Span.First || section.End > q.Span.End || !p.Plan.Seats[section.First].Standing || !p.Plan.InCategories(section.First, q.Categories) {
			continue
		}
		if places := p.finder(p.scope).Places(section, q.Size); places != nil {
			return places
		}
	}
	return nil
}

// bestWithWheelchairs returns neighbours of which exactly so many are wheelchair places. The rest may be
// companion seats or ordinary ones, as the party's old seats may have been.
func (p picker) bestWithWheelchairs(q seating.Search, places int) []int {
	return p.Plan.BestAround(q, places, p.Stage(), func(i int) bool { return p.isFree(i) && p.seats.isIn(i, p.scope) })
}
