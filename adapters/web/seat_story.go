package web

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"onsale/domain/show"
	"onsale/readmodels"
)

// SeatStory is a seat's past in plain words.
type SeatStory struct {
	Seat  SeatView    `json:"seat" doc:"As it stands now."`
	Lines []StoryLine `json:"timeline" doc:"Oldest first."`
	Then  *SeatThen   `json:"then,omitempty" doc:"Given with 'at'."`
}

// SeatThen says who had a seat at a moment.
type SeatThen struct {
	Status  string `json:"status" enum:"available,held,paying,sold,blocked"`
	OrderID string `json:"order_id,omitempty" doc:"The order that had it or, if it was free, the next that took it."`
	Text    string `json:"text"`
}

type seatStoryInput struct {
	ShowPath
	SeatID string `path:"seat"`
	At     string `query:"at" doc:"An instant to ask about."`
}

func (c console) seatStory(ctx context.Context, _ caller, in *seatStoryInput) (*body[SeatStory], error) {
	at, err := instant("at", in.At)
	if err != nil {
		return nil, err
	}
	m, history, err := c.seatHistory(ctx, in.ShowID, in.SeatID)
	if err != nil {
		return nil, err
	}
	now := m.Snapshot(c.Now(), nil)
	i, _ := now.Plan.Index(in.SeatID) // it has a history
	story := SeatStory{Seat: seatViewOf(&now.Listing, i, now.Seats[i]), Lines: make([]StoryLine, len(history))}
	for n, e := range history {
		story.Lines[n] = lineOf(in.ShowID, e, e.InWords()+".")
	}
	if in.At != "" {
		then, err := c.mapAt(ctx, in.ShowID, m, readmodels.Moment{Time: at})
		if err != nil {
			return nil, err
		}
		story.Then = narratorOf(in.ShowID, &now.Listing).seatThen(history, then.Seats[i], then.Version, at)
	}
	return &body[SeatStory]{story}, nil
}

// seatThen tells of a seat that had this status at a version and an instant.
func (n narrator) seatThen(history []readmodels.HistoryEntry, status show.Status, version int64, at time.Time) *SeatThen {
	next := slices.IndexFunc(history, func(e readmodels.HistoryEntry) bool { return e.Version > version })
	if next < 0 {
		next = len(history)
	}
	then := &SeatThen{Status: status.String(), Text: "At " + n.clock(at) + " the seat was "}
	switch {
	case status == show.Blocked:
		then.Text += "blocked, so no fan could have it."
	case status == show.Available:
		then.Text += "free."
		taken := slices.IndexFunc(history[next:], func(e readmodels.HistoryEntry) bool { return e.OrderID != "" && !frees(e) })
		if taken < 0 {
			then.Text += " Nobody has taken it since."
			break
		}
		rest := history[next+taken:]
		then.OrderID = rest[0].OrderID
		then.Text += fmt.Sprintf(" An order took it %s later, at %s. %s", lapse(rest[0].At.Sub(at)), n.near(at, rest[0].At), n.fate(rest, at))
	case next == 0:
		then.Text += then.Status + ". Its history has not caught up yet; ask again in a moment."
	default:
		first := next - 1
		for then.OrderID = history[first].OrderID; first > 0 && history[first-1].OrderID == then.OrderID && !frees(history[first-1]); {
			first--
		}
		how := map[show.Status]string{show.Held: "held by", show.Paying: "being paid for by", show.Sold: "sold to"}[status]
		then.Text += fmt.Sprintf("%s an order that took it %s earlier, at %s. %s",
			how, lapse(at.Sub(history[first].At)), n.near(at, history[first].At), n.fate(history[first:], at))
	}
	return then
}

func frees(e readmodels.HistoryEntry) bool { return e.Status == show.Available.String() }

// fate says what became of the order with which this part of a seat's history opens.
func (n narrator) fate(history []readmodels.HistoryEntry, asked time.Time) string {
	var told []string
	for _, e := range history {
		switch {
		case frees(e):
			words := e.InWords()
			told = append(told, fmt.Sprintf("The seat was freed at %s: %s.", n.near(asked, e.At), strings.ToLower(words[:1])+words[1:]))
			return strings.Join(told, " ")
		case e.Status == show.Sold.String() && told == nil:
			told = append(told, "That order got its ticket at "+n.near(asked, e.At)+".")
		}
	}
	if told == nil {
		return "That order has not been paid for yet."
	}
	return told[0] + " The ticket is still valid."
}

// near writes t, and leaves out the date if it is that of a time already told.
func (n narrator) near(told, t time.Time) string {
	const day = time.DateOnly + "Z07:00"
	if t = t.In(n.zone); t.Format(day) == told.In(n.zone).Format(day) {
		return t.Format(time.TimeOnly)
	}
	return n.clock(t)
}

// lapse writes a length of time, finely enough to tell a race of milliseconds.
func lapse(d time.Duration) string {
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
