package support

import (
	"fmt"
	"time"

	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

// narrator puts one show's events into words, with times on the venue's clock.
type narrator struct {
	showID string
	plan   *seating.Plan
	zone   *time.Location
	phases show.Phases
}

func narratorOf(showID string, l *show.Listing) narrator {
	return narrator{showID, l.Plan, readmodels.Zone(l.Settings.TimeZone), l.Phases}
}

func (n narrator) clock(t time.Time) string { return t.In(n.zone).Format("15:04:05 MST on 2 Jan 2006") }

// near formats t, and leaves out the date if it is the same as that of told.
func (n narrator) near(told, t time.Time) string {
	const day = time.DateOnly + "Z07:00"
	if t = t.In(n.zone); t.Format(day) == told.In(n.zone).Format(day) {
		return t.Format(time.TimeOnly)
	}
	return n.clock(t)
}

// seats names seats by their labels, a row at a time: "C, row 1, seats 1, 2".
func (n narrator) seats(ids []string) string { return n.plan.NameSeats(ids) }

// formatDuration writes a length of time, precisely enough to show a race of milliseconds.
func formatDuration(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	case d < 2*time.Minute:
		return fmt.Sprintf("%.1f seconds", d.Seconds())
	case d < 2*time.Hour:
		return fmt.Sprintf("%.0f minutes", d.Minutes())
	case d < 48*time.Hour:
		return fmt.Sprintf("%.0f hours", d.Hours())
	}
	return fmt.Sprintf("%.0f days", d.Hours()/24)
}

// presale names a presale as fans saw it, or by its id if the show no longer has it.
func (n narrator) presale(id string) string {
	if p := n.phases.Presale(id); p != nil {
		return p.Name
	}
	return id
}
