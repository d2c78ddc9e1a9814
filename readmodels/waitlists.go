package readmodels

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

// How a fan stands with a waitlist.
const (
	PartyWaits  = "waiting"
	OfferMade   = "offered"
	OfferLapsed = "lapsed"
)

// WaitlistPlace is how a fan stands with one show's waitlist.
type WaitlistPlace struct {
	ShowID   string    `json:"show_id"`
	State    string    `json:"state" enum:"waiting,offered,lapsed" doc:"An offer is also among the orders, until it lapses."`
	Quantity int       `json:"quantity"`
	At       time.Time `json:"at" doc:"When the party joined or changed its wish, or its offer was made or lapsed."`
}

// FanWaitlists returns the places under a fan's ids, newest first. An empty showID stands for every show.
func (v Views) FanWaitlists(ctx context.Context, fanIDs []string, showID string) ([]WaitlistPlace, error) {
	rows, _ := v.Pool.Query(ctx, `SELECT show_id, state, quantity, at AT TIME ZONE 'UTC' FROM views.waitlists
		WHERE fan_id = ANY ($1) AND $2 IN ('', show_id) ORDER BY at DESC, show_id LIMIT $3`, fanIDs, showID, MaxFanOrders)
	places, err := pgx.CollectRows(rows, pgx.RowToStructByPos[WaitlistPlace])
	if err != nil {
		return nil, fmt.Errorf("read a fan's waitlists: %w", err)
	}
	return places, nil
}

// ShowsAwaitedBy returns the shows in which a fan is on the waitlist, holds seats or has an offer of a ticket.
func (v Views) ShowsAwaitedBy(ctx context.Context, fanID string) ([]string, error) {
	rows, _ := v.Pool.Query(ctx, `SELECT show_id FROM views.waitlists WHERE fan_id = $1 AND state <> 'lapsed'
		UNION SELECT show_id FROM views.orders WHERE fan_id = $1 AND status = 'held'
		UNION SELECT show_id FROM views.transfers WHERE to_fan_id = $1 AND state = 'open'`, fanID)
	showIDs, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("read where a fan waits: %w", err)
	}
	return showIDs, nil
}
