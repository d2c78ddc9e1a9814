package export

import (
	"io"
	"slices"
	"time"

	"onsale/readmodels"
)

// settlementRow is a row of one of a settlement's lists, its totals, or its money in another currency.
type settlementRow struct {
	readmodels.SettlementRow
	of           *readmodels.Settlement
	list         string
	currencyCode string
}

func (r *settlementRow) currency() string { return r.currencyCode }

var settlementColumns = slices.Concat(
	[]column[*settlementRow]{
		text("list", func(r *settlementRow) string { return r.list }),
		label("category", func(r *settlementRow) string { return r.Category }),
		label("ticket_type", func(r *settlementRow) string { return r.TicketType }),
		label("allocation", func(r *settlementRow) string { return r.Allocation }),
		label("presale", func(r *settlementRow) string { return r.Presale }),
		text("currency", (*settlementRow).currency),
		integer("tickets", func(r *settlementRow) int { return r.Tickets }),
		integer("comps", func(r *settlementRow) int { return r.Comps }),
		decimal("face", func(r *settlementRow) int64 { return r.Face }),
		decimal("discount", func(r *settlementRow) int64 { return r.Discount }),
		decimal("fee", func(r *settlementRow) int64 { return r.Fee }),
		decimal("tax", func(r *settlementRow) int64 { return r.Tax }),
		decimal("total", func(r *settlementRow) int64 { return r.Total }),
		decimal("fees_kept", func(r *settlementRow) int64 { return r.FeesKept }),
		decimal("taken", func(r *settlementRow) int64 { return r.Taken }),
		decimal("refunded", func(r *settlementRow) int64 { return r.Refunded }),
		decimal("net", func(r *settlementRow) int64 { return r.Net }),
		decimal("disputed", func(r *settlementRow) int64 { return r.Disputed }),
	},
	onlyIf(func(r *settlementRow) bool { return r.Seats != nil },
		integer("capacity", func(r *settlementRow) int { return r.Seats.Seats }),
		integer("sold", func(r *settlementRow) int { return r.Seats.Sold }),
		integer("held", func(r *settlementRow) int { return r.Seats.Held }),
		integer("blocked", func(r *settlementRow) int { return r.Seats.Blocked }),
		integer("unsold", func(r *settlementRow) int { return r.Seats.Unsold }),
	),
	onlyIf(func(r *settlementRow) bool { return r.list == "totals" },
		decimal("under_review", func(r *settlementRow) int64 { return r.of.Money.UnderReview }),
		decimal("withheld", func(r *settlementRow) int64 { return r.of.Money.Withheld }),
		decimal("given_back", func(r *settlementRow) int64 { return r.of.Money.GivenBack }),
		decimal("owed", func(r *settlementRow) int64 { return r.of.Money.Owed }),
		decimal("paid_outside", func(r *settlementRow) int64 { return r.of.Money.PaidOutside }),
		decimal("test", func(r *settlementRow) int64 { return r.of.Money.Test }),
		decimal("tax_charged", func(r *settlementRow) int64 { return r.of.Money.TaxCharged }),
		integer("receipts", func(r *settlementRow) int { return r.of.Receipts }),
		integer("credit_notes", func(r *settlementRow) int { return r.of.CreditNotes }),
	),
	[]column[*settlementRow]{
		text("show_id", func(r *settlementRow) string { return r.of.ShowID }),
		integer("version", func(r *settlementRow) int64 { return r.of.Version }),
		text("hash", func(r *settlementRow) string { return r.of.Hash }),
		instant("last_event_at", func(r *settlementRow) time.Time { return r.of.LastEventAt }),
	},
)

// Settlement writes a settlement as one table, whose first column names the list that a row is from.
func Settlement(w io.Writer, format Format, s *readmodels.Settlement) error {
	var rows []*settlementRow
	add := func(list, currency string, of ...readmodels.SettlementRow) {
		for _, row := range of {
			rows = append(rows, &settlementRow{row, s, list, currency})
		}
	}
	add("totals", s.Currency, readmodels.SettlementRow{SettlementFigures: s.Totals, Seats: &s.Seats})
	add("rows", s.Currency, s.Rows...)
	add("categories", s.Currency, s.Categories...)
	add("ticket_types", s.Currency, s.TicketTypes...)
	add("allocations", s.Currency, s.Allocations...)
	add("presales", s.Currency, s.Presales...)
	for _, f := range s.Foreign {
		figures := readmodels.SettlementFigures{Taken: f.Taken, Refunded: f.Refunded, Net: f.Taken - f.Refunded, Disputed: f.Disputed}
		add("foreign", f.Currency, readmodels.SettlementRow{SettlementFigures: figures})
	}
	return writeTable(w, format, "settlement", settlementColumns, func(put func(*settlementRow) error) (err error) {
		for n := 0; err == nil && n < len(rows); n++ {
			err = put(rows[n])
		}
		return err
	})
}
