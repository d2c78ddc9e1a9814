package web

import (
	"context"
	"net/http"
	"time"

	"onsale/adapters/telemetry/exchange"
	"onsale/adapters/tokens"
	"onsale/domain"
)

// Caller is who makes a request.
type Caller struct {
	Request   *http.Request
	Fan       tokens.Fan   // at a fan's route
	Staff     domain.Staff // at a route for staff
	PhaseID   string       // at a route for fans InPhase: the show.PhaseID that was checked
	PassUntil time.Time    // when the pass lapses; zero where the phase needed none

	id      string             // of the request. It goes into events, so it is never the client's.
	watched *exchange.Exchange // nil unless there is an Observer
}

// Meta is what events record of the request.
func (c Caller) Meta() domain.Meta {
	if c.Fan.ID != "" {
		return domain.Meta{Actor: domain.FanActor(c.Fan.ID), Request: c.id}
	}
	return domain.Meta{Actor: domain.StaffActor(c.Staff.Name), Request: c.id}
}

type callerKey struct{}

func callerOf(ctx context.Context) Caller {
	c, _ := ctx.Value(callerKey{}).(Caller)
	return c
}
