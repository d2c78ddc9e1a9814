package audit

import (
	"maps"
	"slices"
	"time"
)

// maxPrice keeps every sum of prices far from overflow.
const maxPrice = 1_000_000_000_000

type settings struct {
	Name             string           `json:"name"`
	Venue            string           `json:"venue"`
	TimeZone         string           `json:"time_zone"`
	Currency         string           `json:"currency"`
	StartsAt         time.Time        `json:"starts_at"`
	OnsaleAt         time.Time        `json:"onsale_at"`
	SalesCloseAt     time.Time        `json:"sales_close_at"`
	Prices           map[string]int64 `json:"prices"`
	HoldSeconds      int64            `json:"hold_seconds"`
	PaymentSeconds   int64            `json:"payment_seconds"`
	ExtensionSeconds int64            `json:"extension_seconds"`
	OfferSeconds     int64            `json:"offer_seconds"`
	LatePayment      string           `json:"late_payment"`
	MaxPerOrder      int              `json:"max_per_order"`
	MaxPerFan        int              `json:"max_per_fan"`
	Room             *room            `json:"room"`
}

func (s *settings) holdPeriod() time.Duration { return time.Duration(s.HoldSeconds) * time.Second }

func (s *settings) paymentPeriod() time.Duration {
	return time.Duration(s.PaymentSeconds) * time.Second
}

type showCorrected struct {
	Settings settings `json:"settings"`
}

func (c *showChecker) showCorrected(e *showCorrected) {
	if was := c.settings.Currency; e.Settings.Currency != was {
		c.flag(Settings, "the currency changes from %q to %q, so the show's totals would mix the two", was, e.Settings.Currency)
	}
	c.wasSettings = c.settings
	c.adopt(e.Settings)
}

type showRescheduled struct {
	StartsAt    time.Time `json:"starts_at"`
	Venue       string    `json:"venue"`
	WasStartsAt time.Time `json:"was_starts_at"`
	WasVenue    string    `json:"was_venue"`
}

func (c *showChecker) showRescheduled(e *showRescheduled) {
	now, was := &c.settings, &c.wasSettings
	if !e.StartsAt.Equal(now.StartsAt) || e.Venue != now.Venue || !e.WasStartsAt.Equal(was.StartsAt) || e.WasVenue != was.Venue {
		c.flag(Settings, "the show is said to move to %s at %q, which is not what its last correction did", instant(e.StartsAt), e.Venue)
	}
}

func (c *showChecker) adopt(s settings) {
	for _, category := range slices.Sorted(maps.Keys(s.Prices)) {
		if price := s.Prices[category]; price < 0 || price > maxPrice {
			c.flag(Settings, "category %q costs %d; a price is from 0 to %d", category, price, int64(maxPrice))
		}
	}
	c.settings = s
}

func (c *showChecker) salesSuspended(*struct{}) { c.suspended = true }
func (c *showChecker) salesResumed(*struct{})   { c.suspended = false }

func (c *showChecker) checkOnSale(o *order) {
	opens, closes := c.settings.OnsaleAt, c.settings.SalesCloseAt
	if closes.IsZero() {
		closes = c.settings.StartsAt
	}
	p := c.phases.presale(o.presale)
	if p != nil {
		opens = p.OpensAt
		if p.ClosesAt.Before(closes) {
			closes = p.ClosesAt
		}
	}
	switch {
	case o.presale != "" && (p == nil || o.origin != ""):
		c.flag(NotOnSale, "order %q is made in presale %q, which the show does not have or its fan did not ask in", o.id, o.presale)
	case c.now.Before(opens) || !c.now.Before(closes):
		c.flag(NotOnSale, "order %q is made at %s, but sales run from %s to %s", o.id, instant(c.now), instant(opens), instant(closes))
	case c.suspended:
		c.flag(NotOnSale, "order %q is made while sales are suspended", o.id)
	}
}
