package show

import (
	"cmp"
	"maps"
	"time"

	"onsale/domain/seating"
)

// Limits of a show's settings.
const (
	MaxNameLength    = 200
	MaxPrice         = 1_000_000_000_000 // minor units; an order's total stays exact in a float64
	MaxSeatsPerOrder = seating.MaxParty
	MaxSeconds       = 7 * 24 * 60 * 60
	MaxRoomCapacity  = 10_000_000
	MaxRoomRate      = 1_000_000
)

// LatePayment is what happens to money for an order that has lost its seats.
type LatePayment string

// The policies for late payments.
const (
	RefundLatePayment LatePayment = "refund"
	ReviewLatePayment LatePayment = "review"
)

// Settings are everything about a show but its seats. They are stored in Created and Corrected.
type Settings struct {
	Name     string    `json:"name"`
	Venue    string    `json:"venue,omitempty"`
	Currency string    `json:"currency"`
	TimeZone string    `json:"time_zone"`
	StartsAt time.Time `json:"starts_at"`
	OnsaleAt time.Time `json:"onsale_at"`
	// SalesCloseAt is zero when sales close at StartsAt, and follow any change to it.
	SalesCloseAt     time.Time        `json:"sales_close_at,omitzero"`
	Prices           map[string]int64 `json:"prices"`
	HoldSeconds      int              `json:"hold_seconds"`
	PaymentSeconds   int              `json:"payment_seconds"`
	ExtensionSeconds int              `json:"extension_seconds"`
	OfferSeconds     int              `json:"offer_seconds"`
	MaxPerOrder      int              `json:"max_per_order"`
	MaxPerFan        int              `json:"max_per_fan"`
	LatePayment      LatePayment      `json:"late_payment"`
	Room             *Room            `json:"room,omitempty"`
	Stage            *seating.Point   `json:"stage,omitempty"`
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
}

// Changes names the settings to change; nil leaves one as it is. Prices change
// category by category.
type Changes struct {
	Name             *string
	Venue            *string
	Currency         *string
	TimeZone         *string
	StartsAt         *time.Time
	OnsaleAt         *time.Time
	SalesCloseAt     *time.Time
	Prices           map[string]int64
	HoldSeconds      *int
	PaymentSeconds   *int
	ExtensionSeconds *int
	OfferSeconds     *int
	MaxPerOrder      *int
	MaxPerFan        *int
	LatePayment      *LatePayment
	Room             *RoomChanges
	Stage            *seating.Point

	// These two change the show's Phases. Allocations change name by name, and the presales all at once.
	Allocations map[Allocation]AllocationChange
	Presales    *[]PresaleChange

	// These change its Tariff.
	TicketTypes *[]TicketType
	Fee         *Fee
	Tax         *Tax
	TaxUnsaid   bool // the caller left out whether Tax is included
	Seller      *Seller

	// These change its AfterSale.
	Transfers      *bool
	TransfersUntil *time.Time
	RefundsUntil   *time.Time

	// These change its Presentation.
	Description *string
	Picture     *string
	DoorsAt     *time.Time
}

// RoomChanges names the room's settings to change. Applied to a show without a
// room, it gives the show one.
type RoomChanges struct {
	OpensAt       *time.Time
	Capacity      *int
	RatePerSecond *float64
	PassSeconds   *int
	ClaimSeconds  *int
	Challenge     *bool
	Beacon        *bool `json:",omitempty"` // it changes the show's Phases
}

// Defaults returns the settings that apply where a show gives none.
func Defaults() Settings {
	return Settings{
		HoldSeconds: 600, PaymentSeconds: 300, ExtensionSeconds: 300, OfferSeconds: 1800,
		MaxPerOrder: 8, MaxPerFan: 8, LatePayment: RefundLatePayment,
	}
}

// With returns s changed by c, with every instant in UTC. s itself, which other
// goroutines may be reading, is left alone.
func (s Settings) With(c Changes) Settings {
	set(&s.Name, c.Name)
	set(&s.Venue, c.Venue)
	set(&s.Currency, c.Currency)
	set(&s.TimeZone, c.TimeZone)
	setTime(&s.StartsAt, c.StartsAt)
	setTime(&s.OnsaleAt, c.OnsaleAt)
	setTime(&s.SalesCloseAt, c.SalesCloseAt)
	set(&s.HoldSeconds, c.HoldSeconds)
	set(&s.PaymentSeconds, c.PaymentSeconds)
	set(&s.ExtensionSeconds, c.ExtensionSeconds)
	set(&s.OfferSeconds, c.OfferSeconds)
	set(&s.MaxPerOrder, c.MaxPerOrder)
	set(&s.MaxPerFan, c.MaxPerFan)
	set(&s.LatePayment, c.LatePayment)
	s.Stage = cmp.Or(c.Stage, s.Stage)

	prices := make(map[string]int64, len(s.Prices))
	maps.Copy(prices, s.Prices)
	maps.Copy(prices, c.Prices)
	s.Prices = prices

	if c.Room != nil {
		room := Room{Capacity: 10_000, RatePerSecond: 33, PassSeconds: 900, ClaimSeconds: 120, Challenge: true}
		set(&room, s.Room)
		setTime(&room.OpensAt, c.Room.OpensAt)
		set(&room.Capacity, c.Room.Capacity)
		set(&room.RatePerSecond, c.Room.RatePerSecond)
		set(&room.PassSeconds, c.Room.PassSeconds)
		set(&room.ClaimSeconds, c.Room.ClaimSeconds)
		set(&room.Challenge, c.Room.Challenge)
		s.Room = &room
	}
	return s
}

func set[T any](field, to *T) {
	if to != nil {
		*field = *to
	}
}

func setTime(field, to *time.Time) {
	if to != nil {
		*field = to.UTC().Truncate(time.Microsecond)
	}
}

// ClosesAt is when the show stops taking holds.
func (s *Settings) ClosesAt() time.Time {
	if s.SalesCloseAt.IsZero() {
		return s.StartsAt
	}
	return s.SalesCloseAt
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }
