package showfile

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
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
	lines := func(label string, texts []string) {
		for _, text := range texts {
			line(label, "%s", text)
			label = ""
		}
	}
	fmt.Fprintf(&text, "%s: %s\n", id, s.Name)
	if s.Venue != "" {
		line("Venue", "%s", s.Venue)
	}
	line("Time zone", "%s", s.TimeZone)
	line("Starts", "%s", local(s.StartsAt))
	describePresentation(&blocks.Listing, local, line)
	line("Sales open", "%s", local(s.OnsaleAt))
	line("Sales close", "%s", local(s.ClosesAt()))
	if blocks.Suspended {
		line("Sales", "suspended")
	}
	describeTariff(&blocks.Tariff, s.Currency, line)
	line("Limits", "%d an order, %d a fan", s.MaxPerOrder, s.MaxPerFan)
	line("Holds", "%s, and %s more to finish paying", duration(s.HoldSeconds), duration(s.PaymentSeconds))
	if s.ExtensionSeconds == 0 {
		line("Extension", "none")
	} else {
		line("Extension", "%s, once, if the fan asks", duration(s.ExtensionSeconds))
	}
	line("Waitlist", "an offer lasts %s", duration(s.OfferSeconds))
	line("Late payment", "%s", s.LatePayment)
	switch terms := blocks.AfterSale; {
	case terms.TransfersOff:
		line("Transfers", "off")
	case !terms.TransfersUntil.IsZero():
		line("Transfers", "until %s", local(terms.TransfersUntil))
	}
	if until := blocks.AfterSale.RefundsUntil; !until.IsZero() {
		line("Refunds", "buyers may refund their own tickets until %s", local(until))
	}
	if s.Room == nil {
		line("Waiting room", "none")
	} else {
		lines("Waiting room", roomLines(s.Room, blocks.UsesBeacon(), local))
	}
	for _, name := range slices.Sorted(maps.Keys(blocks.Phases.Allocations)) {
		release := "kept until staff release it"
		if at := blocks.Phases.Allocations[name].ReleaseAt; !at.IsZero() {
			release = "released " + local(at)
		}
		line("Allocation", "%s: %s, %s", name, countIn(blocks, name), release)
	}
	for _, presale := range blocks.Phases.Presales {
		lines("Presale", presaleLines(blocks, presale, local))
	}
	if s.Stage != nil {
		line("Stage", "at %g, %g", s.Stage.X, s.Stage.Y)
	}
	for _, standing := range plan.StandingSections() {
		line("Standing", "%s: %d places, category %s", standing.Section, standing.Capacity, standing.Category)
	}
	var arrangement []string
	for _, sections := range planfile.ArrangementOf(plan) {
		arrangement = append(arrangement, strings.Join(sections, " | "))
	}
	lines("From the stage", arrangement)
	text.WriteString("\n" + categoryTable(blocks) + totalsTable(&blocks.Listing))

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

func roomLines(room *show.Room, beacon bool, local func(time.Time) string) []string {
	opens, challenge := "at once", "no proof of work to join"
	if !room.OpensAt.IsZero() {
		opens = local(room.OpensAt)
	}
	if room.Challenge {
		challenge = "a proof of work to join, for fans who sign in by e-mail"
	}
	lines := []string{
		"opens " + opens,
		fmt.Sprintf("%d inside, %g admitted a second", room.Capacity, room.RatePerSecond),
		fmt.Sprintf("%s to claim a pass, which lasts %s", duration(room.ClaimSeconds), duration(room.PassSeconds)),
		challenge,
	}
	if beacon {
		lines = append(lines, "shuffled with a round of the public beacon")
	}
	return lines
}

// presaleLines starts each line with the presale's id, so that the line is clear by itself in a list of changes.
func presaleLines(blocks show.Blocks, p show.Presale, local func(time.Time) string) []string {
	var names []string
	for _, name := range p.Allocations {
		names = append(names, string(name))
	}
	lines := []string{
		p.Name,
		fmt.Sprintf("from %s to %s", local(p.OpensAt), local(p.ClosesAt)),
		fmt.Sprintf("%s, of %s", countIn(blocks, p.Allocations...), strings.Join(names, ", ")),
	}
	if p.MaxPerFan > 0 {
		lines = append(lines, fmt.Sprintf("%d a fan", p.MaxPerFan))
	}
	if p.Room == nil {
		lines = append(lines, "no waiting room")
	} else {
		room := roomLines(p.Room, p.Beacon, local)
		room[0] = "its waiting room " + room[0]
		lines = append(lines, room...)
	}
	for n := range lines {
		lines[n] = p.ID + ": " + lines[n]
	}
	return lines
}

func countIn(blocks show.Blocks, allocations ...show.Allocation) (seats domain.SeatCount) {
	for _, a := range blocks.Allocations {
		if slices.Contains(allocations, a) {
			seats++
		}
	}
	return seats
}

// categoryTable has a column for the seats of named allocations only if the show has some.
func categoryTable(blocks show.Blocks) string {
	type counts struct{ seats, blocked, allocated int }
	var all counts
	byCategory := map[string]*counts{}
	for _, category := range blocks.Plan.Categories {
		byCategory[category] = &counts{}
	}
	for i, a := range blocks.Allocations {
		for _, c := range [...]*counts{&all, byCategory[blocks.Plan.Seats[i].Category]} {
			c.seats++
			if a == show.BlockedAllocation {
				c.blocked++
			} else if a.Named() {
				c.allocated++
			}
		}
	}
	var table strings.Builder
	line := func(name, price string, seats, blocked, allocated, onSale any) {
		fmt.Fprintf(&table, "  %s\t%s\t%v\t%v\t", name, price, seats, blocked)
		if len(blocks.Phases.Allocations) > 0 {
			fmt.Fprintf(&table, "%v\t", allocated)
		}
		fmt.Fprintln(&table, onSale)
	}
	heading := "Price"
	if t := &blocks.Tariff; t.Fee != (show.Fee{}) || t.Tax.Percent > 0 && !t.Tax.Included {
		heading = "Face value"
	}
	line("Category", heading, "Seats", "Blocked", "Allocated", "On sale")
	for _, category := range blocks.Plan.Categories {
		price, c := "no price", byCategory[category]
		if minor, priced := blocks.Settings.Prices[category]; priced {
			price = money.Format(minor, blocks.Settings.Currency)
		}
		line(category, price, c.seats, c.blocked, c.allocated, c.seats-c.blocked-c.allocated)
	}
	line("In all", "", all.seats, all.blocked, all.allocated, all.seats-all.blocked-all.allocated)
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
