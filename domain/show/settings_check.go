package show

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"onsale/domain"
	"onsale/domain/seating"
)

var idPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)

// CheckID refuses what cannot be a show's id.
func CheckID(id string) error {
	if !idPattern.MatchString(id) {
		return domain.Refuse(domain.Invalid, "id %.80q must be 1 to 64 letters, digits, hyphens or underscores, and start with a letter or digit", id)
	}
	return nil
}

// Check refuses settings that are out of bounds or do not fit the plan. It does not check that
// the currency and the time zone exist, since that needs data from outside the domain.
func (s *Settings) Check(plan *seating.Plan) error {
	return s.check(plan, s.checkAllPriced(plan, func(i int) bool { return plan.Seats[i].Blocked }))
}

// checkTerms is Check for a show that exists. A correction takes no price away, and whatever
// puts a seat on sale checks that it has one.
func (s *Settings) checkTerms(plan *seating.Plan) error { return s.check(plan, nil) }

func (s *Settings) check(plan *seating.Plan, unpriced error) error {
	if err := cmp.Or(
		domain.CheckText("name", s.Name, MaxNameLength),
		domain.CheckText("venue", s.Venue, MaxNameLength),
		required("name", strings.TrimSpace(s.Name) != ""),
		required("currency", s.Currency != ""),
		required("time_zone", s.TimeZone != ""),
		required("starts_at", !s.StartsAt.IsZero()),
		required("onsale_at", !s.OnsaleAt.IsZero()),
		plausible("starts_at", s.StartsAt),
		plausible("onsale_at", s.OnsaleAt),
		plausible("sales_close_at", s.SalesCloseAt),
		domain.CheckRange("hold_seconds", s.HoldSeconds, 1, MaxSeconds),
		domain.CheckRange("payment_seconds", s.PaymentSeconds, 1, MaxSeconds),
		domain.CheckRange("extension_seconds", s.ExtensionSeconds, 0, MaxSeconds),
		domain.CheckRange("offer_seconds", s.OfferSeconds, 1, MaxSeconds),
		domain.CheckRange("max_per_order", s.MaxPerOrder, 1, MaxSeatsPerOrder),
		domain.CheckRange("max_per_fan", s.MaxPerFan, 1, seating.MaxSeats),
		s.Room.check(),
		unpriced,
		checkPrices("prices", s.Prices, plan),
	); err != nil {
		return err
	}
	switch {
	case !s.OnsaleAt.Before(s.ClosesAt()):
		return domain.Refuse(domain.Invalid, "onsale_at must come before sales close, which is at sales_close_at or else at starts_at")
	case s.LatePayment != RefundLatePayment && s.LatePayment != ReviewLatePayment:
		return domain.Refuse(domain.Invalid, "late_payment is %.80q; use refund or review", s.LatePayment)
	case s.Stage != nil && !(math.Abs(s.Stage.X) <= seating.MaxCoordinate && math.Abs(s.Stage.Y) <= seating.MaxCoordinate):
		return domain.Refuse(domain.Invalid, "the stage's coordinates reach %.0f at most", seating.MaxCoordinate)
	}
	return nil
}

// checkStart refuses a start in the past, which is usually a typo in the year or the month.
func (s *Settings) checkStart(now time.Time) error {
	if s.StartsAt.Before(now) {
		return domain.Refuse(domain.Invalid, "starts_at is %s, which is in the past", s.StartsAt)
	}
	return nil
}

func (r *Room) check() error {
	if r == nil {
		return nil
	}
	if !(r.RatePerSecond >= 0.001 && r.RatePerSecond <= MaxRoomRate) {
		return domain.Refuse(domain.Invalid, "room.rate_per_second is %g; it must be from 0.001 to %d", r.RatePerSecond, MaxRoomRate)
	}
	return cmp.Or(
		plausible("room.opens_at", r.OpensAt),
		domain.CheckRange("room.capacity", r.Capacity, 1, MaxRoomCapacity),
		domain.CheckRange("room.pass_seconds", r.PassSeconds, 1, MaxSeconds),
		domain.CheckRange("room.claim_seconds", r.ClaimSeconds, 1, MaxSeconds),
	)
}

func (s *Settings) checkAllPriced(plan *seating.Plan, blocked func(i int) bool) error {
	var unpriced []string
	for i := range plan.Seats {
		seat := &plan.Seats[i]
		if _, priced := s.Prices[seat.Category]; !priced && !blocked(i) && !slices.Contains(unpriced, seat.Category) {
			unpriced = append(unpriced, seat.Category)
		}
	}
	if len(unpriced) > 0 {
		return domain.Refuse(domain.Invalid, "these categories are neither priced nor blocked: %q", unpriced)
	}
	return nil
}

func checkPrices(field string, prices map[string]int64, plan *seating.Plan) error {
	for _, category := range slices.Sorted(maps.Keys(prices)) {
		if !slices.Contains(plan.Categories, category) {
			return domain.Refuse(domain.Invalid, "%s names the category %.80q, but the plan has only %q", field, category, plan.Categories)
		}
		if price := prices[category]; price < 0 || price > MaxPrice {
			return domain.Refuse(domain.Invalid, "in %s, the price of %s is %d; it must be from 0 to %d", field, category, price, int64(MaxPrice))
		}
	}
	return nil
}

func required(field string, given bool) error {
	if !given {
		return domain.Refuse(domain.Invalid, "%s is required", field)
	}
	return nil
}

func plausible(field string, t time.Time) error {
	if !t.IsZero() && (t.Year() < 1970 || t.Year() > 2200) {
		return domain.Refuse(domain.Invalid, "%s is in the year %d; it must be from 1970 to 2200", field, t.Year())
	}
	return nil
}
