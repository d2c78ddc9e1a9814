package language

import (
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/text/number"

	"onsale/domain/seating"
)

// Money writes an amount of minor units: €1,095.00 in English, 1.095,00 € in German.
func (l Language) Money(minor int64, currency string) string {
	key := amount{l, minor, currency}
	text, ok := amounts().GetIfPresent(key)
	if !ok {
		text = folders[l.index].money().Format(minor, currency)
		amounts().Set(key, text)
	}
	return text
}

type amount struct {
	in       Language
	minor    int64
	currency string
}

// amounts keeps the latest that were written. A show's receipts repeat a few prices, and each takes microseconds to write.
var amounts = sync.OnceValue(func() *otter.Cache[amount, string] {
	return otter.Must(&otter.Options[amount, string]{MaximumSize: 2048})
})

// Percent writes a rate, such as 8.875%.
func (l Language) Percent(rate float64) string {
	return l.T("locale.percent", "number", folders[l.index].numbers.Sprint(number.Decimal(rate, number.MaxFractionDigits(10))))
}

// Time writes a date and a time of day, in the zone that t has: 1 June 2100, 20:00 EEST.
func (l Language) Time(t time.Time) string {
	return l.T("locale.time", "day", t.Format("2"), "month", l.nth("locale.months", int(t.Month())-1), "year", strconv.Itoa(t.Year()),
		"hour", t.Format("15"), "minute", t.Format("04"), "zone", t.Format("MST"))
}

// DayAndTime is Time with the day of the week.
func (l Language) DayAndTime(t time.Time) string {
	return l.T("locale.with_weekday", "weekday", l.nth("locale.weekdays", int(t.Weekday())), "time", l.Time(t))
}

// Doors says when a show's doors open, in the zone that its start has, or is empty if that time is zero.
func (l Language) Doors(doors, start time.Time) string {
	if doors.IsZero() {
		return ""
	}
	doors = doors.In(start.Location())
	if doors.Day() != start.Day() {
		return l.T("shop.doors", "time", l.Time(doors))
	}
	return l.T("shop.doors", "time", l.T("locale.clock", "hour", doors.Format("15"), "minute", doors.Format("04")))
}

// nth picks from a message that is a list of names with a plain space between them.
func (l Language) nth(id string, n int) string { return strings.Split(l.T(id), " ")[n] }

// Labelled puts a colon between a label and its value, spaced as the language does it.
func (l Language) Labelled(label, value string) string {
	return l.T("locale.labelled", "label", label, "value", value)
}

// And joins a few items with the language's "and".
func (l Language) And(items []string) (joined string) {
	for n, item := range items {
		if n > 0 {
			item = l.T("locale.and", "first", joined, "second", item)
		}
		joined = item
	}
	return joined
}

// Seat is seating.Seat.Name in this language. Labels stay as the plan has them.
func (l Language) Seat(s *seating.Seat) string { return s.NameWith(nouns{l}) }

// Seats is seating.Plan.NameSeats in this language.
func (l Language) Seats(plan *seating.Plan, ids []string) string {
	return plan.NameSeatsWith(nouns{l}, ids)
}

// nouns implements seating.Nouns.
type nouns struct{ Language }

func (n nouns) Row(label string) string { return n.T("locale.row", "label", label) }
func (n nouns) Standing() string        { return n.T("locale.standing") }

func (n nouns) Places(count int, standing bool, labels string) string {
	if standing {
		return n.T("locale.standing_places", "count", count, "labels", labels)
	}
	return n.T("locale.seats", "count", count, "labels", labels)
}
