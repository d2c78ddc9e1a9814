package web

import (
	"encoding/json"
	"testing"
	"time"

	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

func TestEverySettingIsShownWithTimesOnTheVenuesClock(t *testing.T) {
	onsale := time.Date(2027, time.March, 1, 10, 0, 0, 0, time.UTC)
	text, err := json.Marshal(settingsOf(show.Settings{
		Name: "Tour", Venue: "Hall", Currency: "EUR", TimeZone: "Europe/Helsinki", StartsAt: onsale.AddDate(0, 3, 0), OnsaleAt: onsale,
		Prices: map[string]int64{"Gold": 9500}, HoldSeconds: 1, PaymentSeconds: 2, ExtensionSeconds: 3, OfferSeconds: 4, MaxPerOrder: 5, MaxPerFan: 6,
		LatePayment: "review", Room: &show.Room{Capacity: 7}, Stage: &seating.Point{X: 8, Y: 9},
	}, false))
	expect.OK(t, err)
	expect.Equal(t, "the settings", string(text), `{"name":"Tour","venue":"Hall","currency":"EUR","time_zone":"Europe/Helsinki",`+
		`"starts_at":"2027-06-01T13:00:00+03:00","onsale_at":"2027-03-01T12:00:00+02:00","sales_close_at":"2027-06-01T13:00:00+03:00",`+
		`"prices":{"Gold":9500},"hold_seconds":1,"payment_seconds":2,"extension_seconds":3,"offer_seconds":4,"max_per_order":5,"max_per_fan":6,`+
		`"late_payment":"review","room":{"capacity":7,"rate_per_second":0,"pass_seconds":0,"claim_seconds":0,"challenge":false},"stage":{"x":8,"y":9}}`)
}
