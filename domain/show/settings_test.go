package show_test

import (
	"math"
	"strings"
	"testing"

	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
)

func TestBadSettingIsRefusedByName(t *testing.T) {
	s := onSale(t)
	for cause, changes := range map[string]show.Changes{
		"name":            {Name: new(" ")},
		"venue":           {Venue: new("a\x00")},
		"currency":        {Currency: new("USD")},
		"onsale_at":       {SalesCloseAt: &opening},
		"starts_at":       {StartsAt: new(opening.AddDate(200, 0, 0))},
		"hold_seconds":    {HoldSeconds: new(0)},
		"payment_seconds": {PaymentSeconds: new(show.MaxSeconds + 1)},
		"max_per_order":   {MaxPerOrder: new(show.MaxSeatsPerOrder + 1)},
		"late_payment":    {LatePayment: new(show.LatePayment("keep"))},
		"price of A":      {Prices: map[string]int64{"A": -1}},
		"Balcony":         {Prices: map[string]int64{"Balcony": 1}},
		"rate_per_second": {Room: &show.RoomChanges{RatePerSecond: new(math.NaN())}},
		"stage":           {Stage: &seating.Point{X: math.Inf(1)}},
	} {
		if refusal := s.refuses(show.Correct{Changes: changes}, domain.Invalid); !strings.Contains(refusal.Error(), cause) {
			t.Errorf("%q does not name %s", refusal.Error(), cause)
		}
	}
}
