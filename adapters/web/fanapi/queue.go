package fanapi

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/adapters/proofs"
	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/adapters/web/challenge"
	"onsale/commands"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/projections"
)

// queueAPI serves the waiting room: places in line, passes and the status.
type queueAPI struct {
	guard      *web.Guard
	rooms      *commands.Rooms
	unlocks    *commands.Unlocks
	bans       *commands.Bans
	live       *projections.Live
	statuses   *web.Statuses
	challenges *challenge.Issuer
	signer     *tokens.Signer
	prover     *proofs.Prover
	now        func() time.Time
}

// JoinRequest comes with a first join, where the show asks for a proof of work.
type JoinRequest struct {
	Challenge string `json:"challenge,omitempty" doc:"The ALTCHA widget's payload."`
}

// Place is a fan's place in line.
type Place struct {
	Ticket   string `json:"ticket" doc:"Bring it to ask for the pass."`
	Number   int    `json:"number" doc:"Counts joins. With the status's shuffle, it gives the position."`
	Position *int   `json:"position" doc:"Counts from 1. Null until the shuffle."`
	Proof    string `json:"proof,omitempty" doc:"A signed checkpoint of the line that covers the place. Keep the first one. Absent where there is no line."`
}

// PlaceNow is a place, and how far it has got.
type PlaceNow struct {
	Place
	Stage     string    `json:"stage" enum:"waiting,called,missed,latecomer,inside,spent"`
	CallsLeft int       `json:"calls_left" doc:"How many calls the place may yet get, an open one included."`
	Until     time.Time `json:"until,omitzero" required:"false" doc:"When the call or the pass lapses. It moves while fans cannot buy."`
}

type joinInput struct {
	web.ShowPath
	Body *JoinRequest
}

func (a *queueAPI) queueRoutes(s *web.Server) {
	inPhase := web.InPhase(a.checkUnlocked)
	web.Route(s, "POST /events/{id}/queue", inPhase, huma.Operation{
		OperationID: "joinLine", Summary: "Join the line", Description: "Joining again returns the same place, until its pass is spent.",
	}, a.join)

	web.Route(s, "GET /events/{id}/queue", inPhase, huma.Operation{
		OperationID: "getPlace", Summary: "See your place in line", Description: "It changes nothing, and may lag by a moment.",
	}, func(ctx context.Context, c web.Caller, _ *web.ShowPath) (*web.Body[PlaceNow], error) {
		standing, err := a.standing(ctx, c.PhaseID, c.Fan.ID)
		if err == nil && standing.Stage == "" {
			err = domain.Refuse(domain.NotFound, "you have no place in this show's line")
		}
		if err != nil {
			return nil, err
		}
		place, err := a.placeOf(ctx, c, standing.Place)
		return web.Reply(PlaceNow{place, standing.Stage, standing.CallsLeft, standing.Until}), err
	})
	web.Route(s, "DELETE /events/{id}/queue", inPhase, huma.Operation{
		OperationID: "giveUpTurn", Summary: "Give up your turn, so that the next fan is called",
		Description: "It spends a place that has been called or has its pass, and leaves any other as it is. Seats that you hold stay held.",
	}, func(ctx context.Context, c web.Caller, _ *web.ShowPath) (*struct{}, error) {
		fan, err := uuid.Parse(c.Fan.ID)
		if err != nil {
			return nil, err
		}
		return nil, a.rooms.GiveUp(ctx, c.Meta(), c.PhaseID, fan)
	})
	web.Route(s, "GET /events/{id}/queue/challenge", inPhase, huma.Operation{
		OperationID: "getChallenge", Summary: "Get a proof of work to solve", Description: "Joining answers 403 challenge_required when it needs one.",
	}, func(ctx context.Context, c web.Caller, _ *web.ShowPath) (*web.Body[Challenge], error) {
		if _, err := a.live.Phase(ctx, c.PhaseID); err != nil {
			return nil, err
		}
		issued, err := a.challenges.Issue(c.Fan.ID, c.PhaseID)
		return web.Reply(challengeOf(issued)), err
	})
}

func (a *queueAPI) join(ctx context.Context, c web.Caller, in *joinInput) (*web.Body[Place], error) {
	fan, err := uuid.Parse(c.Fan.ID)
	if err != nil {
		return nil, err
	}
	if err := a.bans.Check(c.Fan.ID); err != nil {
		return nil, err
	}
	isNew := false // a fan who has a place is not checked, and must cause no query
	place, err := a.rooms.Join(ctx, c.PhaseID, fan, func(challenge bool) error {
		isNew = true
		if challenge && c.Fan.SelfService { // otherwise whoever issued the token answers for the fan
			return a.checkChallenge(c, in)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if isNew {
		a.guard.NoteLanguage(c)
	}
	view, err := a.placeOf(ctx, c, place)
	return web.Reply(view), err
}

func (a *queueAPI) checkChallenge(c web.Caller, in *joinInput) error {
	if in.Body == nil || in.Body.Challenge == "" {
		path := "/events/" + show.Of(c.PhaseID) + "/queue/challenge"
		if presaleID := show.PresaleOf(c.PhaseID); presaleID != "" {
			path += "?presale=" + presaleID
		}
		return domain.Refuse(web.ChallengeRequired, "solve the proof of work at %s, and send it as challenge", path)
	}
	return a.challenges.Verify(c.Fan.ID, c.PhaseID, in.Body.Challenge)
}

func (a *queueAPI) placeOf(ctx context.Context, c web.Caller, place line.Place) (view Place, err error) {
	view = Place{Ticket: a.signer.LineTicket(c.PhaseID, c.Fan.ID, place.Number), Number: place.Number}
	if place.Position > 0 {
		view.Position = &place.Position
	}
	if place.Number > 0 {
		view.Proof, err = a.prover.OfPlace(ctx, c.PhaseID, place.Number)
	}
	return view, err
}

func (a *queueAPI) standing(ctx context.Context, phaseID, fanID string) (line.Standing, error) {
	fan, err := uuid.Parse(fanID)
	if err != nil {
		return line.Standing{}, err
	}
	return a.rooms.Standing(ctx, phaseID, fan)
}
