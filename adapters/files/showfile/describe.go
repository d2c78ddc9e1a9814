package showfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"onsale/adapters/files/planfile"
	"onsale/domain"
	"onsale/domain/money"
	"onsale/domain/show"
)

// Describe prints a show as fans will see it, for its operator to check.
func Describe(w io.Writer, id string, blocks show.Blocks) error {
	s, plan := blocks.Settings, blocks.Plan
	zone, err := time.LoadLocation(s.TimeZone)
	if err != nil {
		return domain.Refuse(domain.Invalid, "time_zone %.80q is unknown", s.TimeZone)
	}
	local := func(t time.Time) string { return localTime(t.In(zone)) }

	var text strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "  %s\t%s\n", label, fmt.Sprintf(format, args...))
	}
	fmt.Fprintf(&text, "%s: %s\n", id, s.Name)
	if s.Venue != "" {
		line("Venue", "%s", s.Venue)
	}
	line("Time zone", "%s", s.TimeZone)
	line("Starts", "%s", local(s.StartsAt))
	line("Sales open", "%s", local(s.OnsaleAt))
	line("Sales close", "%s", local(s.ClosesAt()))
	if blocks.Suspended {
		line("Sales", "suspended")
	}
	line("Limits", "%d an order, %d a fan", s.MaxPerOrder, s.MaxPerFan)
	line("Holds", "%s, and %s more to finish paying", duration(s.HoldSeconds), duration(s.PaymentSeconds))
	if s.ExtensionSeconds == 0 {
		line("Extension", "none")
	} else {
		line("Extension", "%s, once, if the fan asks", duration(s.ExtensionSeconds))
	}
	line("Waitlist", "an offer lasts %s", duration(s.OfferSeconds))
	line("Late payment", "%s", s.LatePayment)
	if room := s.Room; room == nil {
		line("Waiting room", "none")
	} else {
		opens := "at once"
		if !room.OpensAt.IsZero() {
			opens = local(room.OpensAt)
		}
		line("Waiting room", "opens %s", opens)
		line("", "%d inside, %g admitted a second", room.Capacity, room.RatePerSecond)
		line("", "%s to claim a pass, which lasts %s", duration(room.ClaimSeconds), duration(room.PassSeconds))
		if room.Challenge {
			line("", "a proof of work to join, for fans who sign in by e-mail")
		} else {
			line("", "no proof of work to join")
		}
	}
	for _, standing := range plan.StandingSections() {
		line("Standing", "%s: %d places, category %s", standing.Section, standing.Capacity, standing.Category)
	}
	label := "From the stage"
	for _, sections := range planfile.ArrangementOf(plan) {
		line(label, "%s", strings.Join(sections, " | "))
		label = ""
	}
	text.WriteString("\n" + categoryTable(blocks))

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, text.String()); err != nil {
		return err
	}
	return table.Flush()
}

// Changes returns the lines of a show's description that an update takes away, marked
// with "-", and those that it brings, marked with "+".
func Changes(id string, before, after show.Blocks) (string, error) {
	var was, is, changes strings.Builder
	if err := errors.Join(Describe(&was, id, before), Describe(&is, id, after)); err != nil {
		return "", err
	}
	list := func(mark string, text, other *strings.Builder) {
		kept := map[string]bool{}
		for line := range strings.Lines(other.String()) {
			kept[strings.Join(strings.Fields(line), " ")] = true // a wider value shifts its whole column
		}
		for line := range strings.Lines(text.String()) {
			if !kept[strings.Join(strings.Fields(line), " ")] {
				changes.WriteString(mark + line)
			}
		}
	}
	list("-", &was, &is)
	list("+", &is, &was)
	return changes.String(), nil
}

func categoryTable(blocks show.Blocks) string {
	s, plan := blocks.Settings, blocks.Plan
	seats, blocked, allBlocked := map[string]int{}, map[string]int{}, 0
	for i := range plan.Seats {
		seat := &plan.Seats[i]
		seats[seat.Category]++
		if blocks.Blocked[i] {
			blocked[seat.Category]++
			allBlocked++
		}
	}
	var table strings.Builder
	line := func(name, price string, seats, blocked int) {
		fmt.Fprintf(&table, "  %s\t%s\t%d\t%d\t%d\n", name, price, seats, blocked, seats-blocked)
	}
	table.WriteString("  Category\tPrice\tSeats\tBlocked\tOn sale\n")
	for _, category := range plan.Categories {
		price := "no price"
		if minor, priced := s.Prices[category]; priced {
			price = money.Format(minor, s.Currency)
		}
		line(category, price, seats[category], blocked[category])
	}
	line("In all", "", len(plan.Seats), allBlocked)
	return table.String()
}

func localTime(t time.Time) string {
	if t.Second() != 0 {
		return t.Format("Mon 2 Jan 2006, 15:04:05 (UTC-07:00)")
	}
	return t.Format("Mon 2 Jan 2006, 15:04 (UTC-07:00)")
}

func duration(seconds int) string {
	if seconds%60 == 0 {
		return fmt.Sprintf("%d min", seconds/60)
	}
	return fmt.Sprintf("%d s", seconds)
}
