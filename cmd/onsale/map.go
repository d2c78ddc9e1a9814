package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"

	"onsale/adapters/files/export"
	"onsale/adapters/web"
	"onsale/adapters/web/client"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/projections/audit"
	"onsale/readmodels"
)

type mapCmd struct{ pastFlags }

func (cmd mapCmd) Run(ctx context.Context, t terminal) error {
	at, format, err := cmd.parse()
	if err != nil {
		return err
	}
	m, err := cmd.seatMap(ctx, t, at)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", cmd.Show, err)
	case cmd.JSON:
		return json.NewEncoder(t.out).Encode(m)
	case cmd.Output == "":
		return printSections(t, cmd.Show, m)
	}
	seats := make([]export.MapSeat, len(m.Seats))
	for i, seat := range m.Seats {
		seats[i] = export.MapSeat(seat)
	}
	return cmd.writeOutput(t, "map", m.Version, func(w io.Writer) error { return export.SeatMap(w, format, seats) })
}

func (cmd mapCmd) seatMap(ctx context.Context, t terminal, at readmodels.Moment) (m web.SeatMap, err error) {
	replay := func(log domain.Reader) error {
		snapshot, err := readmodels.MapAt(ctx, log, cmd.Show, at)
		m = web.SeatMap{Version: snapshot.Version, PlanVersion: snapshot.PlanVersion}
		for i := range snapshot.Seats {
			m.Seats = append(m.Seats, web.StaffSeatViewOf(&snapshot, i))
		}
		return err
	}
	if cmd.File != "" {
		err = readShowFrom(ctx, cmd.File, cmd.Show, func(log *audit.Export) error {
			if at.Time.After(log.End()) {
				t.remark("The export's last event is of %s. The map lacks whatever happened after the export was made.", log.End().UTC().Format(time.RFC3339))
			}
			return replay(log)
		})
		return m, err
	}
	err = cmd.either(ctx, func(store *node.Store) error {
		if at == (readmodels.Moment{}) {
			at.Time = store.Clock.Now()
		}
		if err := store.Exports().Check(ctx, export.Request{ShowID: cmd.Show}); err != nil {
			return err
		}
		return replay(store.Log)
	}, func(server *client.Client) (err error) {
		m, err = server.SeatMap(ctx, cmd.Show, at)
		return err
	})
	return m, err
}

func printSections(t terminal, showID string, m web.SeatMap) error {
	row := func(name string, seats []web.SeatView) []string {
		counts := map[string]int{}
		for _, seat := range seats {
			counts[seat.Status]++
		}
		cells := []string{name, strconv.Itoa(len(seats))}
		for _, status := range []show.Status{show.Available, show.Held, show.Paying, show.Sold, show.Blocked} {
			cells = append(cells, strconv.Itoa(counts[status.String()]))
		}
		return cells
	}
	rows := [][]string{{fmt.Sprintf("The map of %s at version %d", showID, m.Version)}, nil, {"Section", "Seats", "Available", "Held", "Paying", "Sold", "Blocked"}}
	for first, i := 0, 1; i <= len(m.Seats); i++ { // a plan keeps each section together
		if i == len(m.Seats) || m.Seats[i].Section != m.Seats[first].Section {
			rows, first = append(rows, row(m.Seats[first].Section, m.Seats[first:i])), i
		}
	}
	return t.table(append(rows, row("All", m.Seats)))
}
