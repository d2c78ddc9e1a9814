package staffapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/web"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/show"
)

// ClearingTerms names the seats that everyone must leave, and what they may get instead.
type ClearingTerms struct {
	Selection
	KeepIn     show.Allocation   `json:"keep_in,omitempty" doc:"The allocation in which the selection ends up. Default: blocked."`
	Into       []show.Allocation `json:"into,omitempty" maxItems:"62" doc:"The allocations in which new seats are found. Default: general."`
	Upgrade    bool              `json:"upgrade,omitempty" doc:"Give dearer seats for free, before cheaper ones, where a party's own category has no room."`
	AllowSplit bool              `json:"allow_split,omitempty" doc:"Split a party if nothing else seats it."`
}

func (t ClearingTerms) terms() show.ClearingTerms {
	return show.ClearingTerms{Seats: t.domain(), KeepIn: t.KeepIn, Into: t.Into, Upgrade: t.Upgrade, AllowSplit: t.AllowSplit}
}

// OrderMove is one order's move. Seats that the order keeps are in neither list.
type OrderMove struct {
	OrderID string   `json:"order_id"`
	From    []string `json:"from" nullable:"false"`
	To      []string `json:"to" nullable:"false"`
	Upgrade bool     `json:"upgrade,omitempty" doc:"The new seats cost more, and are given for free."`
	Refund  int64    `json:"refund_amount" required:"false" doc:"The difference that is due to the fan."`

	FanID    string       `json:"fan_id,omitempty" doc:"Only in a preview, like the fields below. They are ignored if sent back."`
	Seats    []SeatChange `json:"seats,omitempty" doc:"Seat by seat, with prices."`
	Withheld int64        `json:"disputed_amount,omitempty" doc:"The part of refund_amount that will not be paid, because the payment is disputed."`
	Split    bool         `json:"split,omitempty" doc:"Seats that were together no longer are."`
}

// Unseated is an order that has seats in the selection, and why it stays.
type Unseated struct {
	OrderSeats
	Code   domain.Code `json:"code" doc:"A refusal's, such as no_seats_match, dearer_seat, seats_taken, not_as_previewed or payment_in_progress."`
	Detail string      `json:"detail"`
}

// UnpaidSeats is an unpaid order's seats in the selection.
type UnpaidSeats struct {
	OrderSeats
	Paying bool `json:"paying" doc:"A payment is under way, so the order is not cancelled."`
}

// ClearingPreview is what moving everyone out of a selection would do.
type ClearingPreview struct {
	Moves    []OrderMove   `json:"moves" doc:"Those who had the best seats first."`
	Unseated []Unseated    `json:"unseated"`
	Holds    []UnpaidSeats `json:"holds"`
	Refund   int64         `json:"refund_amount" doc:"Of all the moves, in the show's currency."`
}

// ClearRequest moves everyone out of a selection.
type ClearRequest struct {
	ClearingTerms
	Moves     []OrderMove `json:"moves,omitempty" doc:"Those of a preview. Each is made exactly, or not at all. Default: find seats now."`
	KeepHolds bool        `json:"keep_holds,omitempty" doc:"Let fans pay for selected seats that they hold. Otherwise those orders are cancelled."`
	Reason    string      `json:"reason"`
}

// Cleared is what moving everyone out of a selection came to.
type Cleared struct {
	Moved     []OrderMove `json:"moved" doc:"With moves, also those that an earlier try made."`
	Cancelled []string    `json:"cancelled" doc:"The ids of the held orders that were cancelled."`
	Left      []Unseated  `json:"left" doc:"Every order that still has selected seats. The selection is empty if this is."`
	Skipped   []Unseated  `json:"skipped" doc:"Those of moves that were refused, and whose orders have left the selection in some other way."`
	Refund    int64       `json:"refund_amount" doc:"Of the moves that are listed."`
}

type bulkInput[B any] struct {
	web.ShowPath
	Body B
}

// clearingBytes is room for a selection and the preview of as many orders as can be moved at once.
const clearingBytes = 4 * selectionBytes

func (a *showsAPI) clearingRoutes(s *web.Server) {
	web.Route(s, "POST /admin/events/{id}/moves/preview", caseReaders, huma.Operation{
		OperationID: "previewClearing", Summary: "See what moving everyone out of a selection would do", MaxBodyBytes: selectionBytes,
		Description: "It changes nothing, and keeps no seat.", Middlewares: web.AtMost(2, "previews of moves"),
	}, a.previewClearing)

	web.Route(s, "POST /admin/events/{id}/moves", web.Staff(), huma.Operation{
		OperationID: "clearSeats", Summary: "Move everyone out of a selection", MaxBodyBytes: clearingBytes,
		Description: "The selection is taken off sale first. After a failure, the same request finishes the work, and moves nobody twice.",
		Middlewares: web.AtMost(2, "moves in bulk"),
	}, a.clear)
}

func (a *showsAPI) previewClearing(ctx context.Context, c web.Caller, in *bulkInput[ClearingTerms]) (*web.Body[ClearingPreview], error) {
	plan, err := a.sales.PreviewClearing(ctx, c.Meta(), in.ShowID, in.Body.terms())
	preview := ClearingPreview{Moves: make([]OrderMove, len(plan.Moves)), Unseated: unseatedOf(plan.Unseated), Holds: make([]UnpaidSeats, len(plan.Holds))}
	for n, m := range plan.Moves {
		move := moveOf(m.Relocate)
		move.FanID, move.Seats, move.Withheld, move.Split = m.FanID, outcomeOf(m.Outcome).Seats, m.Outcome.Withheld, m.Split
		preview.Moves[n], preview.Refund = move, preview.Refund+m.Refund
	}
	for n, h := range plan.Holds {
		preview.Holds[n] = UnpaidSeats{OrderSeats(h.OrderSeats), h.Paying}
	}
	return web.Reply(preview), err
}

func (a *showsAPI) clear(ctx context.Context, c web.Caller, in *bulkInput[ClearRequest]) (*web.Body[Cleared], error) {
	request := commands.Clear{ClearingTerms: in.Body.terms(), KeepHolds: in.Body.KeepHolds, Reason: in.Body.Reason}
	if in.Body.Moves != nil { // a preview with no moves asks for none
		request.Moves = make([]show.Relocate, len(in.Body.Moves))
	}
	for n, m := range in.Body.Moves {
		request.Moves[n] = show.Relocate{OrderID: m.OrderID, From: m.From, To: m.To, Upgrade: m.Upgrade, Refund: m.Refund}
	}
	result, err := a.sales.Clear(ctx, c.Meta(), in.ShowID, request)
	cleared := Cleared{
		Moved: make([]OrderMove, len(result.Moved)), Cancelled: append([]string{}, result.Cancelled...),
		Left: unseatedOf(result.Left), Skipped: unseatedOf(result.Skipped),
	}
	for n, m := range result.Moved {
		cleared.Moved[n], cleared.Refund = moveOf(m), cleared.Refund+m.Refund
	}
	return web.Reply(cleared), err
}

func moveOf(m show.Relocate) OrderMove {
	return OrderMove{OrderID: m.OrderID, From: m.From, To: m.To, Upgrade: m.Upgrade, Refund: m.Refund}
}

func unseatedOf(orders []show.Unseated) []Unseated {
	unseated := make([]Unseated, len(orders))
	for n, o := range orders {
		unseated[n] = Unseated{OrderSeats(o.OrderSeats), domain.CodeOf(o.Why), o.Why.Error()}
	}
	return unseated
}
