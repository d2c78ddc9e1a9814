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
	NotNeeded bool      `json:"not_needed,omitempty" doc:"There is no waiting room, or it has closed, so nothing checks this pass."`
}

type passInput struct {
	web.ShowPath
	Body PassRequest
}

func (a *queueAPI) passRoute(s *web.Server) {
	web.Route(s, "POST /events/{id}/queue/pass", web.InPhase(a.checkUnlocked), huma.Operation{
		OperationID: "claimPass", Summary: "Get the pass, once your position is called",
	}, a.claimPass)
}

func (a *queueAPI) claimPass(ctx context.Context, c web.Caller, in *passInput) (*web.Body[Pass], error) {
	if err := a.bans.Check(c.Fan.ID); err != nil {
		return nil, err
	}
	number, ok := a.signer.CheckLineTicket(c.PhaseID, c.Fan.ID, in.Body.Ticket)
	fan, err := uuid.Parse(c.Fan.ID)
	if !ok || err != nil {
		return nil, line.ErrNoPlace
	}
	until, err := a.rooms.Claim(ctx, c.Meta(), c.PhaseID, fan, number)
	if err != nil {
		return nil, err
	}
	now, signed, notNeeded := a.now(), until, until.IsZero()
	if notNeeded { // nothing checks this pass, and it must not open a room that the show gets later
		until, signed = now.Add(time.Hour), time.Unix(0, 0)
	}
	left := int(math.Ceil(until.Sub(now).Seconds()))
	return web.Reply(Pass{Pass: a.signer.Pass(c.PhaseID, c.Fan.ID, signed), ExpiresIn: max(left, 0), ExpiresAt: until, NotNeeded: notNeeded}), nil
}

// checkUnlocked refuses, from memory, a presale that does not exist or that the fan has not unlocked.
func (a *queueAPI) checkUnlocked(ctx context.Context, phaseID, fanID string) error {
	presaleID := show.PresaleOf(phaseID)
	if presaleID == "" {
		return nil
	}
	if err := a.live.CheckPhaseExists(phaseID); err != nil {
		return err
	}
	return a.unlocks.Check(ctx, show.Of(phaseID), presaleID, fanID)
}

// admit checks a pass with no query, and returns when it lapses: never, where the
// phase needs none.
func (a *queueAPI) admit(ctx context.Context, phaseID, fanID, pass string) (until time.Time, err error) {
	listing, err := a.live.Phase(ctx, phaseID)
	if err != nil || !listing.NeedsPass() {
		return until, err
	}
	if pass == "" {
		return until, show.ErrNoPass
	}
	until, ok := a.signer.CheckPass(phaseID, fanID, pass)
	if !ok {
		return until, errBadPass
	}
	if a.now().Before(until) {
		return until, nil
	}
	// The line may have given the pass more time since it was signed.
	standing, err := a.standing(ctx, phaseID, fanID)
	if err == nil && standing.Stage != "inside" {
		err = errPassLapsed
	}
	return standing.Until, err
}

var (
	errBadPass    = domain.Refuse(web.BadPass, "this is not your pass for this show, or for this part of its sale")
	errPassLapsed = domain.Refuse(web.PassLapsed, "your pass has lapsed; you can still pay for seats that you hold, or join the line again")
)
