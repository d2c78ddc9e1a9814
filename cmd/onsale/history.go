package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"onsale/adapters/web/client"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain/show"
	"onsale/projections/audit"
	"onsale/readmodels"
	"onsale/readmodels/support"
)

type historyCmd struct {
	sourceFlags
	Show string `arg:"" help:"The show's id."`
	Seat string `arg:"" help:"The seat's id, such as C-1-12."`
	File string `help:"Work it out from this file from onsale export events, and open no database. Staff's reasons are not in it." placeholder:"EXPORT"`
	JSON bool   `help:"Print JSON, as the API does."`
}

func (cmd historyCmd) Run(ctx context.Context, t terminal) error {
	if err := show.CheckID(cmd.Show); err != nil {
		return err
	}
	if cmd.File != "" {
		return readShowFrom(ctx, cmd.File, cmd.Show, func(log *audit.Export) error { return cmd.fromExport(ctx, t, log) })
	}
	return cmd.either(ctx, func(store *node.Store) error {
		listing, history, err := readmodels.ReplayHistory(ctx, store.Log, cmd.Show, cmd.Seat)
		if err != nil {
			return fmt.Errorf("%s: %w", cmd.Show, err)
		}
		if err := store.Views.AddReasons(ctx, history); err != nil {
			return err
		}
		return cmd.print(t, listing.Settings.Name, listing.Settings.TimeZone, history)
	}, func(server *client.Client) error {
		settings, history, err := server.History(ctx, cmd.Show, cmd.Seat)
		if err != nil {
			return fmt.Errorf("%s: %w", cmd.Show, err)
		}
		return cmd.print(t, settings.Name, settings.TimeZone, history)
	})
}

func (cmd historyCmd) fromExport(ctx context.Context, t terminal, log *audit.Export) error {
	if err := readmodels.CheckDoor(ctx, log, cmd.Show); err != nil {
		return err
	}
	listing, history, err := readmodels.ReplayHistory(ctx, log, cmd.Show, cmd.Seat)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.Show, err)
	}
	return cmd.print(t, listing.Settings.Name, listing.Settings.TimeZone, history)
}

func (cmd historyCmd) print(t terminal, showName, timeZone string, history []readmodels.HistoryEntry) error {
	if cmd.JSON {
		return json.NewEncoder(t.out).Encode(map[string]any{"history": history})
	}
	zone, err := time.LoadLocation(timeZone)
	if err != nil {
		return err
	}
	rows := [][]string{{fmt.Sprintf("Seat %s of %s (%s). Times are in %s.", cmd.Seat, showName, cmd.Show, zone)}, nil}
	if len(history) == 0 {
		return t.table(append(rows, []string{"Nothing has happened to it: it has been available since the show was created."}))
	}
	rows = append(rows, []string{"Version", "Time", "What happened", "Seat then", "Order", "By"})
	for i, e := range history {
		by := string(e.Actor)
		if e.Reason != "" {
			by += fmt.Sprintf(", because: %s", strings.TrimSpace(e.Reason))
		}
		rows = append(rows, []string{fmt.Sprint(e.Version), e.At.In(zone).Format("2006-01-02 15:04:05.000"), support.SeatEventInFull(e), support.SeatStatusInWords(history[:i+1]), e.OrderID, by})
	}
	return t.table(rows)
}
