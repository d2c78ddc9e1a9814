package fanapi

import (
	"context"
	"math"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/web"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// PassRequest names the place whose turn has come.
type PassRequest struct {
	Ticket string `json:"ticket" maxLength:"1000"`
}

// Pass lets a fan see the map and hold seats.
type Pass struct {
	Pass      string    `json:"pass" doc:"Send it as X-Pass."`
	ExpiresIn int       `json:"expires_in" doc:"Seconds. Asking again does not renew it."`
	ExpiresAt time.Time `json:"expires_at"`
}

type passInput struct {
	web.ShowPath
	Body PassRequest
}

func (a *queueAPI) passRoute(s *web.Server) {
	web.Route(s, "POST /events/{id}/queue/pass", web.Fans, huma.Operation{
		OperationID: "claimPass", Summary: "Get the pass, once your position is called",
	}, a.claimPass)
}

func (a *queueAPI) claimPass(ctx context.Context, c web.Caller, in *passInput) (*web.Body[Pass], error) {
	number, ok := a.signer.CheckLineTicket(in.ShowID, c.Fan.ID, in.Body.Ticket)
	fan, err := uuid.Parse(c.Fan.ID)
	if !ok || err != nil {
		return nil, line.ErrNoPlace
	}
	until, err := a.rooms.Claim(ctx, c.Meta(), in.ShowID, fan, number)
	if err != nil {
		return nil, err
	}
	now, signed := a.now(), until
	if until.IsZero() { // nothing checks this pass, and it must not open a room that the show gets later
		until, signed = now.Add(time.Hour), time.Unix(0, 0)
	}
	left := int(math.Ceil(until.Sub(now).Seconds()))
	return web.Reply(Pass{Pass: a.signer.Pass(in.ShowID, c.Fan.ID, signed), ExpiresIn: max(left, 0), ExpiresAt: until}), nil
}

// admit checks a pass with no query, and returns when it lapses: never, where the
// show needs none.
func (a *queueAPI) admit(ctx context.Context, showID, fanID, pass string) (until time.Time, err error) {
	listing, err := a.live.Listing(ctx, showID)
	if err != nil || !listing.NeedsPass() {
		return until, err
	}
	if pass == "" {
		return until, show.ErrNoPass
	}
	until, ok := a.signer.CheckPass(showID, fanID, pass)
	if !ok {
		return until, errBadPass
	}
	if a.now().Before(until) {
		return until, nil
	}
	// The line may have given the pass more time since it was signed.
	standing, err := a.standing(ctx, showID, fanID)
	if err == nil && standing.Stage != "inside" {
		err = errPassLapsed
	}
	return standing.Until, err
}

var (
	errBadPass    = domain.Refuse(web.BadPass, "this is not your pass for this show")
	errPassLapsed = domain.Refuse(web.PassLapsed, "your pass has lapsed; you can still pay for seats that you hold, or join the line again")
)
