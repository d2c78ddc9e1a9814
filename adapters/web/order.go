package web

import (
	"time"

	"onsale/adapters/tokens"
	"onsale/domain/seating"
	"onsale/domain/show"
)

// Order is an order as its fan sees it.
type Order struct {
	ID          string           `json:"order_id"`
	ShowID      string           `json:"show_id"`
	Status      show.OrderStatus `json:"status" enum:"held,paying,paid,expired,released,superseded,cancelled,needs_review,refunded"`
	SeatIDs     []string         `json:"seat_ids"`
	Prices      []int64          `json:"prices" doc:"One total for each of seat_ids."`
	Items       []Item           `json:"items" doc:"The same in parts."`
	Amount      int64            `json:"amount"`
	Discount    int64            `json:"discount" doc:"What a coupon took off. Prices and amount are after it."`
	Refunded    int64            `json:"refunded_amount" doc:"Paid back, or on its way."`
	Owed        int64            `json:"owed_amount" doc:"The part of refunded_amount that is still on its way."`
	Goodwill    int64            `json:"goodwill_amount,omitempty" doc:"The part of refunded_amount for which no ticket was taken back."`
	FeeKept     int64            `json:"fee_kept,omitempty" doc:"Fees of refunded tickets, with their tax, that were not paid back."`
	Currency    string           `json:"currency"`
	HeldUntil   time.Time        `json:"held_until"`
	Extendable  bool             `json:"extendable" doc:"The fan has not yet asked for more time."`
	Together    bool             `json:"together" doc:"The seats are all neighbours."`
	Origin      show.Origin      `json:"origin,omitempty" enum:"waitlist,complimentary,box_office"`
	Presale     string           `json:"presale,omitempty" doc:"The id of the presale in which it was held."`
	Tickets     []Ticket         `json:"tickets" doc:"Those that are not void, and that the buyer holds."`
	GivenAway   []string         `json:"transferred_seat_ids,omitempty" doc:"The seats whose tickets other fans hold."`
	Refundable  *Refundable      `json:"refundable,omitempty" doc:"Given while the buyer can refund some of its tickets."`
	LastPayment string           `json:"last_payment,omitempty" enum:"open,succeeded,declined,abandoned" doc:"How the latest attempt to pay stands."`
	RedirectURL string           `json:"redirect_url,omitempty" doc:"Where the fan must go to pay. Only paying gives it."`
	Proof       string           `json:"proof,omitempty" doc:"Once it has had tickets: a signed checkpoint of the log that covers it. Later answers may have a later one."`
	Paperwork
}

// Ticket admits to one seat.
type Ticket struct {
	ID       string         `json:"id"`
	SeatID   string         `json:"seat_id"`
	Code     string         `json:"code" doc:"What is scanned at the door. Whoever has it can get in."`
	QR       string         `json:"qr" doc:"The path of the code as a PNG. It needs the fan's token."`
	Section  string         `json:"section"`
	Row      string         `json:"row"`
	Number   string         `json:"number"`
	Standing bool           `json:"standing,omitempty"`
	Access   seating.Access `json:"access,omitempty" enum:"wheelchair,companion"`
	Price    int64          `json:"price"`
	Type     string         `json:"ticket_type" doc:"The id of a ticket type, or standard."`
	TypeName string         `json:"ticket_type_name,omitempty"`
	Test     bool           `json:"test" doc:"No real money bought it. Its code starts with TEST."`
}

// OrderOf describes an order, given its show. The signer makes its tickets' codes.
func OrderOf(o *show.Order, listing *show.Listing, signer *tokens.Signer) Order {
	view := Order{
		ID: o.ID, ShowID: show.Of(o.ID), Status: o.Status, Origin: o.Origin, Presale: o.Presale, SeatIDs: o.Items.SeatIDs(), Prices: o.Items.Totals(), Items: ItemsOf(o.Items),
		Amount: o.Amount, Discount: o.Discount, Refunded: o.Refunded(), Owed: o.Owed(), Currency: o.Currency, HeldUntil: o.HeldUntil,
		Goodwill: o.Goodwill(), FeeKept: o.FeesKept(),
		Extendable: o.Extendable(&listing.Settings),
		Together:   listing.Plan.Together(o.Items.SeatIDs()), Tickets: ticketsOf(listing.Plan, o.TicketsHeldBy(o.FanID), signer),
		Paperwork: PaperworkOf(o, ""),
	}
	view.GivenAway = show.SeatIDs(o.GivenAway())
	if n := len(o.Attempts); n > 0 {
		view.LastPayment = string(o.Attempts[n-1].State)
	}
	return view
}

// QRPath is where a ticket's holder gets its code as a picture.
func QRPath(ticketID string) string { return "/tickets/" + ticketID + "/qr.png" }

func ticketsOf(plan *seating.Plan, tickets []show.Ticket, signer *tokens.Signer) []Ticket {
	views := make([]Ticket, len(tickets))
	for n, t := range tickets {
		i, _ := plan.Index(t.SeatID) // the fold has checked it
		seat := &plan.Seats[i]
		views[n] = Ticket{
			ID: t.ID, SeatID: t.SeatID, Code: signer.TicketCode(t.ID, t.Test), QR: QRPath(t.ID),
			Section: seat.Section, Row: seat.Row, Number: seat.Number, Standing: seat.Standing, Access: seat.Access, Price: t.Total, Test: t.Test,
			Type: t.TypeID(), TypeName: t.TypeName,
		}
	}
	return views
}
