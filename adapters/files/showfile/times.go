package showfile

import (
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // a container may have no zone files
)

var timePattern = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)[T ]+(\d\d?:\d\d)(:\d\d(?:\.\d+)?)? *(Z|UTC|[+-]\d\d(?::?\d\d)?)?$`)

const wallLayout = "2006-01-02 15:04:05"

func (b *builder) setZone(v value) error {
	name, err := v.text()
	if err != nil {
		return err
	}
	b.zone, err = time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return v.refuse("is %.80q; write an IANA name such as Europe/Helsinki", name)
	}
	b.Changes.TimeZone = &name
	return nil
}

// instant reads a time that has an offset, or else is local to the show's zone.
func (b *builder) instant(v value) (time.Time, error) {
	text, err := v.text()
	if err != nil {
		return time.Time{}, err
	}
	if parts := timePattern.FindStringSubmatch(strings.ToUpper(text)); parts != nil {
		date, clock, seconds, offset := parts[1], parts[2], parts[3], strings.Replace(parts[4], "UTC", "Z", 1)
		if seconds == "" {
			seconds = ":00"
		}
		for _, zone := range []string{"", "Z07:00", "Z0700", "Z07"} {
			t, err := time.Parse(wallLayout+zone, date+" "+clock+seconds+offset)
			if err == nil && offset == "" {
				return b.local(v, t)
			}
			if err == nil && !t.IsZero() {
				return t, nil
			}
		}
	}
	return time.Time{}, v.refuse("is %.80q; write a real date and time, such as 2027-06-01 20:00 or 2027-06-01T20:00:00+03:00", text)
}

// local finds the one instant at which the zone's clocks read as wall does in UTC.
func (b *builder) local(v value, wall time.Time) (time.Time, error) {
	if b.zone == nil {
		return time.Time{}, v.refuse("has no offset, so this file needs a time_zone; add one, or an offset such as +03:00")
	}
	// Each reading assumes the offset of a day earlier or later.
	var readings [2]time.Time
	var holds [2]bool
	for i, days := range [...]int{-1, 1} {
		_, offset := wall.AddDate(0, 0, days).In(b.zone).Zone()
		readings[i] = wall.Add(-time.Duration(offset) * time.Second).In(time.FixedZone("", offset))
		_, actual := readings[i].In(b.zone).Zone()
		holds[i] = actual == offset
	}
	first, second := readings[0].Format(time.RFC3339), readings[1].Format(time.RFC3339)
	switch {
	case holds[0] && holds[1] && first != second:
		return time.Time{}, v.refuse("occurs twice in %s, where the clocks go back; write %s for the first time or %s for the second", b.zone, first, second)
	case holds[0]:
		return readings[0], nil
	case holds[1]:
		return readings[1], nil
	}
	return time.Time{}, v.refuse("does not occur in %s, where the clocks go forward; choose another time, or write %s (%s there) or %s (%s there)",
		b.zone, second, readings[1].In(b.zone).Format("15:04"), first, readings[0].In(b.zone).Format("15:04"))
}
