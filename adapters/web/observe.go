package web

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"onsale/domain"
	"onsale/domain/show"
)

// Observer hears of every request to a route, except the line's status.
type Observer interface {
	// Handling is called at the start of a request whose path names an order. The
	// handler and Answered get the context that it returns.
	Handling(ctx context.Context, x *Exchange) context.Context
	Answered(ctx context.Context, x *Exchange)
}

// Outcomes of an Exchange, beside the codes of refusals.
const (
	Succeeded  = "ok"
	HungUp     = "hung_up"
	TurnedAway = "turned_away" // by a limit that the route has of its own
	Streamed   = "streamed"    // the route wrote its own answer
)

// Exchange is a request and how it went. It holds nothing personal or secret.
type Exchange struct {
	Route   string // the operation's id
	Began   time.Time
	Outcome string
	Fault   bool // the server's, not the client's
	// The rest is known only of a request that has reached its handler.
	Request string
	OrderID string
	SeatIDs []string // of the order in the answer, or those that were taken

	typedShowID string
}

// ShowID returns the show that the request is about, if there is one.
func (x *Exchange) ShowID() string {
	if x.OrderID != "" {
		return show.Of(x.OrderID)
	}
	return idOrNothing(x.typedShowID)
}

func (s *Server) observed(op *huma.Operation, guard gate) gate {
	path := strings.TrimPrefix(op.Path, "/admin")
	name, ofShow, ofOrder := op.OperationID, strings.HasPrefix(path, "/events/{id}"), strings.HasPrefix(path, "/orders/{id}")
	return func(ctx huma.Context, _ *Exchange, next func(huma.Context)) error {
		x := &Exchange{Route: name, Began: time.Now()}
		if ofShow {
			x.typedShowID = ctx.Param("id")
		} else if ofOrder {
			x.OrderID = idOrNothing(ctx.Param("id"))
		}
		if x.OrderID != "" {
			ctx = huma.WithContext(ctx, s.Office.Observer.Handling(ctx.Context(), x))
		}
		err := guard(ctx, x, next)
		switch {
		case err != nil:
			x.failed(ctx.Context(), err)
		case x.Outcome != "":
		case ctx.Status() == 0 && x.Request == "":
			x.Outcome = TurnedAway
		case ctx.Status() == 0:
			x.Outcome = Streamed
		case ctx.Status() < http.StatusBadRequest:
			x.Outcome = Succeeded
		default: // huma has refused the input
			x.Outcome = string(domain.Invalid)
		}
		if x.Request == "" || x.Outcome == string(domain.NotFound) {
			x.OrderID = "" // anyone can make one up
		}
		s.Office.Observer.Answered(ctx.Context(), x)
		return err
	}
}

// reported adds what only a handler knows to its caller's Exchange.
func reported[I, O any](handle func(context.Context, caller, *I) (*O, error)) func(context.Context, caller, *I) (*O, error) {
	return func(ctx context.Context, c caller, in *I) (*O, error) {
		x := c.watched
		x.Request = c.request
		out, err := handle(ctx, c, in)
		if err != nil {
			x.failed(ctx, err)
		} else if order, ok := any(out).(*body[Order]); ok {
			x.OrderID, x.SeatIDs = order.Body.ID, order.Body.SeatIDs
		}
		return out, err
	}
}

func (x *Exchange) failed(ctx context.Context, err error) {
	r, refused := errors.AsType[*domain.Refusal](err)
	switch {
	case refused:
		x.Outcome, x.SeatIDs, x.Fault = string(r.Code), r.Taken, statuses[r.Code] >= http.StatusInternalServerError
	case ctx.Err() != nil:
		x.Outcome = HungUp
	case passes(err):
		x.Outcome, x.Fault = string(domain.Unavailable), true
	default:
		x.Outcome, x.Fault = string(internal), true
	}
}
