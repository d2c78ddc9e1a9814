package web

import (
	"time"

	"onsale/domain/show"
	"onsale/readmodels"
)

// Settings are everything about a show but its seats.
type Settings struct {
	Name             string           `json:"name"`
	Venue            string           `json:"venue,omitempty"`
	Currency         string           `json:"currency"`
	TimeZone         string           `json:"time_zone"`
	StartsAt         time.Time        `json:"starts_at"`
	OnsaleAt         time.Time        `json:"onsale_at"`
	SalesCloseAt     time.Time        `json:"sales_close_at,omitzero"`
	Prices           map[string]int64 `json:"prices" doc:"Of a standard ticket, by category. Fans get totals, with the fee and the tax; staff get face values."`
	HoldSeconds      int              `json:"hold_seconds"`
	PaymentSeconds   int              `json:"payment_seconds"`
	ExtensionSeconds int              `json:"extension_seconds"`
	OfferSeconds     int              `json:"offer_seconds"`
	MaxPerOrder      int              `json:"max_per_order"`
	MaxPerFan        int              `json:"max_per_fan"`
	LatePayment      show.LatePayment `json:"late_payment"`
	Room             *Room            `json:"room,omitempty"`
	Stage            *Point           `json:"stage,omitempty"`
}

// Room configures a show's waiting room.
type Room struct {
	// OpensAt is when fans may start to join; zero means at once.
	OpensAt       time.Time `json:"opens_at,omitzero"`
	Capacity      int       `json:"capacity"`
	RatePerSecond float64   `json:"rate_per_second"`
	PassSeconds   int       `json:"pass_seconds"`
	ClaimSeconds  int       `json:"claim_seconds"`
	// Challenge asks fans who signed in by e-mail for a proof of work on joining.
	Challenge bool `json:"challenge"`
	Beacon    bool `json:"beacon,omitempty" doc:"The shuffle uses a round of the public beacon."`
}

func roomOf(r *show.Room, beacon bool) *Room {
	if r == nil {
		return nil
	}
	return &Room{
		OpensAt: r.OpensAt, Capacity: r.Capacity, RatePerSecond: r.RatePerSecond, PassSeconds: r.PassSeconds, ClaimSeconds: r.ClaimSeconds,
		Challenge: r.Challenge, Beacon: beacon,
	}
}

// Point is a place in a plan's coordinates.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// settingsOf gives the show's times the venue's offset, and says when sales close even if that is the default.
func settingsOf(s show.Settings, beacon bool) Settings {
	zone := readmodels.Zone(s.TimeZone)
	return Settings{
		Name: s.Name, Venue: s.Venue, Currency: s.Currency, TimeZone: s.TimeZone,
		StartsAt: s.StartsAt.In(zone), OnsaleAt: s.OnsaleAt.In(zone), SalesCloseAt: s.ClosesAt().In(zone), Prices: s.Prices,
		HoldSeconds: s.HoldSeconds, PaymentSeconds: s.PaymentSeconds, ExtensionSeconds: s.ExtensionSeconds, OfferSeconds: s.OfferSeconds,
		MaxPerOrder: s.MaxPerOrder, MaxPerFan: s.MaxPerFan, LatePayment: s.LatePayment,
		Room: roomOf(s.Room, beacon), Stage: (*Point)(s.Stage),
	}
}
