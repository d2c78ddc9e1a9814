package support

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"onsale/domain/show"
	"onsale/readmodels"
)

// SeatThen says who had a seat at a moment.
type SeatThen struct {
	Status  string `json:"status" enum:"available,held,paying,sold,blocked"`
	OrderID string `json:"order_id,omitempty" doc:"The order that had it or, if it was free, the next that took it."`
	Text    string `json:"text"`
}

// SeatLines tells a seat's history, a line for each event.
func SeatLines(showID string, history []readmodels.HistoryEntry) []StoryLine {
	lines := make([]StoryLine, len(history))
	for i, e := range history {
		lines[i] = lineOf(showID, e, SeatEventInFull(e)+".")
	}
	return lines
}

// SeatAt tells of a seat that had this status at an instant, when the show's stream was at this version.
func SeatAt(zone *time.Location, history []readmodels.HistoryEntry, status show.Status, version int64, at time.Time) SeatThen {
	n := narrator{zone: zone}
	history = slices.DeleteFunc(slices.Clone(history), func(e readmodels.HistoryEntry) bool { return e.Door != nil })
	next := slices.IndexFunc(history, func(e readmodels.HistoryEntry) bool { return e.Version > version })
	if next < 0 {
		next = len(history)
	}
	then := SeatThen{Status: status.String(), Text: "At " + n.clock(at) + " the seat was "}
	switch {
	case status == show.Blocked && allocationAfter(history[:next]).Named():
		then.Text += "free, and kept in the allocation " + string(allocationAfter(history[:next])) + ", so it was not on general sale."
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
		then.Text += fmt.Sprintf(" An order took it %s later, at %s. %s", formatDuration(rest[0].At.Sub(at)), n.near(at, rest[0].At), n.outcome(rest, at))
	case next == 0:
		then.Text += then.Status + ". Its history has not caught up yet; ask again in a moment."
	default:
		first := next - 1
		for then.OrderID = history[first].OrderID; first > 0 && history[first-1].OrderID == then.OrderID && !frees(history[first-1]); {
			first--
		}
		how := map[show.Status]string{show.Held: "held by", show.Paying: "being paid for by", show.Sold: "sold to"}[status]
		then.Text += fmt.Sprintf("%s an order that took it %s earlier, at %s. %s",
			how, formatDuration(at.Sub(history[first].At)), n.near(at, history[first].At), n.outcome(history[first:], at))
	}
	return then
}

func allocationAfter(history []readmodels.HistoryEntry) show.Allocation {
	for _, e := range slices.Backward(history) {
		if e.Allocation != "" {
			return e.Allocation
		}
	}
	return show.GeneralAllocation
}

// SeatStatusInWords says how the last entry of a history left its seat. The status of a free seat in a
// named allocation is blocked, which would hide that a presale may sell it.
func SeatStatusInWords(history []readmodels.HistoryEntry) string {
	status := history[len(history)-1].Status
	if a := allocationAfter(history); status == show.Blocked.String() && a.Named() {
		return "kept for " + string(a)
	}
	return status
}

// SeatNotYetAdded tells of an instant before a seat joined the plan.
func SeatNotYetAdded(zone *time.Location, at time.Time) SeatThen {
	return SeatThen{Status: show.Blocked.String(), Text: "At " + narrator{zone: zone}.clock(at) + " the seat had not been added to the plan, so no fan could have it."}
}

func frees(e readmodels.HistoryEntry) bool { return !show.StatusNamed(e.Status).Taken() }

// outcome says what became of the order in the first entry of history.
func (n narrator) outcome(history []readmodels.HistoryEntry, asked time.Time) string {
	var told []string
	for _, e := range history {
		switch {
		case frees(e):
			what := SeatEventInWords(e)
			told = append(told, fmt.Sprintf("The seat was freed at %s: %s.", n.near(asked, e.At), strings.ToLower(what[:1])+what[1:]))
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
