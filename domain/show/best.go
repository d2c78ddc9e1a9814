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
	MaxPrice   *int64 `json:"max_price,omitempty"`   // For each seat's total.
	AllowSplit bool   `json:"allow_split,omitempty"` // If no neighbours are left, take the fewest and closest groups.
}

// searchFor looks only in categories that sell every ticket type of the party.
func (s *Show) searchFor(b Best, c TypeChoice, standing int) (seating.Search, error) {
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
	named, err := s.checkCounts(c, b.Quantity+standing)
	if err != nil {
		return q, err
	}
	standard := b.Quantity + standing
	for _, k := range named {
		standard -= c.TicketTypes[k.ID]
		if b.Category != "" && !k.soldIn(b.Category) {
			return q, errTypeNotIn(k, b.Category)
		}
	}
	affordable := func(face int64) bool { return b.MaxPrice == nil || s.Tariff.PriceOf(face, 0).Total <= *b.MaxPrice }
	q.Categories = s.Plan.CategoriesWhere(func(category string) bool {
		return (b.Category == "" || b.Category == category) && (standard == 0 || affordable(s.Settings.Prices[category])) &&
			!slices.ContainsFunc(named, func(k *TicketType) bool { return !k.soldIn(category) || !affordable(k.Prices[category]) })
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
