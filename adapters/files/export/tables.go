package export

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"onsale/domain/money"
	"onsale/domain/show"
	"onsale/readmodels"
)

var (
	orderColumns = []string{
		"show_id", "order_id", "fan_id", "status", "seats", "seat_ids",
		"currency", "amount", "amount_decimal", "refunded_amount", "refunded_amount_decimal", "held_at", "held_until",
	}
	ticketColumns = []string{
		"show_id", "ticket_id", "order_id", "status", "seat_id", "section", "row", "number", "category",
		"currency", "price", "price_decimal", "test", "issued_at", "voided_at",
	}
)

// rowSource calls put with the cells of each row of a table.
type rowSource func(ctx context.Context, showID string, put func(cells ...string) error) error

func (s Store) table(ctx context.Context, w io.Writer, columns []string, rows rowSource, showID string) error {
	if err := s.CatchUp(ctx); err != nil {
		return fmt.Errorf("bring the views up to date: %w", err)
	}
	if err := s.Views.CheckNotStopped(ctx, showID); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	if err := out.Write(columns); err != nil {
		return err
	}
	if err := rows(ctx, showID, func(cells ...string) error { return out.Write(cells) }); err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

func (s Store) orders(ctx context.Context, showID string, put func(...string) error) error {
	return s.Views.EachOrder(ctx, showID, func(o *readmodels.OrderSummary) error {
		return put(o.ShowID, o.ID, o.FanID, string(o.Status), strconv.Itoa(len(o.SeatIDs)), escapeFormula(strings.Join(o.SeatIDs, " ")), o.Currency,
			strconv.FormatInt(o.Amount, 10), money.Decimal(o.Amount, o.Currency),
			strconv.FormatInt(o.Refunded, 10), money.Decimal(o.Refunded, o.Currency), instant(o.HeldAt), instant(o.HeldUntil))
	})
}

func (s Store) tickets(ctx context.Context, showID string, put func(...string) error) error {
	var listed string
	var listing show.Listing
	return s.Views.EachTicket(ctx, showID, func(t *readmodels.IssuedTicket) (err error) {
		if t.ShowID != listed {
			if listing, err = readmodels.ListingOf(ctx, s.Log, t.ShowID); err != nil {
				return err
			}
			listed = t.ShowID
		}
		i, ok := listing.Plan.Index(t.SeatID)
		if !ok {
			return fmt.Errorf("ticket %s is for %q, which is not in the plan: run onsale audit", t.ID, t.SeatID)
		}
		status, voidedAt := "valid", ""
		if t.VoidedAt != nil {
			status, voidedAt = "void", instant(*t.VoidedAt)
		}
		seat, currency := &listing.Plan.Seats[i], listing.Settings.Currency
		return put(t.ShowID, t.ID, t.OrderID, status, escapeFormula(t.SeatID), escapeFormula(seat.Section), escapeFormula(seat.Row), escapeFormula(seat.Number), escapeFormula(seat.Category),
			currency, strconv.FormatInt(t.Price, 10), money.Decimal(t.Price, currency), strconv.FormatBool(t.Test), instant(t.IssuedAt), voidedAt)
	})
}

func instant(t time.Time) string { return t.UTC().Format(timeLayout) }

// formulaStart finds where a spreadsheet could see a formula begin: at the start of
// the text, or after what ends a cell in a locale that does not split at commas.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([ "]*[-=+@＝＋－＠'])`)

// escapeFormula puts an apostrophe before whatever would start a formula. An existing apostrophe
// is doubled, so that two labels never come out the same.
func escapeFormula(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }
