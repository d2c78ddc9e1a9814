package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"onsale/adapters/files/export"
	"onsale/adapters/web/client"
	"onsale/cmd/onsale/internal/node"
	"onsale/domain/money"
	"onsale/projections/audit"
	"onsale/readmodels"
)

type settlementCmd struct{ pastFlags }

func (cmd settlementCmd) Run(ctx context.Context, t terminal) error {
	at, format, err := cmd.parse()
	if err != nil {
		return err
	}
	s, err := cmd.settlement(ctx, at)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", cmd.Show, err)
	case cmd.JSON:
		return json.NewEncoder(t.out).Encode(s)
	case cmd.Output == "":
		return printSettlement(t, &s)
	}
	return cmd.writeOutput(t, "settlement", s.Version, func(w io.Writer) error { return export.Settlement(w, format, &s) })
}

func (cmd settlementCmd) settlement(ctx context.Context, at readmodels.Moment) (s readmodels.Settlement, err error) {
	if cmd.File == "" {
		err = cmd.either(ctx, func(store *node.Store) (err error) {
			s, err = readmodels.SettlementAt(ctx, store.Log, cmd.Show, at)
			return err
		}, func(server *client.Client) (err error) {
			s, err = server.Settlement(ctx, cmd.Show, at)
			return err
		})
		return s, err
	}
	err = readShowFrom(ctx, cmd.File, cmd.Show, func(log *audit.Export) (err error) {
		s, err = readmodels.SettlementAt(ctx, log, cmd.Show, at)
		return err
	})
	return s, err
}

func printSettlement(t terminal, s *readmodels.Settlement) error {
	zone, err := time.LoadLocation(s.TimeZone)
	if err != nil {
		return err
	}
	amount := func(minor int64) string { return money.Decimal(minor, s.Currency) }
	figures := func(name string, f readmodels.SettlementFigures) []string {
		return []string{
			name, fmt.Sprint(f.Tickets), fmt.Sprint(f.Comps), amount(f.Face), amount(f.Discount), amount(f.Fee), amount(f.Tax), amount(f.Total),
			amount(f.Taken), amount(f.Refunded), amount(f.Net), amount(f.Disputed),
		}
	}
	seats := func(name string, n readmodels.SettlementSeats) []string {
		return []string{name, fmt.Sprint(n.Seats), fmt.Sprint(n.Sold), fmt.Sprint(n.Held), fmt.Sprint(n.Blocked), fmt.Sprint(n.Unsold)}
	}
	rows := [][]string{
		{fmt.Sprintf("Settlement of %s (%s), in %s", s.Name, s.ShowID, s.Currency)},
		{fmt.Sprintf("Up to version %d, of %s", s.Version, s.LastEventAt.In(zone).Format("2006-01-02 15:04:05 MST"))},
		{"Hash " + s.Hash},
	}
	seatRows := [][]string{nil, {"Seats", "Capacity", "Sold", "Held", "Blocked", "Unsold"}}
	for _, list := range []struct {
		heading string
		rows    []readmodels.SettlementRow
	}{{"Category and type", s.Rows}, {"Category", s.Categories}, {"Ticket type", s.TicketTypes}, {"Allocation", s.Allocations}, {"Presale", s.Presales}} {
		rows = append(rows, nil, []string{list.heading, "Tickets", "Comps", "Face", "Discount", "Fee", "Tax", "Total", "Taken", "Refunded", "Net", "Disputed"})
		for _, row := range list.rows {
			rows = append(rows, figures(rowName(row), row.SettlementFigures))
			if row.Seats != nil {
				seatRows = append(seatRows, seats(list.heading+" "+rowName(row), *row.Seats))
			}
		}
		rows = append(rows, figures("All", s.Totals))
	}
	rows = append(append(rows, seatRows...), seats("All", s.Seats), nil,
		[]string{"Live tickets", amount(s.Totals.Total)},
		[]string{"Plus fees kept", amount(s.Totals.FeesKept)},
		[]string{"Plus money under review", amount(s.Money.UnderReview)},
		[]string{"Plus refunds withheld for disputes", amount(s.Money.Withheld)},
		[]string{"Less given back on what still counts", amount(s.Money.GivenBack)},
		[]string{"Net", amount(s.Totals.Net)}, nil,
		[]string{"Refunds still owed", amount(s.Money.Owed)},
		[]string{"Refunds paid by other means", amount(s.Money.PaidOutside)},
		[]string{"Taken in test payments", amount(s.Money.Test)},
		[]string{"Tax on receipts, less credit notes", amount(s.Money.TaxCharged)},
		[]string{"Receipts", fmt.Sprint(s.Receipts)},
		[]string{"Credit notes", fmt.Sprint(s.CreditNotes)})
	for _, f := range s.Foreign {
		rows = append(rows, []string{fmt.Sprintf("Not counted above: %s taken, %s refunded, %s disputed",
			money.Format(f.Taken, f.Currency), money.Format(f.Refunded, f.Currency), money.Format(f.Disputed, f.Currency))})
	}
	return t.table(rows)
}

func rowName(row readmodels.SettlementRow) string {
	if row.Category != "" && row.TicketType != "" {
		return row.Category + ", " + row.TicketType
	}
	return cmp.Or(row.Category, row.TicketType, row.Allocation, row.Presale, "(none)")
}
