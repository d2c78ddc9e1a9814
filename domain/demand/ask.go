package demand

import (
	"slices"

	"onsale/domain/show"
)

// Ask is the seats of one request that are in one section and category.
type Ask struct {
	Wanted
	Seats int64
}

// AppendAsks splits a request by section and category, in the order in which it names them. A name
// that the plan lacks is left empty, so nothing that a fan has typed is ever stored.
func AppendAsks(asks []Ask, l *show.Listing, c show.Choice) []Ask {
	add := func(section, category string, seats int) {
		if n := slices.IndexFunc(asks, func(a Ask) bool { return a.Section == section && a.Category == category }); n >= 0 {
			asks[n].Seats += int64(seats)
			return
		}
		asks = append(asks, Ask{WantedIn(l, section, category), int64(seats)})
	}
	for _, id := range c.SeatIDs {
		if i, ok := l.Plan.Index(id); ok {
			add(l.Plan.Seats[i].Section, l.Plan.Seats[i].Category, 1)
		} else {
			add("", "", 1)
		}
	}
	if c.Best != nil {
		add(c.Best.Section, c.Best.Category, c.Best.Quantity)
	}
	for _, places := range c.Standing {
		category := ""
		if span, err := l.Plan.StandingSpan(places); err == nil {
			category = l.Plan.Seats[span.First].Category
		}
		add(places.Section, category, places.Quantity)
	}
	return asks
}

// WantedIn looks a section and a category up. Either may be empty.
func WantedIn(l *show.Listing, section, category string) (w Wanted) {
	if _, ok := l.Plan.SectionIndex(section); ok {
		w.Section = section
	}
	if total, ok := l.TotalFor(category); ok {
		w.Category, w.Price = category, total
	}
	return w
}
