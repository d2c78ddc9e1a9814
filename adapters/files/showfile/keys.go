package showfile

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"onsale/domain/money"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// builder applies a file's keys to a show.
type builder struct {
	Show
	zone *time.Location
}

// newShow applies entries in order, so a showtime's own win over the shared ones.
func newShow(whole value, entries []value) (Show, error) {
	var b builder
	// Read the time zone and the currency first, because times and prices depend on them.
	if v, ok := find(entries, "time_zone"); ok {
		if err := b.setZone(v); err != nil {
			return Show{}, err
		}
	}
	if v, ok := find(entries, "currency"); ok {
		if err := b.setCurrency(v); err != nil {
			return Show{}, err
		}
	}
	if err := b.keys().apply(entries); err != nil {
		return Show{}, err
	}
	if b.ID == "" {
		return Show{}, whole.refuse("needs an id")
	}
	return b.Show, nil
}

func (b *builder) keys() keys {
	c := &b.Changes
	readElsewhere := func(value) error { return nil }
	return keys{
		"id":                b.setID,
		"name":              into(&c.Name, value.text),
		"venue":             into(&c.Venue, value.text),
		"description":       into(&c.Description, value.text),
		"picture":           b.setPicture,
		"doors_at":          into(&c.DoorsAt, b.doors),
		"plan":              b.setPlan,
		"starts_at":         into(&c.StartsAt, b.instant),
		"onsale_at":         into(&c.OnsaleAt, b.instant),
		"sales_close_at":    into(&c.SalesCloseAt, b.instant),
		"transfers":         into(&c.Transfers, value.boolean),
		"transfers_until":   into(&c.TransfersUntil, b.instant),
		"refunds_until":     into(&c.RefundsUntil, b.instant),
		"prices":            b.setPrices,
		"ticket_types":      b.setTicketTypes,
		"fee":               into(&c.Fee, b.fee),
		"tax":               into(&c.Tax, b.tax),
		"seller":            into(&c.Seller, b.seller),
		"hold_seconds":      into(&c.HoldSeconds, value.whole),
		"payment_seconds":   into(&c.PaymentSeconds, value.whole),
		"extension_seconds": into(&c.ExtensionSeconds, value.whole),
		"offer_seconds":     into(&c.OfferSeconds, value.whole),
		"standing":          b.setStanding,
		"max_per_order":     into(&c.MaxPerOrder, value.whole),
		"max_per_fan":       into(&c.MaxPerFan, value.whole),
		"late_payment":      into(&c.LatePayment, latePayment),
		"room":              b.setRoom,
		"stage":             into(&c.Stage, point),
		"suspended":         into(&b.Suspended, value.boolean),
		"blocked":           b.addBlocked,
		"allocations":       b.addAllocations,
		"presales":          b.setPresales,
		"arrangement":       b.setArrangement,
		"time_zone":         readElsewhere,
		"currency":          readElsewhere,
		"showtimes":         readElsewhere,
	}
}

func (b *builder) setID(v value) (err error) {
	b.ID, err = v.text()
	if err != nil {
		return err
	}
	if err := show.CheckID(b.ID); err != nil {
		return fmt.Errorf("line %d: %w", v.line, err)
	}
	return nil
}

func (b *builder) setPlan(v value) (err error) {
	b.PlanPath, err = v.text()
	if strings.Contains(b.PlanPath, "\n") {
		return v.refuse("must be the path of a plan file, not its text")
	}
	return err
}

func (b *builder) setCurrency(v value) error {
	text, err := v.text()
	if err != nil {
		return err
	}
	code := strings.ToUpper(text)
	if _, known := money.Digits(code); !known {
		return v.refuse("is %.80q; write an ISO 4217 code such as EUR", text)
	}
	b.Changes.Currency = &code
	return nil
}

func (b *builder) setRoom(v value) error {
	b.Changes.Room = cmp.Or(b.Changes.Room, &show.RoomChanges{})
	return b.roomKeys(b.Changes.Room).read(v)
}

func (b *builder) roomKeys(room *show.RoomChanges) keys {
	return keys{
		"opens_at":        into(&room.OpensAt, b.instant),
		"capacity":        into(&room.Capacity, value.whole),
		"rate_per_second": into(&room.RatePerSecond, value.number),
		"pass_seconds":    into(&room.PassSeconds, value.whole),
		"claim_seconds":   into(&room.ClaimSeconds, value.whole),
		"challenge":       into(&room.Challenge, value.boolean),
		"beacon":          into(&room.Beacon, value.boolean),
	}
}

func (b *builder) addBlocked(v value) error {
	b.Blocked = cmp.Or(b.Blocked, &seating.Selection{})
	return selectionKeys(b.Blocked).read(v)
}

func selectionKeys(s *seating.Selection) keys {
	return keys{
		"categories": addTo(&s.Categories, value.text),
		"sections":   addTo(&s.Sections, value.text),
		"rows":       addTo(&s.Rows, row),
		"seat_ids":   addTo(&s.SeatIDs, value.text),
	}
}

// setArrangement replaces the lines, so that a showtime can have others.
func (b *builder) setArrangement(v value) error {
	var lines [][]string
	err := addTo(&lines, func(line value) (names []string, err error) {
		err = addTo(&names, value.text)(line)
		return names, err
	})(v)
	b.Arrangement = lines
	return err
}

// setStanding replaces the list, so that a showtime can have other capacities or none.
func (b *builder) setStanding(v value) error {
	b.Standing = []seating.StandingSection{}
	return addTo(&b.Standing, standingSection)(v)
}

func standingSection(v value) (seating.StandingSection, error) {
	var section, category *string
	var capacity *int
	err := keys{"section": into(&section, value.text), "category": into(&category, value.text), "capacity": into(&capacity, value.whole)}.read(v)
	if err != nil {
		return seating.StandingSection{}, err
	}
	if section == nil || category == nil || capacity == nil {
		return seating.StandingSection{}, v.refuse("needs a section, a category and a capacity")
	}
	return seating.StandingSection{Section: *section, Category: *category, Capacity: *capacity}, nil
}

func row(v value) (seating.Row, error) {
	var section, name *string
	if err := (keys{"section": into(&section, value.text), "row": into(&name, value.text)}).read(v); err != nil {
		return seating.Row{}, err
	}
	if section == nil || name == nil {
		return seating.Row{}, v.refuse("needs both section and row")
	}
	return seating.Row{Section: *section, Row: *name}, nil
}

func latePayment(v value) (show.LatePayment, error) {
	text, err := v.text()
	return show.LatePayment(strings.ToLower(text)), err
}

func point(v value) (seating.Point, error) {
	var x, y *float64
	if err := (keys{"x": into(&x, value.number), "y": into(&y, value.number)}).read(v); err != nil {
		return seating.Point{}, err
	}
	if x == nil || y == nil {
		return seating.Point{}, v.refuse("needs both x and y")
	}
	return seating.Point{X: *x, Y: *y}, nil
}

func into[T any](field **T, read func(value) (T, error)) func(value) error {
	return func(v value) error {
		result, err := read(v)
		*field = &result
		return err
	}
}

// addTo appends to a list. So a showtime adds to the seats that the file blocks for all showtimes,
// and cannot unblock them by accident.
func addTo[T any](list *[]T, read func(value) (T, error)) func(value) error {
	return func(v value) error {
		items, err := v.items()
		if err != nil {
			return err
		}
		for _, item := range items {
			result, err := read(item)
			if err != nil {
				return err
			}
			*list = append(*list, result)
		}
		return nil
	}
}
