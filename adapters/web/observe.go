package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/telemetry/exchange"
	"onsale/domain"
)

func (s *Server) observed(op *huma.Operation, guard gate) gate {
	path := strings.TrimPrefix(op.Path, "/admin")
	name, ofShow, ofOrder := op.OperationID, strings.HasPrefix(path, "/events/{id}"), strings.HasPrefix(path, "/orders/{id}")
	return func(ctx huma.Context, _ *exchange.Exchange, next func(huma.Context)) error {
		var showID string
		if ofShow {
			showID = ctx.Param("id")
		}
		x := exchange.Begin(name, showID)
		if ofOrder {
			x.OrderID = exchange.IDOrNothing(ctx.Param("id"))
		}
		if x.OrderID != "" {
			ctx = huma.WithContext(ctx, s.observer.Handling(ctx.Context(), x))
		}
		err := guard(ctx, x, next)
		switch {
		case err != nil:
			noteFailure(ctx.Context(), x, err)
		case x.Outcome != "":
		case ctx.Status() == 0 && x.Request == "":
			x.Outcome = exchange.TurnedAway
		case ctx.Status() == 0:
			x.Outcome = exchange.Streamed
		case ctx.Status() < http.StatusBadRequest:
			x.Outcome = exchange.Succeeded
		default: // huma has refused the input
			x.Outcome = string(domain.Invalid)
		}
		if x.Request == "" || x.Outcome == string(domain.NotFound) {
			x.OrderID = "" // anyone can make one up
		}
		s.observer.Answered(ctx.Context(), x)
		return err
	}
}

// reported adds what only a handler knows to its caller's Exchange.
func reported[I, O any](handle func(context.Context, Caller, *I) (*O, error)) func(context.Context, Caller, *I) (*O, error) {
	return func(ctx context.Context, c Caller, in *I) (*O, error) {
		x := c.watched
		x.Request = c.id
		out, err := handle(ctx, c, in)
		if err != nil {
			noteFailure(ctx, x, err)
		} else if order, ok := any(out).(*Body[Order]); ok {
			x.OrderID, x.SeatIDs = order.Body.ID, order.Body.SeatIDs
		}
		return out, err
	}
}

func noteFailure(ctx context.Context, x *exchange.Exchange, err error) {
	r, refused := errors.AsType[*domain.Refusal](err)
	switch {
	case refused:
		x.Outcome, x.SeatIDs, x.Fault = string(r.Code), r.Taken, statuses[r.Code] >= http.StatusInternalServerError
	case ctx.Err() != nil:
		x.Outcome = exchange.HungUp
	case passes(err):
		x.Outcome, x.Fault = string(domain.Unavailable), true
	default:
		x.Outcome, x.Fault = string(internal), true
	}
}
