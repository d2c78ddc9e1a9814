// Package exchange describes a request and how it went. The web server fills it in and
// telemetry reads it, so neither has to know the other.
package exchange

import (
	"context"
	"regexp"
	"time"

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

// Exchange is a request and how it went. It gives out nothing personal or secret.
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

// Begin starts an Exchange now. typedShowID is the show in the request's path, unchecked, or empty.
func Begin(route, typedShowID string) *Exchange {
	return &Exchange{Route: route, Began: time.Now(), typedShowID: typedShowID}
}

// ShowID returns the show that the request is about, if there is one.
func (x *Exchange) ShowID() string {
	if x.OrderID != "" {
		return show.Of(x.OrderID)
	}
	return IDOrNothing(x.typedShowID)
}

var idPattern = regexp.MustCompile(`^[\w.-]{1,200}$`)

// IDOrNothing keeps what was typed in an id's place, such as an address, out of
// records and logs.
func IDOrNothing(typed string) string {
	if !idPattern.MatchString(typed) {
		return ""
	}
	return typed
}
