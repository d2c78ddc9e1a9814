package web

import (
	"context"
	"math"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// JoinRequest comes with a first join, where the show asks for a proof of work.
type JoinRequest struct {
	Challenge string `json:"challenge,omitempty" doc:"The ALTCHA widget's payload."`
}

// Place is a fan's place in line.
type Place struct {
	Ticket   string `json:"ticket" doc:"Bring it to ask for the pass."`
	Number   int    `json:"number" doc:"Counts joins. With the status's shuffle, it gives the position."`
	Position *int   `json:"position" doc:"Counts from 1. Null until the shuffle."`
}

// PlaceNow is a place, and how far it has got.
type PlaceNow struct {
	Place
	Stage     string    `json:"stage" enum:"waiting,called,missed,latecomer,inside,spent"`
	CallsLeft int       `json:"calls_left" doc:"How many calls the place may yet get, an open one included."`
	Until     time.Time `json:"until,omitzero" required:"false" doc:"When the call or the pass lapses. It moves while fans cannot buy."`
}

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

type joinInput struct {
	ShowPath
	Body *JoinRequest
}

type passInput struct {
	ShowPath
	Body PassRequest
}

func (s *Server) queueRoutes() {
	route(s, "POST /events/{id}/queue", fans, huma.Operation{
		OperationID: "joinLine", Summary: "Join the line", Description: "Joining again returns the same place, until its pass is spent.",
	}, s.join)

	route(s, "GET /events/{id}/queue", fans, huma.Operation{
		OperationID: "getPlace", Summary: "See your place in line", Description: "It changes nothing, and may lag by a moment.",
	}, func(ctx context.Context, c caller, in *ShowPath) (*body[PlaceNow], error) {
		standing, err := s.standing(ctx, in.ShowID, c.fan.ID)
		if err == nil && standing.Stage == "" {
			err = domain.Refuse(domain.NotFound, "you have no place in this show's line")
		}
		return &body[PlaceNow]{PlaceNow{s.placeOf(in.ShowID, c.fan.ID, standing.Place), standing.Stage, standing.CallsLeft, standing.Until}}, err
	})
	route(s, "DELETE /events/{id}/queue", fans, huma.Operation{
		OperationID: "giveUpTurn", Summary: "Give up your turn, so that the next fan is called",
		Description: "It spends a place that has been called or has its pass, and leaves any other as it is. Seats that you hold stay held.",
	}, func(ctx context.Context, c caller, in *ShowPath) (*struct{}, error) {
		fan, err := uuid.Parse(c.fan.ID)
		if err != nil {
			return nil, err
		}
		return nil, s.Rooms.GiveUp(ctx, c.meta(), in.ShowID, fan)
	})
	route(s, "GET /events/{id}/queue/challenge", fans, huma.Operation{
		OperationID: "getChallenge", Summary: "Get a proof of work to solve", Description: "Joining answers 403 challenge_required when it needs one.",
	}, func(ctx context.Context, c caller, in *ShowPath) (*body[any], error) {
		if _, err := s.Live.SeatMap(ctx, in.ShowID); err != nil {
			return nil, err
		}
		issued, err := s.Challenges.Issue(c.fan.ID, in.ShowID)
		return &body[any]{issued}, err
	})

	route(s, "POST /events/{id}/queue/pass", fans, huma.Operation{
		OperationID: "claimPass", Summary: "Get the pass, once your position is called",
	}, s.claimPass)
}

func (s *Server) join(ctx context.Context, c caller, in *joinInput) (*body[Place], error) {
	fan, err := uuid.Parse(c.fan.ID)
	if err != nil {
		return nil, err
	}
	place, err := s.Rooms.Join(ctx, in.ShowID, fan, func(challenge bool) error {
		if challenge && c.fan.ByEmail { // otherwise whoever issued the token answers for the fan
			return s.checkChallenge(c, in)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &body[Place]{s.placeOf(in.ShowID, c.fan.ID, place)}, nil
}

func (s *Server) checkChallenge(c caller, in *joinInput) error {
	if in.Body == nil || in.Body.Challenge == "" {
		return domain.Refuse(challengeRequired, "solve the proof of work at /events/%s/queue/challenge, and send it as challenge", in.ShowID)
	}
	return s.Challenges.Verify(c.fan.ID, in.ShowID, in.Body.Challenge)
}

func (s *Server) placeOf(showID, fanID string, place line.Place) Place {
	view := Place{Ticket: s.Signer.LineTicket(showID, fanID, place.Number), Number: place.Number}
	if place.Position > 0 {
		view.Position = &place.Position
	}
	return view
}

func (s *Server) standing(ctx context.Context, showID, fanID string) (line.Standing, error) {
	fan, err := uuid.Parse(fanID)
	if err != nil {
		return line.Standing{}, err
	}
	return s.Rooms.Standing(ctx, showID, fan)
}

func (s *Server) claimPass(ctx context.Context, c caller, in *passInput) (*body[Pass], error) {
	number, ok := s.Signer.CheckLineTicket(in.ShowID, c.fan.ID, in.Body.Ticket)
	fan, err := uuid.Parse(c.fan.ID)
	if !ok || err != nil {
		return nil, line.ErrNoPlace
	}
	until, err := s.Rooms.Claim(ctx, c.meta(), in.ShowID, fan, number)
	if err != nil {
		return nil, err
	}
	now, signed := s.Now(), until
	if until.IsZero() { // nothing checks this pass, and it must not open a room that the show gets later
		until, signed = now.Add(time.Hour), time.Unix(0, 0)
	}
	left := int(math.Ceil(until.Sub(now).Seconds()))
	return &body[Pass]{Pass{Pass: s.Signer.Pass(in.ShowID, c.fan.ID, signed), ExpiresIn: max(left, 0), ExpiresAt: until}}, nil
}

// admit checks a pass with no query, and returns when it lapses: never, where the
// show needs none.
func (s *Server) admit(ctx context.Context, showID, fanID, pass string) (until time.Time, err error) {
	listing, err := s.Live.Listing(ctx, showID)
	if err != nil || !listing.NeedsPass() {
		return until, err
	}
	if pass == "" {
		return until, show.ErrNoPass
	}
	until, ok := s.Signer.CheckPass(showID, fanID, pass)
	if !ok {
		return until, errBadPass
	}
	if s.Now().Before(until) {
		return until, nil
	}
	// The line may have given the pass more time since it was signed.
	standing, err := s.standing(ctx, showID, fanID)
	if err == nil && standing.Stage != "inside" {
		err = errPassLapsed
	}
	return standing.Until, err
}

var (
	errBadPass    = domain.Refuse(badPass, "this is not your pass for this show")
	errPassLapsed = domain.Refuse(passLapsed, "your pass has lapsed; you can still pay for seats that you hold, or join the line again")
)

// Codes of the waiting room that only HTTP has.
const (
	challengeRequired domain.Code = "challenge_required"
	badTicket         domain.Code = line.BadTicket
	passRequired      domain.Code = show.PassRequired
	badPass           domain.Code = "bad_pass"
	passLapsed        domain.Code = "pass_lapsed"
)
