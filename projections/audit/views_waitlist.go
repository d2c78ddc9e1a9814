package audit

import (
	"encoding/json"
	"strings"
	"time"

	"onsale/domain"
)

// placeNote is a fan's latest place on the waitlist. Its state follows from the offer's order,
// if there is one.
type placeNote struct {
	FanID    string `json:"fan_id"`
	OrderID  string `json:"order_id"`
	Quantity int    `json:"quantity"`
	at       time.Time
}

func (c *showChecker) notePlace(r *domain.Record) {
	places := c.history.places
	switch name, _, _ := strings.Cut(r.Type, "."); name {
	case "WaitlistJoined", "WaitlistLeft":
		note := &placeNote{at: r.At}
		_ = json.Unmarshal(r.Data, note) // the rules have reported what cannot be read
		places[note.FanID] = note
		if name == "WaitlistLeft" {
			delete(places, note.FanID)
		}
	case "SeatsHeld", "HoldExpired":
		if o := c.orders[c.named.OrderID]; o != nil {
			if note := places[o.fan.id]; note != nil && note.OrderID == c.named.OrderID {
				note.at = r.At
			}
		}
	}
}

func (c *showChecker) waitlistRows(showID string) table {
	rows := map[string][]any{}
	for fanID, note := range c.history.places {
		var state string
		switch offer := c.orders[note.OrderID]; {
		case c.cancelledAt != 0:
		case offer == nil:
			state = "waiting"
		case offer.unpaid():
			state = "offered"
		case offer.status == expired:
			state = "lapsed"
		}
		if state != "" {
			rows[fanID] = []any{fanID, showID, note.OrderID, state, note.Quantity, note.at}
		}
	}
	columns := []string{"fan_id", "show_id", "order_id", "state", "quantity", "at"}
	return newTable("waitlists", columns, rows, func(_ string, row []any) []any { return row })
}
