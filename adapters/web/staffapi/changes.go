package staffapi

import (
	"time"

	"onsale/adapters/web"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Changes names the settings to change; nil leaves one as it is. Prices change
// category by category.
//
// Its JSON is digested for idempotency keys, so the fields keep their order, and a new one is omitempty.
type Changes struct {
	Name             *string           `json:"name,omitempty" doc:"What fans see the show called."`
	Venue            *string           `json:"venue,omitempty" doc:"Where it takes place."`
	Currency         *string           `json:"currency,omitempty" doc:"ISO 4217 code. It cannot change later."`
	TimeZone         *string           `json:"time_zone,omitempty" doc:"The venue's IANA zone, in which fans see times."`
	StartsAt         *time.Time        `json:"starts_at,omitempty" doc:"When the show begins."`
	OnsaleAt         *time.Time        `json:"onsale_at,omitempty" doc:"When holds begin."`
	SalesCloseAt     *time.Time        `json:"sales_close_at,omitempty" doc:"When holds end. Default: the start."`
	Prices           map[string]int64  `json:"prices,omitempty" doc:"The face value of a standard ticket in each category, in minor units."`
	HoldSeconds      *int              `json:"hold_seconds,omitempty" doc:"How long a hold lasts. Default 600."`
	PaymentSeconds   *int              `json:"payment_seconds,omitempty" doc:"How long a payment may run on past its hold. Default 300."`
	ExtensionSeconds *int              `json:"extension_seconds,omitempty" doc:"How much more time a fan may ask for, once. Default 300; 0 for none."`
	OfferSeconds     *int              `json:"offer_seconds,omitempty" doc:"How long an offer from the waitlist lasts. Default 1800."`
	MaxPerOrder      *int              `json:"max_per_order,omitempty" doc:"Seats in one order. Default 8."`
	MaxPerFan        *int              `json:"max_per_fan,omitempty" doc:"Seats for one fan, over all orders. Default 8."`
	LatePayment      *show.LatePayment `json:"late_payment,omitempty" doc:"For money whose order has lost its seats: refund (default) or review."`
	Room             *RoomChanges      `json:"room,omitempty" doc:"The waiting room. Default: none."`
	Stage            *web.Point        `json:"stage,omitempty" doc:"Where the stage is on the plan. Default: worked out from the plan."`

	Allocations map[show.Allocation]AllocationChange `json:"allocations,omitempty" doc:"Seats that are kept from general sale, by name. They change name by name."`
	Presales    *[]PresaleChange                     `json:"presales,omitempty" doc:"All of the show's presales, up to 20. An empty list removes them."`

	TicketTypes *[]web.TicketType `json:"ticket_types,omitempty" doc:"All of the show's ticket types besides standard, up to 20. An empty list removes them."`
	Fee         *web.Fee          `json:"fee,omitempty" doc:"It replaces the whole fee. An empty one removes it."`
	Tax         *TaxChange        `json:"tax,omitempty" doc:"An empty one removes the tax."`
	Seller      *web.Seller       `json:"seller,omitempty" doc:"It replaces the whole seller."`

	Transfers      *bool      `json:"transfers,omitempty" doc:"Fans may pass tickets to one another. Default true."`
	TransfersUntil *time.Time `json:"transfers_until,omitempty" doc:"When transfers close. Default: the start. It moves with the start unless it is given."`
	RefundsUntil   *time.Time `json:"refunds_until,omitempty" doc:"Until then buyers may refund their own tickets. Default: no window. A time in the past closes it."`

	Description *string    `json:"description,omitempty" doc:"Plain text of up to 4,000 characters, with an empty line between paragraphs. An empty one removes it."`
	Picture     *string    `json:"picture,omitempty" doc:"The digest of a picture of the kind show, from POST /admin/pictures. An empty one removes it."`
	DoorsAt     *time.Time `json:"doors_at,omitempty" doc:"When the doors open: at the start, or up to 18 hours before. It moves with the start unless it is given. 0001-01-01T00:00:00Z removes it."`
}

// TaxChange replaces a show's tax. A forgotten field must not change what fans pay.
type TaxChange struct {
	Name     string  `json:"name,omitempty" dependentRequired:"percent" doc:"Such as VAT. Default: Tax."`
	Percent  float64 `json:"percent,omitempty" doc:"With up to three decimals."`
	Included *bool   `json:"included,omitempty" dependentRequired:"percent" doc:"Prices and fees contain it; otherwise it is added to them. Default: false. It is required for a new rate of a tax that is included now."`
}

func (t *TaxChange) domain() *show.Tax {
	if t == nil {
		return nil
	}
	return &show.Tax{Name: t.Name, Percent: t.Percent, Included: t.Included != nil && *t.Included}
}

// RoomChanges names the room's settings to change. Applied to a show without a
// room, it gives the show one.
type RoomChanges struct {
	OpensAt       *time.Time `json:"opens_at,omitempty" doc:"When fans may start to join. Default: now."`
	Capacity      *int       `json:"capacity,omitempty" doc:"Fans inside at once. Default 10000."`
	RatePerSecond *float64   `json:"rate_per_second,omitempty" doc:"Fans called each second. Default 33."`
	PassSeconds   *int       `json:"pass_seconds,omitempty" doc:"How long a pass lasts. Default 900."`
	ClaimSeconds  *int       `json:"claim_seconds,omitempty" doc:"How long a called fan's slot waits for them. Default 120."`
	Challenge     *bool      `json:"challenge,omitempty" doc:"Ask fans who signed in by e-mail for a proof of work. Default true."`
	Beacon        *bool      `json:"beacon,omitempty" doc:"Mix a round of the public beacon into the shuffle. The server needs --beacon-url. Default false."`
}

func (c Changes) domain() show.Changes {
	return show.Changes{
		Name: c.Name, Venue: c.Venue, Currency: c.Currency, TimeZone: c.TimeZone,
		StartsAt: c.StartsAt, OnsaleAt: c.OnsaleAt, SalesCloseAt: c.SalesCloseAt, Prices: c.Prices,
		HoldSeconds: c.HoldSeconds, PaymentSeconds: c.PaymentSeconds, ExtensionSeconds: c.ExtensionSeconds, OfferSeconds: c.OfferSeconds,
		MaxPerOrder: c.MaxPerOrder, MaxPerFan: c.MaxPerFan, LatePayment: c.LatePayment,
		Room: (*show.RoomChanges)(c.Room), Stage: (*seating.Point)(c.Stage),
		Allocations: allocationChanges(c.Allocations), Presales: presaleChanges(c.Presales),
		TicketTypes: ticketTypes(c.TicketTypes), Fee: (*show.Fee)(c.Fee), Tax: c.Tax.domain(), TaxUnsaid: c.Tax != nil && c.Tax.Included == nil,
		Seller:    (*show.Seller)(c.Seller),
		Transfers: c.Transfers, TransfersUntil: c.TransfersUntil, RefundsUntil: c.RefundsUntil,
		Description: c.Description, Picture: c.Picture, DoorsAt: c.DoorsAt,
	}
}

func ticketTypes(given *[]web.TicketType) *[]show.TicketType {
	if given == nil {
		return nil
	}
	types := make([]show.TicketType, len(*given))
	for n, k := range *given {
		types[n] = show.TicketType(k)
	}
	return &types
}
