package readmodels

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
	"onsale/domain/show"
)

// HistoryEntry is one event in a seat's past.
type HistoryEntry struct {
	Version    int64           `json:"version" doc:"Counts the show's stream."`
	At         time.Time       `json:"at"`
	Type       string          `json:"type"`
	Status     string          `json:"status" doc:"The seat's, after the event."`
	OrderID    string          `json:"order_id"`
	Allocation show.Allocation `json:"allocation,omitempty" doc:"Where the event put the seat, if it changed that."`
	Actor      domain.Actor    `json:"actor" doc:"fan:ID, staff:KEY-NAME or system."`
	RequestID  string          `json:"request_id,omitempty"`
	Reason     string          `json:"reason,omitempty" doc:"Why, if staff did it."`
	Change     string          `json:"change,omitempty" db:"-" doc:"What a change of the plan did to the seat."`
	Retyped    bool            `json:"retyped,omitempty" db:"-" doc:"The event is part of a move that kept the seat, and changed the ticket's type."`
	Door       *DoorScan       `json:"door,omitempty" db:"-" doc:"Given for an event of the door's stream. The version is then the last of the show that came before it."`
	SeatDetails
}

// NewHistoryEntry describes r for each of the seats that it moves. The entry's status follows
// from this event alone; resolveStatuses corrects it from the seat's earlier entries.
func NewHistoryEntry(r domain.Record, move show.Move) (HistoryEntry, error) {
	meta, err := r.DecodeMeta()
	return HistoryEntry{
		Version: r.Version, At: r.At, Type: r.Type, Status: move.To.String(),
		OrderID: move.OrderID, Allocation: move.Allocation, Actor: meta.Actor, RequestID: meta.Request,
	}, err
}

// resolveStatuses sorts one seat's history, and gives each entry the status in which it left the seat,
// and the order that had the seat. Both can depend on earlier entries: a freed seat is blocked
// if an earlier entry blocked it.
func resolveStatuses(history []HistoryEntry) []HistoryEntry {
	slices.SortFunc(history, func(a, b HistoryEntry) int { return cmp.Compare(a.Version, b.Version) })
	state, orderID := show.SeatState{Allocation: show.GeneralAllocation}, ""
	for i := range history {
		e := &history[i]
		state = state.After(show.Move{To: show.StatusNamed(e.Status), KeepsStatus: e.OrderID == "", Allocation: e.Allocation})
		if e.OrderID == "" && state.Status.Taken() {
			e.OrderID = orderID
		}
		e.Status, orderID = state.Status.String(), e.OrderID
		if i > 0 && history[i-1].Version+1 == e.Version && show.Codec.Name(e.Type) == domain.NameOf[*show.TicketsMoved]() {
			history[i-1].Retyped, e.Retyped = true, true // the event before a move voids the old tickets
		}
	}
	return history
}

// SeatHistory returns every event that has moved a seat, oldest first, with staff's reasons.
// m is the show's map.
func (v Views) SeatHistory(ctx context.Context, m *SeatMap, showID, seatID string) ([]HistoryEntry, error) {
	history, err := m.planEntries(seatID)
	if err != nil {
		return nil, err
	}
	rows, _ := v.Pool.Query(ctx, `
		SELECT version, at AT TIME ZONE 'UTC', type, status, order_id, allocation, actor, request_id, '', ticket_type_name, document, fee_kept
		FROM views.seat_history WHERE show_id = $1 AND seat_id = $2 ORDER BY version`, showID, seatID)
	if history, err = pgx.AppendRows(history, rows, pgx.RowToStructByPos[HistoryEntry]); err != nil {
		return nil, fmt.Errorf("read a seat's history: %w", err)
	}
	return resolveStatuses(history), v.AddReasons(ctx, history)
}

// AddReasons fills in why staff did what they did, unless that has been erased.
func (v Views) AddReasons(ctx context.Context, history []HistoryEntry) error {
	requests := make([]string, len(history))
	for i, entry := range history {
		if !strings.HasPrefix(string(entry.Actor), string(domain.FanActor(""))) {
			requests[i] = entry.RequestID
		}
	}
	if cmp.Or(requests...) == "" {
		return nil
	}
	var n int
	var reason string
	rows, _ := v.Pool.Query(ctx, `
		SELECT n, reason FROM unnest($1::text[]) WITH ORDINALITY AS r (request_id, n)
		JOIN personal.notes USING (request_id)`, requests)
	_, err := pgx.ForEachRow(rows, []any{&n, &reason}, func() error {
		history[n-1].Reason = reason
		return nil
	})
	if err != nil {
		return fmt.Errorf("read staff's reasons: %w", err)
	}
	return nil
}
