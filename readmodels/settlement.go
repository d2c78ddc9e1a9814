package readmodels

import (
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// Settlement is a show's settlement as the API and the command give it. docs/settlement.md defines each figure.
type Settlement struct {
	ShowID      string    `json:"show_id"`
	Name        string    `json:"name"`
	TimeZone    string    `json:"time_zone"`
	Version     int64     `json:"version" doc:"Of the last event that it counts."`
	Hash        string    `json:"hash" doc:"That event's, in hexadecimal."`
	LastEventAt time.Time `json:"last_event_at"`
	Currency    string    `json:"currency" doc:"All amounts are its minor units."`

	Totals      SettlementFigures `json:"totals"`
	Rows        []SettlementRow   `json:"rows" doc:"By category and ticket type. This list and the next four each add up to the totals."`
	Categories  []SettlementRow   `json:"categories"`
	TicketTypes []SettlementRow   `json:"ticket_types"`
	Allocations []SettlementRow   `json:"allocations"`
	Presales    []SettlementRow   `json:"presales" doc:"The row with no presale is for all that was sold outside them."`

	Seats       SettlementSeats `json:"seats"`
	Money       SettlementMoney `json:"money"`
	Receipts    int             `json:"receipts"`
	CreditNotes int             `json:"credit_notes"`
	Foreign     []ForeignMoney  `json:"foreign" doc:"Money that was taken in another currency by mistake. It is in no other figure."`
}

// SettlementFigures are of live tickets, and of all the money that moved.
type SettlementFigures struct {
	Tickets  int   `json:"tickets" doc:"Live ones, comps included."`
	Comps    int   `json:"comps"`
	Face     int64 `json:"face"`
	Discount int64 `json:"discount"`
	Fee      int64 `json:"fee"`
	Tax      int64 `json:"tax"`
	Total    int64 `json:"total" doc:"What the live tickets cost."`
	FeesKept int64 `json:"fees_kept" doc:"Of refunded tickets, with the tax on them."`
	Taken    int64 `json:"taken"`
	Refunded int64 `json:"refunded" doc:"Paid back or owed."`
	Net      int64 `json:"net" doc:"Taken less refunded. Disputes are not taken off."`
	Disputed int64 `json:"disputed" doc:"Taken back by fans' banks, for good or until they decide."`
}

// SettlementRow is the figures of one group of tickets. It has only the names that its list goes by.
type SettlementRow struct {
	Category   string `json:"category,omitempty" doc:"The one that was paid for."`
	TicketType string `json:"ticket_type,omitempty"`
	Allocation string `json:"allocation,omitempty" doc:"The one that the seats were sold from."`
	Presale    string `json:"presale,omitempty"`
	SettlementFigures
	Seats *SettlementSeats `json:"seats,omitempty" doc:"Only for a category or an allocation: the seats that are in it now."`
}

// SettlementSeats counts seats. The last four add up to the capacity.
type SettlementSeats struct {
	Seats   int `json:"capacity"`
	Sold    int `json:"sold"`
	Held    int `json:"held"`
	Blocked int `json:"blocked"`
	Unsold  int `json:"unsold"`
}

// SettlementMoney says how the money stands.
type SettlementMoney struct {
	UnderReview int64 `json:"under_review" doc:"It has bought no tickets, and has not been refunded."`
	Withheld    int64 `json:"withheld" doc:"Refunds that are not paid because of a dispute."`
	GivenBack   int64 `json:"given_back" doc:"Goodwill and refunds at the processor, on tickets or fees that still count."`
	Owed        int64 `json:"owed" doc:"Of refunded: the processor has not paid it."`
	PaidOutside int64 `json:"paid_outside" doc:"Of refunded: staff paid it by other means."`
	Test        int64 `json:"test" doc:"Of taken: no real money moved."`
	TaxCharged  int64 `json:"tax_charged" doc:"The tax on all receipts, less that on all credit notes."`
}

// ForeignMoney is what moved in one other currency.
type ForeignMoney struct {
	Currency string `json:"currency"`
	Taken    int64  `json:"taken"`
	Refunded int64  `json:"refunded"`
	Disputed int64  `json:"disputed"`
}

// NewSettlement describes a settlement whose last event is head.
func NewSettlement(showID string, head domain.Head, s show.Settlement) Settlement {
	foreign := make([]ForeignMoney, len(s.Foreign))
	for n, b := range s.Foreign {
		foreign[n] = ForeignMoney{Currency: b.Currency, Taken: b.Taken, Refunded: b.PaidBack + b.Owed, Disputed: b.Disputed}
	}
	return Settlement{
		ShowID: showID, Name: s.Name, TimeZone: s.TimeZone, Version: head.Version, Hash: head.Hash.String(), LastEventAt: s.LastEventAt.UTC(),
		Currency: s.Currency, Totals: figuresOf(s.Totals), Rows: rowsOf(s.Rows, false), Categories: rowsOf(s.Categories, true),
		TicketTypes: rowsOf(s.TicketTypes, false), Allocations: rowsOf(s.Allocations, true), Presales: rowsOf(s.Presales, false),
		Seats: SettlementSeats(s.Seats), Money: SettlementMoney(s.Money), Receipts: s.Receipts, CreditNotes: s.CreditNotes, Foreign: foreign,
	}
}

func figuresOf(f show.Figures) SettlementFigures {
	return SettlementFigures{
		Tickets: f.Tickets, Comps: f.Comps, Face: f.Face, Discount: f.Discount, Fee: f.Fee, Tax: f.Tax, Total: f.Total,
		FeesKept: f.FeesKept, Taken: f.Taken, Refunded: f.Refunded, Net: f.Net(), Disputed: f.Disputed,
	}
}

func rowsOf(rows []show.SettlementRow, withSeats bool) []SettlementRow {
	described := make([]SettlementRow, len(rows))
	for n, r := range rows {
		described[n] = SettlementRow{
			Category: r.Category, TicketType: r.TicketType, Allocation: string(r.Allocation), Presale: r.Presale, SettlementFigures: figuresOf(r.Figures),
		}
		if withSeats {
			described[n].Seats = new(SettlementSeats(r.Seats))
		}
	}
	return described
}
